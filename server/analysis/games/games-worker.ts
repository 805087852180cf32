import { outcomeOf, setupOf, type Outcome } from './series.ts';
import { serveJobs } from './serve-jobs.ts';
import type { SeriesBrief } from './simulate.ts';
import { compileSources } from './sources.ts';

serveJobs<SeriesBrief, null, Outcome>(({ sources, series }) => {
  const setup = setupOf(compileSources(sources), series);
  return (_, index) => outcomeOf(setup, series, index);
});

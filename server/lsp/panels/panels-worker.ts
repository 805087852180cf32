import { serveJobs } from '../jobs/serve-jobs.ts';
import { PANEL_JOBS } from './panel-jobs.ts';

serveJobs(PANEL_JOBS);

import { serveJobs } from '../../analysis/games/serve-jobs.ts';
import { workspaceOf } from '../../analysis/games/sources.ts';
import { jobsFor, type Brief, type Order } from './orders.ts';

serveJobs<Brief, Order, unknown>(({ sources, settings }) => jobsFor(workspaceOf(sources), sources.path, settings));

import { serveJobs } from '../jobs/serve-jobs.ts';
import { SCRIPT_JOBS } from './script-jobs.ts';

serveJobs(SCRIPT_JOBS);

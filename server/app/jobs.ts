/** Every job that a pool can do. A thread loads only those that it is asked for, as fonts and pictures load slowly. */
import type { JobContext } from './pool/messages.ts';

export const JOBS = {
  script: () => import('./script-job.ts').then(({ script }) => script),
  errand: () => import('./errand-job.ts').then(({ errand }) => errand),
  tryout: () => import('./tryout-job.ts').then(({ tryout }) => tryout),
  importing: () => import('./import-job.ts').then(({ importing }) => importing),
  game: () => import('./game-job.ts').then(({ game }) => game),
  validation: () => import('./validation/orders.ts').then(({ validation }) => validation),
  printing: () => import('./validation/print-job.ts').then(({ printing }) => printing),
  study: () => import('./publish/study-job.ts').then(({ study }) => study),
  board: () => import('./panels/board.ts').then(({ board }) => board),
  play: () => import('./panels/board.ts').then(({ play }) => play),
  playAsScenario: () => import('./panels/board.ts').then(({ playAsScenario }) => playAsScenario),
  suggest: () => import('./panels/board.ts').then(({ suggest }) => suggest),
  card: () => import('./panels/card.ts').then(({ card }) => card),
} as const;

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type InputOf<Name extends JobName> = Parameters<Job<Name>>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
export type ProgressOf<Name extends JobName> =
  Parameters<Job<Name>>[1] extends JobContext<infer Progress> ? Progress : never;

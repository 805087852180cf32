/** States that exact odds may pass through, counted from the first free die or draw. Past it, a scenario is sampled. */
export const DEFAULT_BUDGET: number = 1_000_000;

export const SAMPLING = {
  /** Runs of a scenario. */
  samples: 10_000,
  /** The same where bots play, which is far slower. */
  samplesWithBots: 200,
  /** Unless a number of samples was asked for, long runs stop after this many steps in all, and `fewest` samples or a fault. */
  steps: 2_000_000,
  fewest: 100,
  /** What a move counts as, where its bot thinks long. Such a scenario may stop after one sample. */
  stepsOfLongThought: 20_000,
} as const;

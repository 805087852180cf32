/** The user's settings for running scripts. A value that makes no sense counts as not set. */
export interface Settings {
  readonly simulateInline: boolean;
  /** Undefined leaves each kind of script its own default. */
  readonly budget: number | undefined;
  readonly samples: number | undefined;
}

function countOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : undefined;
}

export function readSettings(given: unknown): Settings {
  const { simulateInline, budget, samples } = (given ?? {}) as Partial<Record<keyof Settings, unknown>>;
  return { simulateInline: simulateInline !== false, budget: countOf(budget), samples: countOf(samples) };
}

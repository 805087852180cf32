import { fork } from 'node:child_process';
import { once } from 'node:events';
import { shareInterval } from '../../server/analysis/scenario/intervals.ts';

type Cases = Record<string, () => unknown>;

export interface Timing {
  name: string;
  /** For one call. */
  seconds: number;
  /** What the last call returned, to compare the cases by. */
  result: unknown;
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

function duration(seconds: number): string {
  if (seconds >= 1) return `${figure(seconds)} s`;
  return seconds >= 1e-3 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e6)} µs`;
}

export function report(label: string, text: string): void {
  console.log(`  ${label.padEnd(52)} ${text}`);
}

/** Prints a ratio beside its target. A miss fails the run. */
export function reportRatio(label: string, ratio: number, target: { atMost?: number; atLeast?: number } = {}): void {
  const { atMost, atLeast } = target;
  const isMet = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? -Infinity);
  const bounds = [atLeast && `at least ${atLeast}`, atMost && `at most ${atMost}`].filter(Boolean).join(', ');
  report(label, `${figure(ratio)}×${bounds && `  (${bounds}: ${isMet ? 'met' : 'MISSED'})`}`);
  if (!isMet) process.exitCode = 1;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The most memory that this process and its threads have held. */
export function peakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}

/** In seconds. Processor time leaves out what a busy machine gives to other processes. */
export const CLOCKS = {
  wall: () => performance.now() / 1e3,
  processor: () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1e6,
};

export async function timeCalls(name: string, run: () => unknown, calls: number, now = CLOCKS.wall): Promise<Timing> {
  let result: unknown;
  const start = now();
  for (let call = 0; call < calls; call++) {
    result = run();
    if (result instanceof Promise) result = await result;
  }
  return { name, seconds: (now() - start) / calls, result };
}

/** Warms a case up, and finds how many calls fill a round. */
async function callsPerRound(name: string, run: () => unknown, secondsPerRound: number): Promise<number> {
  let calls = 1;
  while ((await timeCalls(name, run, calls)).seconds * calls < secondsPerRound) calls *= 2;
  return calls;
}

/** Times the cases in alternating rounds, so that a busy machine slows all alike. Prints and gives the medians. */
export async function sideBySide(
  cases: Cases,
  { rounds = 5, secondsPerRound = 0.2, clock = 'wall' as keyof typeof CLOCKS } = {},
): Promise<Timing[]> {
  const entrants = [];
  for (const [name, run] of Object.entries(cases)) {
    entrants.push({ name, run, calls: await callsPerRound(name, run, secondsPerRound), timings: [] as Timing[] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { name, run, calls, timings } of entrants) {
      globalThis.gc?.();
      timings.push(await timeCalls(name, run, calls, CLOCKS[clock]));
    }
  }
  return entrants.map(({ name, timings }) => reportMedian(name, timings));
}

export function reportMedian(name: string, timings: Timing[]): Timing {
  const all = timings.map(({ seconds }) => seconds);
  const seconds = percentile(all, 0.5);
  report(name, `${duration(seconds)}  (${figure(1 / seconds)} a second)`);
  return { name, seconds, result: timings.at(-1)?.result };
}

/**
 * Runs each case once in a new process, for a peak of memory that is its own.
 * That process runs the benchmark's file again as far as this call, so make it the file's first measurement.
 */
export async function inOwnProcesses(cases: Cases): Promise<(Timing & { peakMegabytes: number })[]> {
  const ownCase = Object.entries(cases).find(([name]) => name === process.env.ANTEHELL_BENCH_CASE);
  if (ownCase) {
    const measurement = { ...(await timeCalls(...ownCase, 1)), peakMegabytes: peakMegabytes() };
    await new Promise(() => process.send?.(measurement, () => process.exit(0)));
  }
  const measurements = [];
  for (const name of Object.keys(cases)) {
    const env = { ...process.env, ANTEHELL_BENCH_CASE: name };
    const child = fork(String(process.argv[1]), { env, serialization: 'advanced' });
    const [[measurement]] = await Promise.all([
      once(child, 'message'),
      once(child, 'close').then(([code]) => code === 0 || Promise.reject(new Error(`"${name}" failed.`))),
    ]);
    report(name, `${duration(measurement.seconds)}, peak ${figure(measurement.peakMegabytes)} MB`);
    measurements.push(measurement);
  }
  return measurements;
}

/** Prints a share of some games, with its 95% interval, beside its target. A miss fails the run. */
export function reportShare(
  label: string,
  hits: number,
  games: number,
  target: { atMost?: number; atLeast?: number } = {},
) {
  const { atMost = 1, atLeast = 0 } = target;
  const percent = (share: number) => (100 * share).toFixed(1);
  const isMet = hits / games <= atMost && hits / games >= atLeast;
  const bound = 'atLeast' in target ? `at least ${percent(atLeast)}%` : `at most ${percent(atMost)}%`;
  const verdict = Object.keys(target).length === 0 ? '' : `  (${bound}: ${isMet ? 'met' : 'MISSED'})`;
  report(
    label,
    `${percent(hits / games)}% of ${games} (${shareInterval(hits, games).map(percent).join(' to ')})${verdict}`,
  );
  if (!isMet) process.exitCode = 1;
}

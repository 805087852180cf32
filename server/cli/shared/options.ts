/** Options that several commands have. Nothing here loads the compiler, so `--help` stays quick. */
import { InvalidArgumentError, Option } from 'commander';
import { figure } from '../../text/english.ts';

const OUTPUT_FORMATS = ['text', 'json', 'junit', 'sarif'] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Thousands may be set off, as in 1,000,000. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${figure(most)}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function budgetOption(): Option {
  const help = 'how many states to explore before a scenario is sampled, or a puzzle is left unknown';
  return new Option('--budget <states>', help).argParser(wholeNumber(1));
}

export function workersOption(work: string): Option {
  return new Option('--workers <n>', `how many threads ${work} (default: one a core)`).argParser(wholeNumber(1, 256));
}

export function formatOption(formats: readonly OutputFormat[] = OUTPUT_FORMATS): Option {
  return new Option('--format <format>', 'how to write the results').choices(formats).default('text');
}

/** For an option that may be given several times. */
export function addName(name: string, earlier: readonly string[] = []): string[] {
  return [...earlier, name];
}

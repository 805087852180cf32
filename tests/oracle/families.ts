/** The kinds of generated case, and the running of one kind. */
import fc from 'fast-check';
import { bystanderPuzzles } from './cases/bystanders.ts';
import { farBattles, farPuzzles } from './cases/far-pieces.ts';
import { puzzles, scenarios, THEMES } from './cases/twins.ts';
import { compareOdds, comparePuzzle, type Check } from './compare.ts';

export interface Family {
  name: string;
  cases: fc.Arbitrary<string>;
  compare(text: string, check: Check): void;
  /** Its part of a run, in hundredths. Kinds that are slow get less. */
  share: number;
  always?: Partial<Check>;
}

const odds = (name, theme, share): Family => ({
  name: `odds of ${name}`,
  cases: scenarios(theme),
  compare: compareOdds,
  share,
});
const best = (name, theme, share): Family => ({
  name: `puzzles of ${name}`,
  cases: puzzles(theme),
  compare: comparePuzzle,
  share,
});

export const FAMILIES: Family[] = [
  odds('spells on cards', THEMES.spellsOnCards, 14),
  { ...odds('draws', THEMES.draws, 6), always: { rewords: true } },
  odds('spells on pieces', THEMES.spellsOnPieces, 12),
  odds('battles', THEMES.battles, 5),
  odds('spells before battles', THEMES.spellsBeforeBattles, 4),
  odds('flights', THEMES.flights, 1),
  odds('owned units', THEMES.ownedUnits, 2),
  odds('changed boards', THEMES.changedBoards, 2),
  best('owned units', THEMES.ownedUnits, 2),
  best('changed boards', THEMES.changedBoards, 2),
  best('spells on cards', THEMES.spellsOnCards, 16),
  best('hand limits', THEMES.handLimits, 2),
  best('spells on pieces', THEMES.spellsOnPieces, 16),
  best('battles', THEMES.battles, 1),
  best('spells before battles', THEMES.spellsBeforeBattles, 1),
  best('escorts', THEMES.escorts, 2),
  best('flights', THEMES.flights, 2),
  best('upkeep', THEMES.upkeep, 4),
  { name: 'puzzles of far pieces', cases: farPuzzles, compare: comparePuzzle, share: 4, always: { nodes: 2_500 } },
  { name: 'puzzles of far battles', cases: farBattles, compare: comparePuzzle, share: 2, always: { nodes: 2_500 } },
  {
    name: 'puzzles of bystanders',
    cases: bystanderPuzzles(false),
    compare: comparePuzzle,
    share: 2,
    always: { nodes: 2_500 },
  },
];

export interface Result {
  /** How often each thing came up, before any failure. */
  seen: Map<string, number>;
  cases: number;
  /** The smallest failing case, as a file that opens with what is wrong. */
  failure: string | null;
}

const DEFAULTS = { nodes: 1_000, advises: false };
/** One case in this many is reworded, and one is checked thoroughly. */
const EXTRAS = 8;

export function run(
  { cases, compare, always }: Omit<Family, 'name' | 'share'>,
  numRuns: number,
  seed: number,
  options: Partial<Check> = {},
): Result {
  const seen = new Map<string, number>();
  let hasFailed = false;
  const note = (what: string) => void (hasFailed || seen.set(what, (seen.get(what) ?? 0) + 1));
  const property = fc.property(cases, fc.noShrink(fc.nat(EXTRAS - 1)), (text, lot) => {
    try {
      compare(text, { ...DEFAULTS, rewords: lot === 0, isThorough: lot === 1, ...options, ...always, note });
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  });
  const details = fc.check(property, { seed, numRuns, unbiased: true });
  if (!details.failed) return { seen, cases: details.numRuns, failure: null };
  const complaint = String(details.errorInstance.message).replace(/^/gm, '// ');
  const closing = compare === comparePuzzle ? '}' : '';
  return { seen, cases: details.numRuns, failure: `${complaint}\n${details.counterexample[0]}${closing}\n` };
}

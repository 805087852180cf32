/** Compares two versions of a set, or two cards of one, on all cores. */
import path from 'node:path';
import { Tally } from '../../analysis/games/tally.ts';
import { Account } from '../../analysis/validation/balance/account.ts';
import { contrast, contrastsOf, type Sides } from '../../analysis/validation/balance/contrast.ts';
import { measuredAs } from '../../analysis/validation/balance/entrants.ts';
import { Sample } from '../../analysis/validation/balance/statistics.ts';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import type { Roster } from '../../analysis/validation/roster.ts';
import { changedCards, type Match } from '../../analysis/validation/versions.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { KINDS } from '../../compiler/names/kinds.ts';
import type { CardChange, Comparison } from '../../render/validation/comparison.ts';
import { gamesOf, unmeasurable, unvaluedOf } from '../../render/validation/results.ts';
import { withArticle } from '../../text/english.ts';
import type { Input } from '../inputs.ts';
import { WorkerPool } from '../pool/pool.ts';
import { Stop } from '../stop.ts';
import { dealerOn, faultyStop, numbersOf, rosterOf, runOn, STAGES, type Run, type RunOptions } from './running.ts';

type Both<Item> = readonly [old: Item, next: Item];

/** For each of the games of the settings, so many whole games are played with each version. */
const WHOLE_GAMES: number = 3;
/** The share of the work that the cards take, where whole games follow. */
const CARDS_SHARE: number = 0.6;

function both<Item>(make: (side: 0 | 1) => Item): Both<Item> {
  return [make(0), make(1)];
}

function accountsOf(rosters: Both<Roster>, match: Match): Sides {
  const cards = both((side) => rosters[side].cards[match[side] ?? -1]);
  if (cards.some((card) => card !== undefined && unmeasurable(card) !== null)) return [null, null];
  return both((side) => {
    const [id, def] = [match[side] ?? -1, rosters[side].entrantAt(match[side] ?? -1)];
    return def && new Account({ cards: [id] }, measuredAs(def.type));
  });
}

function changeOf(rosters: Both<Roster>, match: Match, sides: Sides): CardChange {
  const cards = both((side) => rosters[side].cards[match[side] ?? -1]);
  const reasons = cards.flatMap(
    (card, side) => (card && (unmeasurable(card) ?? unvaluedOf(card, sides[side] ?? null))) ?? [],
  );
  const [old, next] = sides.map((side) =>
    side?.kind === 'arcana' && side.pairs > 0 ? side.uses.cast / side.pairs : null,
  );
  return {
    old: cards[0]?.name ?? null,
    new: cards[1]?.name ?? null,
    kind: (cards[1] ?? cards[0])?.kind ?? 'arcana',
    pairs: (sides[1] ?? sides[0])?.pairs ?? 0,
    readings: contrastsOf(sides),
    cast: { old: old ?? null, new: next ?? null },
    unvalued: reasons[0] ?? null,
  };
}

async function wholeGames(
  runs: Both<Run>,
  { games, players }: Settings,
  onShare: (share: number) => void,
): Promise<NonNullable<Comparison['game']>> {
  const count = WHOLE_GAMES * games;
  const [tallies, lengths] = [both(() => new Tally(players)), both(() => new Sample('length'))];
  for (const side of [0, 1] as const) {
    await runs[side]('wholeGames', { decks: 'full', benched: [] }, count, (outcome, index) => {
      if (outcome.fault !== null) throw faultyStop([]);
      tallies[side].add(outcome);
      lengths[side].add(index, [outcome.turns]);
      onShare((side + (index + 1) / count) / 2);
    });
  }
  const change = lengths[1].less(lengths[0]);
  return {
    old: gamesOf(tallies[0]),
    new: gamesOf(tallies[1]),
    lengthChange: change.pairs < 2 ? null : change.estimate,
  };
}

async function compared(
  { workspace }: Input,
  rosters: Both<Roster>,
  names: Both<string>,
  matches: readonly Match[],
  options: RunOptions,
): Promise<Comparison> {
  const { settings = DEFAULT_SETTINGS, workers, signal, onProgress } = options;
  const isOfSets = rosters[0] !== rosters[1];
  const pool = WorkerPool.frozenAt({ workspace, file: rosters[0].file }, workers, rosters[1].file);
  const runs = both((side) => runOn(pool, rosters[side].file, settings, signal));
  const sides = matches.map((match) => accountsOf(rosters, match));
  const part = isOfSets ? CARDS_SHARE : 1;
  let furthest = 0;
  const tell = (stage: string, share: number): void =>
    onProgress?.({ stage, share: (furthest = Math.max(furthest, share)) });
  try {
    await contrast(
      sides,
      settings,
      both((side) => dealerOn(runs[side], rosters[side], (share) => tell(STAGES.pairedGames, part * share))),
    );
    const game = isOfSets
      ? await wholeGames(runs, settings, (share) => tell(STAGES.wholeGames, part + (1 - part) * share))
      : null;
    const cards = matches.map((match, at) => changeOf(rosters, match, sides[at] ?? [null, null]));
    return {
      old: names[0],
      new: names[1],
      settings,
      progress: signal?.aborted ? 'interrupted' : 'complete',
      cards,
      game,
    };
  } finally {
    await pool.close();
  }
}

/** Two files of one name are told apart by their folders. */
function namesOf(files: Both<CompiledFile>): Both<string> {
  const paths = both((side) => files[side].path.replace(/.\*$/, ''));
  const short = both((side) => path.basename(paths[side]));
  return short[0] === short[1] ? both((side) => `${path.basename(path.dirname(paths[side]))}/${short[side]}`) : short;
}

/** The old version is a file of the same workspace. `only` names the cards to look at, if they differ. Throws Stop. */
export function compareSets(
  input: Input,
  old: CompiledFile,
  options: RunOptions & { readonly only?: readonly string[] } = {},
): Promise<Comparison> {
  const files = [old, input.file] as const;
  const names = namesOf(files);
  const rosters = both((side) => rosterOf(files[side], names[side]));
  const asked = options.only && numbersOf(rosters[1], options.only);
  const matches = changedCards(...rosters).filter(([, id]) => asked?.includes(id ?? -1) ?? true);
  return compared(input, rosters, names, matches, options);
}

/** Throws Stop. */
export function compareCards(input: Input, names: Both<string>, options: RunOptions = {}): Promise<Comparison> {
  const roster = rosterOf(input.file, 'The file');
  const ids = both((side) => numbersOf(roster, [names[side]])[0] ?? 0);
  const [old, next] = ids.flatMap((id) => roster.cards[id] ?? []);
  if (old === undefined || next === undefined || old === next) throw new Stop(2, 'Name two different cards.');
  if (measuredAs(old.kind) !== measuredAs(next.kind)) {
    const [one, other] = [old, next].map(({ name, kind }) => `${name} is ${withArticle(KINDS[kind].noun)}`);
    throw new Stop(2, `${one} and ${other}. Only cards of one kind can be compared.`);
  }
  return compared(input, [roster, roster], [old.name, next.name], [ids], options);
}

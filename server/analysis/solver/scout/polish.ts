/** Adds the lines whose worth shows only in whole games: daemons and spells in battle, flight, Counters, petitions. */
import { defaultMove, sameMove, traitsOf } from '../../../engine/index.ts';
import type { Side } from '../plan.ts';
import { lineOf, type StrategyLine } from '../strategy/lines.ts';
import type { Field, Lines } from './field.ts';
import { ideasAt } from './ideas.ts';

export interface Polish {
  readonly field: Field;
  readonly side: Side;
  readonly given: Lines;
  readonly steps: number;
  readonly allows?: (lines: Lines) => boolean;
}

const GAMES: number = 48;
/** A line that changes none of this many games of the right kind is not tried in the others. */
const FIRST_LOOK: number = 8;
const LONGEST_LOOK: number = 3;

function isSame(one: StrategyLine, other: StrategyLine): boolean {
  return one.stage === other.stage && one.decision.seat === other.decision.seat && sameMove(one.move, other.move);
}

/** The answers that the side could give in a few games that went badly for it. */
function candidatesIn({ field, side, given }: Polish, lines: Lines, seeds: readonly number[]): StrategyLine[] {
  const found: StrategyLine[] = [];
  for (const { state, decision } of seeds.flatMap((seed) => field.openings([...given, ...lines], seed))) {
    const isOurs = (decision.seat === field.puzzle.solver) === (side === 'solver');
    if (!isOurs || traitsOf(decision).isWide === true) continue;
    for (const { move } of ideasAt(state, decision, field.stakes(state, true), null)) {
      const line = lineOf(state, decision, move);
      if (!sameMove(move, defaultMove(state, decision)) && !found.some((other) => isSame(other, line)))
        found.push(line);
    }
  }
  return found;
}

/** A daemon that brings cards to a battle is of use only with the lines that cast them. */
function withSpells({ field, given }: Polish, lines: Lines, seed: number): Lines {
  const last = lines.at(-1);
  if (last?.move.verb !== 'join' || last.move.cards.length === 0) return lines;
  const casts = field
    .openings([...given, ...lines], seed)
    .filter(({ decision }) => decision.kind === 'spell' && decision.seat === last.decision.seat)
    .slice(0, 1)
    .flatMap(({ state, decision }) =>
      ideasAt(state, decision, [], null).map(({ move }) => lineOf(state, decision, move)),
    );
  const cardOf = ({ move }: StrategyLine): unknown => 'card' in move && move.card;
  return [
    ...lines,
    ...casts.filter(
      (line, at) => line.move.verb === 'cast' && casts.findIndex((other) => cardOf(other) === cardOf(line)) === at,
    ),
  ];
}

export function polish(options: Polish, start: Lines): Lines {
  const { field, side, given, steps, allows = (): boolean => true } = options;
  const limit = field.steps + steps;
  const seeds = Array.from({ length: GAMES }, (_, seed) => seed);
  const lostIn = (lines: Lines, games: readonly number[]): number[] => {
    const blocks = field.blocksOf([...given, ...lines]);
    return games.filter((seed) => field.isReached(field.play(blocks, seed)) !== (side === 'solver'));
  };
  let [lines, lost] = [start, lostIn(start, seeds)];
  while (lost.length > 0 && field.steps < limit) {
    const [before, sample] = [lines, lost.slice(0, FIRST_LOOK)];
    const tried = candidatesIn(options, before, lost.slice(0, LONGEST_LOOK)).flatMap((line) => {
      const longer = withSpells(options, [...before, line], sample[0] ?? 0);
      return field.steps < limit && allows(longer) ? { longer, left: lostIn(longer, sample).length } : [];
    });
    const hopeful = tried.filter(({ left }) => left < sample.length).sort((one, other) => one.left - other.left);
    for (const { longer } of hopeful.slice(0, LONGEST_LOOK)) {
      const still = lostIn(longer, seeds);
      if (still.length < lost.length) [lines, lost] = [longer, still];
    }
    if (lines === before) break;
  }
  return lines;
}

/** Single dice and random picks, asked for at the grain that matters. */
import { nameOfOption } from '../model/choices.ts';
import { REROLL, type Grain, type Lot, type Purpose, type Rolling } from '../model/game.ts';
import type { Choice } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import { NEUTRAL, type Owner, type Seat, type Value } from '../model/values.ts';

export const SIDES: number = 6;

export function grainOf(sides: number, classOf: (face: number) => number): Grain {
  const grain: number[] = [];
  for (let face = 1; face <= sides; face++) grain.push(classOf(face));
  return grain;
}

const ANY_FACE: Grain = grainOf(SIDES, (face) => face);

const AT_MOST: readonly Grain[] = Array.from({ length: SIDES + 1 }, (_, most) =>
  grainOf(SIDES, (face) => Number(face <= most)),
);

export function rollDie(game: Rolling, roller: Owner, purpose: Purpose, grain: Grain = ANY_FACE): number {
  for (;;) {
    const face = game.driver.die(grain, roller, purpose);
    game.driver.onEvent?.({ kind: 'die', face, roller, purpose });
    if (grain[face - 1] !== REROLL) return face;
  }
}

/** G2: whether one die is at or under the stat. */
export function rollAgainst(game: Rolling, stat: number, roller: Owner, purpose: Purpose): boolean {
  return rollDie(game, roller, purpose, AT_MOST[Math.max(0, Math.min(SIDES, stat))]) <= stat;
}

export function rollAtLeast(game: Rolling, least: number, roller: Owner, purpose: Purpose): boolean {
  return !rollAgainst(game, least - 1, roller, purpose);
}

/** G3. */
export function disfavourRoll(game: Rolling, seat: Seat): boolean {
  const { disfavours } = playerAt(game.state, seat);
  return disfavours === 0 || rollAtLeast(game, disfavours + 1, seat, 'disfavour');
}

export function lotOf({ chain }: Rolling, purpose: Lot['purpose'], taker: Owner = NEUTRAL): Lot {
  return { purpose, taker, card: chain?.program.origin.card ?? null };
}

export function pickIndex(
  game: Rolling,
  count: number,
  nameOf: (index: number) => Choice,
  bag: boolean,
  lot: Lot = lotOf(game, 'card'),
): number {
  const index = game.driver.pick(count, nameOf, bag, lot);
  game.driver.onEvent?.({ kind: 'pick', picked: nameOf(index), lot });
  return index;
}

export function pickOne<Option extends Value>(game: Rolling, options: readonly Option[], lot?: Lot): Option | null {
  if (options.length === 0) return null;
  const nameOf = (at: number): Choice => nameOfOption(options, options[at] ?? null);
  return options[pickIndex(game, options.length, nameOf, false, lot)] ?? null;
}

/** Whether a rule may ask for the result of many dice at once. */
export function takesBatches(game: Rolling): boolean {
  return !game.watched && game.driver.explorer?.takesBatches() === true;
}

/** Whether a long roll must end its step after each die, for a driver or a card that stops between dice. */
export function stopsBetweenDice(game: Rolling): boolean {
  return game.watched || game.driver.explorer !== undefined;
}

/** Single dice and random picks, asked for at the grain that matters. */
import { nameOfOption } from '../model/choices.ts';
import { REROLL, type Grain, type Purpose, type Rolling } from '../model/game.ts';
import type { Choice } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import { type Owner, type Seat, type Value } from '../model/values.ts';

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

export function pickIndex(game: Rolling, count: number, nameOf: (index: number) => Choice, bag: boolean): number {
  const index = game.driver.pick(count, nameOf, bag);
  game.driver.onEvent?.({ kind: 'pick', picked: nameOf(index) });
  return index;
}

export function pickOne<Option extends Value>(game: Rolling, options: readonly Option[]): Option | null {
  if (options.length === 0) return null;
  return options[pickIndex(game, options.length, (at) => nameOfOption(options, options[at] ?? null), false)] ?? null;
}

/** Whether a rule may ask for the result of many dice at once. */
export function takesBatches(game: Rolling): boolean {
  return !game.watched && game.driver.explorer?.takesBatches() === true;
}

/** Whether a long roll must end its step after each die, for a driver or a card that stops between dice. */
export function stopsBetweenDice(game: Rolling): boolean {
  return game.watched || game.driver.explorer !== undefined;
}

/** Rounds with nothing to ask or to tell between them, fought back to back. Bots fight thousands of them in thought. */
import { isAwaited } from '../cards/triggers.ts';
import { stopsBetweenDice } from '../chance/dice.ts';
import type { Fighter } from '../model/decisions.ts';
import { chanceRule, type ChanceStepMaker, type Game } from '../model/game.ts';
import type { Stat } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { PROTECTION } from '../stats.ts';
import { blowsOf, rollLosses, takeLosses } from './exchange.ts';
import { bothLines } from './line-up.ts';
import { isContested } from './sides.ts';
import { aimsInTurn, attacks } from './targeting.ts';

const STATS_OF_A_LINE: readonly Stat[] = ['attack', 'save', 'dice', 'skulls', 'capacity'];

export function isQuiet({ driver, state: { effects, table } }: Game): boolean {
  if (driver.fightsByDefault !== true || driver.onEvent !== undefined || table.curiosity.rounds > 0) return false;
  return !effects.topics.has('start of round') && !effects.topics.has('end of round');
}

/** Whether the survivors of a round will line up just as they stand now. */
function keepsItsOrder({ effects: { topics } }: State, fighters: readonly Fighter[]): boolean {
  return (
    fighters.every(({ piece, commander }) => commander === null && piece.partner === 0) &&
    !STATS_OF_A_LINE.some((stat) => topics.has(stat))
  );
}

/** Whether no card can step in front of a loss or hear of it, so that all can be taken at the battle's end. */
function lossesGoUnseen(state: State): boolean {
  return (
    !state.effects.topics.has(PROTECTION) && !isAwaited(state, 'before destroyed') && !isAwaited(state, 'destroyed')
  );
}

/** It goes on until a faction is gone, or until losses do more than thin the lines. */
export const quietRounds: ChanceStepMaker<void> = chanceRule('quiet rounds', (game) => {
  const { state } = game;
  if (stopsBetweenDice(game) || !isContested(state)) return attacks.run(game);
  const { effects } = state;
  let lines = bothLines(state);
  const isSteady = keepsItsOrder(state, lines.fighters);
  const isUnseen = isSteady && lossesGoUnseen(state);
  const fallen: Fighter[] = [];
  while (lines.split > 0 && lines.split < lines.fighters.length) {
    const { fighters, split } = lines;
    const exchange = { fighters, blows: blowsOf(fighters, aimsInTurn(lines)), hits: [], lost: [] };
    let lost: readonly number[];
    do lost = rollLosses(game, exchange) ?? [];
    while (lost.length === 0 && exchange.blows.length > 0);
    const standing: Fighter[] = [];
    let first = split;
    fighters.forEach((fighter, at) => {
      if (!lost.includes(at)) return void standing.push(fighter);
      fallen.push(fighter);
      if (at < split) first--;
    });
    if (!isUnseen || lost.length === 0) {
      const expected = state.pieces.length - fallen.length;
      takeLosses(game, fallen.splice(0));
      const isDisturbed = game.scheduled.length > 0 || game.fired.length > 0 || state.effects !== effects;
      if (!isSteady || isDisturbed || lost.length === 0 || state.pieces.length !== expected) return;
    }
    lines = { fighters: standing, split: first, aims: lines.aims, inTurn: lines.inTurn };
  }
  if (isUnseen) takeLosses(game, fallen);
});

/** The Summoning Phase (U1 to U6). */
import { drawArcana } from '../cards/drawing.ts';
import { checkMinorSpell, playMinorSpell } from '../cards/spells.ts';
import { cardsToPlay } from '../cards/zones.ts';
import { createPiece, updatePiece } from '../changes/pieces.ts';
import { addResource, checkSouls } from '../changes/resources.ts';
import type { Place } from '../model/board.ts';
import { copyOf } from '../model/card-zones.ts';
import { ask, type DecisionOf, type DecisionRule } from '../model/decisions.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { MoveOf, Verb } from '../model/moves.ts';
import { findLieutenant, holdsEnemies } from '../model/pieces.ts';
import { controllerOf, orderOfWealth, sectionsControlledBy } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';
import { banOn, playerStat, refuseIfBanned } from '../stats.ts';
import { hasLieutenantToRecruit, recruitment } from './recruiting.ts';
import { checkTaming, tameMoves, tamerOf, taming } from './taming.ts';

type Summons = DecisionOf<'summon'>;
type Summon = MoveOf<'raise' | 'recruit' | 'tame' | 'buy' | 'pay' | 'finish'>;

/** Where a player's new pieces may go. */
function safeSections(state: State, seat: Seat): Place[] {
  return sectionsControlledBy(state, seat).filter((section) => !holdsEnemies(state, section, seat));
}

function checkSection(state: State, seat: Seat, at: Place, rule: string, refusals: Refusal[]): boolean {
  if (controllerOf(state, at) !== seat) refusals.push({ rule, reason: 'not controlled', about: at });
  else if (holdsEnemies(state, at, seat)) refusals.push({ rule, reason: 'enemies there', about: at });
  else return true;
  return false;
}

function priceOf(state: State, seat: Seat, { unit }: MoveOf<'raise'>): number {
  return unit?.cost ?? playerStat(state, seat, 'legion_cost');
}

function checkRaise(state: State, { seat, raised }: Summons, move: MoveOf<'raise'>, refusals: Refusal[]): void {
  const { at, unit } = move;
  if (unit !== undefined && !state.table.content.units.some(({ key }) => key === unit.key))
    return void refusals.push({ rule: 'U6', reason: 'not for sale', about: unit });
  const had = (section: Place): number => raised.filter((each) => each === section).length;
  if (checkSection(state, seat, at, 'U1', refusals) && raised.includes(at)) {
    const behind = safeSections(state, seat).find(
      (section) => had(section) < had(at) && !banOn(state, 'raise', section),
    );
    if (behind !== undefined) refusals.push({ rule: 'U1', reason: 'spread first', about: behind });
  }
  checkSouls(state, seat, priceOf(state, seat, move), unit === undefined ? 'U1' : 'U6', refusals);
}

function checkPay(state: State, seat: Seat, { lieutenant, souls }: MoveOf<'pay'>, refusals: Refusal[]): void {
  const piece = findLieutenant(state, lieutenant);
  if (piece?.owner !== seat) refusals.push({ rule: 'U5', reason: 'no such piece', about: lieutenant });
  else refuseIfBanned(banOn(state, 'pay', piece), refusals);
  if (souls < 1) refusals.push({ rule: 'U5', reason: 'nothing' });
  checkSouls(state, seat, souls, 'U5', refusals);
}

function candidates(state: State, summons: Summons, only?: Verb): Summon[] {
  const { seat } = summons;
  const wants = (verb: Verb): boolean => only === undefined || only === verb;
  const cards = wants('recruit') ? cardsToPlay(state, seat, ({ minor }) => minor?.kind === 'recruit') : [];
  const sections = wants('raise') || cards.length > 0 ? safeSections(state, seat) : [];
  const moves: Summon[] = wants('raise') ? sections.map((at) => ({ verb: 'raise', at })) : [];
  for (const unit of wants('raise') ? state.table.content.units : [])
    for (const at of sections) moves.push({ verb: 'raise', at, unit });
  for (const held of cards)
    for (const at of sections) moves.push({ verb: 'recruit', card: held.card, at, ...copyOf(held) });
  if (wants('tame')) moves.push(...tameMoves(state, summons));
  if (wants('buy')) moves.push({ verb: 'buy' });
  for (const { def, owner } of wants('pay') ? state.pieces : []) {
    if (owner === seat && def?.type === 'lieutenant') moves.push({ verb: 'pay', lieutenant: def, souls: 1 });
  }
  return moves;
}

/** Gives the decision as it stands after the move. */
function summon(game: Game, summons: Summons, move: Summon): Summons {
  const { state } = game;
  const { kind, seat, raised, tamers } = summons;
  if (move.verb === 'raise') {
    addResource(game, seat, 'souls', -priceOf(state, seat, move));
    const { unit: def, at: place } = move;
    createPiece(game, { kind: def === undefined ? 'legion' : 'creature', def, owner: seat, place }, 'summoning');
    return { kind, seat, raised: [...raised, move.at].sort((one, other) => one.index - other.index), tamers };
  }
  if (move.verb === 'recruit') playMinorSpell(game, seat, move, () => recruitment({ seat, at: move.at }));
  if (move.verb === 'buy') {
    addResource(game, seat, 'souls', -playerStat(state, seat, 'arcana_cost'));
    drawArcana(game, seat, 1);
  }
  const lieutenant = move.verb === 'pay' ? findLieutenant(state, move.lieutenant) : null;
  if (move.verb === 'pay' && lieutenant !== null) {
    addResource(game, seat, 'souls', -move.souls);
    const piece = updatePiece(state, lieutenant, { extraPay: lieutenant.extraPay + move.souls });
    game.driver.onEvent?.({ kind: 'paid', piece });
  }
  const tamer = move.verb === 'tame' ? tamerOf(state, summons, move) : undefined;
  if (tamer === undefined) return summons;
  schedule(game, taming(tamer));
  return { kind, seat, raised, tamers: [...tamers, tamer] };
}

export const summonRule: DecisionRule<'summon', Summon['verb']> = {
  verbs: ['raise', 'recruit', 'tame', 'buy', 'pay', 'finish'],
  fallback: () => ({ verb: 'finish' }),
  candidates,
  check(state, summons, move, refusals) {
    const { seat } = summons;
    if (move.verb === 'raise') checkRaise(state, summons, move, refusals);
    else if (move.verb === 'tame') checkTaming(state, tamerOf(state, summons, move), refusals);
    else if (move.verb === 'buy') checkSouls(state, seat, playerStat(state, seat, 'arcana_cost'), 'U4', refusals);
    else if (move.verb === 'pay') checkPay(state, seat, move, refusals);
    else if (move.verb === 'recruit') {
      checkMinorSpell(state, seat, move, 'recruit', 'U2', refusals);
      checkSection(state, seat, move.at, 'U2', refusals);
      if (!hasLieutenantToRecruit(state)) refusals.push({ rule: 'U2', reason: 'no lieutenant' });
    }
  },
  apply(game, summons, move) {
    if (move.verb !== 'finish') ask(game, summon(game, summons, move));
  },
};

export const summoningPhase: StepMaker<void> = rule('summoning phase', (game) => {
  for (const seat of orderOfWealth(game.state)) ask(game, { kind: 'summon', seat, raised: [], tamers: [] });
});

/** What a card or a granted action would gain, found by playing it at a moment that is only imagined. */
import {
  candidateMoves,
  castingOf,
  castMoves,
  copyState,
  daemonsOf,
  daemonStat,
  decisionStep,
  defaultMove,
  isLegal,
  Play,
  playerAt,
  priceOf,
  seededChance,
} from '../../engine/index.ts';
import type { ArcanaDef, Card, Daemon, Move, Seat, State } from '../../engine/index.ts';
import { bestBy } from '../bots/plans.ts';
import { Lookahead } from './lookahead.ts';

/** The gain is in log odds, with the cost paid. */
export interface Prospect {
  readonly gain: number;
  readonly cost: number;
}

/** The souls that a player is imagined to have at least, since some will come before the cards can be cast. */
export const PURSE: number = 9;
const MOST_STEPS: number = 200;

function casterOf(view: State, seat: Seat): Daemon | undefined {
  const able = daemonsOf(view, seat).filter(({ incapacitated, resting }) => !incapacitated && !resting);
  return bestBy(able, ({ def, onEarth }) => daemonStat(view, def, 'hearts') - 100 * Number(onEarth));
}

/** The player holds the card, has at least so many souls, and is in no phase's course. */
function endowed({ view, seat }: Lookahead, souls: number, card?: Card<ArcanaDef>): State {
  const state = copyState(view);
  const player = playerAt(state, seat);
  player.souls = Math.max(player.souls, souls);
  if (card !== undefined && !player.hand.includes(card)) player.hand = [...player.hand, card];
  state.battle = null;
  state.spells = [];
  state.agenda.length = 0;
  return state;
}

function acting({ seat, judge, effort }: Lookahead, state: State, daemon: Daemon): Lookahead {
  const decision = { kind: 'action', seat, daemon: daemon.def } as const;
  state.phase = 'action';
  state.track = state.track.map((each) => ({ ...each, spent: each === daemon }));
  // The step underneath is never run, and keeps the phase from looking over.
  state.agenda.push(decisionStep({ kind: 'petition', seat }), decisionStep(decision));
  return new Lookahead(state, decision, judge, { ...effort, outcomes: 2 });
}

/** The player's first chance to cast the card in this turn's battles, if there is one. */
function fighting(
  { seat, judge, effort }: Lookahead,
  state: State,
  card: ArcanaDef,
  { def }: Daemon,
): Lookahead | null {
  const play = new Play(state, seededChance(0));
  state.track = state.track.map((each) => ({ ...each, spent: false }));
  play.begin('combat');
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { point } = play;
    if (point.kind === 'end') break;
    if (point.kind !== 'decision') {
      play.step();
      continue;
    }
    const { decision } = point;
    const isOwn = decision.seat === seat;
    if (isOwn && decision.kind === 'spell') return new Lookahead(state, decision, judge, { ...effort, outcomes: 2 });
    const join: Move | null =
      isOwn && state.battle ? { verb: 'join', daemon: def, at: state.battle.place, cards: [card] } : null;
    play.answer(
      join !== null && decision.kind === 'join' && isLegal(state, decision, join) ? join : defaultMove(state, decision),
    );
  }
  return null;
}

function gainOf(ahead: Lookahead, moves: readonly Move[]): number | null {
  const tried = ahead.few(moves, Math.ceil(ahead.effort.options / 2));
  if (tried.length === 0) return null;
  return Math.max(...tried.map((move) => ahead.worth([move]))) - ahead.worth([defaultMove(ahead.view, ahead.decision)]);
}

/** A price that depends on the targets is taken as a few souls. */
export function costOf({ view, seat }: Lookahead, card: Card<ArcanaDef>): number {
  const caster = casterOf(view, seat)?.def ?? null;
  return card.def.spell.costSeesTargets || caster === null
    ? PURSE / 3
    : priceOf(view, castingOf(view, seat, card, caster));
}

/** Null where there is nobody to cast it, nothing to aim it at, or no battle for it. */
export function useOfCard(ahead: Lookahead, card: Card<ArcanaDef>): Prospect | null {
  const { view, seat } = ahead;
  const { timing } = card.def;
  const daemon = casterOf(view, seat);
  if (daemon === undefined || (timing !== 'action' && timing !== 'combat')) return null;
  const cost = costOf(ahead, card);
  const state = endowed(ahead, Math.max(PURSE, cost), card);
  const then = timing === 'action' ? acting(ahead, state, daemon) : fighting(ahead, state, card.def, daemon);
  if (then === null) return null;
  const casts =
    timing === 'action'
      ? castMoves(state, seat, daemon.def, { card: card.def })
      : candidateMoves(state, then.decision, 'cast');
  const gain = gainOf(then, casts);
  return gain === null ? null : { gain, cost };
}

/** The best of the actions that cards grant, of those that the player could pay for now. */
export function useOfActions(ahead: Lookahead): Prospect | null {
  const { view, seat } = ahead;
  const daemon = view.effects.list.some(({ def }) => def.actions.length > 0) ? casterOf(view, seat) : undefined;
  if (daemon === undefined) return null;
  const then = acting(ahead, endowed(ahead, 0), daemon);
  const uses = then.few(candidateMoves(then.view, then.decision, 'use')).map((move) => {
    const worth = then.worth([move], 1);
    return { worth, cost: playerAt(view, seat).souls - playerAt(then.reached ?? view, seat).souls };
  });
  const best = bestBy(uses, ({ worth }) => worth);
  return best === undefined ? null : { gain: best.worth - then.worth([{ verb: 'rest' }]), cost: best.cost };
}

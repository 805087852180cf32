/** What a lasting effect will bring each player. Its triggers are fired on a copy, so no card needs a rule of its own. */
import {
  copyState,
  defaultMove,
  isA,
  isAwake,
  isLegal,
  NEUTRAL,
  noticing,
  Play,
  playerRef,
  programStep,
  questionScope,
  schedule,
  seededChance,
  seatsOf,
  SLOT,
} from '../../engine/index.ts';
import type { Cause, Decision, Lasting, Move, Seat, State, Trigger, Value } from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';
import { trapsOf, type Trap } from './traps.ts';

export type Goods = Record<'souls' | 'favours' | 'disfavours' | 'cards' | 'troops' | 'wins', number>;

export interface Forecast {
  /** By seat, what comes each turn. */
  readonly steady: readonly Goods[];
  /** By seat, what comes once. */
  readonly once: readonly Goods[];
  readonly traps: readonly Trap[];
  /** Whose effect it is, if it can do something that no forecast shows, such as protect or grant an action. */
  readonly trustedBy: Seat | null;
}

const MOST_STEPS: number = 300;
/** How many turns a game is expected to go on. A shorter duration counts for its share. */
const TURNS_AHEAD: number = 4;
/** How often in a turn a trap is expected to be sprung. */
const SPRINGS: number = 0.4;
/** How far effects that only set up other effects are followed. */
const DEPTH: number = 2;
/** Dice are rolled this often, and always alike, so that a position has one forecast. */
const SAMPLES: number = 4;
const CAUSES_TRIED: readonly Cause[] = ['march', 'battle', 'summoning', 'rules'];

export function noGoods(): Goods {
  return { souls: 0, favours: 0, disfavours: 0, cards: 0, troops: 0, wins: 0 };
}

export function addGoods(sum: Goods, more: Goods | undefined, times: number = 1): void {
  if (more === undefined) return;
  sum.souls += times * more.souls;
  sum.favours += times * more.favours;
  sum.disfavours += times * more.disfavours;
  sum.cards += times * more.cards;
  sum.troops += times * more.troops;
  sum.wins += times * more.wins;
}

function goodsOf(state: State): Goods[] {
  return state.players.map(({ souls, favours, disfavours, hand }, seat) => {
    const troops = state.pieces.reduce((count, { owner }) => count + Number(owner === seat), 0);
    return { souls, favours, disfavours, cards: hand.length, troops, wins: Number(state.winner === seat) };
  });
}

export function isTimed({ happening }: Trigger): boolean {
  return happening === 'collected' || happening.endsWith(' phase') || happening.endsWith(' turn');
}

/** What a trap might be sprung by: anything in play, or a piece that has come to a place which the effect names. */
function suspectsOf(state: State, { locals }: Lasting): Value[] {
  const pieces = state.pieces.filter(({ owner }) => owner !== NEUTRAL);
  const visitors = seatsOf(state).flatMap((seat) => pieces.find(({ owner }) => owner === seat) ?? []);
  const arrivals = locals.flatMap((place) => (isA('place', place) ? visitors.map((one) => ({ ...one, place })) : []));
  return [null, ...arrivals, ...pieces, ...seatsOf(state).map(playerRef), ...state.track.map(({ def }) => def)];
}

/** The locals of each firing in a turn. */
function firingsOf(state: State, lasting: Lasting, trigger: Trigger): Value[][] {
  const noticed = (subject: Value, cause: Cause): Value[][] => {
    const locals = unlessFaulty(() => noticing(state, trigger, lasting.locals, { subject, cause }));
    return locals ? [locals] : [];
  };
  if (trigger.happening === 'collected') return seatsOf(state).flatMap((seat) => noticed(playerRef(seat), 'rules'));
  if (isTimed(trigger)) return noticed(null, 'rules');
  for (const subject of suspectsOf(state, lasting)) {
    if (!canBeSubject(trigger, subject)) continue;
    const [locals] = CAUSES_TRIED.flatMap((cause) => noticed(subject, cause));
    if (locals !== undefined) return [locals];
  }
  return [];
}

const SUBJECTS: Partial<Record<Trigger['happening'], string>> = {
  entered: 'piece',
  fled: 'piece',
  created: 'piece',
  destroyed: 'piece',
  converted: 'piece',
  won: 'player',
  lost: 'player',
  action: 'daemon',
  passed: 'daemon',
  walked: 'daemon',
};

function canBeSubject({ happening }: Trigger, subject: Value): boolean {
  return subject !== null && typeof subject === 'object' && 'type' in subject && subject.type === SUBJECTS[happening];
}

function obliging(state: State, decision: Decision): Move {
  const accept: Move = { verb: 'accept' };
  return isLegal(state, decision, accept) ? accept : defaultMove(state, decision);
}

/** Adds what one firing changes, `times` over. False if it could not be fired. */
function addFiring(
  start: State,
  lasting: Lasting,
  trigger: Trigger,
  sums: Goods[],
  times: number,
  depth: number,
): boolean {
  const firings = firingsOf(start, lasting, trigger);
  const before = goodsOf(start);
  const samples = trigger.program.instructions.some(({ mayRoll }) => mayRoll) ? SAMPLES : 1;
  for (let sample = 0; sample < samples && firings.length > 0; sample++) {
    const state = copyState(start);
    const play = new Play(state, seededChance(sample));
    for (const locals of firings) {
      play.intervene((game) => schedule(game, programStep(game, trigger.program, locals)));
      play.finishPhase(obliging, MOST_STEPS);
    }
    goodsOf(state).forEach((after, seat) => {
      addGoods(after, before[seat], -1);
      addGoods(sums[seat] ?? after, after, times / samples);
    });
    state.agenda.length = 0;
    for (const sequel of depth > 0 ? state.effects.list : []) {
      if (start.effects.list.includes(sequel)) continue;
      for (const next of sequel.def.triggers) addFiring(state, sequel, next, sums, times / samples, depth - 1);
    }
  }
  return firings.length > 0;
}

export function forecastOf(now: State, lasting: Lasting): Forecast {
  const { def, locals, innate } = lasting;
  const [steady, once] = [now.players.map(noGoods), now.players.map(noGoods)];
  const you = locals[SLOT.you];
  let isUnseen = def.protections.length + def.actions.length + def.bans.length > 0;
  for (const trigger of isAwake(lasting) ? def.triggers : []) {
    if (innate && !isTimed(trigger)) continue;
    const hasFired = unlessFaulty(() => {
      const state = copyState(now);
      state.agenda.length = 0;
      state.battle = null;
      const term = def.term?.(questionScope(state, locals));
      state.turn = term?.turn ?? state.turn;
      state.phase = term?.phase ?? state.phase;
      const endsSoon = def.until.some(({ happening, filter }) => filter === null && /^(start|end) of /.test(happening));
      const isOnce = def.once === true || (term === undefined ? endsSoon : term.turns <= 1);
      const times = (isTimed(trigger) ? 1 : SPRINGS) * (term && !isOnce ? Math.min(1, term.turns / TURNS_AHEAD) : 1);
      return addFiring(state, lasting, trigger, isOnce ? once : steady, times, DEPTH);
    });
    isUnseen ||= hasFired !== true;
  }
  return {
    steady,
    once,
    traps: trapsOf(now, lasting),
    trustedBy: isUnseen && !innate && isA('player', you) ? you.seat : null,
  };
}

/** The most that the players can still do on the board in a puzzle's last turn, where no card lets them do more. */
import { jointSight } from '../../../compiler/expressions/sight.ts';
import type { BlockLine } from '../../../compiler/scripts/model.ts';
import {
  framesAmong,
  isA,
  livePiece,
  NEUTRAL,
  printedReachOf,
  sameValue,
  seatsOf,
  sectionsOf,
  SLOT,
} from '../../../engine/index.ts';
import type { Daemon, Decision, DecisionOf, Footprint, Lasting, Phase, Piece, Place } from '../../../engine/index.ts';
import type { Seat, State } from '../../../engine/index.ts';
import { mayRoam } from './hope.ts';
import { ordersIn, type Orders } from './orders.ts';
import { bendsRules, footprintOf, isDormant, strideUnder, sumOf } from './powers.ts';

/** A player who may make any move. */
export interface Agent {
  readonly seat: Seat;
  /** For each action to come, the most moves that it has. */
  readonly actions: readonly number[];
  /** The most steps in one move. */
  readonly stride: number;
  readonly hasCombatSpell: boolean;
}

export interface Leeway {
  readonly agents: readonly Agent[];
  /** All that the other players do, beside giving default answers. */
  readonly orders: Orders;
  /** The decision of the agent who is in the middle of a march. */
  readonly marching: DecisionOf<'march' | 'route'> | null;
  /** The places that a card or a line looks at, and those of what a card's effect holds on to. */
  readonly watched: readonly Place[];
  readonly givesFavours: boolean;
  readonly mayStall: boolean;
}

export interface Moment {
  readonly state: State;
  /** It is under way, or comes next. */
  readonly phase: Phase;
  readonly decision: Decision | null;
}

function isUnsettled(footprint: Footprint): boolean {
  return footprint.isWild || footprint.mindsBribes;
}

function awaitsBattle({ def }: Lasting): boolean {
  return def.until.some(({ happening }) => happening === 'end of battle' || happening === 'end of round');
}

function lengthening(lasting: Lasting, seat: Seat): number {
  const you = lasting.locals[SLOT.you];
  const isAnothers = !lasting.innate && isA('player', you) && you.seat !== seat;
  return isAnothers && footprintOf(lasting.def).stride.others === 0 ? 0 : strideUnder(lasting);
}

/** Of its bearer, and of all that it remembers. */
function placesHeldBy({ bearer, locals }: Lasting, state: State): Place[] {
  return [bearer, ...locals.flat()].flatMap((held) => {
    if (isA('piece', held)) return livePiece(state, held)?.place ?? [];
    return isA('place', held) ? [held] : isA('circle', held) ? sectionsOf(held) : [];
  });
}

export function mayFlee({ agents, orders }: Leeway, { owner, kind }: Piece): boolean {
  return owner !== NEUTRAL && (orders.flees || kind === 'lieutenant' || agents.some(({ seat }) => seat === owner));
}

/** Null where a card, a line or a roaming piece could carry play from one place to any other. */
export function leewayAt(
  { state, phase, decision }: Moment,
  isFree: (seat: Seat) => boolean,
  lines: readonly BlockLine[],
): Leeway | null {
  const inForce = state.effects.list.filter((lasting) => !isDormant(lasting));
  if (state.spells.length > 0 || framesAmong(state.agenda).length > 0 || mayRoam(state)) return null;
  if (state.battle?.champions.some(({ cards }) => cards.length > 0)) return null;
  if (inForce.some((lasting) => bendsRules(lasting) || isUnsettled(footprintOf(lasting.def)))) return null;
  if (state.battle === null && inForce.some(awaitsBattle)) return null;
  const acting = decision !== null && 'daemon' in decision ? decision.daemon : null;
  const hasAction = ({ def, spent, incapacitated }: Daemon): boolean =>
    phase === 'action' && !incapacitated && (!spent || (def === acting && decision?.kind === 'action'));
  const waiting = state.track.filter(hasAction);
  // Any march would bring a daemon back from Earth.
  if (waiting.some(({ onEarth, owner }) => onEarth && isFree(owner))) return null;
  const orders = ordersIn(
    lines,
    (daemon) => sameValue(daemon, acting) || waiting.some(({ def }) => sameValue(def, daemon)),
  );

  const playable = state.players.map(({ hand }, seat) =>
    hand
      .map(({ def }) => def)
      .filter((def) => isFree(seat) || orders.cards.some((card) => sameValue(card, def)))
      .filter(({ timing }) => timing !== 'action' || waiting.some(({ owner }) => owner === seat)),
  );
  const held = playable.map((cards) => cards.map(({ spell }) => footprintOf(spell.effect)));
  const footprints = [...held.flat(), ...inForce.map(({ def }) => footprintOf(def))];
  const sight = jointSight([orders.sight, ...footprints.map((each) => each.sight)]);
  if (sight === null || held.flat().some(isUnsettled)) return null;

  const isOpenEnded = footprints.some(({ changesSkulls }) => changesSkulls);
  const granted = inForce.filter(({ def }) => def.actions.length > 0).map(({ def }) => footprintOf(def));
  const agentAt = (seat: Seat): Agent => {
    const own = waiting.filter(({ owner }) => owner === seat);
    // A lieutenant who is won over may carry others.
    const marchers = state.pieces.filter(({ owner }) => owner === seat || own.length > 1);
    const hastened = held.flatMap((cards, holder) =>
      cards.map(({ stride }) => stride[holder === seat ? 'own' : 'others']),
    );
    return {
      seat,
      actions: own.map(({ def }) => (isOpenEnded ? Infinity : def.skulls)),
      stride:
        Math.max(0, ...marchers.map(printedReachOf)) +
        sumOf(inForce, (lasting) => lengthening(lasting, seat)) +
        sumOf([...hastened, ...granted.map(({ stride }) => stride.own)], (more) => more),
      hasCombatSpell: playable[seat]?.some(({ timing }) => timing === 'combat') === true,
    };
  };
  return {
    agents: seatsOf(state).filter(isFree).map(agentAt),
    orders,
    marching: decision?.kind === 'march' || decision?.kind === 'route' ? decision : null,
    watched: [...sight, ...inForce.flatMap((lasting) => placesHeldBy(lasting, state))],
    mayStall: footprints.some(({ mayStall }) => mayStall),
    givesFavours: footprints.some(({ givesFavours }) => givesFavours),
  };
}

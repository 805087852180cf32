/** The sections that a lasting effect keeps a player out of, found by sending a legion into each that it names. */
import {
  copyState,
  createPiece,
  defaultMove,
  isA,
  isList,
  noticing,
  Play,
  programStep,
  schedule,
  seatsOf,
  sectionsOf,
  seededChance,
} from '../../engine/index.ts';
import type { Lasting, Place, Seat, State, Trigger, Value } from '../../engine/index.ts';
import { unlessFaulty } from '../validation/faults/probing.ts';

export interface Trap {
  readonly seat: Seat;
  readonly place: Place;
}

const MOST_STEPS: number = 300;
const MOST_PLACES: number = 10;

function placesIn(value: Value): readonly Place[] {
  if (isList(value)) return value.flatMap(placesIn);
  return isA('circle', value) ? sectionsOf(value) : isA('place', value) ? [value] : [];
}

/** A trigger that steps in before the entry is taken to stop it. */
function stops(now: State, { locals: given }: Lasting, trigger: Trigger, { seat, place }: Trap): boolean {
  const state = copyState(now);
  const play = new Play(state, seededChance(0));
  const legion = play.intervene((game) => createPiece(game, { kind: 'legion', owner: seat, place }, 'rules'));
  state.agenda.length = 0;
  state.battle = null;
  const way = { origin: place, destination: place };
  const locals = noticing(state, trigger, given, { subject: legion, cause: 'march', culprit: seat, way });
  if (locals === null || trigger.happening === 'before entered') return locals !== null;
  play.intervene((game) => schedule(game, programStep(game, trigger.program, locals)));
  play.finishPhase(defaultMove, MOST_STEPS);
  return !state.pieces.some((piece) => piece.id === legion.id && piece.owner === seat && piece.place === place);
}

export function trapsOf(state: State, lasting: Lasting): Trap[] {
  const triggers = lasting.def.triggers.filter(
    ({ happening }) => happening === 'entered' || happening === 'before entered',
  );
  if (triggers.length === 0) return [];
  const places = [...new Set(placesIn([lasting.bearer, ...lasting.locals]))].slice(0, MOST_PLACES);
  return places
    .flatMap((place) => seatsOf(state).map((seat) => ({ seat, place })))
    .filter((trap) => triggers.some((trigger) => unlessFaulty(() => stops(state, lasting, trigger, trap))));
}

/** A rough measure of the armies on the board, and of the hold that they give on each circle. */
import { capacityOf, CIRCLE_COUNT, modifierOf, NEUTRAL, SECTIONS, SIDES, SPOKE_COUNT } from '../../engine/index.ts';
import type { Owner, Piece, Place, State, UnitDef } from '../../engine/index.ts';

/** One owner's pieces in one place: those of `state.pieces` from `first` up to `end`. */
export interface Force {
  readonly place: Place;
  readonly owner: Owner;
  readonly first: number;
  readonly end: number;
  readonly strength: number;
}

/** A hellhound's better save, as so many legions' lives. */
const HELLHOUND_LIVES: number = 2;

/** A declared unit's save, as so many legions' lives. */
export function livesOf({ save }: UnitDef): number {
  return (SIDES - 1) / (SIDES - Math.min(save, SIDES - 1));
}

/** In plain legions, by Lanchester's square law: the root of lives times hits. */
export function strengthOf(state: State, pieces: readonly Piece[]): number {
  return strengthWithin(state, pieces, 0, pieces.length, hasCombatEffects(state));
}

function hasCombatEffects({ effects: { topics } }: State): boolean {
  return topics.has('attack') || topics.has('save');
}

function strengthWithin(
  state: State,
  pieces: readonly Piece[],
  first: number,
  end: number,
  isModified: boolean,
): number {
  let lives = 0;
  let hits = 0;
  let legions = 0;
  for (let at = first; at < end; at++) {
    const piece = pieces[at];
    if (piece === undefined) break;
    if (piece.def?.type === 'lieutenant') {
      const commanded = Math.min(legions, capacityOf(state, piece));
      hits += commanded * piece.def.bonus;
      legions -= commanded;
      continue;
    }
    const isLegion = piece.kind === 'legion';
    const dice = isLegion ? Number(piece.partner === 0) : piece.dice;
    if (isLegion) legions += dice;
    if (piece.def?.ownable) lives += livesOf(piece.def);
    else lives += piece.kind === 'hellhound' ? HELLHOUND_LIVES : 1;
    hits += dice;
    if (!isModified) continue;
    hits += dice * Math.max(-0.2, Math.min(5, modifierOf(state, 'attack', piece)));
    lives += 0.25 * Math.max(-1, Math.min(4, modifierOf(state, 'save', piece)));
  }
  return Math.sqrt(lives * hits);
}

/** In the order of places. */
export function forcesOf(state: State): Force[] {
  const { pieces } = state;
  const forces: Force[] = [];
  const isModified = hasCombatEffects(state);
  let first = 0;
  for (let piece = pieces[0]; piece !== undefined; piece = pieces[first]) {
    const { place, owner } = piece;
    let end = first + 1;
    while (pieces[end]?.place === place && pieces[end]?.owner === owner) end++;
    forces.push({ place, owner, first, end, strength: strengthWithin(state, pieces, first, end, isModified) });
    first = end;
  }
  return forces;
}

/** How likely the force that is left standing in a section is to take it. */
const TAKING = { byBattle: 0.8, byFavour: 0.85, withoutFavour: 0.4 } as const;

/** Tells each player's share in each section: 1 for quiet control, and a part where armies may change it. */
export function eachShare(
  state: State,
  forces: readonly Force[],
  tell: (seat: number, section: Place, share: number) => void,
): void {
  let next = 0;
  for (const section of SECTIONS) {
    const controller = state.controllers[section.index] ?? null;
    const first = next;
    let might = 0;
    for (let force = forces[next]; force?.place === section; force = forces[++next])
      might += force.strength * force.strength;
    let kept = 1;
    for (let at = first; at < next && might > 0; at++) {
      const force = forces[at];
      if (force === undefined || force.owner === controller || force.owner === NEUTRAL) continue;
      const unopposed = (state.players[force.owner]?.favours ?? 0) > 0 ? TAKING.byFavour : TAKING.withoutFavour;
      const share = ((force.strength * force.strength) / might) * (next - first > 1 ? TAKING.byBattle : unopposed);
      tell(force.owner, section, share);
      kept -= share;
    }
    if (controller !== null) tell(controller, section, kept);
  }
}

/** Where a player's hold on a section's circle goes, in a list with one for each player and circle. */
export function holdIndex(seat: number, section: Place): number {
  return seat * CIRCLE_COUNT + Math.floor(section.index / SPOKE_COUNT);
}

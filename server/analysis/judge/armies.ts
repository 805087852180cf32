/** Each owner's pieces in each place, by their stats as modified, and the odds of a battle between them. */
import { bonusOf, capacityOf, diceOf, LEGION, modifierOf, reachOf, SIDES, upkeepOf } from '../../engine/index.ts';
import type { Owner, Piece, Place, State } from '../../engine/index.ts';

export class Army {
  units: number = 0;
  legions: number = 0;
  lieutenants: number = 0;
  /** Its hits in a round, where a plain legion's are 1. */
  hits: number = 0;
  /** How many hits its other units take to kill. */
  otherLives: number = 0;
  /** The sum of what cards add to its legions' saves. */
  saveBonus: number = 0;
  /** The longest march of a piece, and how many more units than moves its lieutenants can bring. */
  reach: number = 0;
  carried: number = 0;
  upkeep: number = 0;
  /** How far extra pay keeps its lieutenants from a rival's bribes, from 0 to 1 for each. */
  loyalty: number = 0;

  constructor(
    readonly place: Place,
    readonly owner: Owner,
  ) {}

  /** By Lanchester's square law, with a daemon of so many Skulls. A plain legion's is 1. */
  power(skulls: number): number {
    const lives = this.legions === 0 ? 0 : this.legions * livesAt(Math.max(1, skulls) + this.saveBonus / this.legions);
    return (this.hits * (lives + this.otherLives)) / livesAt(1);
  }
}

const HELLHOUND_SAVE: number = 4;
const LOYAL_PAY: number = 3;
const STATS: readonly string[] = ['attack', 'save', 'dice', 'move', 'upkeep'];

function livesAt(save: number): number {
  return SIDES / (SIDES - Math.max(0, Math.min(save, SIDES - 1)));
}

function enlist(state: State, army: Army, piece: Piece, isModified: boolean): void {
  const isPlain = !isModified && piece.kind === 'legion';
  army.reach = Math.max(army.reach, isPlain ? LEGION.move : reachOf(state, piece));
  if (piece.kind !== 'hellhound' || piece.partner === 0)
    army.upkeep += isPlain && piece.partner === 0 ? LEGION.upkeep : upkeepOf(state, piece);
  if (piece.kind === 'lieutenant') {
    // Lieutenants stand last in the order of pieces, so the legions have been counted.
    const commanded = Math.min(army.legions - army.carried - army.lieutenants, capacityOf(state, piece));
    army.hits += Math.max(0, commanded) * Math.min(SIDES - 1, bonusOf(state, piece));
    army.carried += Math.max(0, commanded - 1);
    army.loyalty += Math.min(1, piece.extraPay / LOYAL_PAY);
    army.lieutenants++;
    return;
  }
  const attack = isModified ? Math.max(0, Math.min(SIDES - 1, modifierOf(state, 'attack', piece))) : 0;
  const save = isModified ? modifierOf(state, 'save', piece) : 0;
  const dice = isPlain ? Number(piece.partner === 0) : diceOf(state, piece);
  army.units++;
  // The chance that so many dice reach 6 soon outgrows their number.
  army.hits += dice > 1 ? Math.min(SIDES, 2 * dice - 0.5 + attack) : dice * (1 + attack);
  if (piece.kind === 'legion') {
    army.legions++;
    army.saveBonus += save;
  } else army.otherLives += livesAt((piece.def?.type === 'unit' ? piece.def.save : HELLHOUND_SAVE) + save);
}

/** In the order of places. */
export function armiesOf(state: State): Army[] {
  const isModified = STATS.some((stat) => state.effects.topics.has(stat));
  const armies: Army[] = [];
  let army: Army | undefined;
  for (const piece of state.pieces) {
    if (army?.place !== piece.place || army.owner !== piece.owner)
      armies.push((army = new Army(piece.place, piece.owner)));
    enlist(state, army, piece, isModified);
  }
  return armies;
}

/** A side's share of the wins goes by this. Larger battles leave less to luck. */
export function mightOf(power: number, unitsInBattle: number): number {
  return power ** (0.72 * Math.sqrt(Math.min(unitsInBattle, 30)));
}

/** The same in brief, for a battle that is only feared or hoped for. Both sides are in plain legions. */
export function oddsOf(own: number, foes: number): number {
  if (own <= 0) return 0;
  const cube = own * own * own;
  return cube / (cube + foes * foes * foes);
}

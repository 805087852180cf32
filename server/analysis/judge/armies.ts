/** Each owner's pieces in each place, by their stats as modified, and the odds of a battle between them. */
import {
  ANTEHELL,
  bonusOf,
  capacityOf,
  diceOf,
  isTameHellhound,
  LEGION,
  modifierOf,
  NEUTRAL,
  reachOf,
  SIDES,
  upkeepOf,
} from '../../engine/index.ts';
import type { Effects, Owner, Piece, Place, Stat, State } from '../../engine/index.ts';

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

  place: Place = ANTEHELL;
  owner: Owner = NEUTRAL;

  reset({ place, owner }: Piece): this {
    this.place = place;
    this.owner = owner;
    this.units = this.legions = this.lieutenants = this.hits = this.otherLives = this.saveBonus = 0;
    this.reach = this.carried = this.upkeep = this.loyalty = 0;
    return this;
  }

  /** By Lanchester's square law, with a daemon of so many Skulls. A plain legion's is 1. */
  power(skulls: number): number {
    const lives = this.legions === 0 ? 0 : this.legions * livesAt(Math.max(1, skulls) + this.saveBonus / this.legions);
    return (this.hits * (lives + this.otherLives)) / livesAt(1);
  }
}

const HELLHOUND_SAVE: number = 4;
const LOYAL_PAY: number = 3;
export const PIECE_STATS: readonly Stat[] = ['attack', 'save', 'dice', 'move', 'upkeep', 'bonus', 'capacity'];

function livesAt(save: number): number {
  return SIDES / (SIDES - Math.max(0, Math.min(save, SIDES - 1)));
}

/** A piece's stats as modified. `attack` is a lieutenant's bonus, and `dice` his capacity. */
interface Stats {
  readonly reach: number;
  readonly upkeep: number;
  readonly dice: number;
  readonly attack: number;
  readonly save: number;
}

const PLAIN: Stats = { reach: LEGION.move, upkeep: LEGION.upkeep, dice: 1, attack: 0, save: 0 };

function statsOf(state: State, piece: Piece): Stats {
  const isLieutenant = piece.kind === 'lieutenant';
  const attack = isLieutenant ? bonusOf(state, piece) : modifierOf(state, 'attack', piece);
  return {
    reach: reachOf(state, piece),
    upkeep: isTameHellhound(piece) ? 0 : upkeepOf(state, piece),
    dice: isLieutenant ? capacityOf(state, piece) : diceOf(state, piece),
    attack: Math.max(0, Math.min(SIDES - 1, attack)),
    save: isLieutenant ? 0 : modifierOf(state, 'save', piece),
  };
}

function enlist(army: Army, piece: Piece, { reach, upkeep, dice, attack, save }: Stats): void {
  army.reach = Math.max(army.reach, reach);
  army.upkeep += upkeep;
  if (piece.kind === 'lieutenant') {
    // Lieutenants stand last in the order of pieces, so the legions have been counted.
    const commanded = Math.max(0, Math.min(army.legions - army.carried - army.lieutenants, dice));
    army.hits += commanded * attack;
    army.carried += Math.max(0, commanded - 1);
    army.loyalty += Math.min(1, piece.extraPay / LOYAL_PAY);
    army.lieutenants++;
    return;
  }
  army.units++;
  // The chance that so many dice reach 6 soon outgrows their number.
  army.hits += dice > 1 ? Math.min(SIDES, 2 * dice - 0.5 + attack) : dice * (1 + attack);
  if (piece.kind === 'legion') {
    army.legions++;
    army.saveBonus += save;
  } else army.otherLives += livesAt((piece.def?.type === 'unit' ? piece.def.save : HELLHOUND_SAVE) + save);
}

/** Reads pieces under one set of effects. A piece that changes is a new record, so one that is known keeps its stats. */
export class Muster {
  readonly #known: Map<Piece, Stats> = new Map();
  readonly #isModified: boolean;

  constructor(private readonly effects: Effects) {
    this.#isModified = PIECE_STATS.some((stat) => effects.topics.has(stat));
  }

  #statsOf(state: State, piece: Piece): Stats {
    if (!this.#isModified && piece.kind === 'legion' && piece.partner === 0) return PLAIN;
    let stats = this.#known.get(piece);
    if (stats === undefined)
      this.#known.set(
        piece,
        (stats = statsOf(state.effects === this.effects ? state : { ...state, effects: this.effects }, piece)),
      );
    return stats;
  }

  /** In the order of places. They are taken from `spares`, since making them anew is much of a judgement's cost. */
  armies(state: State, spares: Army[]): Army[] {
    const armies: Army[] = [];
    let army: Army | undefined;
    for (const piece of state.pieces) {
      if (army?.place !== piece.place || army.owner !== piece.owner)
        armies.push((army = (spares[armies.length] ??= new Army()).reset(piece)));
      enlist(army, piece, this.#statsOf(state, piece));
    }
    return armies;
  }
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

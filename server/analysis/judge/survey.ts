/** The board as it will be once this turn's battles and petitions are over, and what each player could still bring where. */
import { findDaemon, LEGION, MAX_PLAYERS, NEUTRAL, PLACES, SECTIONS } from '../../engine/index.ts';
import type { Place, Seat, State } from '../../engine/index.ts';
import { armiesOf, mightOf, type Army } from './armies.ts';
import { noGoods } from './forecast.ts';
import type { Outlook } from './outlook.ts';
import type { Readings } from './readings.ts';
import { standingsOf, type Means, type Standing } from './standing.ts';
import { TurnLeft } from './turn-left.ts';

/** A table has a row for each seat, and a last one for all owners together. */
export const WIDTH: number = PLACES.length;
export const ALL: number = MAX_PLAYERS * WIDTH;
const TABLE: number = ALL + WIDTH;

/** How likely a player who stands alone in a rival's section is to pay for it. */
const PETITIONS = { withFavour: 0.85, without: 0.1 } as const;
/** The part of a battle that one round decides. */
const ROUND_SHARE: number = 0.2;
/** What is left of pieces that Uriel is about to meet, or that stand with a lone lieutenant's strength. */
const NEAR_URIEL: number = 0.75;
const CHEAPEST_LEGION: number = 0.5;

function add(table: Float64Array, at: number, amount: number): void {
  table[at] = (table[at] ?? 0) + amount;
}

/** One survey is filled again and again, since a bot makes thousands. Strengths are in plain legions. */
export class Survey {
  readonly #tables: Float64Array = new Float64Array(6 * TABLE);
  /** The chance to control a section without spending a Favour. */
  readonly holds: Float64Array = this.#table(0);
  /** 1 where a Favour would take it. */
  readonly claims: Float64Array = this.#table(1);
  readonly troops: Float64Array = this.#table(2);
  readonly survivors: Float64Array = this.#table(3);
  /** The strength that could march to a section in this turn, and in the next. */
  readonly reach: Float64Array = this.#table(4);
  readonly nextReach: Float64Array = this.#table(5);
  standings: readonly Standing[] = [];

  #table(number: number): Float64Array {
    return this.#tables.subarray(number * TABLE, (number + 1) * TABLE);
  }

  take(state: State, outlook: Outlook): TurnLeft {
    const turn = new TurnLeft(state);
    this.#tables.fill(0);
    this.standings = standingsOf(state, outlook, turn);
    const { controllers } = state;
    for (let index = 0; index < SECTIONS.length; index++) {
      const seat = controllers[index] ?? null;
      if (seat !== null) this.holds[seat * WIDTH + index] = 1;
    }
    const armies = armiesOf(state);
    const { laterEffects, battleEffects } = outlook;
    const later = laterEffects === state.effects ? armies : armiesOf({ ...state, effects: laterEffects });
    const lasting = battleEffects === state.effects ? armies : armiesOf({ ...state, effects: battleEffects });
    armies.forEach(({ place, owner }, at) => {
      const standing = this.standings[owner];
      const isMet = armies[at - 1]?.place === place || armies[at + 1]?.place === place;
      if (standing !== undefined && isMet && place !== state.battle?.place) standing.battles++;
    });
    for (let first = 0, end = 0; first < armies.length; first = end) {
      while (armies[end]?.place === armies[first]?.place) end++;
      const shares = end - first > 1 && turn.fights ? this.#fight(state, outlook, armies, lasting, first, end) : null;
      for (let at = first; at < end; at++) {
        const [army, laterArmy] = [armies[at], later[at]];
        if (army === undefined || laterArmy === undefined) continue;
        if (end - first === 1) this.#occupy(state, army, outlook, turn);
        this.#muster(state, army, laterArmy, shares?.[at - first] ?? 1, end - first > 1, outlook);
      }
    }
    this.#collect(state, outlook, turn);
    return turn;
  }

  #guardOf(state: State, { place, owner }: Army, readings: Readings): number {
    const { battle } = state;
    if (battle?.place !== place) return this.standings[owner]?.guard ?? 1;
    let skulls = 1;
    for (const { daemon } of battle.champions)
      if (findDaemon(state, daemon)?.owner === owner)
        skulls = Math.max(skulls, readings.talentsOf(daemon, owner).skulls);
    return skulls;
  }

  /** Gives the share of each army that is expected to be left. */
  #fight(state: State, outlook: Outlook, armies: Army[], lasting: Army[], first: number, end: number): number[] {
    const sides = armies.slice(first, end);
    const units = sides.reduce((sum, army) => sum + army.units, 0);
    const powers = sides.map((army, at) => {
      const guard = this.#guardOf(state, army, outlook.now);
      return ROUND_SHARE * army.power(guard) + (1 - ROUND_SHARE) * (lasting[first + at] ?? army).power(guard);
    });
    const mights = powers.map((power) => mightOf(power, units));
    const [allPower, allMight] = [powers, mights].map((parts) => parts.reduce((sum, part) => sum + part, 1e-9));
    return sides.map(({ place, owner, units: own }, at) => {
      const wins = (mights[at] ?? 0) / (allMight ?? 1);
      const roll = outlook.now.mayPetition[owner] === true ? (this.standings[owner]?.roll ?? 0) : 0;
      if (own < units) this.#transfer(state, place, owner, wins * roll, true);
      else this.#claim(state, place, owner, outlook);
      return wins * Math.max(1 / Math.max(1, own), (powers[at] ?? 0) / (allPower ?? 1));
    });
  }

  #transfer({ controllers }: State, { index }: Place, owner: Seat, chance: number, isFree: boolean): void {
    const controller = controllers[index] ?? null;
    if (owner === NEUTRAL || controller === owner || index >= SECTIONS.length) return;
    if (isFree) this.holds[owner * WIDTH + index] = chance;
    else this.claims[owner * WIDTH + index] = 1;
    if (controller !== null) add(this.holds, controller * WIDTH + index, -chance);
  }

  #claim(state: State, place: Place, owner: Seat, outlook: Outlook): void {
    const standing = this.standings[owner];
    if (standing === undefined || outlook.now.mayPetition[owner] !== true) return;
    const { victories, favours } = standing.player;
    if (victories.includes(place)) this.#transfer(state, place, owner, standing.roll, true);
    else this.#transfer(state, place, owner, favours > 0 ? PETITIONS.withFavour : PETITIONS.without, false);
  }

  #occupy(state: State, { place, owner, units }: Army, outlook: Outlook, turn: TurnLeft): void {
    if (units > 0 && turn.petitions(owner)) this.#claim(state, place, owner, outlook);
  }

  #muster(state: State, army: Army, later: Army, share: number, isPinned: boolean, outlook: Outlook): void {
    const { place, owner } = army;
    const uriel = state.uriel?.place ?? null;
    const isMenaced = uriel !== null && (uriel === place || outlook.now.inRange(uriel, 2).includes(place.index));
    const kept = share * (isMenaced ? NEAR_URIEL : 1);
    const [strength, left] = [Math.sqrt(army.power(1)), kept * Math.sqrt(later.power(1))];
    add(this.troops, ALL + place.index, strength);
    add(this.survivors, ALL + place.index, left);
    const standing = this.standings[owner];
    if (standing === undefined) return;
    const row = owner * WIDTH;
    this.troops[row + place.index] = strength;
    this.survivors[row + place.index] = left;
    standing.troops += left;
    standing.upkeep += kept * later.upkeep;
    standing.lieutenants += kept * army.lieutenants;
    standing.loyalty += army.loyalty;
    standing.nextTurn.carried += kept * later.carried;
    for (const to of outlook.later.inRange(place, later.reach)) add(this.nextReach, row + to, left);
    if (isPinned || standing.thisTurn.actions === 0) return;
    standing.thisTurn.carried += army.carried;
    const spare = strength - (this.claims[row + place.index] ?? 0);
    if (spare > 0) for (const to of outlook.now.inRange(place, army.reach)) add(this.reach, row + to, spare);
  }

  /** Works out each player's souls and Favours to come, and the legions that those souls could raise. */
  #collect(state: State, outlook: Outlook, turn: TurnLeft): void {
    const yields = outlook.later.yields(state);
    for (const standing of this.standings) {
      const { seat, player, thisTurn, nextTurn } = standing;
      const [steady, once] = [outlook.steady[seat] ?? noGoods(), outlook.once[seat] ?? noGoods()];
      const row = seat * WIDTH;
      for (let index = 0; index < SECTIONS.length; index++) {
        const [held, souls] = [this.holds[row + index] ?? 0, yields[index] ?? 0];
        standing.sections += held;
        standing.income += held * souls;
        standing.claimable += (this.claims[row + index] ?? 0) * souls;
      }
      standing.income += steady.souls;
      const profit = standing.income - standing.upkeep;
      const favours = standing.walkers * standing.roll + steady.favours;
      thisTurn.souls = Math.max(0, player.souls + (turn.collects ? profit : 0));
      thisTurn.favours = Math.max(0, player.favours + (turn.collects ? favours : 0));
      nextTurn.souls = Math.max(0, thisTurn.souls + profit + once.souls);
      nextTurn.favours = Math.max(0, thisTurn.favours + favours + once.favours + 0.5 * standing.deedsLeft);
      if (turn.summons(seat)) this.#raise(standing, thisTurn, outlook.now, this.reach);
      this.#raise(standing, nextTurn, outlook.later, this.nextReach);
    }
  }

  /** New legions are spread evenly over a player's sections (U1). */
  #raise({ seat, sections }: Standing, means: Means, readings: Readings, reach: Float64Array): void {
    means.recruits = means.souls / Math.max(CHEAPEST_LEGION, readings.legionCosts[seat] ?? Infinity);
    const row = seat * WIDTH;
    for (const section of SECTIONS) {
      const held = this.holds[row + section.index] ?? 0;
      if (held === 0) continue;
      const legions = (means.recruits * held) / Math.max(1, sections);
      for (const to of readings.inRange(section, LEGION.move)) add(reach, row + to, legions);
    }
  }
}

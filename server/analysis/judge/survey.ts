/** The board as it will be once this turn's battles and petitions are over, and what each player could still bring where. */
import { findDaemon, MAX_PLAYERS, NEUTRAL, PLACES, SECTIONS } from '../../engine/index.ts';
import type { Place, Seat, State } from '../../engine/index.ts';
import { mightOf, type Army } from './armies.ts';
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
/** What is left of pieces that Uriel is about to meet. */
const NEAR_URIEL: number = 0.75;
const CHEAPEST_LEGION: number = 0.5;

function add(table: Float64Array, at: number, amount: number): void {
  table[at] = (table[at] ?? 0) + amount;
}

function spread(table: Float64Array, row: number, indexes: Uint8Array, amount: number): void {
  for (let at = 0; at < indexes.length; at++) add(table, row + (indexes[at] ?? 0), amount);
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
  #yields: readonly number[] = [];
  readonly #spares: readonly [Army[], Army[], Army[]] = [[], [], []];

  #table(number: number): Float64Array {
    return this.#tables.subarray(number * TABLE, (number + 1) * TABLE);
  }

  take(state: State, outlook: Outlook): TurnLeft {
    const turn = new TurnLeft(state);
    this.#tables.fill(0);
    this.standings = standingsOf(state, outlook, turn);
    const estates = outlook.later.estatesIn(state);
    for (const standing of this.standings) {
      const { sections, souls } = estates.of(standing.seat);
      standing.income += souls;
      for (const index of sections) this.holds[standing.seat * WIDTH + index] = 1;
    }
    this.#yields = estates.yields;
    const { muster, laterMuster, battleMuster } = outlook;
    const armies = muster.armies(state, this.#spares[0]);
    const later = laterMuster?.armies(state, this.#spares[1]) ?? armies;
    const lasting = battleMuster?.armies(state, this.#spares[2]) ?? armies;
    armies.forEach(({ place, owner }, at) => {
      const standing = this.standings[owner];
      const isMet = armies[at - 1]?.place === place || armies[at + 1]?.place === place;
      if (standing !== undefined && isMet && place !== state.battle?.place) standing.battles++;
    });
    for (let first = 0, end = 0; first < armies.length; first = end) {
      while (armies[end]?.place === armies[first]?.place) end++;
      const shares = end - first > 1 && turn.fights ? this.#fight(state, outlook, armies, lasting, first, end) : null;
      for (let at = first; at < end; at++) {
        const army = armies[at];
        const laterArmy = later[at];
        if (army === undefined || laterArmy === undefined) continue;
        if (end - first === 1) this.#occupy(state, army, outlook, turn);
        this.#muster(state, army, laterArmy, shares?.[at - first] ?? 1, end - first > 1, outlook);
      }
    }
    this.#collect(state, outlook, turn);
    for (const { seat, place } of outlook.traps) this.reach[seat * WIDTH + place.index] = 0;
    for (const { seat, place } of outlook.laterTraps) this.nextReach[seat * WIDTH + place.index] = 0;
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
    let units = 0;
    let allPower = 1e-9;
    let allMight = 1e-9;
    const powers: number[] = [];
    const mights: number[] = [];
    for (let at = first; at < end; at++) units += armies[at]?.units ?? 0;
    for (let at = first; at < end; at++) {
      const army = armies[at];
      if (army === undefined) break;
      const guard = this.#guardOf(state, army, outlook.now);
      const power = ROUND_SHARE * army.power(guard) + (1 - ROUND_SHARE) * (lasting[at] ?? army).power(guard);
      allPower += powers[at - first] = power;
      allMight += mights[at - first] = mightOf(power, units);
    }
    for (let at = first; at < end; at++) {
      const army = armies[at];
      if (army === undefined) break;
      const { place, owner } = army;
      const wins = (mights[at - first] ?? 0) / allMight;
      const roll = outlook.now.mayPetition[owner] === true ? (this.standings[owner]?.roll ?? 0) : 0;
      if (army.units === units) this.#claim(state, place, owner, outlook);
      else this.#transfer(state, place, owner, wins * roll, true);
      powers[at - first] = wins * Math.max(1 / Math.max(1, army.units), (powers[at - first] ?? 0) / allPower);
    }
    return powers;
  }

  #transfer({ controllers }: State, { index }: Place, owner: Seat, chance: number, isFree: boolean): void {
    const controller = controllers[index] ?? null;
    if (owner === NEUTRAL || controller === owner || index >= SECTIONS.length) return;
    const souls = this.#yields[index] ?? 0;
    const taker = this.standings[owner];
    (isFree ? this.holds : this.claims)[owner * WIDTH + index] = isFree ? chance : 1;
    if (taker !== undefined && isFree) taker.income += chance * souls;
    else if (taker !== undefined) taker.claimable += souls;
    const loser = controller === null ? undefined : this.standings[controller];
    if (loser === undefined) return;
    add(this.holds, loser.seat * WIDTH + index, -chance);
    loser.income -= chance * souls;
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
    const strength = Math.sqrt(army.power(1));
    const left = kept * (later === army ? strength : Math.sqrt(later.power(1)));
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
    spread(this.nextReach, row, outlook.later.inRange(place, later.reach), left);
    if (isPinned || standing.thisTurn.actions === 0) return;
    standing.thisTurn.carried += army.carried;
    const range = outlook.now.inRange(place, army.reach);
    spread(this.reach, row, range, strength);
    // One unit must stay for the petition, if it is this circle that the player wants.
    const staying = Math.min(strength, this.claims[row + place.index] ?? 0);
    if (staying > 0)
      for (const to of range) if (SECTIONS[to]?.circle === place.circle) add(this.reach, row + to, -staying);
  }

  /** Works out each player's souls and Favours to come, and the legions that those souls could raise. */
  #collect(state: State, outlook: Outlook, turn: TurnLeft): void {
    const estates = outlook.later.estatesIn(state);
    for (const standing of this.standings) {
      const { seat, player, thisTurn, nextTurn } = standing;
      const steady = outlook.steady[seat] ?? noGoods();
      const once = outlook.once[seat] ?? noGoods();
      standing.income += steady.souls;
      const profit = standing.income - standing.upkeep;
      const favours = standing.walkers * standing.roll + steady.favours;
      thisTurn.souls = Math.max(0, player.souls + (turn.collects ? profit : 0));
      thisTurn.favours = Math.max(0, player.favours + (turn.collects ? favours : 0));
      nextTurn.souls = Math.max(0, thisTurn.souls + profit + once.souls);
      nextTurn.favours = Math.max(0, thisTurn.favours + favours + once.favours + 0.5 * standing.deedsLeft);
      const { outposts } = estates.of(seat);
      if (turn.summons(seat)) raise(seat, thisTurn, outlook.now, outposts, this.reach);
      raise(seat, nextTurn, outlook.later, outposts, this.nextReach);
    }
  }
}

function raise(seat: Seat, means: Means, readings: Readings, outposts: readonly number[], reach: Float64Array): void {
  const recruits = means.souls / Math.max(CHEAPEST_LEGION, readings.legionCosts[seat] ?? Infinity);
  const row = seat * WIDTH;
  means.recruits = recruits;
  for (let index = 0; index < outposts.length; index++) add(reach, row + index, recruits * (outposts[index] ?? 0));
}

/** What one player has, and can count on, apart from the board. */
import { SIDES, type Daemon, type Player, type Seat, type State } from '../../engine/index.ts';
import type { Outlook } from './outlook.ts';
import type { TurnLeft } from './turn-left.ts';

/** What a player can put into one turn's Action Phase. */
export class Means {
  actions: number = 0;
  moves: number = 0;
  /** The moves of the daemon that acts last, and its place on the Rank Track. */
  lastMoves: number = 0;
  lastPlace: number = -1;
  /** The units that lieutenants can bring besides. */
  carried: number = 0;
  favours: number = 0;
  souls: number = 0;
  /** The legions that could be raised first. */
  recruits: number = 0;

  reset(): void {
    this.actions = this.moves = this.lastMoves = this.carried = this.favours = this.souls = this.recruits = 0;
    this.lastPlace = -1;
  }

  addDaemon(moves: number, place: number): void {
    this.actions++;
    this.moves += moves;
    this.lastMoves = moves;
    this.lastPlace = place;
  }
}

/** The chance that an incapacitated daemon is back in time. */
const RECOVERY: number = 1 / 3;
const MEAN_FACE: number = (SIDES + 1) / 2;

export class Standing {
  readonly thisTurn: Means = new Means();
  readonly nextTurn: Means = new Means();
  daemons: number = 0;
  skulls: number = 0;
  hearts: number = 0;
  stars: number = 0;
  walkers: number = 0;
  /** From 0 for daemons that act first to 1 for those that act last, by their Skulls. */
  lateness: number = 0;
  /** The most Skulls on an able daemon in Hell, even one that has fought in this phase. */
  champion: number = 1;
  /** The Skulls of the daemons that can join a battle, most first. */
  readonly guards: number[] = [];
  /** The Favours that Evil Deeds may yet bring in this turn, and in a whole one. */
  deedsLeft: number = 0;
  deeds: number = 0;
  income: number = 0;
  upkeep: number = 0;
  troops: number = 0;
  lieutenants: number = 0;
  loyalty: number = 0;
  battles: number = 0;
  /** The souls of the sections that it could petition for. */
  claimable: number = 0;
  /** The chance of a Disfavour Roll. */
  roll: number = 1;

  constructor(
    readonly seat: Seat,
    public player: Player,
  ) {}

  reset(player: Player): this {
    this.player = player;
    this.roll = Math.max(0, SIDES - player.disfavours) / SIDES;
    this.thisTurn.reset();
    this.nextTurn.reset();
    this.guards.length = 0;
    this.daemons = this.skulls = this.hearts = this.stars = this.walkers = this.lateness = this.deedsLeft = 0;
    this.deeds = this.income = this.upkeep = this.troops = this.lieutenants = this.loyalty = this.battles = 0;
    this.claimable = 0;
    this.champion = 1;
    return this;
  }

  addDaemon(daemon: Daemon, place: number, share: number, outlook: Outlook, turn: TurnLeft): void {
    const now = outlook.now.talentsOf(daemon.def, this.seat);
    const later = outlook.later === outlook.now ? now : outlook.later.talentsOf(daemon.def, this.seat);
    const able = daemon.incapacitated ? RECOVERY : 1;
    this.daemons += able;
    this.skulls += able * later.skulls;
    this.hearts += able * later.hearts;
    this.stars += able * later.stars;
    this.lateness += able * later.skulls * share;
    if (!daemon.incapacitated) this.nextTurn.addDaemon(later.moves, place);
    if (turn.acts(daemon)) this.thisTurn.addDaemon(now.moves, place);
    if (turn.joins(daemon)) this.#addGuard(now.skulls);
    if (!daemon.onEarth && !daemon.incapacitated) this.champion = Math.max(this.champion, later.skulls);
    if (!daemon.onEarth) return;
    this.walkers++;
    this.income += later.hearts + MEAN_FACE;
    this.deeds += later.hearts / SIDES;
    if (turn.acts(daemon)) this.deedsLeft += now.hearts / SIDES;
  }

  #addGuard(skulls: number): void {
    const { guards } = this;
    let at = guards.length;
    for (; at > 0 && (guards[at - 1] ?? 0) < skulls; at--) guards[at] = guards[at - 1] ?? 0;
    guards[at] = skulls;
  }

  /** The Skulls that each of its battles to come can expect. */
  get guard(): number {
    const battles = Math.max(1, this.battles);
    let sum = 0;
    for (let at = 0; at < battles; at++) sum += this.guards[at] ?? 1;
    return sum / battles;
  }
}

const SPARES: Standing[] = [];

/** They hold until this is next called. */
export function standingsOf({ players, track }: State, outlook: Outlook, turn: TurnLeft): Standing[] {
  const standings = players.map((player, seat) => (SPARES[seat] ??= new Standing(seat, player)).reset(player));
  const last = Math.max(1, track.length - 1);
  for (let place = 0; place < track.length; place++) {
    const daemon = track[place];
    if (daemon !== undefined) standings[daemon.owner]?.addDaemon(daemon, place, place / last, outlook, turn);
  }
  return standings;
}

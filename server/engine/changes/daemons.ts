/** Daemons and the Rank Track (G5, G6). */
import { attemptAll } from '../cards/interrupts.ts';
import { addAbilities, handOver, leavePlay, returnAsPrinted } from '../cards/lasting.ts';
import { discardCard } from '../cards/piles.ts';
import { announce } from '../cards/triggers.ts';
import type { DaemonDef } from '../model/content.ts';
import type { DaemonChange } from '../model/events.ts';
import { onceHeard, rule, type Game, type StepMaker } from '../model/game.ts';
import { findDaemon } from '../model/players.ts';
import type { Cause } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Daemon, State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';
import { isSpared } from '../stats.ts';
import { clearCounters } from './counters.ts';
import { setTrack } from './track.ts';

function positionOf(state: State, def: DaemonDef): number {
  return state.track.findIndex((daemon) => daemon.def.key === def.key);
}

function tell(game: Game, daemon: DaemonDef, change: DaemonChange): void {
  game.driver.onEvent?.({ kind: 'daemon', daemon, change, position: positionOf(game.state, daemon) + 1 });
}

type DaemonChanges = Partial<Omit<Daemon, 'def'>>;

/** Spelt out, so that all daemons have one shape, which a spread would not give them. */
function changed(daemon: Daemon, changes: DaemonChanges): Daemon {
  const { owner = daemon.owner, onEarth = daemon.onEarth, walkCard = daemon.walkCard } = changes;
  const { incapacitated = daemon.incapacitated, resting = daemon.resting, spent = daemon.spent } = changes;
  return { def: daemon.def, owner, onEarth, walkCard, incapacitated, resting, spent };
}

export function updateDaemon(state: State, def: DaemonDef, changes: DaemonChanges): void {
  const daemon = findDaemon(state, def);
  if (daemon === null) return;
  const track = state.track.slice();
  track[track.indexOf(daemon)] = changed(daemon, changes);
  state.track = track;
}

export function clearDaemonFlag(state: State, flag: 'spent' | 'resting'): void {
  const isSet = (daemon: Daemon): boolean => (flag === 'spent' ? daemon.spent : daemon.resting);
  if (!state.track.some(isSet)) return;
  const cleared = flag === 'spent' ? { spent: false } : { resting: false };
  state.track = state.track.map((daemon) => (isSet(daemon) ? changed(daemon, cleared) : daemon));
}

/** The daemon goes last on the Rank Track. */
export function addDaemon(game: Game, def: DaemonDef, owner: Seat): void {
  const daemon = { def, owner, onEarth: false, walkCard: null, incapacitated: false, resting: false, spent: false };
  returnAsPrinted(game.state, def);
  clearCounters(game.state, def);
  setTrack(game.state, [...game.state.track, daemon]);
  addAbilities(game, def.skills, def, owner);
  tell(game, def, 'arrived');
}

export function removeDaemon(game: Game, def: DaemonDef): void {
  const others = game.state.track.filter((daemon) => daemon.def.key !== def.key);
  setTrack(game.state, others);
  const { battle } = game.state;
  game.state.battle = battle && {
    ...battle,
    champions: battle.champions.filter(({ daemon }) => daemon.key !== def.key),
  };
  leavePlay(game, def);
}

/** An incapacitated daemon stays in Hell. */
export function sendToEarth(game: Game, def: DaemonDef): void {
  const daemon = findDaemon(game.state, def);
  if (daemon === null || daemon.onEarth || daemon.incapacitated) return;
  updateDaemon(game.state, def, { onEarth: true });
  tell(game, def, 'walked');
  announce(game, 'walked', def, 'rules');
}

export function sendToHell(game: Game, def: DaemonDef): void {
  const daemon = findDaemon(game.state, def);
  if (daemon?.onEarth !== true) return;
  updateDaemon(game.state, def, { onEarth: false, walkCard: null });
  if (daemon.walkCard !== null) discardCard(game.state, daemon.walkCard);
  tell(game, def, 'returned');
}

/** Those that are in play and that this cause can touch. */
export function exposedDaemons(game: Game, defs: readonly DaemonDef[], cause: Cause): DaemonDef[] {
  return [...new Set(defs)].filter((def) => findDaemon(game.state, def) !== null && !isSpared(game, def, cause));
}

/** The daemon keeps its place on the Rank Track, and its skills serve the new owner. */
export function convertDaemon(game: Game, def: DaemonDef, seat: Seat): void {
  const { state } = game;
  const daemon = findDaemon(state, def);
  if (daemon === null || daemon.owner === seat) return;
  updateDaemon(state, def, { owner: seat });
  setTrack(state, state.track);
  handOver(state, def, seat);
  tell(game, def, 'converted');
}

interface Blow {
  readonly def: DaemonDef;
  readonly cause: Cause;
}

const incapacitation: StepMaker<Blow> = rule('incapacitation', (game, { def, cause }) => {
  if (findDaemon(game.state, def)?.incapacitated !== false) return;
  sendToHell(game, def);
  updateDaemon(game.state, def, { incapacitated: true });
  tell(game, def, 'incapacitated');
  announce(game, 'incapacitated', def, cause);
});

export function incapacitate(game: Game, defs: readonly DaemonDef[], cause: Cause): void {
  const able = exposedDaemons(game, defs, cause).filter((def) => !findDaemon(game.state, def)?.incapacitated);
  attemptAll(game, 'incapacitated', cause, able, incapacitation, (def) => ({ def, cause }));
}

export function recover(game: Game, def: DaemonDef, cause: Cause): void {
  if (findDaemon(game.state, def)?.incapacitated !== true) return;
  updateDaemon(game.state, def, { incapacitated: false });
  tell(game, def, 'recovered');
  announce(game, 'recovered', def, cause);
}

const elimination: StepMaker<Blow> = rule('elimination', (game, { def, cause }) => {
  sendToHell(game, def);
  const daemon = findDaemon(game.state, def);
  if (daemon === null) return;
  game.state.eliminated = [...game.state.eliminated, { ...daemon, incapacitated: false, resting: false, spent: false }];
  announce(game, 'eliminated', def, cause);
  onceHeard(game, () => {
    removeDaemon(game, def);
    tell(game, def, 'eliminated');
  });
});

export function eliminate(game: Game, defs: readonly DaemonDef[], cause: Cause): void {
  attemptAll(game, 'eliminated', cause, exposedDaemons(game, defs, cause), elimination, (def) => ({
    def,
    cause,
  }));
}

export function shiftRank(game: Game, def: DaemonDef, placesDown: number): void {
  const { track } = game.state;
  const from = positionOf(game.state, def);
  const daemon = track[from];
  if (daemon === undefined) return;
  setTrack(game.state, track.toSpliced(from, 1).toSpliced(Math.max(0, from + placesDown), 0, daemon));
  tell(game, def, 'ranked');
}

export function swapRanks(game: Game, one: DaemonDef, other: DaemonDef): void {
  const first = findDaemon(game.state, one);
  const second = findDaemon(game.state, other);
  if (first === null || second === null) return;
  const swapped = game.state.track.map((daemon) => (daemon === first ? second : daemon === second ? first : daemon));
  setTrack(game.state, swapped);
  tell(game, one, 'ranked');
  tell(game, other, 'ranked');
}

export function checkAbleInHell(state: State, seat: Seat, def: DaemonDef, rule: string, refusals: Refusal[]): void {
  const daemon = findDaemon(state, def);
  if (daemon?.owner !== seat) refusals.push({ rule, reason: 'not your daemon', about: def });
  else if (daemon.incapacitated) refusals.push({ rule, also: 'G6', reason: 'incapacitated', about: def });
  else if (daemon.onEarth) refusals.push({ rule, also: 'G6', reason: 'on earth', about: def });
}

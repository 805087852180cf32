/** A game is recorded as its events. This answers chance and the players from them, to play it again. */
import { answers, defaultMove, sameChoice, seededChance } from '../../engine/index.ts';
import type { Decision, GameEvent, Move, State } from '../../engine/index.ts';
import type { FullDriver } from './play-phases.ts';

export type Cue = Extract<GameEvent, { kind: 'move' | 'die' | 'pick' }>;

export interface Replaying {
  /** For a position that has changed. A later move is then looked for, where the next does not fit or is refused. */
  readonly accepts?: (state: State, decision: Decision, move: Move) => boolean;
  /** Chance has asked for more than was recorded, and gets some answer. */
  readonly onRunOut?: () => void;
}

export function cuesIn(events: readonly GameEvent[]): Cue[] {
  return events.filter((event) => event.kind === 'move' || event.kind === 'die' || event.kind === 'pick');
}

function isSameQuestion(one: Decision, other: Decision): boolean {
  const daemonOf = (decision: Decision): string | null => ('daemon' in decision ? decision.daemon.key : null);
  return one.kind === other.kind && one.seat === other.seat && daemonOf(one) === daemonOf(other);
}

function takeFirst<Item>(items: Item[], fits: (item: Item, at: number) => boolean): Item | undefined {
  const at = items.findIndex(fits);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

/** A decision that no recorded move fits gets its default. */
export function replayer(cues: readonly Cue[], { accepts, onRunOut }: Replaying): FullDriver {
  const moves = cues.filter((cue) => cue.kind === 'move');
  const dice = cues.filter((cue) => cue.kind === 'die');
  const picks = cues.filter((cue) => cue.kind === 'pick');
  const chance = seededChance(0);
  return {
    die(grain, roller, purpose): number {
      const cue = takeFirst(dice, (die) => die.purpose === purpose && die.face <= grain.length);
      if (cue === undefined) onRunOut?.();
      return cue?.face ?? chance.die(grain, roller, purpose);
    },
    pick(count, nameOf): number {
      const names = Array.from({ length: count }, (_, index) => nameOf(index));
      const cue = takeFirst(picks, ({ picked }) => names.some((name) => sameChoice(name, picked)));
      if (cue === undefined) onRunOut?.();
      return cue === undefined ? 0 : names.findIndex((name) => sameChoice(name, cue.picked));
    },
    decide(state, decision) {
      const fits = ({ decision: asked, move }: (typeof moves)[number], at: number): boolean =>
        isSameQuestion(asked, decision) &&
        (accepts ? answers(state, decision, move) && accepts(state, decision, move) : at === 0 && !decision.idle);
      return takeFirst(moves, fits)?.move ?? defaultMove(state, decision);
    },
  };
}

export interface MoveMade {
  readonly decision: Decision;
  readonly move: Move;
}

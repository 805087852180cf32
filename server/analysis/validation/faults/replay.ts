/** Plays a record again in a position that may have changed. What no longer fits is passed over. */
import { seededChance } from '../../../engine/chance/seeded.ts';
import { answers, defaultMove } from '../../../engine/legality.ts';
import { sameChoice } from '../../../engine/model/choices.ts';
import type { Decision } from '../../../engine/model/decisions.ts';
import type { GameEvent } from '../../../engine/model/events.ts';
import { isLegalTold } from './steering.ts';
import type { Hand } from './trial.ts';

export type Cue = Extract<GameEvent, { kind: 'move' | 'die' | 'pick' }>;

export function cuesIn(events: readonly GameEvent[]): Cue[] {
  return events.filter((event) => event.kind === 'move' || event.kind === 'die' || event.kind === 'pick');
}

function isSameQuestion(one: Decision, other: Decision): boolean {
  const daemonOf = (decision: Decision): string | null => ('daemon' in decision ? decision.daemon.key : null);
  return one.kind === other.kind && one.seat === other.seat && daemonOf(one) === daemonOf(other);
}

function takeFirst<Item>(items: Item[], fits: (item: Item) => boolean): Item | undefined {
  const at = items.findIndex(fits);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

export function replayingHand(cues: readonly Cue[]): Hand {
  return (tell) => {
    const moves = cues.filter((cue) => cue.kind === 'move');
    const dice = cues.filter((cue) => cue.kind === 'die');
    const picks = cues.filter((cue) => cue.kind === 'pick');
    const chance = seededChance(0);
    return {
      die(grain, roller, purpose): number {
        const cue = takeFirst(dice, (die) => die.purpose === purpose && die.face <= grain.length);
        return cue?.face ?? chance.die(grain, roller, purpose);
      },
      pick(count, nameOf): number {
        const names = Array.from({ length: count }, (_, index) => nameOf(index));
        const cue = takeFirst(picks, ({ picked }) => names.some((name) => sameChoice(name, picked)));
        return cue === undefined ? 0 : names.findIndex((name) => sameChoice(name, cue.picked));
      },
      decide(state, decision) {
        const fits = ({ decision: asked, move }: (typeof moves)[number]): boolean =>
          isSameQuestion(asked, decision) && answers(state, decision, move) && isLegalTold(state, decision, move, tell);
        return takeFirst(moves, fits)?.move ?? defaultMove(state, decision);
      },
    };
  };
}

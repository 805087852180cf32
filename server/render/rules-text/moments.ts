/** When a statement runs, which decides between "this Action Phase" and "the next Action Phase". */
import type { GameEvent } from '../../../grammar/syntax/index.ts';
import { PHASES } from '../../engine/index.ts';

export type Boundary = GameEvent & { kind: 'boundary' };

export interface Moment {
  /** Null where it could be any. */
  readonly phase: string | null;
  readonly inBattle: boolean;
  /** The period whose end this is. */
  readonly ending?: Boundary['period'];
}

export const ANY_TIME: Moment = { phase: null, inBattle: false };
const IN_BATTLE: Moment = { phase: 'combat', inBattle: true };

export function during(phase: string): Moment {
  return phase === 'combat' ? IN_BATTLE : { phase, inBattle: false };
}

export function momentOf(event: GameEvent): Moment {
  if (event.kind === 'happening') {
    const { word } = event.what;
    if (word === 'won' || word === 'lost') return { ...IN_BATTLE, ending: 'battle' };
    return word === 'collected' ? during('soul') : word === 'action' ? during('action') : ANY_TIME;
  }
  const ending = event.edge === 'end' ? event.period : undefined;
  if (event.period === 'battle' || event.period === 'round') return { ...IN_BATTLE, ending };
  const edgeOfTurn = event.period !== 'turn' ? null : event.edge === 'end' ? 'end' : 'hell';
  return { phase: event.phase?.word ?? edgeOfTurn, inBattle: false, ending };
}

/** Whose end comes first: that of the period under way, or of a later one. Null if that depends on the game. */
export function firstToEnd({ phase, inBattle, ending }: Moment, event: Boundary): 'this' | 'next' | null {
  if (event.period === 'turn' || (event.period === 'phase' && !event.phase))
    return ending === 'turn' || ending === event.period ? 'next' : 'this';
  if (phase === null) return null;
  if (event.phase) return event.phase.word === phase && ending !== 'phase' && ending !== 'turn' ? 'this' : 'next';
  return inBattle && ending !== 'battle' && ending !== event.period ? 'this' : 'next';
}

/** Whether this turn has had that phase. */
export function isOver(moment: Moment, event: Boundary): boolean {
  const position = (phase: string | null | undefined): number => PHASES.findIndex((each) => each === phase);
  return firstToEnd(moment, event) === 'next' && position(event.phase?.word) <= position(moment.phase);
}

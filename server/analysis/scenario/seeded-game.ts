import type { Scenario } from '../../compiler/scripts/model.ts';
import { copyState, seededChance, type GameEvent, type Move, type State } from '../../engine/index.ts';
import type { GameLog } from '../games/record-game.ts';
import { ScenarioRun, type RunListener } from './run.ts';

/** The one run that a seed gives, with all that happened in it, as far as any fault. */
export function seededGame(scenario: Scenario, seed: number, thoughts?: Move[]): GameLog {
  const events: GameEvent[] = [];
  const turnEnds = new Map<number, State>();
  let dealt: State | null = null;
  const listener: RunListener = {
    thoughts,
    onEvent: (event) => events.push(event),
    onLegEnd(leg, state) {
      if (leg.kind !== 'phase') return;
      if (leg.phase === 'setup') dealt = copyState(state);
      if (leg.phase === 'end') turnEnds.set(state.turn, copyState(state));
    },
  };
  const run = new ScenarioRun(scenario, seededChance(seed), listener, seed);
  const start = copyState(run.state);
  run.finish();
  return { start, events, dealt, turnEnds };
}

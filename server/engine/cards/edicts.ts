/** Lasting effects that change who wins, which way the Rank Track runs, and Lilith's aspect. */
import { setTrack } from '../changes/track.ts';
import type { Game } from '../model/game.ts';
import type { Edict } from '../model/program.ts';
import { ASPECTS, NO_EFFECTS, type Aspect, type State } from '../model/state.ts';
import { isA, type Seat, type Value } from '../model/values.ts';
import { isAwake, questionScope } from '../stats.ts';

/** What those that hold now say, in the order of the lasting effects. */
function edictsOn(state: State, topic: Edict['topic']): Value[] {
  return (state.effects.topics.get(topic) ?? NO_EFFECTS.list)
    .filter(isAwake)
    .flatMap(({ def, locals }) =>
      def.edicts.flatMap((edict) => (edict.topic === topic ? (edict.value(questionScope(state, locals)) ?? []) : [])),
    );
}

const NOBODY: readonly Seat[] = [];

export function seatsUnder(state: State, topic: 'victory' | 'no circle victory'): readonly Seat[] {
  if (!state.effects.topics.has(topic)) return NOBODY;
  return edictsOn(state, topic).flatMap((player) => (isA('player', player) ? player.seat : []));
}

/** Of several, the last holds. */
export function keptAspect(state: State): Aspect | undefined {
  if (!state.effects.topics.has('aspect')) return undefined;
  const kept = edictsOn(state, 'aspect').at(-1);
  return ASPECTS.find((aspect) => aspect === kept);
}

export function changeAspect({ state, driver }: Game, wanted: Aspect): void {
  if (state.lilith === null) return;
  const aspect = keptAspect(state) ?? wanted;
  if (aspect === state.lilith.aspect) return;
  state.lilith = { ...state.lilith, aspect };
  driver.onEvent?.({ kind: 'aspect', aspect });
}

/** Brings the track and Lilith into line with what is in force. Two reversals undo each other. */
export function obeyEdicts(game: Game): void {
  const { state } = game;
  if (state.lilith !== null) changeAspect(game, state.lilith.aspect);
  const reversed = state.effects.topics.has('reversal') && edictsOn(state, 'reversal').length % 2 === 1;
  if (reversed === state.reversed) return;
  state.reversed = reversed;
  setTrack(state, state.track.toReversed());
  game.driver.onEvent?.({ kind: 'reversal', reversed });
}

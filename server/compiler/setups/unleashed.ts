/** Whether a setup's lasting effects let its hellhounds do without handlers (U7). */
import { createState, isUnleashed, PlayError, type PieceSetup, type State } from '../../engine/index.ts';
import { contentFor } from '../expansions/content.ts';
import type { SetupBuilder } from './builder.ts';
import { finishSetup } from './finish.ts';

const POSITIONS: WeakMap<SetupBuilder, State | null> = new WeakMap();

function build({ draft, context }: SetupBuilder): State | null {
  if (context.errorCount > 0) return null;
  try {
    return createState(finishSetup(draft, contentFor(context.symbol.module, draft.dealt)));
  } catch (error) {
    if (error instanceof PlayError) return null;
    throw error;
  }
}

/** How many of the owner's hellhounds in that place need no handler. */
export function countUnleashed({ owner, place }: PieceSetup, builder: SetupBuilder): number {
  if (!POSITIONS.has(builder)) POSITIONS.set(builder, build(builder));
  const state = POSITIONS.get(builder);
  if (!state) return 0;
  return state.pieces.filter((piece) => piece.owner === owner && piece.place === place && isUnleashed(state, piece))
    .length;
}

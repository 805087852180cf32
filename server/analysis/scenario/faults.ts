/** What stops one run of a script. */
import type { DiceLine, DrawsLine, MoveLine } from '../../compiler/scripts/model.ts';
import type { Choice, Decision, Move, Origin, PlayError, Refusal, State } from '../../engine/index.ts';

export type Fault = { readonly state: State } & (
  | {
      /** The last two are a `cannot` line whose move is legal, or is refused for another reason. */
      readonly kind: 'illegal-move' | 'legal-move' | 'wrong-reason';
      readonly line: MoveLine;
      readonly decision: Decision;
      readonly move: Move;
      readonly refusals: readonly Refusal[];
    }
  | {
      readonly kind: 'unused-move';
      readonly line: MoveLine;
      /** The last line of the same actor that was used. */
      readonly earlier: MoveLine | null;
    }
  | { readonly kind: 'unused-die'; readonly line: DiceLine; readonly used: number }
  | { readonly kind: 'unused-draw'; readonly line: DrawsLine; readonly used: number }
  | { readonly kind: 'impossible-die'; readonly line: DiceLine; readonly face: number; readonly sides: number }
  | {
      readonly kind: 'impossible-draw';
      readonly line: DrawsLine;
      readonly wanted: Choice;
      readonly options: readonly Choice[];
    }
  | { readonly kind: 'play-error'; readonly line: null; readonly error: PlayError }
  /** Chance can never end the phase. `origin` is a card that keeps it going, if one does. */
  | { readonly kind: 'endless-play'; readonly line: null; readonly origin: Origin | null }
);

/** Carries a fault out of the middle of a step. */
export class ScriptBroken extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

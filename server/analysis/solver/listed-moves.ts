/** A line may name a piece or an option in many ways, and the engine lists each move in only one. */
import { copyState, Keyer, legalMoves, NO_CHANCE, Play } from '../../engine/index.ts';
import type { Decision, Move, State } from '../../engine/index.ts';

function withoutBribe(move: Move): Move {
  return 'bribe' in move ? { ...move, bribe: 0 } : move;
}

export class ListedMoves {
  readonly #keyer: Keyer = new Keyer();

  /** The listed move with the same effect, or else the move itself. Null if that is the default. */
  spelling(state: State, decision: Decision, written: Move): Move | null {
    if (written.verb === 'march' || written.verb === 'continue') return written;
    const effect = this.#effectOf(state, withoutBribe(written));
    const moves = legalMoves(state, decision);
    const at = moves.findIndex(
      (move) => move.verb === written.verb && this.#effectOf(state, withoutBribe(move)) === effect,
    );
    return at === 0 ? null : (moves[at] ?? written);
  }

  #effectOf(state: State, move: Move): string {
    const play = new Play(copyState(state), NO_CHANCE);
    play.answer(move);
    return this.#keyer.key(play.state);
  }
}

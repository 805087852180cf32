/** Holds a game to its invariants as it is played. */
import { defaultMove, isLegal } from '../../engine/legality.ts';
import type { Driver } from '../../engine/model/game.ts';
import type { State } from '../../engine/model/state.ts';
import { brokenInvariants, unanswerable, type BrokenInvariant } from './invariants.ts';

export class InvariantError extends Error {
  constructor(readonly broken: readonly BrokenInvariant[]) {
    super(`Broken invariants: ${broken.map(({ invariant }) => invariant).join(', ')}`);
  }
}

export class Referee {
  /** Hellhounds that cards and Lilith have made since the last inspection. */
  #conjured: number = 0;

  /** The driver, with each decision's default and each answer checked. */
  watch(driver: Driver): Driver {
    return {
      ...driver,
      decide: (state, decision) => {
        const move = isLegal(state, decision, defaultMove(state, decision)) ? driver.decide(state, decision) : null;
        if (move === null || !isLegal(state, decision, move)) throw new InvariantError([unanswerable(decision)]);
        return move;
      },
      onEvent: (event) => {
        if (event.kind === 'created' && event.piece.kind === 'hellhound' && event.cause !== 'taming') this.#conjured++;
        driver.onEvent?.(event);
      },
    };
  }

  inspect(before: State, after: State): void {
    const broken = brokenInvariants(before, after, this.#conjured);
    this.#conjured = 0;
    if (broken.length > 0) throw new InvariantError(broken);
  }
}

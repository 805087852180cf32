/** What a scenario leaves unsaid, though its results rest on it. */
import type { MoveLine, Scenario } from '../../compiler/scripts/model.ts';
import { compels, copyState, createState, legalMoves, stockOf, traitsOf } from '../../engine/index.ts';
import type { Decision, Move, Origin, State, Supply } from '../../engine/index.ts';

export interface Whereabouts {
  readonly leg: number;
  /** The move that was resolving, if one was. */
  readonly line: MoveLine | null;
}

export type Oversight = Whereabouts &
  (
    | { readonly kind: 'unlisted'; readonly supply: Supply; readonly origin: Origin | null }
    | { readonly kind: 'unchosen'; readonly state: State; readonly decision: Decision; readonly moves: readonly Move[] }
  );

/** A card asks it, no answer is to do nothing, and the answers differ. Its default is only the first of them. */
export function realChoices(state: State, decision: Decision): Move[] {
  const moves = traitsOf(decision).role !== 'own' && compels(decision) ? legalMoves(state, decision) : [];
  return moves.length > 1 ? moves : [];
}

function askerOf(decision: Decision): unknown {
  if (decision.kind === 'choose') return decision.frame.program.instructions[decision.frame.position];
  return decision.kind === 'aim' ? decision.casting.spell.targets[decision.casting.aimed] : decision.kind;
}

/** Keeps the first of each. */
export class Oversights {
  readonly #found: Map<unknown, Oversight> = new Map();
  #start: State | undefined;

  constructor(private readonly scenario: Scenario) {}

  get all(): Oversight[] {
    return [...this.#found.values()];
  }

  noteLack(supply: Supply, origin: Origin | null, where: Whereabouts): void {
    // The rules' own draws are not what a scenario with no deck is about.
    if (origin === null && where.line === null) return;
    const key = `${supply} ${origin?.card}`;
    if (this.#found.has(key) || this.scenario.setup.dealt) return;
    this.#start ??= createState(this.scenario.setup);
    if (stockOf(this.#start, supply) === 0) this.#found.set(key, { kind: 'unlisted', supply, origin, ...where });
  }

  noteDefault(state: State, decision: Decision, where: Whereabouts): void {
    const asker = askerOf(decision);
    const moves = this.#found.has(asker) ? [] : realChoices(state, decision);
    if (moves.length > 0)
      this.#found.set(asker, { kind: 'unchosen', state: copyState(state), decision, moves, ...where });
  }
}

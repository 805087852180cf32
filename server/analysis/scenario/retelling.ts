/** Makes one run again, and notes what happened at each line and how chance fell. */
import type { MoveLine, QuestionLine, Scenario } from '../../compiler/scripts/model.ts';
import { copyState, sameChoice, seededChance } from '../../engine/index.ts';
import type { Chance, Choice, Decision, GameEvent, Move, Refusal, State } from '../../engine/index.ts';
import { replaying } from '../explore/branching.ts';
import { choicesOf } from './exploration.ts';
import type { Witness } from './findings.ts';
import { ScenarioRun, type RunListener } from './run.ts';

/** A stretch keeps no more events than this. */
export const MOST_EVENTS: number = 20_000;

export interface Stretch {
  readonly events: GameEvent[];
  /** Nothing was left to chance up to its end, so it is the same in every run. */
  isCertain: boolean;
}

export interface MoveStretch extends Stretch {
  readonly line: MoveLine;
  /** Why the move of a `cannot` or `try` line was not made. */
  readonly refused: {
    readonly state: State;
    readonly decision: Decision;
    readonly refusals: readonly Refusal[];
  } | null;
}

export interface LegStretch extends Stretch {
  readonly moves: MoveStretch[];
  /** What chance gave where the script left it free. */
  readonly dice: number[];
  readonly draws: Choice[];
  /** Whether any of the draws could have gone another way. */
  drawsMatter: boolean;
}

class Reteller implements RunListener {
  readonly legs: LegStretch[] = [];
  isCertain: boolean = true;
  /** The move that is resolving, and the last move that has answered it. */
  #open: MoveStretch[] = [];

  readonly onLeg = (): void => {
    this.legs.push({ events: [], isCertain: this.isCertain, moves: [], dice: [], draws: [], drawsMatter: false });
  };

  readonly onEvent = (event: GameEvent): void => {
    for (const stretch of this.#stretches()) if (stretch.events.length < MOST_EVENTS) stretch.events.push(event);
  };

  readonly onLine = (line: MoveLine, state: State, refusals: readonly Refusal[], decision: Decision): void => {
    const refused = refusals.length === 0 ? null : { state: copyState(state), decision, refusals };
    const stretch = { line, refused, events: [], isCertain: this.isCertain };
    this.legs.at(-1)?.moves.push(stretch);
    if (refused !== null) return;
    // A daemon's `march` lines are one action, but none of them answers another.
    const answered = line.move.verb === 'march' ? [] : this.#open.slice(0, 1);
    this.#open = [...answered, stretch];
  };

  readonly onResolved = (): void => {
    this.#open = [];
  };

  noteDice(faces: readonly number[]): void {
    this.legs.at(-1)?.dice.push(...faces);
    this.#noteChance();
  }

  recording(source: Chance): Chance {
    return {
      explorer: source.explorer,
      die: (grain, roller, purpose) => {
        const face = source.die(grain, roller, purpose);
        this.noteDice([face]);
        return face;
      },
      pick: (count, nameOf, bag) => {
        const index = source.pick(count, nameOf, bag);
        const leg = this.legs.at(-1);
        leg?.draws.push(nameOf(index));
        if (leg && Array.from({ length: count }).some((_, at) => !sameChoice(nameOf(at), nameOf(index)))) {
          leg.drawsMatter = true;
          this.#noteChance();
        }
        return index;
      },
    };
  }

  #stretches(): Stretch[] {
    return [...this.legs.slice(-1), ...this.#open];
  }

  #noteChance(): void {
    this.isCertain = false;
    for (const stretch of this.#stretches()) stretch.isCertain = false;
  }
}

/** By leg. It stops after leg `lastLeg`, at a fault, or once `question` has been read. */
export function retell(
  scenario: Scenario,
  witness: Witness,
  lastLeg: number,
  question?: QuestionLine,
  thoughts?: Move[],
): LegStretch[] {
  const reteller = new Reteller();
  const isSeed = typeof witness === 'number';
  const source = isSeed ? seededChance(witness) : replaying(choicesOf(witness), (faces) => reteller.noteDice(faces));
  const read = new Set<QuestionLine | undefined>();
  const listener = { ...reteller, thoughts, onQuestion: (line: QuestionLine): unknown => read.add(line) };
  const run = new ScenarioRun(scenario, reteller.recording(source), listener, isSeed ? witness : 0);
  while (!run.over && run.legIndex <= lastLeg && !read.has(question)) run.step();
  return reteller.legs;
}

/** Finds good lines for one side in one phase, by adding one line at a time to the best few so far. */
import { daemonOf, type Place, type State } from '../../../engine/index.ts';
import { firstStage, type Stage } from '../course.ts';
import type { Side } from '../plan.ts';
import { lineOf, type StrategyLine } from '../strategy/lines.ts';
import type { Question } from '../strategy/replay.ts';
import type { Field, Lines } from './field.ts';
import { ideasAt, marchesTo, type Idea } from './ideas.ts';

export interface Climb {
  readonly field: Field;
  readonly side: Side;
  /** The lines of the other side, and of this side's other phases. */
  readonly given: Lines;
  readonly stage: Stage;
  /** How many of the best are carried on, and how many of the engine's steps it may take. */
  readonly width: number;
  readonly steps: number;
  readonly allows?: (lines: Lines) => boolean;
}

interface Rated {
  readonly lines: Lines;
  readonly score: number;
}

const LOOKS: number = 3;
const MOST_LINES: number = 16;
/** A line must gain this share to be worth writing. */
const LEAST_GAIN: number = 1e-4;

/** It may gain nothing by itself, and open the way for another line. */
function isPreparation({ move }: StrategyLine): boolean {
  return ['cast', 'use', 'pass', 'choose', 'flee'].includes(move.verb);
}

class Climber {
  readonly #from: State;
  readonly #stakes: readonly Place[];
  readonly #limit: number;
  /** A defence learns nothing from luck with which the plan fails anyway. */
  readonly #luck: number;

  constructor(readonly climb: Climb) {
    const { field, given, stage, side, steps } = climb;
    this.#limit = field.steps + steps;
    this.#luck = side === 'solver' ? 0 : field.luckiest(given);
    const opening = field.start;
    const isFirst = stage <= firstStage(field.puzzle);
    this.#from = isFirst ? opening : (field.play(field.blocksOf(given), this.#luck, { until: stage - 1 }) ?? opening);
    const moves = [...(field.blocksOf(given).get(stage) ?? [])].flatMap((line) =>
      line.kind === 'move' ? line.move : [],
    );
    const origins =
      side === 'solver'
        ? []
        : moves.flatMap((move) =>
            move.verb === 'march' ? move.from : 'bribe' in move ? (move.target.place ?? []) : [],
          );
    this.#stakes = [...new Set([...origins, ...field.stakes(this.#from, side === 'opponents')])];
  }

  get #isSpent(): boolean {
    return this.climb.field.steps >= this.#limit;
  }

  #rated(lines: Lines): Rated {
    const { field, given, stage, side } = this.climb;
    const promise = field.promiseAfter([...given, ...lines], stage, this.#from);
    return { lines, score: (side === 'solver' ? 1 : -1) * Math.log(promise + 1e-12) - LEAST_GAIN * lines.length };
  }

  #openings(lines: Lines): Question[] {
    const { field, given, stage, side } = this.climb;
    const found = new Map<string, Question>();
    // What is open depends on the dice, as where an earlier attempt has failed.
    for (let seed = 0; seed < (lines.some(({ move }) => 'bribe' in move) ? LOOKS : 1); seed++) {
      for (const opening of field.openings([...given, ...lines], this.#luck + seed, stage, this.#from)) {
        const { state, decision } = opening;
        const name = [decision.kind, decision.seat, 'daemon' in decision && decision.daemon.key].join();
        const isOurs = (decision.seat === field.puzzle.solver) === (side === 'solver');
        if (isOurs && state.pieces.length > (found.get(name)?.state.pieces.length ?? -1)) found.set(name, opening);
      }
    }
    return [...found.values()];
  }

  /** The same march, carried on by the player's later daemons. Null unless it then arrives. */
  #relayed(lines: Lines, { move, bound }: Idea): Lines | null {
    const last = lines.at(-1);
    if (bound === undefined || move.verb !== 'march' || last === undefined) return bound === undefined ? lines : null;
    for (const { state, decision } of this.#openings(lines)) {
      if (decision.kind !== 'action' || decision.seat !== last.decision.seat) continue;
      const next = marchesTo(state, decision, bound).find(
        (idea) => idea.move.verb === 'march' && idea.move.from === move.route.at(-1)?.to,
      );
      if (next !== undefined) return this.#relayed([...lines, lineOf(state, decision, next.move)], next);
    }
    return null;
  }

  *#longer({ lines }: Rated): Generator<Lines> {
    const { field, side } = this.climb;
    for (const { state, decision } of this.#openings(lines)) {
      for (const idea of ideasAt(state, decision, this.#stakes, side === 'solver' ? null : field.puzzle.solver)) {
        if (this.#isSpent) return;
        const longer = [...lines, lineOf(state, decision, idea.move)];
        const relayed = idea.bound && this.#relayed(longer, idea);
        if (relayed) yield relayed;
        if (side === 'solver' || idea.bound === undefined) yield longer;
      }
    }
  }

  /** The best few that gained, no two alike, and the best of each other kind of line after the first of the beam. */
  #next(beam: readonly Rated[]): Rated[] {
    const { width, allows = (): boolean => true } = this.climb;
    const gains: Rated[] = [];
    const kinds = new Map<unknown, Rated>();
    for (const parent of beam) {
      const last = parent.lines.at(-1);
      for (const lines of this.#longer(parent)) {
        const added = lines.at(-1);
        if (added === undefined || !allows(lines)) continue;
        const [child, { move }] = [this.#rated(lines), added];
        const isGain = child.score > parent.score;
        if (isGain) gains.push(child);
        const mayPrepare = parent === beam[0] && isPreparation(added) && !(last && isPreparation(last));
        if (!mayPrepare && move.verb !== 'choose' && !(isGain && move.verb !== 'march')) continue;
        const kind = move.verb === 'cast' ? move.card : move.verb;
        if (child.score > (kinds.get(kind)?.score ?? -Infinity)) kinds.set(kind, child);
      }
    }
    const moversOf = ({ lines }: Rated): string =>
      lines
        .map(({ decision, move }) => `${daemonOf(decision, move)?.key} ${move.verb}`)
        .sort()
        .join();
    const byScore = (one: Rated, other: Rated): number => other.score - one.score;
    const unlike = gains
      .sort(byScore)
      .filter((each, at) => gains.findIndex((other) => moversOf(other) === moversOf(each)) === at);
    return [...new Set([...unlike.slice(0, width), ...[...kinds.values()].sort(byScore).slice(0, 2 * width)])];
  }

  all(): Lines[] {
    const found = [this.#rated([])];
    for (let [beam, length] = [found.slice(), 0]; beam.length > 0 && length < MOST_LINES && !this.#isSpent; length++) {
      const record = Math.max(...found.map(({ score }) => score));
      beam = this.#next(beam);
      found.push(...beam);
      // What is still far behind after a preparation and its sequel will not catch up.
      if (length > 1 && beam.every(({ score }) => score <= record)) break;
    }
    return found.sort((one, other) => other.score - one.score).map(({ lines }) => lines);
  }
}

/** The best first. Doing nothing is among them. */
export function climb(options: Climb): Lines[] {
  return new Climber(options).all();
}

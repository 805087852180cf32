/** Script lines that answer for one side or for both, as they would in a scenario, while any other stays free. */
import type { BlockLine, QuestionLine } from '../../compiler/scripts/model.ts';
import type { Choice, Decision, Move, State, Verb } from '../../engine/index.ts';
import {
  advanced,
  hasMovesLeft,
  leftOver,
  openBlock,
  questionToRead,
  scriptedAnswer,
  settled,
} from '../scenario/cursor.ts';
import type { Cursor } from '../scenario/cursor.ts';
import type { Fault } from '../scenario/faults.ts';
import { stageAt, type Stage } from './course.ts';
import type { Deed } from './deeds.ts';
import { ListedMoves } from './listed-moves.ts';

export type Blocks = ReadonlyMap<Stage, readonly BlockLine[]>;

export type PlanFault = Fault | { readonly kind: 'failed-expect'; readonly line: QuestionLine; readonly state: State };

export interface PlanPlace {
  readonly stage: Stage;
  readonly cursor: Cursor;
  /** A line's later targets, which are named one decision at a time, as the search names them. */
  readonly aims: readonly Choice[];
  /** The ids of the solver's deeds so far, in rising order. */
  readonly done: readonly number[];
  readonly faults: readonly PlanFault[] | null;
}

export interface PlannedAnswer {
  readonly place: PlanPlace;
  /** Null for the default. */
  readonly move: Move | null;
  /** The move as the search lists it. Null if it is the default, written or not. */
  readonly counted: Move | null;
}

export type Side = 'solver' | 'opponents';

/** A standing order may be followed for ever, so its moves are counted only this far, and then as endless. */
const MOST_COUNTED: number = 4;
const NO_LINES: readonly BlockLine[] = [];

function isQuestion({ kind }: BlockLine): boolean {
  return kind === 'expect' || kind === 'show';
}

export class Plan {
  readonly start: PlanPlace = { stage: -1, cursor: openBlock(NO_LINES), aims: [], done: [], faults: null };
  /** The most times that any line of play has done each deed. */
  readonly deeds: Map<Deed, number> = new Map();
  /** Each as it was met. */
  readonly faults: PlanFault[] = [];
  readonly #listed: ListedMoves = new ListedMoves();
  readonly #later: Record<Stage, readonly BlockLine[]> = {};
  readonly #hasQuestions: boolean;
  readonly #standingVerbs: ReadonlySet<Verb>;

  constructor(
    readonly blocks: Blocks,
    readonly side: Side | 'both',
    /** Whether the solver's deeds are counted, which keeps more positions apart. */
    readonly counts: boolean = false,
  ) {
    const lines = [...blocks.values()].flat();
    this.#hasQuestions = lines.some(isQuestion);
    this.#standingVerbs = new Set(
      lines.flatMap((line) => (line.kind === 'move' && line.mode === 'always' ? line.move.verb : [])),
    );
  }

  linesFrom(first: Stage): readonly BlockLine[] {
    return (this.#later[first] ??= [...this.blocks].flatMap(([stage, lines]) => (stage >= first ? lines : [])));
  }

  hasMovesLeft(place: PlanPlace): boolean {
    return hasMovesLeft(this.#lines(place), place.cursor);
  }

  beginPhase(place: PlanPlace, state: State): PlanPlace {
    const stage = stageAt(state);
    return { ...place, stage, cursor: openBlock(this.#lines({ stage })) };
  }

  endPhase(place: PlanPlace, state: State): PlanPlace {
    return this.#failing(place, leftOver(this.#lines(place), place.cursor, state));
  }

  answer(from: PlanPlace, state: State, decision: Decision): PlannedAnswer {
    const [choice, ...later] = from.aims;
    if (decision.kind === 'aim' && choice !== undefined)
      return this.#making({ ...from, aims: later }, state, decision, { verb: 'choose', choice });
    const { cursor, move, fault } = scriptedAnswer(this.#lines(from), from.cursor, state, decision);
    // Only a question waits for a move to resolve, and without one more positions are the same.
    const place = this.#failing(
      { ...from, cursor: this.#hasQuestions ? cursor : { ...cursor, floor: -1 } },
      fault ? [fault] : [],
    );
    if (move === null) return { place, move, counted: null };
    if (!('targets' in move)) return this.#making(place, state, decision, move);
    const first = { ...move, targets: move.targets.slice(0, 1) };
    return this.#making({ ...place, aims: move.targets.slice(1) }, state, decision, first);
  }

  /** Reads each `expect` whose moves have resolved. */
  questioned(from: PlanPlace, state: State): PlanPlace {
    if (!this.#hasQuestions) return from;
    const lines = this.#lines(from);
    const place = { ...from, cursor: settled(from.cursor, state) };
    const at = questionToRead(lines, place.cursor, state);
    const line = lines[at];
    if (line?.kind !== 'expect' && line?.kind !== 'show') return place;
    if (line.kind === 'expect' && line.question.kind === 'outcome' && line.question.ask(state) !== true)
      return this.#failing(place, [{ kind: 'failed-expect', line, state }]);
    return this.questioned({ ...place, cursor: advanced(place.cursor, at) }, state);
  }

  counting(place: PlanPlace, deeds: readonly Deed[]): PlanPlace {
    if (deeds.length === 0 || !this.counts) return place;
    const done = [...place.done];
    for (const deed of deeds) {
      const most = this.#standingVerbs.has(deed.verb) ? MOST_COUNTED : Infinity;
      const times = 1 + done.filter((id) => id === deed.id).length;
      if (times <= most) done.push(deed.id);
      this.deeds.set(deed, Math.max(this.deeds.get(deed) ?? 0, times < most ? times : Infinity));
    }
    return { ...place, done: done.sort((one, other) => one - other) };
  }

  #lines({ stage }: Pick<PlanPlace, 'stage'>): readonly BlockLine[] {
    return this.blocks.get(stage) ?? NO_LINES;
  }

  #making(place: PlanPlace, state: State, decision: Decision, move: Move): PlannedAnswer {
    return { place, move, counted: this.#listed.spelling(state, decision, move) };
  }

  #failing(place: PlanPlace, faults: readonly PlanFault[]): PlanPlace {
    this.faults.push(...faults);
    return faults.length === 0 ? place : { ...place, faults };
  }
}

/** One run of a script, kept as the position after each event. */
import type { MoveLine, QuestionLine, Written } from '../../compiler/scripts/model.ts';
import { copyState, PlayError, seededChance } from '../../engine/index.ts';
import type { Decision, GameEvent, Refusal, State } from '../../engine/index.ts';
import type { Fault } from '../scenario/faults.ts';
import type { Leg } from '../scenario/itinerary.ts';
import { read, type Reading } from '../scenario/readings.ts';
import { ScenarioRun, type RunListener } from '../scenario/run.ts';
import { hasStopped } from '../solver/course.ts';
import { Eavesdropper } from '../why-not/eavesdropper.ts';
import { testedBy } from '../why-not/interest.ts';
import { worthTelling, type Miss, type Part } from '../why-not/misses.ts';
import { isSilent, repeats } from './folding.ts';
import { luckyChance, type Luck, type TakenFork } from './luck.ts';
import { scenarioOf, type Playable } from './subjects.ts';

/** A game of six players takes some 500 a turn. */
export const MAX_MOMENTS: number = 20_000;

export type Happening =
  | { readonly kind: 'start' | 'cut' }
  | { readonly kind: 'events'; readonly events: GameEvent[]; readonly fork: TakenFork | null }
  | {
      readonly kind: 'refused';
      readonly move: MoveLine;
      readonly decision: Decision;
      readonly refusals: readonly Refusal[];
    }
  | { readonly kind: 'question'; readonly question: QuestionLine; readonly reading: Reading }
  | { readonly kind: 'missed'; readonly part: Part; readonly miss: Miss }
  | { readonly kind: 'fault'; readonly fault: Fault }
  | { readonly kind: 'goal'; readonly holds: boolean };

/** `line` is the line of the file that it belongs to, from 0. */
export type Moment = Happening & { state: State; readonly line: number };

export interface Timeline {
  readonly moments: readonly Moment[];
  /** By line of the file: the moment when that line has done its work. */
  readonly marks: ReadonlyMap<number, number>;
  readonly hasForks: boolean;
}

/** How many rows say why cards did not fire. */
const MOST_MISSES: number = 50;

/** These are known only once the run is over. */
function isToldLast({ reason }: Miss): boolean {
  return reason.kind === 'no event' || reason.kind === 'not played';
}

class TooLong extends Error {}

function lineOf({ location }: Written): number {
  return location.range.start.line;
}

class Recorder implements Timeline {
  readonly moments: Moment[] = [];
  readonly marks: Map<number, number> = new Map();
  hasForks: boolean = false;
  readonly #run: ScenarioRun;
  readonly #eavesdropper: Eavesdropper | undefined;
  #missesTold: number = 0;
  #fork: TakenFork | null = null;
  #legLine: number;
  /** The lines whose moves are resolving. */
  #open: number[] = [];
  #hasStopped: boolean = false;

  constructor(
    readonly subject: Playable,
    luck: Luck,
    isBase?: (file: string) => boolean,
  ) {
    if (isBase && subject.kind === 'scenario') {
      this.#eavesdropper = new Eavesdropper(testedBy(subject, isBase), (part, miss) => {
        if (!isToldLast(miss)) this.#missed(part, miss);
      });
    }
    const onFork = (fork: TakenFork): void => {
      this.#fork = fork;
      this.hasForks = true;
    };
    const chance = subject.seed === null ? luckyChance(luck, onFork) : seededChance(subject.seed);
    this.#run = new ScenarioRun(scenarioOf(subject), chance, this.#listener(), subject.seed ?? luck.seed);
    this.#legLine = subject.location.range.start.line;
    this.#add({ kind: 'start' });
  }

  record(checkpoint: () => void): void {
    try {
      while (!this.#run.over && !this.#hasStopped) {
        checkpoint();
        this.#step();
      }
      this.#finish();
    } catch (error) {
      if (error instanceof TooLong) this.#end({ kind: 'cut' });
      else if (error instanceof PlayError)
        this.#fail({ kind: 'play-error', line: null, error, state: this.#run.state });
      else throw error;
    }
  }

  #step(): void {
    const [count, { leg, cursor }] = [this.moments.length, this.#run];
    this.#run.step();
    if (this.moments.length > count) this.#settle();
    const used = this.#run.cursor?.used;
    if (leg?.kind !== 'phase' || !used || !cursor) return;
    for (const [at, line] of leg.lines.entries()) {
      if ((line.kind === 'dice' || line.kind === 'draws') && used[at] !== cursor.used[at]) this.#mark(lineOf(line));
    }
  }

  #finish(): void {
    const { subject } = this;
    for (const fault of this.#run.faults) this.#fail(fault);
    if (this.#run.faults.length > 0) return;
    for (const misses of this.#eavesdropper?.misses ?? []) {
      for (const miss of worthTelling(misses).filter(isToldLast)) this.#missed(misses.part, miss);
    }
    if (subject.kind === 'setup') this.#mark(this.#legLine);
    if (subject.kind !== 'puzzle' || subject.solution === null) return;
    this.#add({ kind: 'goal', holds: subject.goal.holds(this.#run.state) }, lineOf(subject.goal));
  }

  #missed(part: Part, miss: Miss): void {
    if (this.#missesTold++ < MOST_MISSES) this.#add({ kind: 'missed', part, miss: { ...miss, varies: false } });
  }

  #fail(fault: Fault): void {
    this.#end({ kind: 'fault', fault }, fault.line ? lineOf(fault.line) : undefined);
  }

  #end(happening: Happening, line?: number): void {
    this.#mark(this.#add(happening, line), ...this.#open);
  }

  #listener(): RunListener {
    return {
      eavesdropper: this.#eavesdropper,
      onEvent: (event) => this.#onEvent(event),
      onLeg: (leg) => {
        const written = leg.kind === 'phase' ? leg.statement : leg.line;
        if (written) this.#legLine = lineOf(written);
      },
      onLegEnd: (leg, state) => this.#onLegEnd(leg, state),
      onLine: (move, _, refusals, decision) => {
        if (refusals.length === 0) this.#open.push(lineOf(move));
        else this.#mark(this.#add({ kind: 'refused', move, decision, refusals }, lineOf(move)));
      },
      onResolved: () => {
        this.#settle();
        this.#mark(...this.#open.splice(0));
      },
      onQuestion: (question, state) => {
        this.#mark(this.#add({ kind: 'question', question, reading: read(question, state) }, lineOf(question)));
      },
    };
  }

  #onEvent(event: GameEvent): void {
    const [fork, last, { leg }] = [this.#fork, this.moments.at(-1), this.#run];
    this.#fork = null;
    if (fork === null && isSilent(event)) return;
    if (this.moments.length >= MAX_MOMENTS) throw new TooLong();
    if (last?.kind === 'events' && repeats(last.events[0], event)) {
      last.events.push(event);
      return this.#settle();
    }
    this.#add({ kind: 'events', events: [event], fork });
    if (event.kind === 'phase' && leg?.kind === 'phase' && leg.statement?.text) this.#mark(this.#legLine);
  }

  /** A phase has done its work at its closing brace, or on its own line if that is all it has. */
  #onLegEnd(leg: Leg, state: State): void {
    if (leg.kind !== 'phase') return;
    this.#settle();
    this.#hasStopped = this.subject.kind === 'puzzle' && hasStopped(this.subject, state);
    const lastLine = leg.lines.at(-1)?.location.range.end.line ?? this.#legLine;
    if (leg.statement?.text) this.#mark(lastLine > this.#legLine ? lastLine + 1 : lastLine);
  }

  #add(happening: Happening, line: number = this.#open.at(-1) ?? this.#legLine): number {
    this.moments.push({ ...happening, line, state: copyState(this.#run.state) });
    return line;
  }

  /** Gives the last moment the changes that have no event of their own. */
  #settle(): void {
    const last = this.moments.at(-1);
    if (last?.kind === 'events' || last?.kind === 'missed') last.state = copyState(this.#run.state);
  }

  #mark(...lines: readonly number[]): void {
    for (const line of lines) this.marks.set(line, this.moments.length - 1);
  }
}

/** Given `isBase`, a scenario's timeline also says why cards did not fire. */
export function timelineOf(
  subject: Playable,
  luck: Luck,
  checkpoint: () => void,
  isBase?: (file: string) => boolean,
): Timeline {
  const recorder = new Recorder(subject, luck, isBase);
  recorder.record(checkpoint);
  return recorder;
}

/** A line that does nothing shows what the line above it does. */
export function momentAtLine({ marks }: Timeline, line: number): number {
  const above = [...marks.keys()].reduce((nearest, each) => (each <= line ? Math.max(nearest, each) : nearest), -1);
  return marks.get(above) ?? 0;
}

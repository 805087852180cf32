/** Watches one trial for all that it shows about the card under test. */
import {
  cardInHand,
  castingOf,
  checkCasting,
  daemonsOf,
  pendingDecision,
  questionScope,
  SLOT,
  type ArcanaDef,
  traitsOf,
  type Decision,
  type Frame,
  type GameEvent,
  type Instruction,
  type Program,
  type Reason,
  type Refusal,
  type State,
  type Value,
} from '../../../engine/index.ts';
import { ChangeWatch } from './changes.ts';
import type { Goal } from './goals.ts';
import { unlessFaulty } from './probing.ts';
import { isSubject, type Subject } from './subject.ts';
import type { Onlooker } from './trial.ts';

function frameOnTop({ agenda }: State): Frame | null {
  const data = agenda.at(-1)?.data;
  return typeof data === 'object' && data !== null && 'program' in data && 'position' in data ? (data as Frame) : null;
}

export class Observer implements Onlooker {
  /** Its spell, or for another kind of card any of its code, ran. */
  played: boolean = false;
  readonly covered: Set<Instruction> = new Set();
  /** How near each goal came. */
  readonly distances: Map<Goal, number> = new Map();
  /** Why it could not be cast, where its moment came. */
  readonly obstacles: Set<Reason> = new Set();
  readonly #changes: ChangeWatch;
  readonly #programs: ReadonlySet<Program>;

  constructor(
    private readonly subject: Subject,
    private readonly goals: readonly Goal[] = [],
  ) {
    this.#changes = new ChangeWatch(subject);
    this.#programs = new Set(subject.code.flatMap(({ programs }) => programs));
  }

  get changed(): boolean {
    return this.#changes.changed;
  }

  readonly onInstruction = (program: Program, position: number): void => {
    const instruction = program.instructions[position];
    if (instruction !== undefined && this.#programs.has(program)) this.covered.add(instruction);
  };

  onEvent(event: GameEvent): void {
    this.#changes.onEvent(event);
  }

  afterStep(state: State): void {
    this.#changes.afterStep(state);
  }

  beforeStep(state: State): void {
    const { arcana, card } = this.subject;
    const decision = pendingDecision(state);
    if (decision !== null && arcana !== null && !this.played) this.#noteChance(state, decision, arcana);
    const frame = frameOnTop(state);
    if (frame === null) return;
    this.#changes.onFrame(state, frame);
    if (!isSubject(this.subject, frame.locals[SLOT.card])) return;
    this.played ||= arcana === null || frame.program === arcana.spell.effect;
    const line = frame.program.instructions[frame.position]?.line;
    if (line !== undefined && frame.program.origin.card === card.name) this.#measure(state, frame.locals, line);
  }

  #measure(state: State, locals: readonly Value[], line: number | null): void {
    for (const goal of this.goals) {
      if (goal.line !== line) continue;
      this.distances.set(
        goal,
        Math.min(this.distances.get(goal) ?? Infinity, goal.distance(questionScope(state, locals))),
      );
    }
  }

  #noteChance(state: State, decision: Decision, arcana: ArcanaDef): void {
    const held =
      traitsOf(decision).cards === arcana.timing ? cardInHand(state, decision.seat, { card: arcana }) : undefined;
    if (held === undefined || (decision.kind === 'reaction' && arcana.reactsTo !== null)) return;
    const caster = decision.kind === 'action' ? decision.daemon : daemonsOf(state, decision.seat)[0]?.def;
    const casting = castingOf(state, decision.seat, held, caster ?? null);
    const refusals: Refusal[] = [];
    unlessFaulty(() => checkCasting(state, casting, [], null, refusals));
    for (const { reason } of refusals.slice(0, 1)) this.obstacles.add(reason);
    this.#measure(state, casting.locals, null);
  }
}

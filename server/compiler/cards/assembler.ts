/** Builds the numbered table of one program. */
import type { Span } from '../../../grammar/syntax/index.ts';
import type { Expression, Instruction, Operation, Program, Value } from '../../engine/index.ts';
import { curiosityIn } from '../expressions/curiosity.ts';
import { originOf } from '../expressions/questions.ts';
import type { Run } from '../words/effects/effect-word.ts';
import { footprintIn } from './footprint.ts';
import type { Site } from './site.ts';

/** Points an earlier instruction at the next one to be added. */
export type Landing = () => void;

export class Assembler {
  readonly #instructions: Instruction[] = [];
  readonly #stops: Landing[] = [];

  readonly #discernedBefore: number;
  #effects: number = 0;
  #rollsBefore: number = 0;

  constructor(private readonly site: Site) {
    this.#discernedBefore = this.#discerned;
  }

  get #discerned(): number {
    const { orders, marks } = this.site.env.compilation;
    return orders + marks;
  }

  get position(): number {
    return this.#instructions.length;
  }

  #lineOf(span: Span): number {
    return this.site.env.compilation.context.source.lineAt(span.start) + 1;
  }

  get #mayRoll(): boolean {
    return this.site.env.compilation.rolls > this.#rollsBefore;
  }

  /** An instruction may roll if its statement has mentioned chance so far. */
  beginStatement(): void {
    this.#rollsBefore = this.site.env.compilation.rolls;
  }

  #at(span: Span, operation: Operation, mayRoll: boolean = this.#mayRoll): Instruction {
    return Object.assign(operation, { line: this.#lineOf(span), offset: span.start, mayRoll });
  }

  add(span: Span, operation: Operation): void {
    this.#instructions.push(this.#at(span, operation));
  }

  /** The program is looked up in play, since another declaration may not be compiled yet. */
  addCall(span: Span, lookUp: () => Program, locals: Expression<Value[]>): void {
    this.#instructions.push({
      op: 'call',
      get program(): Program {
        return lookUp();
      },
      locals,
      line: this.#lineOf(span),
      offset: span.start,
      mayRoll: this.#mayRoll,
    });
  }

  run(span: Span, run: Run): void {
    this.add(span, { op: 'do', run });
  }

  effect(span: Span, run: Run): void {
    this.#effects++;
    this.run(span, run);
  }

  store(span: Span, slot: number, value: Expression): void {
    this.run(span, (_, scope) => {
      scope.locals[slot] = value(scope);
    });
  }

  /** Empties slots that are done with, so that positions which differ only in them are the same. */
  clear(span: Span, from: number, to: number): void {
    if (to > from)
      this.#instructions.push(
        this.#at(span, { op: 'do', run: (_, { locals }) => void locals.fill(null, from, to) }, false),
      );
  }

  /** Adds an instruction that leads to a place not yet known. */
  forward(span: Span, make: (target: number) => Operation): Landing {
    const [{ position }, mayRoll] = [this, this.#mayRoll];
    this.add(span, make(position));
    return () => {
      this.#instructions[position] = this.#at(span, make(this.position), mayRoll);
    };
  }

  unless(span: Span, test: Expression<boolean>): Landing {
    return this.forward(span, (otherwise) => ({ op: 'branch', test, otherwise }));
  }

  skip(span: Span): Landing {
    return this.forward(span, (to) => ({ op: 'jump', to }));
  }

  stop(span: Span): void {
    this.#stops.push(this.skip(span));
  }

  finish(span: Span): Program {
    for (const land of this.#stops) land();
    const origin = originOf(this.site.env.compilation.context, span);
    const { context } = this.site.env.compilation;
    const [curiosity, footprint] = [curiosityIn(context), footprintIn(context)];
    const instructions = this.#instructions;
    const loops = instructions.some((each, at) => each.op === 'jump' && each.to < at);
    const discerns = this.#effects > 1 || loops || this.#discerned > this.#discernedBefore;
    const program: Program = { type: 'program', origin, instructions, discerns, curiosity, footprint };
    this.site.card.programs.push(program);
    return program;
  }
}

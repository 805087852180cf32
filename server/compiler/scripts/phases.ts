/** Phase statements, with their blocks flattened into guarded lines, and the questions of a script. */
import type * as Syntax from '../../../grammar/syntax/index.ts';
import { isQuery, type Choice, type Phase, type State } from '../../engine/index.ts';
import { compileQuestion, type Question } from '../expressions/questions.ts';
import { jointSight, sightOf } from '../expressions/sight.ts';
import type { Module } from '../module.ts';
import type { Context } from '../names/context.ts';
import { readerFor } from '../setups/builder.ts';
import type { SetupDraft } from '../setups/draft.ts';
import { wholeNumber } from '../setups/literals.ts';
import type { ValueReader } from '../setups/value-reader.ts';
import { PHASE_WORDS, REASON_WORDS } from '../setups/word-sets.ts';
import { checkPhase, readActor } from './actors.ts';
import type { BlockLine, Condition, Guard, PhaseStatement, QuestionLine, Written } from './model.ts';
import { MOVE_WORDS } from './move-words.ts';
import { MoveReader } from './moves.ts';

const USUAL_SIDES: number = 6;
const REASON_HINT: string = 'write a rule id such as A3, or `cost`, `requires`, `target` or `forbid`.';

/** The highest face of any die in sight: a card may roll a `d20`. */
function highestFace(module: Module): number {
  const modules = new Set(
    [module.names, module.imported.names, module.base].flatMap(({ symbols }) => symbols.map((symbol) => symbol.module)),
  );
  const dice = [...modules].flatMap(({ source }) => [...source.text.matchAll(/\b\d*d(\d{1,9})\b/gi)]);
  return dice.reduce((most, [, sides]) => Math.max(most, Number(sides)), USUAL_SIDES);
}

function both(outer: Guard | null, inner: Condition, { meanings }: Question): Guard {
  const sight = jointSight([outer ? outer.sight : [], sightOf(meanings)]);
  return Object.assign((state: State) => (outer === null || outer(state)) && inner(state), { sight });
}

export class ScriptReader {
  readonly read: ValueReader;
  readonly #moves: MoveReader;

  constructor(
    readonly draft: SetupDraft,
    readonly context: Context,
    /** A puzzle's solution fixes no chance. */
    readonly inPuzzle: boolean,
  ) {
    this.read = readerFor(draft, context);
    this.#moves = new MoveReader(this.read);
  }

  written(span: Syntax.Span): Written {
    return { location: this.context.source.locate(span), text: this.context.source.textOf(span) };
  }

  ask(value: Syntax.Expression, word: 'expect' | 'show' | 'goal' | 'if', measure: 'none' | 'odds' | 'best'): Question {
    const { context, read } = this;
    const wants = word === 'show' ? 'any' : 'truth';
    const options = {
      players: read.players,
      word,
      wants,
      measures: measure === 'odds',
      best: measure === 'best',
    } as const;
    return read.forgivingly(() => compileQuestion(value, context, options));
  }

  condition(value: Syntax.Expression, word: 'goal' | 'if'): { question: Question; holds: Condition } {
    const question = this.ask(value, word, 'none');
    return { question, holds: (state) => question.kind === 'outcome' && question.ask(state) === true };
  }

  question(line: Syntax.QuestionLine): QuestionLine {
    const question = this.ask(line.value, line.kind, 'odds');
    const [measure] = question.kind === 'measured' ? question.measures : [];
    if (measure && this.draft.seed !== null && !this.inPuzzle) {
      this.context.report('seed-with-odds', measure.span, {
        title: `\`${measure.kind}\` cannot be asked with a seed`,
        explanation: 'A seed fixes all chance to one run, so there is nothing to weigh.',
        hint: 'remove the `seed` line.',
      });
    }
    return { kind: line.kind, question, ...this.written(line) };
  }

  /** `isFirst` is false where play has begun already. */
  phaseWord(name: Syntax.Name, isFirst: boolean): Phase | null {
    const phase = PHASE_WORDS.require(name, this.context);
    if (phase === 'setup' && this.draft.complete && !(isFirst && this.draft.dealt)) {
      this.context.report('misplaced-setup', name, {
        title: this.draft.dealt ? 'The setup phase can only come first' : 'There is no setup phase without a deal',
        hint: this.draft.dealt ? 'move it above the other phases.' : 'add a line such as `deal Red, Blue`.',
      });
    }
    return phase;
  }

  phase(statement: Syntax.PhaseStatement, isFirst: boolean): PhaseStatement {
    const phase = this.phaseWord(statement.phase, isFirst);
    const lines = this.#block(statement.body, phase, null);
    const heading = this.context.source.textOf({ start: statement.start, end: statement.body?.start ?? statement.end });
    return { kind: 'phase', phase: phase ?? 'action', lines, ...this.written(statement), text: heading.trim() };
  }

  #block(block: Syntax.Block<Syntax.PhaseLine> | undefined, phase: Phase | null, guard: Guard | null): BlockLine[] {
    return (block?.lines ?? []).flatMap((line): BlockLine[] => {
      switch (line.kind) {
        case 'moveLine':
          return this.#moveLines(line, phase, guard);
        case 'expect':
        case 'show':
          return [{ ...this.question(line), guard }];
        case 'fixDice':
          this.#checkChanceMayBeFixed(line);
          return [{ kind: 'dice', faces: line.dice.map((die) => this.#face(die)), guard, ...this.written(line) }];
        case 'draws':
          this.#checkChanceMayBeFixed(line);
          return [
            { kind: 'draws', picks: line.picks.flatMap((pick) => this.#pick(pick)), guard, ...this.written(line) },
          ];
        case 'scriptIf': {
          const { holds, question } = this.condition(line.condition, 'if');
          const fails: Condition = (state) => !holds(state);
          return [
            ...this.#block(line.body, phase, both(guard, holds, question)),
            ...this.#block(line.otherwise, phase, both(guard, fails, question)),
          ];
        }
      }
    });
  }

  #moveLines(line: Syntax.MoveLine, phase: Phase | null, guard: Guard | null): BlockLine[] {
    const { context } = this;
    const word = line.move.verb === 'missing' ? null : MOVE_WORDS[line.move.verb];
    const actor = readActor(line, word, this.draft, this.read);
    if (word && phase) checkPhase(line, word, phase, context);
    const because = line.because ? REASON_WORDS.require(line.because, context, REASON_HINT) : null;
    if (line.because && line.mode !== 'cannot') {
      context.report('impossible-move', line.because, {
        title: 'Only a `cannot` line gives a reason',
        hint: 'write `cannot` before the move, or remove `because`.',
      });
    }
    const mode = line.mode === 'do' ? 'plain' : line.mode;
    const moves = this.#moves.moves(line.move, typeof actor === 'number' ? null : actor);
    if (mode === 'always' && moves.length > 1) {
      context.report('impossible-move', line.move, {
        title: 'A standing order gives one answer, and this line has several',
        hint: 'write the line once for each time that it is needed, with `try`.',
      });
    }
    if (actor === null) return [];
    return moves.map((move) => ({ kind: 'move', actor, mode, because, move, guard, ...this.written(line) }));
  }

  #face(die: Syntax.NumberLiteral): number {
    const most = die.value > USUAL_SIDES ? this.context.symbol.module.once(highestFace) : USUAL_SIDES;
    return wholeNumber(die, { what: "A die's face", least: 1, most, code: 'bad-die' }, this.context);
  }

  /** A lieutenant is drawn from a box as a counter, not as a piece on the board. */
  #pick(value: Syntax.MoveValue): Choice[] {
    const choice = this.read.choice(value);
    if (choice === undefined) return [];
    const isLieutenant = value.kind === 'name' && isQuery(choice) && typeof choice.kind !== 'string';
    return [isLieutenant && choice.kind.type === 'lieutenant' ? choice.kind : choice];
  }

  #checkChanceMayBeFixed(line: Syntax.Line): void {
    if (!this.inPuzzle) return;
    this.context.report('chance-in-puzzle', line.keyword, {
      title: 'A solution cannot fix dice or draws',
      explanation: 'It is judged over every way that chance can fall.',
      hint: 'remove the line. To answer different outcomes, put moves under `if`, or write `try` before them.',
    });
  }
}

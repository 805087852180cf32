import type { Expression, PuzzleDeclaration, PuzzleLine, QuestionLine, Span } from '../../../grammar/syntax/index.ts';
import { contentFor } from '../expansions/content.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import { curiosityIn } from '../expressions/curiosity.ts';
import type { Context } from '../names/context.ts';
import type { Records } from '../names/records.ts';
import type { WordSymbol } from '../names/symbols.ts';
import { finishSetup } from '../setups/finish.ts';
import { lostLine, OnceOnly, wholeNumber } from '../setups/literals.ts';
import { isSetupLine } from '../setups/setup-words.ts';
import { compileSetup } from '../setups/setup.ts';
import { OPPONENT_WORDS } from '../setups/word-sets.ts';
import type { Claim, Puzzle } from './model.ts';
import { ScriptReader } from './phases.ts';

type Parts = { -readonly [Part in 'solver' | 'start' | 'stop' | 'goal' | 'opponents' | 'solution']: Puzzle[Part] };

const UNIQUE: WordSymbol = {
  kind: 'given',
  name: 'unique',
  detail: 'truth',
  help: 'The puzzle has no cook: no strategy reaches `best` without each of the solution’s moves.',
};

const NEEDED: Readonly<Record<string, string>> = {
  solver: 'solver Red',
  start: 'start action phase',
  stop: 'stop after end phase',
  goal: 'goal winner == Red',
};

function partOf({ kind }: PuzzleLine): string {
  return kind.startsWith('stop') ? 'stop' : kind;
}

function conjuncts(value: Expression): Expression[] {
  return value.kind === 'binary' && value.operator === 'and'
    ? [...conjuncts(value.left), ...conjuncts(value.right)]
    : [value];
}

function uniqueness(value: Expression): { readonly span: Span; readonly wanted: boolean } | null {
  if (value.kind === 'name') return value.name.word === 'unique' ? { span: value, wanted: true } : null;
  const inner = value.kind === 'unary' && value.operator === 'not' ? uniqueness(value.operand) : null;
  return inner && { ...inner, wanted: !inner.wanted };
}

function claimsOf(line: QuestionLine, hasSolution: boolean, reader: ScriptReader): Claim[] {
  const { context } = reader;
  const parts = line.kind === 'expect' ? conjuncts(line.value) : [];
  return (parts.some(uniqueness) ? parts : [line.value]).map((value): Claim => {
    const unique = line.kind === 'expect' ? uniqueness(value) : null;
    if (unique) {
      context.refer(unique.span, UNIQUE);
      const hint = 'add `solution { }`, with its moves in their phases.';
      if (!hasSolution)
        context.report('missing-line', unique.span, { title: 'There is no solution to be unique', hint });
      return { kind: 'unique', wanted: unique.wanted, ...reader.written(line) };
    }
    const errorsBefore = context.errorCount;
    const question = reader.ask(value, line.kind, 'best');
    if (question.kind !== 'measured' && context.errorCount === errorsBefore) {
      context.report('bad-claim', value, {
        title: 'A puzzle can ask only about `best` and `unique`',
        hint: 'what the solver must bring about goes in `goal`.',
      });
    }
    return { kind: line.kind, question, ...reader.written(line) };
  });
}

function readPart(line: PuzzleLine, parts: Parts, reader: ScriptReader): void {
  const { context } = reader;
  switch (line.kind) {
    case 'solver':
      parts.solver = reader.read.seat(line.player) ?? 0;
      return;
    case 'start':
      parts.start = reader.phaseWord(line.phase, true) ?? parts.start;
      return;
    case 'stopAfterPhase':
      parts.stop = { after: 'phase', phase: reader.phaseWord(line.phase, true) ?? 'end' };
      return;
    case 'stopAfterTurns': {
      const bounds = { what: 'The number of turns', least: 1, most: COMPILE_LIMITS.turns };
      parts.stop = { after: 'turns', turns: wholeNumber(line.turns, bounds, context) };
      return;
    }
    case 'goal':
      parts.goal = { ...reader.condition(line.condition, 'goal'), ...reader.written(line) };
      return;
    case 'opponents':
      parts.opponents = OPPONENT_WORDS.require(line.policy, context) ?? 'best';
      return;
    case 'solution':
      parts.solution = {
        phases: line.body.lines.map((phase, index) => reader.phase(phase, index === 0)),
        ...reader.written(line),
      };
      return;
    case 'seed':
      context.report('chance-in-puzzle', line.keyword, {
        title: 'A puzzle takes no seed',
        explanation: 'It is solved over every way that chance can fall.',
        hint: 'remove the line.',
      });
  }
}

function checkParts({ body, name }: PuzzleDeclaration, context: Context): void {
  const once = new OnceOnly(context);
  for (const line of body.lines) {
    const part = partOf(line);
    if (part in NEEDED || part === 'opponents' || part === 'solution') once.add(`\`${part}\``, line.keyword);
  }
  const given = new Set(body.lines.map(partOf));
  for (const [part, example] of Object.entries(NEEDED)) {
    if (given.has(part) || lostLine(body, context)) continue;
    context.report('missing-line', name, {
      title: `This puzzle has no \`${part}\` line`,
      hint: `add one, such as \`${example}\`.`,
    });
  }
}

export function compilePuzzle(declaration: PuzzleDeclaration, context: Context): Records['puzzle'] {
  const { source, symbol } = context;
  const { lines } = declaration.body;
  const draft = compileSetup(declaration, lines.filter(isSetupLine), context);
  const reader = new ScriptReader(draft, context, true);
  const parts: Parts = {
    solver: 0,
    start: 'action',
    stop: { after: 'phase', phase: 'end' },
    goal: { holds: () => false, question: null, ...reader.written(declaration.name) },
    opponents: 'best',
    solution: null,
  };
  checkParts(declaration, context);
  for (const line of lines) readPart(line, parts, reader);
  const hasSolution = parts.solution !== null || lostLine(declaration.body, context);
  return {
    kind: 'puzzle',
    name: symbol.name,
    location: source.locate(declaration),
    nameLocation: source.locate(declaration.name),
    setup: { ...finishSetup(draft, contentFor(symbol.module, draft.dealt)), curiosity: curiosityIn(context) },
    seed: null,
    ...parts,
    hints: lines.flatMap((line) => (line.kind === 'hint' ? line.text.text : [])),
    claims: lines.flatMap((line) =>
      line.kind === 'expect' || line.kind === 'show' ? claimsOf(line, hasSolution, reader) : [],
    ),
  };
}

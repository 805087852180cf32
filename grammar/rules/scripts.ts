/** The blocks of scenarios and puzzles. */
import type { Terminal, Token } from '../lexer/vocabulary.ts';
import { asLine, block, blockOf, form, forms, starter, table, type Body, type Table } from '../parser/lines.ts';
import { branch, GATE, OPTION, OR, RULE, seq, type Part } from '../parser/parts.ts';
import { fields, list } from '../parser/shapes.ts';
import type * as Syntax from '../syntax/index.ts';
import { bracketed, condition, expression } from './expressions.ts';
import { moveLine, moveValues, startsMove } from './moves.ts';
import { setupForms } from './setups.ts';
import { otherwise } from './statements.ts';
import { atNumber, name, number, text, word } from './words.ts';

const PHASES = ['setup', 'hell', 'soul', 'summoning', 'action', 'movement', 'combat', 'petition', 'end'];

const questions = forms<Body<Syntax.QuestionLine>>('Question', {
  'expect Red.souls == 3': { kind: 'expect', value: condition },
  'show count(legions of Blue)': { kind: 'show', value: expression },
});

const IF_EXAMPLE = 'if Red.souls > 2 { }';
const script: Part<Syntax.Block<Syntax.PhaseLine>> = blockOf('Phase', () => phaseLines);
const branches: Part<Body<Syntax.PhaseLine>> = RULE('ScriptBranches', () =>
  fields({ kind: 'scriptIf', condition, body: script, otherwise: orElse }),
);
const orElse = otherwise(script, asLine<Syntax.PhaseLine>(form(IF_EXAMPLE, branches).part));

const phaseLines: Table<Syntax.PhaseLine> = table<Syntax.PhaseLine>(
  'Phase',
  'in a phase’s block',
  [
    questions,
    forms<Body<Syntax.PhaseLine>>('Direction', {
      'dice 5, 2': { kind: 'fixDice', dice: list(number) },
      'draws "Smite", Baal': { kind: 'draws', picks: moveValues },
      [IF_EXAMPLE]: branches,
    }),
  ],
  { example: 'Baal: pass for good', startsAt: startsMove, part: moveLine },
);

const phase = seq(word('a phase (such as `action`)'), 'phase');

const play = forms<Body<Syntax.PlayLine>>('Play', {
  'play 3 turns with greedy bots': {
    kind: 'play',
    turns: seq(number, 'turns'),
    bots: OPTION('with', name('`random`, `greedy`, `expert` or `master`'), 'bots'),
  },
});

const values = bracketed('[', expression).around((cursor, read) => {
  if (cursor.at('[')) return read();
  cursor.failExpecting('a list such as `[Baal, Moloch]`');
  return [];
});

const vary = forms<Body<Syntax.VaryLine>>('Vary', {
  'vary n from 1 to 8': fields(
    { kind: 'vary', name: name('a name for what varies', (cursor) => cursor.at('from', 'Number')) },
    branch(
      fields({ from: seq('from', number), to: seq('to', number), step: OPTION('by', number) }),
      fields({ items: seq('in', values) }),
    ),
  ),
});

const scenarioForms = [...setupForms, questions, play, vary];
const startsOtherLine = starter(scenarioForms.flatMap((each): { keyword: Terminal }[] => each.of([])));

const phaseStatement = {
  example: 'action phase { }',
  starts: PHASES.map((each) => ({ keyword: `${each} phase`, example: `${each} phase { }` })),
  // Any word before `phase`, or a phase's name where `phase` was forgotten or mistyped.
  startsAt: (first: Token, { terminal }: Token): boolean =>
    !startsOtherLine(first) && (terminal === 'phase' || (PHASES.includes(first.word) && terminal !== 'Quoted')),
  part: RULE('Phase', fields({ kind: 'phase', phase, body: OPTION(script) })),
};

const solutionLines = table<Syntax.PhaseStatement>('Solution', 'in a `solution`', [], phaseStatement);
export const setupLines = table<Syntax.SetupLine>('Setup', 'in a setup', setupForms);
export const scenarioLines = table<Syntax.ScenarioLine>('Scenario', 'in a scenario', scenarioForms, phaseStatement);

const afterTurns = GATE(atNumber, fields({ kind: 'stopAfterTurns', turns: seq(number, 'turns') }));

export const puzzleLines = table<Syntax.PuzzleLine>('Puzzle', 'in a puzzle', [
  ...setupForms,
  questions,
  forms<Body<Syntax.PuzzleLine>>('Task', {
    'solver Red': { kind: 'solver', player: name('a player') },
    'start action phase': { kind: 'start', phase },
    'stop after end phase': seq('after', OR(afterTurns, fields({ kind: 'stopAfterPhase', phase }))),
    'goal winner == Red': { kind: 'goal', condition },
    'hint "Who needs to fight?"': { kind: 'hint', text },
    'opponents default': { kind: 'opponents', policy: name('`default`') },
    'solution { }': { kind: 'solution', body: block(solutionLines) },
  }),
]);

export const SCRIPT_TABLES = [phaseLines, solutionLines, setupLines, scenarioLines, puzzleLines];

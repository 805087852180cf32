import type {
  PhaseLine,
  PhaseStatement,
  PlayLine,
  PuzzleLine,
  QuestionLine,
  ScenarioLine,
  SetupLine,
  Name,
} from '../syntax/index.ts';
import type { Body, LineTable } from './line-parser.ts';
import { MoveParser } from './move-parser.ts';

const PHASES = ['setup', 'hell', 'soul', 'summoning', 'action', 'movement', 'combat', 'petition', 'end'];

/** The blocks of scenarios and puzzles. */
export abstract class ScriptParser extends MoveParser {
  private readonly questions = this.forms<Body<QuestionLine>>({
    'expect Red.souls == 3': () => ({ kind: 'expect', value: this.expression() }),
    'show count(legions of Blue)': () => ({ kind: 'show', value: this.expression() }),
  });

  private readonly phaseLines: LineTable<PhaseLine> = this.table<PhaseLine>(
    'in a phase’s block',
    [
      this.questions,
      this.forms<Body<PhaseLine>>({
        'dice 5, 2': () => ({ kind: 'fixDice', dice: this.commaList(() => this.number()) }),
        'draws "Smite", Baal': () => ({ kind: 'draws', picks: this.commaList(() => this.moveValue()) }),
        'if Red.souls > 2 { }': () => ({
          kind: 'scriptIf',
          condition: this.expression(),
          body: this.block(this.phaseLines),
          otherwise: this.otherwise(this.phaseLines),
        }),
      }),
    ],
    {
      example: 'Baal: pass for good',
      startsAt: (index) => this.startsMove(index),
      rule: this.RULE('moveLineRule', () => this.moveLine()),
    },
  );

  private readonly phaseStatement = {
    example: 'action phase { }',
    starts: PHASES.map((phase) => ({ keyword: `${phase} phase`, example: `${phase} phase { }` })),
    startsAt: (index: number): boolean => this.startsPhase(index),
    rule: this.RULE('phaseStatementRule', (): Body<PhaseStatement> => {
      const phase = this.phaseName();
      return { kind: 'phase', phase, body: this.at('{') ? this.block(this.phaseLines) : undefined };
    }),
  };

  private readonly solutionLines = this.table<PhaseStatement>('in a `solution`', [], this.phaseStatement);

  protected readonly setupLines = this.table<SetupLine>('in a setup', this.setupForms);

  protected readonly scenarioLines: LineTable<ScenarioLine> = this.table<ScenarioLine>(
    'in a scenario',
    [
      ...this.setupForms,
      this.questions,
      this.forms<Body<PlayLine>>({ 'play 3 turns with greedy bots': () => this.play() }),
    ],
    this.phaseStatement,
  );

  protected readonly puzzleLines = this.table<PuzzleLine>('in a puzzle', [
    ...this.setupForms,
    this.questions,
    this.forms<Body<PuzzleLine>>({
      'solver Red': () => ({ kind: 'solver', player: this.name('a player') }),
      'start action phase': () => ({ kind: 'start', phase: this.phaseName() }),
      'stop after end phase': () => this.stop(),
      'goal winner == Red': () => ({ kind: 'goal', condition: this.expression() }),
      'hint "Who needs to fight?"': () => ({ kind: 'hint', text: this.text() }),
      'opponents default': () => ({ kind: 'opponents', policy: this.name('`default`') }),
      'solution { }': () => ({ kind: 'solution', body: this.block(this.solutionLines) }),
    }),
  ]);

  /** Any word before `phase`, or a phase's name where `phase` was forgotten or mistyped. */
  private startsPhase(index: number): boolean {
    const [first, second] = [this.tokens[index], this.tokens[index + 1]];
    if (!first || this.scenarioLines.forms.has(first.terminal)) return false;
    if (second?.terminal === 'phase') return true;
    return PHASES.includes(first.word) && second?.terminal !== 'Quoted';
  }

  private phaseName(): Name {
    const phase = this.word('a phase (such as `action`)');
    this.expect('phase');
    return phase;
  }

  private play(): Body<PlayLine> {
    const turns = this.number();
    this.expect('turns');
    const bots = this.optional('with', () => {
      const kind = this.name('`random` or `greedy`');
      this.expect('bots');
      return kind;
    });
    return { kind: 'play', turns, bots };
  }

  private stop(): Body<PuzzleLine> {
    this.expect('after');
    const turns = this.optionalNumber();
    if (!turns) return { kind: 'stopAfterPhase', phase: this.phaseName() };
    this.expect('turns');
    return { kind: 'stopAfterTurns', turns };
  }
}

/** A scenario laid out as the phases that it plays, named or not, and the questions between them. */
import type {
  BlockLine,
  BotName,
  PhaseStatement,
  PlayStatement,
  QuestionLine,
  Scenario,
} from '../../compiler/scripts/model.ts';
import { createState, nextPhase, type Phase } from '../../engine/index.ts';

export interface PhaseLeg {
  readonly kind: 'phase';
  readonly phase: Phase;
  /** The statement that has it played. Only the deal of a scenario with no phase has none. */
  readonly statement: PhaseStatement | PlayStatement | null;
  /** False for a phase that is played on the way to the one that the statement names, and for those of `play`. */
  readonly isNamed: boolean;
  readonly lines: readonly BlockLine[];
  readonly bots: BotName | null;
}

export type Leg = PhaseLeg | { readonly kind: 'question'; readonly line: QuestionLine };

const ITINERARIES: WeakMap<Scenario, readonly Leg[]> = new WeakMap();

function unnamed(phase: Phase, statement: PhaseLeg['statement']): PhaseLeg {
  const bots = statement?.kind === 'play' ? (statement.bots ?? 'greedy') : null;
  return { kind: 'phase', phase, statement, isNamed: false, lines: [], bots };
}

function layOut({ setup, statements }: Scenario): Leg[] {
  const calendar = createState(setup);
  const advance = (): Phase => (calendar.phase = nextPhase(calendar));
  const opening = statements.find((statement) => statement.kind === 'phase' || statement.kind === 'play') ?? null;
  const namesDeal = opening?.kind === 'phase' && opening.phase === 'setup';
  const legs: Leg[] = setup.dealt && !namesDeal ? [unnamed('setup', opening)] : [];
  for (const statement of statements) {
    if (statement.kind === 'phase') {
      const { phase, lines } = statement;
      if (statement === opening || phase === 'setup') calendar.phase = phase;
      else for (let next = advance(); next !== phase; next = advance()) legs.push(unnamed(next, statement));
      legs.push({ kind: 'phase', phase, statement, isNamed: true, lines, bots: null });
    } else if (statement.kind === 'play') {
      // A turn that is under way counts as the first.
      for (let turns = 0; turns < statement.turns; turns += Number(calendar.phase === 'end')) {
        legs.push(unnamed(advance(), statement));
      }
    } else legs.push({ kind: 'question', line: statement });
  }
  return legs;
}

export function itineraryOf(scenario: Scenario): readonly Leg[] {
  const legs = ITINERARIES.get(scenario) ?? layOut(scenario);
  ITINERARIES.set(scenario, legs);
  return legs;
}

/** Those in blocks too, in order of place. */
export function questionsOf(legs: readonly Leg[]): QuestionLine[] {
  return legs.flatMap((leg) => (leg.kind === 'question' ? leg.line : leg.lines.filter((line) => 'question' in line)));
}

/** Whatever has a position, as the scenario that its timeline runs. */
import type { NamedSetup } from '../../compiler/compiled-file.ts';
import type { PhaseStatement, Puzzle, Scenario } from '../../compiler/scripts/model.ts';
import type { Phase } from '../../engine/index.ts';

export type Playable = Scenario | Puzzle | (NamedSetup & { readonly kind: 'setup' });

/** A solution is silent on the phases before and after its own. The timeline ends where the puzzle stops. */
function solutionOf({ solution, start, stop, goal }: Puzzle): PhaseStatement[] {
  if (solution === null) return [];
  const unwritten = (phase: Phase): PhaseStatement => ({
    kind: 'phase',
    phase,
    lines: [],
    location: goal.location,
    text: '',
  });
  const opening = solution.phases[0]?.phase === start ? [] : [unwritten(start)];
  const ending = Array.from({ length: stop.after === 'turns' ? stop.turns : 2 }, () => unwritten('end'));
  return [...opening, ...solution.phases, ...ending];
}

export function scenarioOf(subject: Playable): Scenario {
  if (subject.kind === 'scenario') return subject;
  return { ...subject, kind: 'scenario', statements: subject.kind === 'puzzle' ? solutionOf(subject) : [] };
}

/** Where play by hand starts unless the player says otherwise. */
export function openingPhase(subject: Playable): Phase {
  if (subject.setup.dealt) return 'setup';
  if (subject.kind !== 'scenario') return subject.kind === 'puzzle' ? subject.start : 'action';
  const first = subject.statements.find(({ kind }) => kind === 'phase' || kind === 'play');
  return first?.kind === 'phase' ? first.phase : first ? 'hell' : 'action';
}

export function canChooseStart({ kind, setup }: Playable): boolean {
  return kind !== 'puzzle' && !setup.dealt;
}

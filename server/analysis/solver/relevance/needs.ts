/** What a goal asks of the board, as far as its wording shows. */
import type { Expression as Syntax } from '../../../../grammar/syntax/index.ts';
import { readsSouls } from '../../../compiler/cards/footprint.ts';
import type { Conjunct, Part } from '../../../compiler/expressions/questions.ts';
import { sightOf } from '../../../compiler/expressions/sight.ts';
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { GLOBALS } from '../../../compiler/words/givens.ts';
import { CIRCLES, isA, sectionsOf, type Place, type Sight, type State, type Value } from '../../../engine/index.ts';

export interface Needs {
  /** Unless a card does it otherwise, the solver must end up with all sections of one of these. */
  readonly ways: readonly (readonly Place[])[];
  /** The parts of the goal that `ways` does not stand for. */
  readonly others: readonly Conjunct<State>[];
  /** The places that the goal names. */
  readonly landmarks: readonly Place[];
  readonly readsSouls: boolean;
  /** What `others` look at. */
  readonly sight: Sight;
}

export function needsOf({ goal: { question }, solver }: Puzzle, state: State): Needs {
  if (question?.kind !== 'outcome') return { ways: [[]], others: [], landmarks: [], readsSouls: true, sight: null };
  const { terms } = question.meanings;
  const valueOf = (node: Syntax): Value => terms.get(node)?.constant?.value ?? null;
  const isSolver = ({ syntax }: Part<State>): boolean => {
    const value = question.partAt(syntax).constant ? question.partAt(syntax).ask(state) : null;
    return isA('player', value) && value.seat === solver;
  };
  const waysOf = ({ comparison }: Conjunct<State>): (readonly Place[])[] | null => {
    if (comparison?.operator !== '==') return null;
    const { left, right } = comparison;
    const subject = (isSolver(right) ? left : isSolver(left) ? right : null)?.syntax;
    const meaning = subject && terms.get(subject)?.meaning;
    if (subject?.kind === 'name' && meaning?.is === 'named' && meaning.text === GLOBALS.get('winner')?.english)
      return CIRCLES.map(sectionsOf);
    if (subject?.kind !== 'member' || meaning?.is !== 'property' || meaning.property.name !== 'controller') return null;
    const section = valueOf(subject.object);
    return isA('place', section) ? [[section]] : null;
  };
  const read = question.conjuncts.map((conjunct) => ({ conjunct, ways: waysOf(conjunct) }));
  // A winner may lose a section after the crowning, so the circle and the named sections are each needed at some time.
  const ways = read.reduce(
    (all: (readonly Place[])[], { ways: own }) =>
      own === null || (own.length > 1 && all.length > 1)
        ? all
        : all.flatMap((way) => own.map((more) => [...new Set([...way, ...more])])),
    [[]],
  );
  const named = [...terms.keys()].map(valueOf);
  const others = read.flatMap(({ conjunct, ways: own }) => (own === null ? conjunct : []));
  const isInOthers = ({ start, end }: Syntax): boolean =>
    others.some(({ span }) => span.start <= start && end <= span.end);
  return {
    ways,
    others,
    sight: sightOf(question.meanings, isInOthers),
    landmarks: [...new Set(named.flatMap((value) => (isA('place', value) ? value : [])))],
    readsSouls: readsSouls(question.meanings),
  };
}

/** Tests of a battle's round: "round 1 of a battle", "round 3 or later of a battle". */
import { GLOBALS } from '../../compiler/words/givens.ts';
import type { Discourse } from './discourse.ts';
import { faces, type Test } from './relations.ts';

export function roundsOf(story: Discourse, { left, operator, right }: Test): string | null {
  const meaning = story.meaningOf(left);
  const amount = right && story.numberOf(right);
  if (meaning?.is !== 'named' || meaning.text !== GLOBALS.get('round')?.english || amount === null) return null;
  // Round 0 is also the time outside a battle, which these words would leave out.
  if (amount < 1 || (operator !== '==' && operator !== '>' && operator !== '>=')) return null;
  return `round ${faces(operator, amount, 1, Infinity, ['earlier', 'later'])} of a battle`;
}

/** Tests of a battle's round: "round 1 of a battle", "round 3 or later of a battle". */
import { GLOBALS } from '../../compiler/words/givens.ts';
import { listed } from '../../text/english.ts';
import type { Discourse } from './discourse.ts';
import { faces, type Relation, type Test } from './relations.ts';

/** The rounds in which a test holds, or else those in which it fails. */
interface Rounds {
  /** "round 2 or 3" */
  readonly text: string;
  readonly holds: boolean;
}

const OPPOSITES: Partial<Record<Relation, Relation>> = { '!=': '==', '<': '>=', '<=': '>', 'not in': 'in' };

/** Round 0 is also the time outside a battle, so a test that holds then is told by the rounds in which it fails. */
export function roundsOf(story: Discourse, { left, operator, right }: Test): Rounds | null {
  const meaning = story.meaningOf(left);
  if (right === null || meaning?.is !== 'named' || meaning.text !== GLOBALS.get('round')?.english) return null;
  const relation = OPPOSITES[operator] ?? operator;
  const holds = relation === operator;
  const amounts = (right.kind === 'list' ? right.items : [right]).map((item) => story.numberOf(item) ?? NaN);
  const [amount] = amounts;
  if (amount === undefined || !amounts.every(Number.isInteger)) return null;
  if (relation === 'in')
    return Math.min(...amounts) < 1 ? null : { text: `round ${listed(amounts.map(String), 'or')}`, holds };
  if (relation === '==' && amount === 0) return { text: 'a round', holds: !holds };
  const first = relation === '>' ? amount + 1 : amount;
  if (first < 1) return null;
  if (first === 1 && relation !== '==') return { text: 'a round', holds };
  return { text: `round ${faces(relation, amount, 1, Infinity, ['earlier', 'later'])}`, holds };
}

/** "in round 1 of a battle". `battle` is what to call the battle. */
export function inRounds({ text, holds }: Rounds, battle: string): string {
  return `${holds ? 'in' : 'except in'} ${text} of ${battle}`;
}

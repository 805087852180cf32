/** A condition that is one roll, told as the roll and then what each result does. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { does } from '../../compiler/words/speaker.ts';
import { diceName } from './amounts.ts';
import type { Discourse } from './discourse.ts';
import { noun, subject } from './nouns.ts';
import { bound, faces, testOf, type Relation } from './relations.ts';

export interface Roll {
  /** "roll a die", or nothing where it has been rolled already. */
  readonly order: () => string;
  /** "on 5 or 6" */
  readonly outcome: () => string;
  /** Whether the order reads well before "for each …", since it mentions nothing else. */
  readonly isPlain: boolean;
}

/** The order for `d6 + caster.skulls`, if that is the form. */
export function boostedRoll(story: Discourse, node: Expression): (() => string) | null {
  if (node.kind !== 'binary' || node.operator !== '+') return null;
  const [dice, bonus] = node.left.kind === 'dice' ? [node.left, node.right] : [node.right, node.left];
  if (dice.kind !== 'dice' || story.termOf(bonus)?.chance) return null;
  return () => `roll ${diceName(dice)} and add ${noun(story, bonus)}`;
}

const CONTESTS: Partial<Record<Relation, string>> = {
  '>': 'the first total is higher',
  '>=': 'the first total is at least as high',
  '<': 'the second total is higher',
  '<=': 'the second total is at least as high',
  '==': 'the totals are equal',
};

function totalOf(story: Discourse, left: Expression, operator: Relation, right: Expression): Roll | null {
  const [first, second] = [boostedRoll(story, left), boostedRoll(story, right)];
  const [contest, goal] = [CONTESTS[operator], story.numberOf(right)];
  if (first === null || contest === undefined) return null;
  if (goal !== null)
    return { order: first, outcome: () => `on ${faces(operator, goal, -Infinity, Infinity)}`, isPlain: false };
  if (second === null) return null;
  const outcome = (): string => {
    story.changeSubject();
    return `if ${contest}`;
  };
  return { order: () => `${first()}, then ${second()}`, outcome, isPlain: false };
}

export function rollOf(story: Discourse, condition: Expression): Roll | null {
  const { left, operator, right } = testOf(story, condition);
  if (right === null) {
    const outcome = (): string => (operator === '==' ? 'on a success' : 'on a failure');
    if (left.kind === 'test')
      return { order: () => `roll against ${noun(story, left.against)}`, outcome, isPlain: false };
    const player = left.kind === 'call' && left.callee.word === 'disfavour_roll' ? left.args[0] : undefined;
    return player
      ? { order: () => does(subject(story, player), `make ${noun(story, left)}`), outcome, isPlain: false }
      : null;
  }
  const total = totalOf(story, left, operator, right);
  if (total !== null) return total;
  const [local, range, goal] = [story.localOf(left), story.termOf(left)?.range, story.numberOf(right)];
  if (
    local?.rolled &&
    range &&
    goal !== null &&
    story.nounOf(local) === 'roll' &&
    story.isOnlyNumber(local) &&
    !operator.endsWith('in')
  ) {
    return { order: () => '', outcome: () => `on ${faces(operator, goal, range.min, range.max)}`, isPlain: false };
  }
  if (left.kind !== 'dice' || story.termOf(right)?.chance || operator === 'in' || operator === 'not in') return null;
  const amount = story.numberOf(right);
  return {
    order: () => `roll ${diceName(left)}`,
    outcome: () =>
      amount === null
        ? `if the roll is ${bound(story, operator, right)}`
        : `on ${faces(operator, amount, left.count, left.count * left.sides)}`,
    isPlain: true,
  };
}

/** "on 5 or 6 it is destroyed", but "on 6, gain 1 soul". */
export function onOutcome(outcome: string, clause: string): string {
  return `${outcome}${outcome.startsWith('on ') && /^(it|he) /.test(clause) ? '' : ','} ${clause}`;
}

/** A condition that is one roll, told as the roll and then what each result does. */
import type { Block, Expression, Statement } from '../../../grammar/syntax/index.ts';
import { does, joined, opened, order, spoken, type Clause, type Joint } from '../../text/clauses.ts';
import { hasWord } from '../../text/english.ts';
import { led, type Lead, type Words } from '../../text/phrases.ts';
import { diceName } from './amounts.ts';
import type { Discourse } from './discourse.ts';
import { subject } from './references.ts';
import { bound, faces, testOf, type Relation } from './relations.ts';

export interface Roll {
  /** "roll a die": none where it has been rolled already, and two in a contest. */
  readonly orders: () => Clause[];
  /** "on 5 or 6" */
  readonly outcome: () => Words;
  /** Whether the order reads well before "for each …", since it mentions nothing else. */
  readonly isPlain: boolean;
}

/** The order for `d6 + caster.skulls`, if that is the form. */
export function boostedRoll(story: Discourse, node: Expression): (() => Clause) | null {
  if (node.kind !== 'binary' || node.operator !== '+') return null;
  const [dice, bonus] = node.left.kind === 'dice' ? [node.left, node.right] : [node.right, node.left];
  if (dice.kind !== 'dice' || story.termOf(bonus)?.chance) return null;
  return () => joined(order('roll', diceName(dice)), ' and ', order('add', story.noun(bonus)));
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
    return {
      orders: () => [first()],
      outcome: () => led('on', faces(operator, goal, -Infinity, Infinity)),
      isPlain: false,
    };
  if (second === null) return null;
  const outcome = (): Words => {
    story.changeSubject();
    return led('if', contest);
  };
  return { orders: () => [first(), second()], outcome, isPlain: false };
}

export function rollOf(story: Discourse, condition: Expression): Roll | null {
  const { left, operator, right } = testOf(story, condition);
  if (right === null) {
    const outcome = (): Words => led('on', operator === '==' ? 'a success' : 'a failure');
    if (left.kind === 'test')
      return { orders: () => [order('roll', 'against', story.noun(left.against))], outcome, isPlain: false };
    const player = left.kind === 'call' && left.callee.word === 'disfavour_roll' ? left.args[0] : undefined;
    return player
      ? { orders: () => [does(subject(story, player), 'make', story.noun(left))], outcome, isPlain: false }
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
    return { orders: () => [], outcome: () => led('on', faces(operator, goal, range.min, range.max)), isPlain: false };
  }
  if (left.kind !== 'dice' || story.termOf(right)?.chance || operator === 'in' || operator === 'not in') return null;
  const amount = story.numberOf(right);
  return {
    orders: () => [order('roll', diceName(left))],
    outcome: () =>
      amount === null
        ? led('if', `the roll is ${bound(story, operator, right)}`)
        : led('on', faces(operator, amount, left.count, left.count * left.sides)),
    isPlain: true,
  };
}

/** "on 5 or 6 it is destroyed", but "on 6, gain 1 soul". */
export function onOutcome(outcome: Words, clause: Clause): Clause {
  const isAboutIt = clause.openers.length === 0 && (clause.subject?.lead === 'it' || clause.subject?.lead === 'he');
  return opened({ ...outcome, mark: outcome.lead === 'on' && isAboutIt ? '' : undefined }, clause);
}

/** After "roll a die and", a subject that opens so would be read as a second thing to roll. */
const LIKE_AN_OBJECT: readonly (Lead | undefined)[] = ['the', 'that', 'each', 'they', 'their'];

/** Tells something after the rolls that it turns out to need. `finish` makes a clause of what `tell` gives. */
function afterRolls<Told>(story: Discourse, tell: () => Told, finish: (told: Told) => Clause, joint: Joint): Clause {
  const outer = story.preludes.splice(0);
  story.rollsSeveral = story.rollsIn(tell) > 1;
  const told = tell();
  story.rollsSeveral = false;
  const [first, ...more] = story.preludes.splice(0, Infinity, ...outer);
  const clause = finish(told);
  if (first === undefined) return clause;
  const isClear =
    more.length === 0 && !LIKE_AN_OBJECT.includes(clause.subject?.lead) && !hasWord(spoken(clause), 'and');
  return joined(
    more.reduce((all, roll) => joined(all, ', then ', roll), first),
    isClear ? joint : '; ',
    clause,
  );
}

export function withPreludes(story: Discourse, tell: () => Clause, joint: Joint = ' and '): Clause {
  return afterRolls(story, tell, (clause) => clause, joint);
}

/** A block under an opener such as "if it is able", after the rolls that the opener needs. */
export function under(story: Discourse, opener: () => Words, body: Block<Statement>): Clause {
  return afterRolls(story, opener, (told) => opened(told, story.tellInline(body)), '; ');
}

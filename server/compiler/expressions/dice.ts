/** Dice, and the rule that a question rolls none. */
import type { ExpressionOf, Span } from '../../../grammar/syntax/index.ts';
import { grainOf, rollAgainst, rollDie, rollPool, rollSum } from '../../engine/effects.ts';
import { NEUTRAL, SLOT, type Expression, type Owner, type Scope, type Value } from '../../engine/index.ts';
import { toWhole } from '../words/numbers.ts';
import { ownerOf, seatOf } from '../words/readers.ts';
import { listOf } from '../words/types.ts';
import { typed } from './compile.ts';
import type { Environment } from './environment.ts';
import { amountOf, checkLimit, type Bound } from './limits.ts';
import { UNKNOWN, type Draft, type Random, type Wish } from './term.ts';

export const MAX_SIDES: number = 100;
const DICE: Bound = { limit: 'dice', what: 'dice in one roll' };

/** Marks an expression as chance, which is an error in a question. */
export function byChance(env: Environment, span: Span, run: Random): Expression {
  const { context } = env.compilation;
  env.compilation.chances++;
  env.compilation.rolls++;
  if (env.question !== null) {
    const inScript = env.compilation.players.length > 0;
    context.report('chance-in-question', span, {
      title: `Chance cannot be used in \`${env.question}\``,
      explanation: 'A question may be asked any number of times, so it rolls no dice and draws nothing.',
      hint: inScript
        ? 'roll in a card, and ask here about what came of it.'
        : 'roll in an effect, as in `if d6 >= 5 { … }`, or first with `let result = d6`.',
    });
  }
  return (scope) => (scope.game === null ? null : run(scope.game, scope));
}

function rollerOf(scope: Scope): Owner {
  return seatOf(scope.locals[SLOT.you]) ?? NEUTRAL;
}

/** Rolls one die of which only the class of the face matters, so that exact odds follow fewer branches. */
export function rollForClass(scope: Scope, sides: number, classOf: (face: number) => number): number {
  return classOf(scope.game === null ? 1 : rollDie(scope.game, rollerOf(scope), 'card', grainOf(sides, classOf)));
}

export function reportForegone(env: Environment, span: Span, passes: boolean, explanation: string): void {
  env.compilation.context.report('foregone-test', span, {
    title: `The dice can never ${passes ? 'fail' : 'pass'} this test`,
    explanation,
    hint: 'change the number, or leave the test out.',
  });
}

export function compileDice(env: Environment, node: ExpressionOf<'dice'>): Draft {
  const { count, sides } = node;
  checkLimit(env, node, count, DICE);
  if (!(sides >= 1 && sides <= MAX_SIDES)) {
    env.compilation.context.report('over-limit', node, {
      title: `A die has from 1 to ${MAX_SIDES} sides`,
      hint: 'the game is played with `d6`.',
    });
    return UNKNOWN;
  }
  const run = byChance(env, node, (game, scope) => rollSum(game, count, sides, rollerOf(scope), 'card'));
  const range = { min: count, max: count * sides };
  return { type: 'number', run, range, rolled: true, sides: count === 1 ? sides : undefined };
}

export function compileRoll(env: Environment, node: ExpressionOf<'roll'>, wish: Wish): Draft {
  const count = amountOf(env, node.count, '`roll`', DICE);
  const ordered = wish.anyOrder !== true;
  const run = byChance(env, node, (game, scope): Value =>
    rollPool(game, count(scope), ordered, rollerOf(scope), 'card'),
  );
  const known = env.compilation.terms.get(node.count)?.range;
  const size = known && { min: Math.max(0, Math.floor(known.min)), max: Math.max(0, known.max) };
  return { type: listOf('number'), run, range: { min: 1, max: 6 }, size, rolled: true };
}

export function compileTest(env: Environment, node: ExpressionOf<'test'>): Draft {
  const { run: stat, range } = typed(env, node.against, 'number', '`test`');
  if (range !== undefined && (range.max < 1 || range.min >= 6)) {
    reportForegone(
      env,
      node,
      range.min >= 6,
      'A test passes when one die, from 1 to 6, is at or under the number (rule G2).',
    );
  }
  // Whoever owns the daemon in `test foe.hearts` rolls the die.
  const tested = node.against.kind === 'member' ? env.compilation.terms.get(node.against.object) : undefined;
  const roller = (scope: Scope): Owner =>
    (tested && !tested.chance ? ownerOf(scope.state, tested.run(scope)) : null) ?? rollerOf(scope);
  const run = byChance(env, node, (game, scope) => rollAgainst(game, toWhole(stat(scope)), roller(scope), 'card'));
  return { type: 'truth', run };
}

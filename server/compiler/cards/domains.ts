/** What a target or a choice can be picked from. */
import type { Expression as Syntax, Name } from '../../../grammar/syntax/index.ts';
import { withinLimit, type Expression, type Value } from '../../engine/index.ts';
import { listTerm, typed } from '../expressions/compile.ts';
import type { Environment } from '../expressions/environment.ts';
import { checkLimit } from '../expressions/limits.ts';
import { toWhole } from '../words/numbers.ts';
import { freshest, isGone, itemsOf } from '../words/readers.ts';
import { itemType, type BaseType } from '../words/types.ts';

export interface Domain {
  readonly type: BaseType;
  readonly items: Expression<readonly Value[]>;
}

function numbersBetween(env: Environment, from: Syntax, to: Syntax): Domain {
  const [low, high] = [typed(env, from, 'number', '`from`'), typed(env, to, 'number', '`to`')];
  if (low.constant && high.constant) {
    const size = toWhole(high.constant.value) - toWhole(low.constant.value) + 1;
    checkLimit(env, to, size, { limit: 'repeats', what: 'numbers to choose from' });
  }
  const items: Domain['items'] = (scope) => {
    const least = toWhole(low.run(scope));
    const length = withinLimit('repeats', Math.max(0, toWhole(high.run(scope)) - least + 1));
    return Array.from({ length }, (_, at) => least + at);
  };
  return { type: 'number', items };
}

/** `from LIST`, where a `where` may use the name being bound, or `from A to B`. */
export function domainFrom(env: Environment, name: Name, from: Syntax, to: Syntax | undefined): Domain {
  if (to !== undefined) return numbersBetween(env, from, to);
  const { type, run, meaning } = listTerm({ ...env, binder: name }, from, '`from`');
  if (meaning?.is === 'kind') return { type: itemType(type), items: (scope) => itemsOf(run(scope)) };
  const items: Domain['items'] = (scope) =>
    itemsOf(run(scope))
      .filter((item) => !isGone(scope.state, item))
      .map((item) => freshest(scope.state, item));
  return { type: itemType(type), items };
}

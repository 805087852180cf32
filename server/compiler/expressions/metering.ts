/** Tests of lists inside one another multiply, within one step that nothing can interrupt, so they are counted. */
import { withinLimit, type Scope } from '../../engine/index.ts';
import type { Environment } from './environment.ts';

/** Since the outermost test that is under way began. */
let tested = 0;

/** For a list that is gone through inside the test of another. */
export function countTests(items: number): void {
  withinLimit('tests', (tested += items));
}

/** `env` is the scope outside the test. A test can reach another card's through a stat, so each hands its count on. */
export function metered<Input, Result>(
  env: Environment,
  test: (scope: Scope, input: Input) => Result,
): (scope: Scope, input: Input) => Result {
  if (env.loops > 0) return test;
  return (scope, input) => {
    const before = tested;
    tested = 0;
    const result = test(scope, input);
    tested += before;
    return result;
  };
}

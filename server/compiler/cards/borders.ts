/** `link` and `wall`. */
import type { Expression as Syntax } from '../../../grammar/syntax/index.ts';
import type { Border } from '../../engine/index.ts';
import { oneOrMany } from '../expressions/compile.ts';
import { asking, type Environment } from '../expressions/environment.ts';
import { blamed, originOf } from '../expressions/questions.ts';
import type { Term } from '../expressions/term.ts';
import { placesIn } from '../words/readers.ts';
import type { Of } from './blocks.ts';

export function compileBorder(env: Environment, line: Of<'link' | 'wall'>): Border {
  const { kind } = line;
  const end = (node: Syntax): Term => oneOrMany(asking(env, kind), node, ['area'], `\`${kind}\``);
  const [one, other] = [end(line.one), end(line.other)];
  const ends: Border['ends'] = (scope) => [placesIn(one.run(scope)), placesIn(other.run(scope))];
  return { kind, ends: blamed(originOf(env.compilation.context, line), ends) };
}

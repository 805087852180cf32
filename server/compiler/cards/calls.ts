/** `do`, which runs a `define`. */
import type { Binding } from '../../../grammar/syntax/index.ts';
import { SLOT, type Program, type Value } from '../../engine/index.ts';
import { counted } from '../../text/english.ts';
import { termOf, typed } from '../expressions/compile.ts';
import { readInOrder } from '../expressions/order.ts';
import { KINDS } from '../words/kinds.ts';
import { keepable, toExact } from '../words/numbers.ts';
import { listOf, typeName, type BaseType, type ValueType } from '../words/types.ts';
import type { Assembler } from './assembler.ts';
import type { Of } from './blocks.ts';
import type { Site } from './site.ts';

/** A `place` takes a circle too, so that a phenomenon can pass its own. */
export function parameterType({ type }: Binding, base: BaseType): ValueType {
  const item = base === 'place' ? 'area' : base;
  return type.list ? listOf(item) : item;
}

/** As a caller sees it. A name that is no kind of the language is a declared unit, or an error in the `define`. */
function declaredType(parameter: Binding): ValueType {
  return parameterType(parameter, KINDS.get(parameter.type.name.word)?.type ?? 'piece');
}

export function emitDo({ env, card }: Site, out: Assembler, node: Of<'do'>): void {
  const { context } = env.compilation;
  const define = context.require(node.name, ['define']);
  const parameters = define?.declaration.parameters ?? [];
  const args = node.args.map((argument, at) => {
    const parameter = parameters[at];
    if (parameter === undefined) return termOf(env, argument).run;
    const type = declaredType(parameter);
    const term = typed(env, argument, type, `The \`${parameter.name.text}\` of \`${node.name.text}\``);
    const { run } = term;
    readInOrder(env, term);
    return type === 'number' ? (scope: Parameters<typeof run>[0]): Value => keepable(toExact(run(scope))) : run;
  });
  if (define === null) return;
  if (args.length !== parameters.length) {
    const signature = parameters.map((each) => `${each.name.text}: ${typeName(declaredType(each))}`).join(', ');
    context.report('wrong-arguments', node.name, {
      title: `\`${define.name}\` takes ${counted(parameters.length, 'value')}, but has ${args.length}`,
      hint: `it is declared as \`${define.name}(${signature})\`.`,
    });
  }
  card.calls.set(node, define);
  // It may not be compiled yet, so the worst is assumed of it.
  env.compilation.orders++;
  out.addCall(
    node,
    (): Program => define.record.program,
    (scope) => [
      ...Array.from({ length: SLOT.firstFree }, (_, slot) => scope.locals[slot] ?? null),
      ...args.map((argument) => argument(scope)),
    ],
  );
}

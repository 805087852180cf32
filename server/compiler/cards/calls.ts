/** `do`, which runs a `define`. */
import type { Binding } from '../../../grammar/syntax/index.ts';
import { SLOT, type Program, type Value } from '../../engine/index.ts';
import { counted } from '../../text/english.ts';
import { termOf, typed } from '../expressions/compile.ts';
import { readInOrder } from '../expressions/order.ts';
import type { Module } from '../module.ts';
import { KINDS } from '../words/kinds.ts';
import { keepable, toExact } from '../words/numbers.ts';
import { isHeapType, listOf, typeName, type BaseType, type ValueType } from '../words/types.ts';
import type { Assembler } from './assembler.ts';
import type { Of } from './blocks.ts';
import { heapArgument, heapTypeOf } from './heap-parameters.ts';
import type { Site } from './site.ts';

/** A `place` takes a circle too, so that a phenomenon can pass its own. */
export function parameterType({ type }: Binding, base: BaseType): ValueType {
  const item = base === 'place' ? 'area' : base;
  return type.list ? listOf(item) : item;
}

/** As a caller sees it. A name that is no kind of the language is a declared unit, or an error in the `define`. */
function declaredType(parameter: Binding, home: Module): ValueType {
  return heapTypeOf(parameter, home) ?? parameterType(parameter, KINDS.get(parameter.type.name.word)?.type ?? 'piece');
}

export function emitDo(site: Site, out: Assembler, node: Of<'do'>): void {
  const { env, card } = site;
  const { context } = env.compilation;
  const define = context.require(node.name, ['define']);
  const parameters = define?.declaration.parameters ?? [];
  const args = node.args.map((argument, at) => {
    const parameter = parameters[at];
    if (define === null || parameter === undefined) return termOf(env, argument).run;
    const type = declaredType(parameter, define.module);
    const what = `The \`${parameter.name.text}\` of \`${node.name.text}\``;
    if (isHeapType(type)) return heapArgument(site, argument, type, what);
    const term = typed(env, argument, type, what);
    const { run } = term;
    readInOrder(env, term);
    return type === 'number' ? (scope: Parameters<typeof run>[0]): Value => keepable(toExact(run(scope))) : run;
  });
  if (define === null) return;
  if (args.length !== parameters.length) {
    const signature = parameters
      .map((each) => `${each.name.text}: ${typeName(declaredType(each, define.module))}`)
      .join(', ');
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

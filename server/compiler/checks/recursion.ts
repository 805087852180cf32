/** A `define` may not lead back to itself. */
import { diagnose } from '../diagnostics/catalogue.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Module } from '../module.ts';
import type { GlobalSymbol, Reference } from '../names/symbols.ts';

interface Visit {
  readonly caller: GlobalSymbol<'define'>;
  readonly calls: readonly Reference[];
  /** How many of the calls have been followed. */
  followed: number;
}

export interface Finding {
  readonly symbol: GlobalSymbol;
  readonly diagnostic: Diagnostic;
}

const MOST_NAMES_SHOWN: number = 8;

function visit(caller: GlobalSymbol<'define'>): Visit {
  const isCall = ({ span, target }: Reference): boolean => target.kind === 'define' && span !== caller.declaration.name;
  return { caller, calls: caller.compilation.references.filter(isCall), followed: 0 };
}

function describe(module: Module, ring: readonly Visit[]): Finding[] {
  const last = ring.findLast(({ caller }) => caller.module === module);
  const call = last?.calls[last.followed - 1];
  if (!last || !call) return [];
  const names = ring.slice(0, MOST_NAMES_SHOWN).map(({ caller }) => caller.name);
  const others = [...names.slice(1), ...(ring.length > MOST_NAMES_SHOWN ? ['…'] : []), names[0]];
  const diagnostic = diagnose('recursive-define', module.source.locate(call.span), {
    title: `${last.caller.name} leads back to itself`,
    explanation: `${names[0]} does ${others.join(', which does ')}, so it might never end.`,
    hint: 'use `repeat` or `for` to do something several times.',
  });
  return [{ symbol: last.caller, diagnostic }];
}

/** One finding a ring, at the call that closes it. The search keeps its own stack, as a chain may be long. */
export function findRecursion(module: Module): Finding[] {
  const findings = new Map<GlobalSymbol, Finding>();
  const finished = new Set<GlobalSymbol>();
  for (const root of module.names.ofKind('define')) {
    if (finished.has(root)) continue;
    const stack = [visit(root)];
    const depths = new Map<GlobalSymbol, number>([[root, 0]]);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const callee = top.calls[top.followed++]?.target;
      if (callee?.kind !== 'define') {
        finished.add(top.caller);
        stack.pop();
      } else if (!finished.has(callee)) {
        const depth = depths.get(callee);
        if (depth === undefined) depths.set(callee, stack.push(visit(callee)) - 1);
        else for (const finding of describe(module, stack.slice(depth))) findings.set(finding.symbol, finding);
      }
    }
  }
  return [...findings.values()];
}

/** What each declaration can ask of a battle, so that a game keeps track of no more than that. */
import type { Expression as Syntax, Name } from '../../../grammar/syntax/index.ts';
import { jointCuriosity, type Curiosity } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import { GLOBALS } from '../words/givens.ts';
import type { Environment, Meanings } from './environment.ts';

const readings: WeakMap<Context, Map<Name, Curiosity>> = new WeakMap();
const gathered: WeakMap<Context, Curiosity> = new WeakMap();

export function noteCuriosity({ compilation: { context } }: Environment, name: Name, curiosity: Curiosity): void {
  readings.set(context, (readings.get(context) ?? new Map<Name, Curiosity>()).set(name, curiosity));
}

/** What this asks of a battle, if it is `round`, `attacker` or `defender`, and no user's name of that spelling. */
export function curiosityAt(terms: Meanings['terms'], node: Syntax): Curiosity | undefined {
  const word = node.kind === 'name' ? GLOBALS.get(node.name.word) : undefined;
  const meaning = terms.get(node)?.meaning;
  return meaning?.is === 'named' && meaning.text === word?.english ? word.curiosity : undefined;
}

/** To a `round` that is only compared with some numbers, all rounds past the highest are the same. */
export function noteBound(env: Environment, node: Syntax, numbers: readonly number[]): void {
  if (node.kind !== 'name' || !readings.get(env.compilation.context)?.get(node.name)?.rounds) return;
  noteCuriosity(env, node.name, { rounds: Math.floor(Math.max(0, ...numbers)) + 1, sides: false });
}

export function noteComparison(env: Environment, node: Syntax, others: readonly Syntax[]): void {
  noteBound(
    env,
    node,
    others.map((other) => env.compilation.terms.get(other)?.range?.max ?? Infinity),
  );
}

/** With that of all the declarations that it names, which can be known only once they are compiled. */
export function curiosityIn(context: Context): () => Curiosity {
  return () => {
    const known = gathered.get(context);
    if (known !== undefined) return known;
    const reached = new Set([context.symbol]);
    for (const { compilation } of reached) for (const used of compilation.uses) reached.add(used);
    const all = jointCuriosity(
      [...reached].flatMap(({ compilation }) => [...(readings.get(compilation)?.values() ?? [])]),
    );
    gathered.set(context, all);
    return all;
  };
}

/** The counter or resource that a parameter of a `define` stands for. */
import type { Name } from '../../../grammar/syntax/index.ts';
import { countersOn, playerAt, type Resource, type Scope, type Thing } from '../../engine/index.ts';
import { isHeapType } from '../words/types.ts';
import { findLocal, noteRead, type Environment, type Local } from './environment.ts';

export interface NamedHeap {
  readonly local: Local;
  /** A counter's key, or a resource. */
  readonly key: (scope: Scope) => string;
  readonly count: (scope: Scope, holder: Thing) => number;
}

export function namedHeap(env: Environment, name: Name): NamedHeap | null {
  const local = findLocal(env, name);
  if (local === null || !isHeapType(local.type)) return null;
  noteRead(env, local);
  env.compilation.context.refer(name, local.symbol);
  env.compilation.locals.set(name, local);
  const key = (scope: Scope): string => scope.locals[local.slot] as string;
  return {
    local,
    key,
    count(scope, holder): number {
      if (local.type === 'counter') return countersOn(scope.state, holder, key(scope));
      return holder.type === 'player' ? playerAt(scope.state, holder.seat)[key(scope) as Resource] : 0;
    },
  };
}

/** Where a statement stands: the names in scope, and what the code around it allows. */
import type { Span, Statement } from '../../../grammar/syntax/index.ts';
import type { Cause } from '../../engine/index.ts';
import type { Environment } from '../expressions/environment.ts';
import type { Assembler } from './assembler.ts';
import type { CodeFacts } from './card-record.ts';

export interface CardFacts extends CodeFacts {
  readonly isDefine: boolean;
  /** The counters that `this card` starts with. */
  readonly ownCounters: ReadonlySet<string>;
}

export interface Site {
  readonly env: Environment;
  /** Handed in, so that each kind of statement can compile its blocks without importing the others. */
  emit(site: Site, out: Assembler, node: Statement): Site;
  readonly card: CardFacts;
  readonly source: Cause;
  /** There is an event here that `prevent` can stop. */
  readonly preventable: boolean;
  /** In a permanent's own lines, which can hold lasting effects wherever they stand. */
  readonly inPermanent: boolean;
}

/** Tells one `once per turn` from all others. */
export function markOf({ env }: Site, span: Span): string {
  const { symbol } = env.compilation.context;
  return `${symbol.key}:${span.start - symbol.declaration.start}`;
}

/** What was gathered, for a record. */
export function gathered({
  card,
  env,
}: Site): CodeFacts & { meanings: Pick<Environment['compilation'], 'terms' | 'locals'> } {
  const { counters, actions, options, manual, programs, calls, wordings, stirs, summonsUriel } = card;
  const parts = card.parts.toSorted((one, other) => one.span.start - other.span.start);
  const { terms, locals } = env.compilation;
  return {
    parts,
    counters,
    actions,
    options,
    manual,
    programs,
    calls,
    wordings,
    stirs,
    summonsUriel,
    meanings: { terms, locals },
  };
}

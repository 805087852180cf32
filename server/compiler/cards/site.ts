/** Where a statement stands: the names in scope, and what the code around it allows. */
import type { Declaration, Span } from '../../../grammar/syntax/index.ts';
import type { Cause } from '../../engine/index.ts';
import { newEnvironment, withGivens, type Environment } from '../expressions/environment.ts';
import type { Context } from '../names/context.ts';
import type { ScopedKey } from '../words/givens.ts';
import type { ValueType } from '../words/types.ts';
import type { CodeFacts } from './card-record.ts';
import { codeLinesIn } from './counter-names.ts';

export interface CardFacts extends CodeFacts {
  readonly isDefine: boolean;
  /** The counters that `this card` starts with. */
  readonly ownCounters: ReadonlySet<string>;
}

export interface Site {
  readonly env: Environment;
  readonly card: CardFacts;
  readonly source: Cause;
  /** There is an event here that `prevent` can stop. */
  readonly preventable: boolean;
  /** In a permanent's own lines, which can hold lasting effects wherever they stand. */
  readonly inPermanent: boolean;
}

export function newSite(
  declaration: Declaration,
  context: Context,
  source: Cause,
  givens: Partial<Record<ScopedKey, ValueType>>,
): Site {
  const lines = codeLinesIn(declaration);
  const changed = new Set(lines.flatMap((line) => (line.kind === 'set' ? [line.name.key] : [])));
  const card: CardFacts = {
    parts: [],
    counters: [],
    actions: [],
    options: [],
    manual: [],
    programs: [],
    calls: new Map(),
    summonsUriel: false,
    isDefine: declaration.kind === 'define',
    ownCounters: new Set(
      lines.flatMap((line) => (line.kind === 'counter' && line.amount?.value ? [line.name.word] : [])),
    ),
  };
  return {
    env: withGivens(newEnvironment(context, { changed }), givens),
    card,
    source,
    preventable: false,
    inPermanent: false,
  };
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
  const { counters, actions, options, manual, programs, calls, summonsUriel } = card;
  const parts = card.parts.toSorted((one, other) => one.span.start - other.span.start);
  const { terms, locals } = env.compilation;
  return { parts, counters, actions, options, manual, programs, calls, summonsUriel, meanings: { terms, locals } };
}

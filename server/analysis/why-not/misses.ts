/** The chances that cards have missed, gathered over any number of runs. */
import type { Falsehood, PartValue } from '../../compiler/cards/conditions.ts';
import { sameValue, type Cause, type Opening, type Origin, type Value } from '../../engine/index.ts';

/** A part of a card that can fail to act. */
export type Part = { readonly origin: Origin } & (
  | { readonly kind: 'trigger' | 'at next' | 'reaction'; readonly happening: Opening['happening'] }
  | { readonly kind: 'if' | 'once' | 'while' | 'for' | 'ability' | 'effect' }
);

export type Reason =
  | ({ readonly kind: 'false' } & Omit<Falsehood, 'parts'>)
  | { readonly kind: 'protected'; readonly cause: Cause; readonly protector: Origin }
  | { readonly kind: 'no event' | 'other event' | 'asleep' | 'not played' | 'requires' | 'cost' | 'no target' };

export interface Miss {
  readonly reason: Reason;
  /** What the event or the change was about, the first time. */
  readonly subject: Value;
  readonly values: readonly PartValue[];
  /** The subject or the values may have been others at other times. */
  varies: boolean;
  times: number;
}

export interface Misses {
  readonly part: Part;
  hasActed: boolean;
  /** What it waits for has happened. */
  hadChance: boolean;
  readonly byReason: Map<string, Miss>;
}

/** Values are worked out this often for one reason. After that, nothing is claimed of them all. */
const MOST_COMPARED: number = 100;

function keyOf(reason: Reason): string {
  if (reason.kind === 'false') return `${reason.word} ${reason.origin.line} ${reason.text}`;
  return reason.kind === 'protected' ? `protected ${reason.cause} ${reason.protector.card}` : reason.kind;
}

/** Gives the miss, if it is the first for its reason. */
export function noteMiss(misses: Misses, reason: Reason, subject: Value, parts: () => PartValue[]): Miss | null {
  const known = misses.byReason.get(keyOf(reason));
  if (known === undefined) {
    const miss = { reason, subject, values: parts(), varies: false, times: 1 };
    misses.byReason.set(keyOf(reason), miss);
    return miss;
  }
  const valuesOf = (values: readonly PartValue[]): Value[] => values.map(({ value }) => value);
  known.varies ||=
    ++known.times > MOST_COMPARED ||
    !sameValue([subject, ...valuesOf(parts())], [known.subject, ...valuesOf(known.values)]);
  return null;
}

const NO_EVENT: Miss = { reason: { kind: 'no event' }, subject: null, values: [], varies: false, times: 1 };

/** Of a part that has acted, only what a designer may not have meant: no card is meant for every event, or every pass. */
export function worthTelling({ part, hasActed, hadChance, byReason }: Misses): Miss[] {
  const all = [...byReason.values()];
  if (!hasActed) return 'happening' in part && !hadChance ? [NO_EVENT] : all;
  if (part.kind !== 'trigger' && part.kind !== 'once') return [];
  return all.filter(({ reason }) =>
    reason.kind === 'false' ? reason.word !== 'type' && reason.word !== 'for' : reason.kind === 'asleep',
  );
}

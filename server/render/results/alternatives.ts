/** The summaries of all outcomes as one line: "Red 7 → 3 souls · maybe Blue loses 1 or 2 legions". */
import { listed } from '../../text/english.ts';

const SEPARATOR: string = ' · ';
const MOST_PARTS: number = 4;
/** A change that ends in a number and its noun. */
const COUNTED: RegExp = /^(.* )(\d+) (\p{L}+?)(s?)$/u;

function kindOf(change: string): string {
  return change.replace(COUNTED, '$1# $3');
}

function merged(changes: readonly string[]): string {
  const counts = [...new Set(changes)].map((change) => COUNTED.exec(change));
  const [, opening, , noun] = counts[0] ?? [];
  if (counts.length === 1 || noun === undefined) return changes[0] ?? '';
  const numbers = counts.map((count) => Number(count?.[2])).sort((one, other) => one - other);
  const ending = counts.some((count) => count?.[4] === 's') ? 's' : '';
  return `${opening}${listed(numbers.map(String), 'or')} ${noun}${ending}`;
}

/** An empty summary is an outcome with no change. Null if the outcomes differ too much for one line. */
export function alternativesOf(summaries: readonly string[]): string | null {
  const outcomes = summaries.map((summary) => (summary === '' ? [] : summary.split(SEPARATOR)));
  const changes = outcomes.flat();
  const kinds = [...new Set(changes.map(kindOf))];
  if (kinds.length > MOST_PARTS) return null;
  const isSure = (kind: string): boolean => outcomes.every((outcome) => outcome.map(kindOf).includes(kind));
  const told = (kind: string): string => merged(changes.filter((change) => kindOf(change) === kind));
  return [
    ...kinds.filter(isSure).map(told),
    ...kinds.filter((kind) => !isSure(kind)).map((kind) => `maybe ${told(kind)}`),
  ].join(SEPARATOR);
}

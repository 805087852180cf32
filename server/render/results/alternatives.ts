/** The summaries of all outcomes as one line: "Red 7 → 3 souls · maybe Blue loses 1 or 2 legions". */
import { listed, plural } from '../../text/english.ts';
import { inOneLine, type Change } from '../play/summary.ts';

const MOST_PARTS: number = 4;

function kindOf({ text, amount }: Change): string {
  return amount ? `${amount.opening} # ${amount.noun}` : text;
}

function merged(changes: readonly Change[]): string {
  const counts = [...new Set(changes.flatMap(({ amount }) => amount?.count ?? []))].sort((one, other) => one - other);
  const { text = '', amount } = changes[0] ?? {};
  return amount && counts.length > 1
    ? `${amount.opening} ${listed(counts.map(String), 'or')} ${plural(amount.noun)}`
    : text;
}

/** Null if the outcomes differ too much for one line. */
export function alternativesOf(outcomes: readonly (readonly Change[])[]): string | null {
  const changes = outcomes.flat();
  const kinds = [...new Set(changes.map(kindOf))];
  if (kinds.length > MOST_PARTS) return null;
  const isSure = (kind: string): boolean => outcomes.every((outcome) => outcome.map(kindOf).includes(kind));
  const told = (kind: string): Change => ({
    text: `${isSure(kind) ? '' : 'maybe '}${merged(changes.filter((change) => kindOf(change) === kind))}`,
  });
  return inOneLine([...kinds.filter(isSure), ...kinds.filter((kind) => !isSure(kind))].map(told));
}

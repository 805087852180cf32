/** Articles, plurals and the joining of clauses. */
import pluralize from 'pluralize';

export function plural(noun: string): string {
  return noun.replace(/\S+$/, (last) => pluralize.plural(last));
}

export function singular(noun: string): string {
  return noun.replace(/\S+$/, (last) => pluralize.singular(last));
}

/** One counter of this name: "charge", or "turns left counter". */
export function counterName(written: string): string {
  const name = written.toLowerCase();
  return name.includes('_') ? `${name.replaceAll('_', ' ')} counter` : singular(name);
}

export function withArticle(phrase: string): string {
  if (phrase.startsWith('other ')) return `an${phrase}`;
  return `${/^(?!uni|use|one)[aeiou]/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

export function words(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function series(items: readonly string[], conjunction: string): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function sentences(clauses: readonly string[]): string {
  return clauses.map((clause) => capital(/[.!?…]["”]?$/.test(clause) ? clause : `${clause}.`)).join(' ');
}

/** Several clauses as one, so that a reader sees where a condition or a loop ends. */
export function oneClause(clauses: readonly string[]): string {
  const parts = clauses.map((clause) => clause.replace(/\.$/, ''));
  if (parts.length === 0) return 'nothing happens';
  if (parts.every((part) => !/[,:;]| and /.test(part))) {
    // An order and a statement do not go together with "and".
    return new Set(parts.map(isOrder)).size === 1 ? series(parts, 'and') : parts.join(', then ');
  }
  return parts.reduce(
    (all, part) => `${all}; ${/^(otherwise|if|on) /.test(part.replace(',', '')) ? '' : 'then '}${part}`,
  );
}

const ORDERS =
  /^(gain|lose|pay|put|remove|move|destroy|incapacitate|eliminate|recruit|take|summon|choose|draw|discard|reveal|look|shuffle|reroll|cancel|cast|redirect|roll|make|attach|pick|turn|prevent|skip|count|note|add|subtract) /;

/** Whether a clause tells the reader what to do, so that it can follow "may". */
export function isOrder(clause: string): boolean {
  return ORDERS.test(clause);
}

export function ordinal(index: number): string {
  return ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'][index] ?? `${index + 1}th`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Articles, plurals and the joining of clauses. */
import pluralize from 'pluralize';

export function withArticle(phrase: string): string {
  if (phrase.startsWith('other ')) return `an${phrase}`;
  return `${/^(?!uni|use|one)[aeiou]/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

export function listed(items: readonly string[], conjunction: string): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function figure(count: number): string {
  return count.toLocaleString('en');
}

const ORDINAL_RULES: Intl.PluralRules = new Intl.PluralRules('en', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1 legion", "2,000 legions" */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** "2nd" */
export function nth(position: number): string {
  return `${position}${ORDINAL_ENDINGS[ORDINAL_RULES.select(position)] ?? 'th'}`;
}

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

export function words(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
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
    return new Set(parts.map(isOrder)).size === 1 ? listed(parts, 'and') : parts.join(', then ');
  }
  return parts.reduce(
    (all, part) => `${all}; ${/^(otherwise|if|on|in any case) /.test(part.replace(',', '')) ? '' : 'then '}${part}`,
  );
}

const ORDERS =
  /^(gain|lose|pay|put|remove|move|destroy|incapacitate|eliminate|recruit|take|summon|choose|draw|discard|reveal|look|shuffle|reroll|cancel|cast|redirect|roll|make|attach|pick|turn|prevent|skip|count|note|add|subtract|stop)\b/;

/** Whether a clause tells the reader what to do, so that it can follow "may". */
export function isOrder(clause: string): boolean {
  return ORDERS.test(clause);
}

const PREDICATE = / (?=(?:gets?|cannot|pays?|keeps?|yields?|costs?|moves?|commands?|is immune|are immune) )/;

/** Two statements about one subject as one: "it cannot march and gets −1 Skull". */
export function withSharedSubjects(clauses: readonly string[]): string[] {
  const merged: string[] = [];
  let open: string | null = null;
  for (const clause of clauses) {
    const at = clause.search(PREDICATE);
    const who = at < 0 || /[,:;]/.test(clause) ? null : clause.slice(0, at);
    const isSame: boolean = who !== null && who === open;
    merged.push(isSame ? `${merged.pop()} and${clause.slice(at)}`.replace(/( gets? .* and) gets? /, '$1 ') : clause);
    open = isSame ? null : who;
  }
  return merged;
}

export function ordinal(index: number): string {
  return ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'][index] ?? `${index + 1}th`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Articles, plurals and the joining of clauses. */
import pluralize from 'pluralize';

export { listed } from '../../grammar/messages.ts';

export function withArticle(phrase: string): string {
  if (phrase.startsWith('other ')) return `an${phrase}`;
  return `${/^(?!uni|use|one)[aeiou]/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

export function figure(count: number): string {
  return count.toLocaleString('en');
}

/** Made when first needed, since loading `Intl` slows the command's start. */
let ordinalRules: Intl.PluralRules | undefined;
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1 legion", "2,000 legions" */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${inNumber(count, noun)}`;
}

/** The noun as it stands after this number. */
export function inNumber(count: number, noun: string): string {
  return count === 1 ? noun : plural(noun);
}

/** "2nd" */
export function nth(position: number): string {
  ordinalRules ??= new Intl.PluralRules('en', { type: 'ordinal' });
  return `${position}${ORDINAL_ENDINGS[ordinalRules.select(position)] ?? 'th'}`;
}

/** The word of a noun phrase that shows its number: "Eye" of "Eye of Doom". */
const HEAD_WORD: RegExp = /\S+(?= of (?!.* counters?$))|\S+$/;

export function plural(noun: string): string {
  return noun.replace(HEAD_WORD, (head) => pluralize.plural(head));
}

export function singular(noun: string): string {
  return noun.replace(HEAD_WORD, (head) => (/(is|ss|us|chaos)$/i.test(head) ? head : pluralize.singular(head)));
}

/** One counter of this name, as a card prints it: "charge counter", "black mark counter". */
export function printedCounter(written: string): string {
  const name = singular(written.toLowerCase().replaceAll('_', ' ').trim());
  return /(^| )counter$/.test(name) ? name : `${name} counter`;
}

/** As `printedCounter`, but a name of one word stands alone: "charge". */
export function counterName(written: string): string {
  return written.includes('_') ? printedCounter(written) : singular(written.toLowerCase());
}

export function words(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function sentence(text: string): string {
  return capital(/[.!?…]["”]?$/.test(text) ? text : `${text}.`);
}

/** A writer's own sentence, made fit to stand inside another. */
export function withoutStop(text: string): string {
  return text.replace(/(?<![.!?…]["”]?)\.$/, '');
}

const THIRD_PERSON: ReadonlyMap<string, string> = new Map(Object.entries({ be: 'is', have: 'has' }));
const MODALS = new Set(['may', 'must', 'cannot', 'can', 'would', 'will', 'shall', 'should', 'could', 'might']);

/** A verb in its bare form, such as "be" or "go to Earth", made to agree with its subject. */
export function agree(isPlural: boolean, bare: string): string {
  return bare.replace(/^\w+/, (verb) => {
    if (MODALS.has(verb)) return verb;
    if (isPlural) return verb === 'be' ? 'are' : verb;
    if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
    return THIRD_PERSON.get(verb) ?? (/(s|sh|ch|x|zz|[^o]o)$/.test(verb) ? `${verb}es` : `${verb}s`);
  });
}

/** The bare form of a verb that a writer gave in either: "pay" of "pays", "be" of "are". */
export function bareVerb(written: string): string {
  if (written === 'are') return 'be';
  const irregular = [...THIRD_PERSON].find(([, third]) => third === written);
  if (irregular) return irregular[0];
  if (/..ies$/.test(written)) return `${written.slice(0, -3)}y`;
  return /(ss|sh|ch|x|zz|[^o]o)es$/.test(written) ? written.slice(0, -2) : written.replace(/(?<![su])s$/, '');
}

/** How long a phrase is on the page, which may decide where it goes. */
export function wordCount(text: string): number {
  return text.split(' ').length;
}

export function hasWord(text: string, word: 'and' | 'or'): boolean {
  return text.includes(` ${word} `);
}

/** What makes a noun an owner, or null where a long one, or one with an apostrophe already, is better after "of". */
export function apostrophe(noun: string, mostWords: number): string | null {
  if (wordCount(noun) > mostWords || noun.includes("'s ")) return null;
  return noun.endsWith('s') ? "'" : "'s";
}

/** Whether a phrase has marks or an "and" of its own, so that a stronger mark must set it off. */
export function isCrowded(text: string): boolean {
  return /[,:;]| and /.test(text);
}

export function ordinal(index: number): string {
  return ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'][index] ?? nth(index + 1);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

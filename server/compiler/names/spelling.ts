/** How names and lists are written in messages and in generated text. */
import { quote, writeName } from '../../../grammar/quoting.ts';
import { isGlobal, KINDS } from './kinds.ts';
import type { Referent } from './symbols.ts';

/** As it would be typed. */
export function spelled(target: Referent): string {
  if (!isGlobal(target)) return 'span' in target ? writeName(target.name) : target.name;
  if (target.kind === 'section') return target.name;
  return KINDS[target.kind].quoted ? quote(target.name) : writeName(target.name);
}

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

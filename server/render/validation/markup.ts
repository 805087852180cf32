/** HTML in which a string is always text, so that a card's name can never become markup. */
import escapeHtml from 'escape-html';
import { printable } from '../diagnostics.ts';

export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | false | null | readonly Content[];

export function htmlOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeHtml(printable(content));
  return 'html' in content ? content.html : content.map(htmlOf).join('');
}

export function tag(
  name: string,
  attributes: Readonly<Record<string, string | number>>,
  ...content: Content[]
): Markup {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : htmlOf(value)}"`,
  );
  return { html: `<${name}${written.join('')}>${htmlOf(content)}</${name}>` };
}

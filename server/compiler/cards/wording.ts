/** A writer's own words for a `define` or a block, with gaps such as `{payer pays}` that each use fills in. */
import { nameKey, wordKey } from '../../../grammar/keys.ts';
import type { ExpressionOf, Name, Span, Text } from '../../../grammar/syntax/index.ts';
import { termOf } from '../expressions/compile.ts';
import { visibleLocals, type Environment } from '../expressions/environment.ts';
import { namedHeap } from '../expressions/named-heaps.ts';
import { fitting } from '../names/unknown-names.ts';
import type { Site } from './site.ts';

export interface Gap {
  readonly value: ExpressionOf<'name'>;
  /** `{payer's}` is an owner, and `{payer: pays}` only makes its words agree. */
  readonly role: 'named' | 'owner' | 'unsaid';
  /** A verb after a thing, or a unit after a number. A name stands for a parameter that is a resource or a counter. */
  readonly words: string | Name;
}

export interface Wording {
  readonly parts: readonly (string | Gap)[];
  /** The words that keep their capital where a sentence of it is put inside another. */
  readonly names: ReadonlySet<string>;
}

const BRACES: RegExp = /(\{\{|\}\}|\{[^{}]*\}|[{}])/;
const GAP: RegExp = /^\{([\p{L}_][\p{L}\p{N}\p{M}_]*)(?:(['’]s)|(:?) +([^\s:][^:]*?))? *\}$/u;
const PROPER_NOUNS: RegExp =
  /^(Lucifer|Uriel|Lilith|Antehell|Arcana|Hell|Earth|Heaven|Favours?|Disfavours?|Skulls|Stars|Hearts|X|\p{Lu}{2,})$/u;

export function isGapName(name: string): boolean {
  return GAP.exec(`{${name}}`)?.[1] === name;
}

function nameAt(text: string, start: number): ExpressionOf<'name'> {
  const span = { start, end: start + text.length };
  const name: Name = { ...span, text, key: nameKey(text), word: wordKey(text), quoted: false };
  return { kind: 'name', ...span, name };
}

function checked(env: Environment, node: ExpressionOf<'name'>): boolean {
  const locals = visibleLocals(env);
  if (locals.some(({ symbol }) => nameKey(symbol.name) === node.name.key)) return Boolean(termOf(env, node));
  const names = locals.filter(({ given }) => given !== 'card').map(({ symbol }) => symbol);
  env.compilation.context.unknown(node.name, {
    what: 'name',
    candidates: () => fitting(names),
    explanation: 'In a wording, braces hold a parameter, or a name that exists where the block starts.',
    hint: 'for a plain brace, write `{{` or `}}`.',
  });
  return false;
}

function gapAt(env: Environment, written: string, span: Span): Gap | '' {
  const [, name, mark, colon, words = ''] = GAP.exec(written) ?? [];
  if (name === undefined) {
    env.compilation.context.report('bad-wording', span, {
      title: written.length === 1 ? `This \`${written}\` has no partner` : `\`${written}\` cannot be filled in`,
      explanation: "A gap is `{name}`, `{name's}`, `{name verb}`, `{name: verb}` or `{number unit}`.",
      hint: 'name any other value with `let` first. For a plain brace, write `{{` or `}}`.',
    });
    return '';
  }
  const value = nameAt(name, span.start + 1);
  if (!checked(env, value)) return '';
  const { name: unit } = nameAt(words, span.start + written.lastIndexOf(words));
  return { value, role: mark ? 'owner' : colon ? 'unsaid' : 'named', words: namedHeap(env, unit) ? unit : words };
}

function namesIn({ compilation: { context } }: Environment, text: string): Set<string> {
  const isName = (word: string): boolean =>
    PROPER_NOUNS.test(word) ||
    context.symbol.module.lookup(nameKey(word), ['daemon', 'lieutenant', 'unit', 'circle']) !== null;
  return new Set(text.match(/\p{Lu}[\p{L}\p{N}]*/gu)?.filter(isName));
}

/** `line` is the `worded` block, or the `define`. */
export function compileWording({ env: outer, card }: Site, line: Span, text: Text): void {
  // Words change nothing in play, so what they read is not kept or counted.
  const compilation = { ...outer.compilation, used: new Set(outer.compilation.used), deckReadings: [] };
  const env: Environment = { ...outer, compilation, captures: [] };
  // Escapes make the text shorter than its source, but both have the same braces.
  const source = compilation.context.source.textOf(text).split(BRACES);
  let end = text.start;
  const parts = text.text.split(BRACES).map((piece, at) => {
    const span = { start: end, end: (end += source[at]?.length ?? 0) };
    if (at % 2 === 0) return piece;
    return piece === '{{' || piece === '}}' ? piece.charAt(0) : gapAt(env, piece, span);
  });
  card.wordings.set(line, { parts, names: namesIn(env, text.text) });
}

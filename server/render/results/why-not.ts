/** Why cards did not fire, in words. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Findings } from '../../analysis/scenario/findings.ts';
import { worthTelling, type Miss, type Misses, type Part } from '../../analysis/why-not/misses.ts';
import { isList, type Table, type Value } from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { counted, listed, words } from '../../text/english.ts';
import { quoted, type Account } from './account.ts';
import { escapeMarkdown, paragraphs } from './markdown.ts';
import type { ScriptReport, WhyNot } from './report.ts';

const MOST = { parts: 20, reasons: 3, values: 4, items: 3, quote: 100 } as const;

function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return quoted(line.length > MOST.quote ? `${line.slice(0, MOST.quote)}…` : line);
}

function inBrief(table: Table, value: Value): string {
  if (!isList(value)) return valueInWords(table, value);
  const items = value.slice(0, MOST.items).map((item) => inBrief(table, item));
  const rest = value.length - items.length;
  return value.length === 0 ? 'empty' : `[${items.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}]`;
}

function valuesInWords(table: Table, { values }: Miss): string {
  const told = values
    .map(({ text, value, orMore }) => [text, words(inBrief(table, value), orMore && 'or more')] as const)
    .filter(([text, value]) => nameKey(text.replaceAll('"', '')) !== nameKey(value))
    .map(([text, value]) => `${quote(text)} was ${value}`);
  return listed([...new Set(told)].slice(0, MOST.values), 'and');
}

function eventOf(part: Part): string {
  if (!('happening' in part)) return '';
  return part.happening.replace(/^before /, '');
}

export function reasonInWords(table: Table, part: Part, miss: Miss): string {
  const { reason, subject, varies } = miss;
  const name = subject === null ? null : inBrief(table, subject);
  const example = (text: string | null): string => (text ? ` (${varies ? 'for example, ' : ''}${text})` : '');
  const such = `${name}${varies ? ', for example,' : ''}`;
  switch (reason.kind) {
    case 'no event':
      if (eventOf(part) === 'counter') return 'no card that it could counter was played while it was in a hand';
      return `the event ${quote(eventOf(part))} never came while it was ${part.kind === 'reaction' ? 'in a hand' : 'in play'}`;
    case 'other event':
      return `the event was not the one that it waits for${example(name)}`;
    case 'asleep':
      return `it speaks of \`you\`, and slept because nobody owned ${name ?? 'it'}`;
    case 'not played':
      return 'it could have been played, but its holder let the chance pass';
    case 'requires':
      return 'its `requires` was false';
    case 'cost':
      return 'its holder could not pay for it';
    case 'no target':
      return 'it had no target';
    case 'protected':
      return `${such} was protected by ${reason.protector.card}`;
    case 'false': {
      if (reason.word === 'once') return `it was already used this turn${example(name && `for ${name}`)}`;
      if (reason.word === 'for') return `it is ${quote(`for ${reason.text}`)}, and that time was not under way`;
      if (reason.word === 'type') return `${such} was not of the type ${quote(reason.text)}`;
      const line = reason.origin.line !== part.origin.line && `on line ${reason.origin.line}`;
      const where = part.kind !== reason.word && words(`in its ${quote(reason.word)}`, line);
      const values = [name && `for ${name}`, valuesInWords(table, miss)].filter(Boolean).join(': ');
      return `${where ? `${where}, ` : ''}${quote(reason.text)} was false${example(values)}`;
    }
  }
}

const PART_WORDS: Readonly<Record<Part['kind'], readonly [name: string, failing: string]>> = {
  trigger: ['on', 'did not fire'],
  'at next': ['at next', 'did not fire'],
  reaction: ['the reaction', 'was not played'],
  if: ['the `if`', 'did not hold'],
  once: ['the `once per turn` block', 'did not run'],
  while: ['the `while`', 'did not hold'],
  for: ['the block', 'was not in force'],
  ability: ['the ability', 'was not in force'],
  effect: ['the effect', 'spared a target'],
};

function nameOf(part: Part): string {
  const [name] = PART_WORDS[part.kind];
  if (part.kind !== 'trigger' && part.kind !== 'at next') return name;
  return quote(part.happening.startsWith('before ') ? part.happening : `${name} ${part.happening}`);
}

/** What did not happen: "`on entered` did not fire". */
export function partInWords(part: Part): string {
  return `${nameOf(part)} ${PART_WORDS[part.kind][1]}`;
}

/** Where something that never happened was looked for, and where something that did was seen. */
function extentOf({ method, total, faults }: Findings): readonly [never: string, once: string] {
  const cut = faults.length > 0 ? ', as far as the scenario ran' : '';
  if (method === 'seeded') return [`in this one run${cut}`, 'in this one run'];
  if (method === 'exact') return [`in any outcome${cut}`, 'in at least one outcome'];
  return [`in the ${counted(Number(total), 'sample')}${cut}`, 'in at least one run'];
}

function entryOf({ table, findings }: Account, misses: Misses, told: readonly Miss[]): WhyNot {
  const { part, hasActed } = misses;
  const [never, once] = extentOf(findings);
  const isPartial = hasActed || part.kind === 'effect';
  const reasons = told.slice(0, MOST.reasons).map((miss) => reasonInWords(table, part, miss));
  const rest = told.length - reasons.length;
  return {
    ...part.origin,
    extent: isPartial ? 'sometimes' : 'always',
    title: hasActed
      ? `${nameOf(part)} ${part.kind === 'once' ? 'ran' : 'fired'}, but not at every chance`
      : words(
          partInWords(part),
          (part.kind === 'while' || part.kind === 'for') && 'after any step',
          isPartial ? once : never,
        ),
    reasons: rest > 0 ? [...reasons, `and ${counted(rest, 'other reason')}`] : reasons,
  };
}

/** Parts that never acted come first, and of those the ones whose event came. */
export function whyNotOf(account: Account, all: readonly Misses[]): Pick<ScriptReport, 'whyNot' | 'whyNotOmitted'> {
  const rankOf = ({ hasActed, byReason }: Misses): number => (hasActed ? 2 : byReason.size === 0 ? 1 : 0);
  const isHere = ({ part }: Misses): number => Number(part.origin.file === account.source.path);
  const found = all
    .filter((misses) => worthTelling(misses).length > 0)
    .sort(
      (one, other) =>
        isHere(other) - isHere(one) || rankOf(one) - rankOf(other) || one.part.origin.line - other.part.origin.line,
    );
  const whyNot = found.slice(0, MOST.parts).map((misses) => entryOf(account, misses, worthTelling(misses)));
  const omitted = found.length - whyNot.length;
  return { ...(whyNot.length > 0 && { whyNot }), ...(omitted > 0 && { whyNotOmitted: omitted }) };
}

/** What stands between backticks stays code, and all else stays text. */
function asMarkdown(text: string): string {
  const pieces = text.replace(/\s+/g, ' ').split('`');
  if (pieces.length % 2 === 0 || pieces.slice(1, -1).includes('')) return escapeMarkdown(text);
  return pieces.map((piece, at) => (at % 2 === 0 ? escapeMarkdown(piece) : piece)).join('`');
}

/** Each entry with what leads into it, such as its card or its scenario. */
export function whyNotMarkdown(entries: readonly (readonly [lead: string, WhyNot])[], omitted: number): string | null {
  const items = entries.flatMap(([lead, { title, reasons }]) => [
    `- ${escapeMarkdown(lead)}: ${asMarkdown(title)}`,
    ...reasons.map((reason) => `  - ${asMarkdown(reason)}`),
  ]);
  return entries.length === 0
    ? null
    : paragraphs('**Why not?**', items.join('\n'), omitted > 0 && `And ${omitted} more.`);
}

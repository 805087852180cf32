/** A card's own `text` is prose, so only its numbers can be held against the code. */
import { wordKey } from '../../../grammar/keys.ts';
import { walk, type SyntaxNode } from '../../../grammar/walk.ts';
import { LEGION } from '../../engine/index.ts';
import { listed } from '../../text/english.ts';
import { isComparison } from '../expressions/comparisons.ts';
import type { Context } from '../names/context.ts';
import { RESOURCE_WORDS } from '../words/choices.ts';
import type { CardRecord } from './card-record.ts';
import { codeLinesIn } from './counter-names.ts';

// prettier-ignore
const NUMBER_WORDS: readonly string[] = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const OTHER_NUMBERS: ReadonlyMap<string, number> = new Map(
  Object.entries({ a: 1, an: 1, once: 1, each: 1, twice: 2, double: 2, half: 2, halve: 2, thrice: 3, triple: 3 }),
);
/** Lines whose number is in souls, and lines whose number may be. */
const SOUL_STATS: readonly string[] = ['cost', 'upkeep', 'souls'];
const PRICING_LINES: readonly string[] = ['modify', 'cost', 'minor', 'house'];
const RESOURCES: readonly string[] = RESOURCE_WORDS.map(({ name }) => wordKey(name));

function plainNumber(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : undefined;
}

interface Figures {
  /** Every number that a true text could give. */
  readonly possible: Set<number>;
  /** Those that a whole text must give. */
  readonly amounts: number[];
  /** By what is given or taken. Null is an amount that varies. */
  readonly quantities: Map<string, (number | null)[]>;
}

function figuresOf({ declaration, meanings }: CardRecord): Figures {
  const figures: Figures = { possible: new Set(), amounts: [], quantities: new Map() };
  const note = (unit: string, amount: number | null): void =>
    void figures.quantities.set(unit, [...(figures.quantities.get(unit) ?? []), amount]);
  walk(declaration, (node, ancestors) => {
    const parent: SyntaxNode | undefined = ancestors.at(-1);
    if (node.kind === 'dice') figures.possible.add(node.count).add(node.sides);
    if (node.kind === 'stat' && SOUL_STATS.includes(node.stat)) note('soul', node.value.value);
    if (node.kind === 'quantity') {
      const value = meanings.terms.get(node.amount)?.constant?.value;
      note(node.unit.word, typeof value === 'number' ? value : null);
      if (typeof value === 'number') figures.possible.add(value);
    }
    if (node.kind !== 'number') return;
    const value = Math.abs(node.value);
    figures.possible.add(value);
    // "More than 4" is also "5 or 6".
    if (parent?.kind === 'binary' && isComparison(parent.operator)) figures.possible.add(value - 1).add(value + 1);
    else if (parent && !['stat', 'cost', 'minor', 'row'].includes(parent.kind)) figures.amounts.push(value);
  });
  const hasUpkeep = declaration.body.lines.some((line) => line.kind === 'stat' && line.stat === 'upkeep');
  if (declaration.kind === 'unit' && !hasUpkeep) figures.possible.add(LEGION.upkeep);
  return figures;
}

function disagreement(card: CardRecord, text: string): string | null {
  const words = text.toLowerCase().match(/\d+|\p{L}+/gu) ?? [];
  const { possible, amounts, quantities } = figuresOf(card);
  const lines = codeLinesIn(card.declaration);
  for (const [at, word] of words.entries()) {
    const [said, noun = ''] = [plainNumber(word), words[at + 1]];
    const given = quantities.get(wordKey(noun));
    if (said === undefined) continue;
    if (given && !given.includes(null) && !possible.has(said))
      return `The text says ${said} ${noun}, but the code has ${listed([...new Set(given)].map(String), 'and')}`;
    const mayBeRead = lines.some(({ kind }) => PRICING_LINES.includes(kind)) && wordKey(noun) === 'soul';
    const isRead = [...card.meanings.terms.keys()].some(
      (node) => node.kind === 'member' && node.member.word === wordKey(noun),
    );
    if (!given && RESOURCES.includes(wordKey(noun)) && !mayBeRead && !isRead)
      return `The text says ${said} ${noun}, but the code gives and takes none`;
  }
  const told = words.flatMap((word) => plainNumber(word) ?? OTHER_NUMBERS.get(word) ?? []);
  const stray = words.map(plainNumber).find((said) => said !== undefined && !possible.has(said));
  const untold = amounts.find((amount) => amount > 0 && !told.includes(amount));
  return stray === undefined || untold === undefined ? null : `The text says ${stray}, but the code has ${untold}`;
}

export function warnOfStaleText(card: CardRecord, context: Context): void {
  const line = card.declaration.body.lines.find((each) => each.kind === 'text');
  // What a `define` or the players do is out of sight here.
  if (line === undefined || card.text === null || card.calls.size + card.manual.length > 0) return;
  const title = disagreement(card, card.text);
  if (title === null) return;
  context.report('stale-text', line, {
    title,
    explanation: 'The text is printed, and the code is what is tested.',
    hint: 'mend one of the two, or take this line out to have the text written for you.',
  });
}

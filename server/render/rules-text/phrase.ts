/** A noun with the words around it, and its forms: "enemy legions there", "each of your daemons". */
import { plural, withArticle, words } from '../../text/english.ts';
import { led, unled, type Words } from '../../text/phrases.ts';

/** What follows the noun. It is told only when the phrase is, since each mention counts. */
export type Tail = (many: boolean) => Words;

export interface Phrase {
  noun: string;
  readonly adjectives: string[];
  readonly tails: Tail[];
  yours: boolean;
  /** The whole list, where "all …" would not do. */
  whole?: () => Words;
  /** Of neighbours: the tail that says what they are next to. */
  beside?: Tail;
  /** Of a die: the tail that says what it shows, and that alone, for "you roll a 6". */
  face?: { readonly tail: Tail; readonly text: () => string };
}

export const THE_DICE: Words = led('the', 'dice');
export const AMONG_THE_DICE: Words = led('among', THE_DICE.text);
export const OF_THEIRS: Words = led('of', 'theirs');
export const OF_ANOTHER_PLAYER: Words = led('of', 'another player');

export function phraseFor(name: string, ...tails: Tail[]): Phrase {
  return { noun: name, adjectives: [], tails, yours: false };
}

export function isLand(phrase: Phrase): boolean {
  return phrase.noun === 'section' || phrase.noun === 'place';
}

/** A phrase in one number, with its mentions made. */
export interface Told {
  readonly head: string;
  readonly tails: readonly Words[];
  /** The tail that stands right after a noun with no adjective. */
  readonly close?: Words;
}

export function toldOf(phrase: Phrase, isMany: boolean): Told {
  const tails = phrase.tails.map((tail) => tail(isMany));
  const adjectives = phrase.adjectives
    .filter((word) => word !== 'controlled' || !tails.includes(OF_ANOTHER_PLAYER))
    .map((word, at, others) => (word === 'other' && others.includes(word, at + 1) ? 'remaining' : word))
    .toSorted((first, second) => Number(first === 'enemy') - Number(second === 'enemy'));
  const head = words(...adjectives, isMany ? plural(phrase.noun) : phrase.noun);
  return { head, tails, close: adjectives.length === 0 && !phrase.yours ? tails[0] : undefined };
}

export function textOf(head: string, tails: readonly Words[]): string {
  const linked = tails.map(({ lead, rest, text }, index) => {
    const isRepeated = (lead === 'with' || lead === 'that' || lead === 'whose') && tails[index - 1]?.lead === lead;
    return isRepeated ? `and ${lead === 'with' ? rest : text}` : text;
  });
  return words(head, ...linked);
}

/** "enemy legions there", "your daemons". `known` is a tail that goes without saying. */
export function many(phrase: Phrase, known?: Words): string {
  const { head, tails } = toldOf(phrase, true);
  const said = tails.filter((tail) => tail !== OF_THEIRS && tail !== known);
  return words(tails.includes(OF_THEIRS) && 'their', phrase.yours && 'your', textOf(head, said));
}

function bareOf(phrase: Phrase, { head, tails }: Told): string {
  return textOf(words(head, phrase.yours && (isLand(phrase) ? 'you control' : 'of yours')), tails);
}

/** With no article, to follow a number or a word such as "random". */
export function bare(phrase: Phrase, isMany: boolean = false): string {
  return bareOf(phrase, toldOf(phrase, isMany));
}

/** As `bare`, for what is taken out: "cards from your hand". */
export function taken(phrase: Phrase, isMany: boolean): string {
  const told = toldOf(phrase, isMany);
  if (phrase.noun !== 'card' || told.close?.lead !== 'in') return bareOf(phrase, told);
  return textOf(`${told.head} from ${told.close.rest}`, told.tails.slice(1));
}

/** What follows "one", "each" or "the first": "of those cards", or else the bare noun as `shape` has it. */
export function partOf(
  phrase: Phrase,
  shape: (bare: string) => string,
  partitive: string = 'of',
  isMany: boolean = false,
): string {
  const told = toldOf(phrase, isMany);
  if (told.close?.lead !== 'among') return shape(bareOf(phrase, told));
  return textOf(`${partitive} ${told.close.rest}`, told.tails.slice(1));
}

export function one(phrase: Phrase): string {
  return phrase.yours && !isLand(phrase) ? `one of ${many(phrase)}` : partOf(phrase, withArticle, 'one of');
}

export function each(phrase: Phrase): Words {
  return led('each', phrase.yours && !isLand(phrase) ? `of ${many(phrase)}` : partOf(phrase, (text) => text));
}

export function all(phrase: Phrase): Words {
  return phrase.whole?.() ?? (phrase.noun === 'player' ? each(phrase) : led('all', many(phrase)));
}

/** With no "all". */
export function generally(phrase: Phrase): Words {
  return phrase.whole?.() ?? unled(many(phrase));
}

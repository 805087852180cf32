/** Values as noun phrases. */
import type { Expression, ExpressionOf } from '../../../grammar/syntax/index.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { RESOURCE_WORDS } from '../../compiler/words/choices.ts';
import type { Property } from '../../compiler/words/properties.ts';
import { states, type Speaker, type Subject } from '../../compiler/words/speaker.ts';
import { isKindOf } from '../../compiler/words/types.ts';
import { arithmetic, counted, quantity, rolled } from './amounts.ts';
import { condition } from './conditions.ts';
import { nounFor, possessive, type Discourse, type Grammar } from './discourse.ts';
import { counterName, plural } from '../../text/english.ts';
import { all, bare, each, isJustTold, many, phraseOf, wholeOf } from './lists.ts';

export interface Reading extends Pick<Property, 'name' | 'english'> {
  readonly object: Expression;
}

/** What a dot reads, and of what. A counter is read like a property. */
export function propertyOf(story: Discourse, written: Expression): Reading | null {
  const [node, meaning] = [story.resolve(written), story.meaningOf(written)];
  if (node.kind !== 'member') return null;
  if (meaning?.is === 'counter')
    return { object: node.object, name: meaning.text, english: ['counted', counterName(meaning.text)] };
  return meaning?.is === 'property' ? { ...meaning.property, object: node.object } : null;
}

export function owned(story: Discourse, owner: Expression, thing: string): string {
  const local = story.localOf(owner);
  const isNamed = local !== null || (story.typeOf(owner) === 'visitor' && story.resolve(owner).kind === 'name');
  const name = isNamed ? noun(story, owner, 'possessive') : possessive(noun(story, owner));
  return name.split(' ').length > 3 || /^(its|his|her|their|your|each) |'s /.test(name)
    ? `the ${thing} of ${name.replace(/'s?$/, '')}`
    : `${name} ${thing}`;
}

function ofCall(story: Discourse, node: ExpressionOf<'call'>): string {
  const meaning = story.meaningOf(node);
  const [first, ...rest] = node.args;
  if (meaning?.is !== 'function' || first === undefined) return 'something';
  const { name, english } = meaning.word;
  const list = story.resolve(first);
  if (name === 'first' && list.kind === 'call' && /^(high|low)est$/.test(list.callee.word))
    return `the ${bare(phraseOf(story, list))}`;
  if (name === 'first' && list.kind === 'top') return `the top card of ${wholeOf(story, list.pile)}`;
  const isRanked =
    (name === 'first' || name === 'last') && list.kind === 'selection' && story.typeOf(list) === 'daemon';
  if (isRanked) return `the ${name === 'first' ? 'highest' : 'lowest'}-ranked ${bare(phraseOf(story, list))}`;
  return english([first, ...rest], speakerOf(story))
    .replace(/^(a random card) in /, '$1 from ')
    .replace(/^the (first|last) \w+ among /, 'the $1 of ');
}

function describe(story: Discourse, node: Expression): string {
  const meaning = story.meaningOf(node);
  if (meaning?.is === 'named') return story.typeOf(node) === 'card' ? `“${meaning.text}”` : meaning.text;
  if (meaning?.is === 'word') return meaning.word.english;
  if (meaning?.is === 'pick' && node.kind === 'filter' && node.of)
    return owned(story, node.of, story.nounOf(meaning.local));
  const read = propertyOf(story, node);
  if (read !== null && read.english[0] !== 'state')
    return owned(story, read.object, read.english[0] === 'counted' ? plural(read.english[1]) : read.english[1]);
  if (node.kind === 'call' && (story.typeOf(node) !== 'truth' || node.callee.word !== 'any'))
    return ofCall(story, node);
  if (node.kind === 'conditional')
    return `${noun(story, node.whenTrue)} if ${condition(story, node.condition)}, or else ${noun(story, node.whenFalse)}`;
  if (story.typeOf(node) === 'truth') return `whether ${condition(story, node)}`;
  if (node.kind === 'pile') return wholeOf(story, node);
  if (node.kind === 'dice') return rolled(story, node);
  if (node.kind === 'number') return `${node.digits}${node.percent ? '%' : ''}`;
  return node.kind === 'binary' || node.kind === 'unary' ? arithmetic(story, node) : 'something';
}

const VISITOR_PRONOUNS: Readonly<Record<string, Record<Grammar, string>>> = {
  Lilith: { subject: 'she', object: 'her', possessive: 'her' },
  Uriel: { subject: 'he', object: 'him', possessive: 'his' },
};

function visitorName(story: Discourse, node: Expression, grammar: Grammar): string {
  const name = describe(story, node);
  const pronoun = story.visitor === name ? VISITOR_PRONOUNS[name]?.[grammar] : undefined;
  story.visitor = name;
  story.focus = null;
  return pronoun ?? (grammar === 'possessive' ? possessive(name) : name);
}

/** `asList` is false where a list's own phrase is asking. */
export function noun(
  story: Discourse,
  written: Expression,
  grammar: Grammar = 'object',
  asList: boolean = true,
): string {
  const node = story.resolve(written);
  const local = story.localOf(node);
  if (local !== null) return story.mention(local, grammar);
  if (isJustTold(story, node)) return grammar === 'subject' ? 'they' : 'them';
  if (story.typeOf(node) === 'visitor' && node.kind === 'name') return visitorName(story, node, grammar);
  const text = asList && story.isList(node) ? all(phraseOf(story, node)) : describe(story, node);
  if (!story.isList(node)) story.distract(story.typeOf(node));
  story.group = node.kind === 'top' ? node : null;
  return text;
}

export function subject(story: Discourse, node: Expression | undefined): Subject {
  const isAddressed = story.addressee === null ? story.isYou(node) : story.localOf(node) === story.addressee;
  if (node === undefined || story.isYou(node)) return { text: 'you', plural: true, implied: isAddressed };
  if (isAddressed) return { text: noun(story, node, 'subject'), plural: true, implied: true };
  const isPlayers = story.isList(node) && story.typeOf(node) === 'player' && story.localOf(node) === null;
  const text = isPlayers ? each(phraseOf(story, node)) : noun(story, node, 'subject');
  const isCounted = propertyOf(story, node)?.english[0] === 'counted';
  return { text, plural: text === 'they' || isCounted || (story.isList(node) && !text.startsWith('each ')) };
}

export function at(story: Discourse, written: Expression): string {
  const node = story.resolve(written);
  const local = story.localOf(node);
  const read = propertyOf(story, node);
  if (local?.given === 'self' || (read?.name === 'place' && story.localOf(read.object)?.given === 'self')) {
    return story.card?.kind === 'lieutenant' ? 'in his place' : story.card?.kind === 'unit' ? 'in its place' : 'here';
  }
  if (local?.given === 'here') return 'in this battle';
  // In a phenomenon "there" is its place, and not each section of it.
  if (local !== null && local === story.focus && story.card?.kind === 'hell' && !local.given && !story.isChosen(local))
    return `in ${noun(story, node)}`;
  if (local !== null && (local === story.place || (local.given === 'place' && story.place === null))) return 'there';
  if (!story.isList(node))
    return `in ${noun(story, node).replace(/^it$/, `that ${local ? story.nounOf(local) : 'place'}`)}`;
  const phrase = phraseOf(story, node);
  if (node.kind === 'call' && node.callee.word === 'neighbour') return phrase.tails.map((tail) => tail(true)).join(' ');
  return `in ${phrase.whole?.() ?? many(phrase)}`;
}

/** Where each of several places gets something. */
function atEach(story: Discourse, node: Expression): string {
  return story.isList(node) || story.typeOf(node) === 'circle' ? `in ${each(phraseOf(story, node))}` : at(story, node);
}

export function speakerOf(story: Discourse): Speaker {
  return {
    subject: (node) => subject(story, node),
    noun: (node) => noun(story, node),
    plural: (node) => many(phraseOf(story, node)).replace(/ among the dice/, ''),
    several: (node) => bare(phraseOf(story, node), true).replace(/^cards in /, 'cards from '),
    singular: (node) => bare(phraseOf(story, node)),
    measure(node): ReturnType<Speaker['measure']> {
      const read = propertyOf(story, node);
      if (read !== null)
        return {
          text: read.english[0] === 'counted' ? plural(read.english[1]) : read.english[1],
          counted: read.english[0] === 'counted',
        };
      const list = node.kind === 'call' && node.callee.word === 'count' ? node.args[0] : undefined;
      if (list?.kind === 'selection')
        return {
          text: many(
            phraseOf(
              story,
              list,
              [list.of, list.at].find((link) => story.localOf(link)?.given === 'it'),
            ),
          ),
          counted: true,
        };
      if (list && propertyOf(story, list)?.name === 'hand') return { text: 'cards in hand', counted: true };
      if (story.meaningOf(node)?.is === 'pick') return { text: nounFor(story.typeOf(node)), counted: false };
      return { text: story.localOf(node) ? 'value' : `value of ${noun(story, node)}`, counted: false };
    },
    counted: (amount, name) => counted(story, amount, name),
    quantity: (node) => quantity(story, node),
    at: (node) => atEach(story, node),
    holderOf(node): Expression | undefined {
      const cards = story.resolve(node);
      const [list = cards] = cards.kind === 'call' ? cards.args : cards.kind === 'filter' ? [cards.source] : [];
      const hand = propertyOf(story, list);
      return hand?.name === 'hand' ? hand.object : undefined;
    },
    isYou: (node) => story.isYou(node),
    isResource: ({ unit }) => findWord(unit, RESOURCE_WORDS) !== null,
    isA: (node, type) => isKindOf(story.typeOf(node), type),
    isList: (node) => story.isList(node),
    suffers(node, verb, passive): string {
      const local = story.localOf(node);
      return local !== null && local === story.focus && story.prefersPassive
        ? states(subject(story, node), passive)
        : `${verb} ${noun(story, node)}`;
    },
    prevention: () => story.prevention,
  };
}

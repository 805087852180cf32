/** What the entries of effects and functions speak through. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Speaker } from '../../compiler/words/speaker.ts';
import { isKindOf } from '../../compiler/words/types.ts';
import { order, states, type Clause, type Subject } from '../../text/clauses.ts';
import { plural } from '../../text/english.ts';
import { followed, led } from '../../text/phrases.ts';
import { amountOf, counted, eachOf, quantity } from './amounts.ts';
import { countedIn, propertyName } from './code.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { AMONG_THE_DICE, bare, each, many, partOf, taken } from './phrase.ts';
import { at, subject } from './references.ts';

/** Where each of several places gets something. */
function atEach(story: Discourse, node: Expression): string {
  return story.isList(node) || story.typeOf(node) === 'circle'
    ? `in ${each(story.phraseOf(node)).text}`
    : at(story, node).text;
}

function pair(story: Discourse, first: Expression, second: Expression): Subject {
  const [one, other] = [story.refer(first), story.refer(second)];
  const [local, partner] = [story.localOf(first), story.localOf(second)];
  const [earlier, later] = local && one.lead === 'the' && other.lead === 'the' ? story.alike(local) : [];
  const isBoth = local && local === earlier && partner === later;
  const both = isBoth ? led('the', `two ${plural(story.nounOf(local))}`) : followed(one, `and ${other.text}`);
  story.changeSubject();
  return { ...both, plural: true };
}

function measure(story: Discourse, node: Expression): ReturnType<Speaker['measure']> {
  const [read, list] = [story.propertyOf(node), countedIn(node)];
  if (read !== null) return { text: propertyName(read), counted: read.english[0] === 'counted' };
  if (list?.kind === 'selection') {
    const item = [list.of, list.at].find((link) => story.localOf(link)?.given === 'it');
    return { text: many(story.phraseOf(list, item)), counted: true };
  }
  if (story.ownerOf(list, 'hand')) return { text: 'cards in hand', counted: true };
  if (story.meaningOf(node)?.is === 'pick') return { text: nounFor(story.typeOf(node)), counted: false };
  return { text: story.localOf(node) ? 'value' : `value of ${story.noun(node)}`, counted: false };
}

export function speakerOf(story: Discourse): Speaker {
  return {
    subject: (node) => subject(story, node),
    noun: (node) => story.noun(node),
    each: (node) => (story.isList(node) && !story.localOf(node) ? eachOf(story, node) : story.refer(node)).text,
    pair: (first, second) => pair(story, first, second),
    plural: (node) => many(story.phraseOf(node), AMONG_THE_DICE),
    taken: (node, isMany) => taken(story.phraseOf(node), isMany),
    part: (node) => partOf(story.phraseOf(node), (text) => text),
    whole(node): string {
      const phrase = story.phraseOf(node);
      return phrase.noun === 'player' && !phrase.whole
        ? partOf(phrase, (text) => `all ${text}`, 'each of', true)
        : story.noun(node);
    },
    singular: (node) => bare(story.phraseOf(node)),
    measure: (node) => measure(story, node),
    counted: (amount, name) => counted(story, amount, name),
    amount: (amount, name) => amountOf(story, amount, name),
    quantity: (node, owner) => quantity(story, node, owner && (story.isYou(owner) ? 'your' : 'their')),
    at: (node) => atEach(story, node),
    holderOf(node): Expression | undefined {
      const cards = story.resolve(node);
      const [list = cards] = cards.kind === 'call' ? cards.args : cards.kind === 'filter' ? [cards.source] : [];
      return story.ownerOf(list, 'hand');
    },
    isYou: (node) => story.isYou(node),
    isResource: ({ unit }) => story.unitOf(unit).isResource,
    isA: (node, type) => isKindOf(story.typeOf(node), type),
    isList: (node) => story.isList(node),
    isNamed: (node) => story.isList(node) && story.localOf(node) !== null,
    suffers(node, verb, participle): Clause {
      const local = story.localOf(node);
      return local !== null && local === story.focus && story.prefersPassive
        ? states(subject(story, node), 'be', participle)
        : order(verb, story.noun(node));
    },
    prevention: () => story.prevention(),
  };
}

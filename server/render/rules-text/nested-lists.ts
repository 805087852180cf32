/** A test that holds a list of its own, folded into the phrase: "a section next to a section you control". */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { agree, words } from '../../text/english.ts';
import { led, unled } from '../../text/phrases.ts';
import type { Discourse } from './discourse.ts';
import { bare, isLand, many, one, type Phrase } from './phrase.ts';
import { countOf, howMany, meansNone, testOf } from './relations.ts';
import { tail, type Rule, type Trait } from './ties.ts';

/** `it in (sections where …)` says of the item all that the list says of its own. */
export const among: Rule = ({ story, phrase, left, right, operator, isItem }) => {
  if (right?.kind !== 'selection' || operator !== 'in' || !isItem(left)) return false;
  const inner = story.phraseOf(right);
  if (inner.noun !== phrase.noun && !(isLand(inner) && isLand(phrase))) return false;
  if (inner.noun === 'section') phrase.noun = inner.noun;
  phrase.adjectives.push(...inner.adjectives);
  phrase.tails.push(...inner.tails);
  phrase.yours ||= inner.yours;
  return true;
};

function isAround({ story, isItem }: Trait, written: Expression | undefined): boolean {
  const node = written && story.resolve(written);
  if (node?.kind !== 'call' || node.callee.word !== 'neighbour') return false;
  return isItem(node.args[0]) || isItem(story.ownerOf(node.args[0], 'place'));
}

/** The phrase of a filter of neighbours, without its "next to it". */
function neighbourPhrase(story: Discourse, list: Expression): Phrase {
  const phrase = story.phraseOf(list);
  const noun = phrase.yours || phrase.adjectives.length > 0 ? 'section' : phrase.noun;
  return { ...phrase, noun, tails: phrase.tails.filter((each) => each !== phrase.beside) };
}

/** `any(neighbours(it) where …)`, and `any(legions at neighbours(it))`. */
export const nextTo: Rule = (trait) => {
  const { story, phrase } = trait;
  const counted = countOf(story, trait);
  if (counted === null) return false;
  const { operator, amount } = counted;
  const list = story.resolve(counted.list);
  const isOfPlaces = list.kind === 'filter' && isAround(trait, list.source);
  const link = list.kind === 'selection' && isAround(trait, list.at) ? list.at : undefined;
  if (!isOfPlaces && link === undefined) return false;
  // After another tail, a bare "next to" would seem to be about the last noun in it.
  const isApart = phrase.tails.length > 0;
  return tail(trait, (isMany) => {
    const inner = link ? story.phraseOf(list, link) : neighbourPhrase(story, list);
    const text = meansNone(operator, amount)
      ? `not next to any ${bare(inner)}`
      : `next to ${howMany(operator, amount, bare.bind(null, inner), () => one(inner))}`;
    return isApart ? led('that', words(agree(isMany, 'be'), text)) : unled(text);
  });
};

/** `count(PLACES where any(legions of p at it)) >= 2`, as a test of the player: "with legions in at least 2 places". */
export const spread: Rule = (trait) => {
  const { story, isItem } = trait;
  const counted = countOf(story, trait);
  const places = counted && story.resolve(counted.list);
  if (!counted || (places?.kind !== 'filter' && places?.kind !== 'selection') || !places.where) return false;
  const held = countOf(story, testOf(story, places.where));
  const pieces = held && story.resolve(held.list);
  if (held?.operator !== '>' || held.amount !== 0 || pieces?.kind !== 'selection' || pieces.where) return false;
  if (!isItem(pieces.of) || !story.isThe(story.declaredAt(places))(pieces.at)) return false;
  return tail(trait, () => {
    const [what, where] = [story.phraseOf(pieces, pieces.of, pieces.at), story.phraseOf(places, places.where)];
    return led(
      'with',
      `${many(what)} in ${howMany(counted.operator, counted.amount, bare.bind(null, where), () => one(where))}`,
    );
  });
};

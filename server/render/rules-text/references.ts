/** A value in its place in a clause: as the subject, as an owner, as a place. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Subject } from '../../text/clauses.ts';
import { apostrophe } from '../../text/english.ts';
import { led, possessivePronoun, unled, type Words } from '../../text/phrases.ts';
import { isPossessive, type Discourse } from './discourse.ts';
import { each, generally, textOf, toldOf } from './phrase.ts';

/** "its income", "that section's income", or with an owner of more words than this, "the income of …". */
export function belonging(name: Words, thing: string, mostWords: number): Words {
  const { lead, rest, text } = name;
  const pronoun = possessivePronoun(name);
  if (pronoun !== null) return led(pronoun, thing);
  const mark = isPossessive(name) || lead === 'each' ? null : apostrophe(text, mostWords);
  return mark
    ? { lead, rest: `${rest}${mark} ${thing}`, text: `${text}${mark} ${thing}` }
    : led('the', `${thing} of ${text}`);
}

export function owned(story: Discourse, owner: Expression, thing: string): Words {
  return belonging(story.refer(owner, 'possessive'), thing, 3);
}

export function subject(story: Discourse, node: Expression | undefined): Subject {
  const isAddressed = story.addressee === null ? story.isYou(node) : story.localOf(node) === story.addressee;
  if (node === undefined || story.isYou(node)) return { ...led('you'), plural: true, implied: isAddressed };
  if (isAddressed) return { ...story.refer(node, 'subject'), plural: true, implied: true };
  const isPlayers = story.isList(node) && story.typeOf(node) === 'player' && story.localOf(node) === null;
  const name = isPlayers ? each(story.phraseOf(node)) : story.refer(node, 'subject');
  const isCounted = story.propertyOf(node)?.english[0] === 'counted';
  return { ...name, plural: name.lead === 'they' || isCounted || (story.isList(node) && name.lead !== 'each') };
}

export function at(story: Discourse, written: Expression): Words {
  const node = story.resolve(written);
  const local = story.localOf(node);
  if ((local ?? story.localOf(story.ownerOf(node, 'place')))?.given === 'self') {
    const kind = story.card?.kind;
    const lieutenant = kind === 'lieutenant' && (story.ownerOf(node, 'place') ?? node);
    return lieutenant
      ? led('in', owned(story, lieutenant, 'place').text)
      : kind === 'unit'
        ? led('in', 'its place')
        : unled('here');
  }
  if (local?.given === 'here') return led('in', node === story.battleEcho ? 'it' : 'this battle');
  // In a phenomenon "there" is its place, and not each section of it.
  if (local !== null && local === story.focus && story.card?.kind === 'hell' && !local.given && !story.isChosen(local))
    return led('in', story.noun(node));
  if (
    local !== null &&
    ((local === story.place && !story.hasRival(local)) || (local.given === 'place' && story.place === null))
  )
    return led('there');
  if (!story.isList(node)) {
    const name = story.refer(node);
    return led('in', name.lead === 'it' && local ? `that ${story.nounOf(local)}` : name.text);
  }
  const phrase = story.phraseOf(node);
  if (node.kind === 'call' && node.callee.word === 'neighbour') return unled(textOf('', toldOf(phrase, true).tails));
  const places = generally(phrase);
  story.place = null;
  return led('in', places.text);
}

/** Whether the reader has just heard of this very selection, so that it is "them". */
export function isJustTold(story: Discourse, written: Expression): boolean {
  const [node, { group }] = [story.resolve(written), story];
  if (node.kind === 'top' && group?.kind === 'top')
    return (
      node.pile.deck.word === group.pile.deck.word &&
      story.numberOf(node.count) === story.numberOf(group.count) &&
      story.numberOf(node.count) !== 1
    );
  if (node.kind !== 'selection' || group?.kind !== 'selection' || node.where || group.where) return false;
  const same = (these?: Expression, those?: Expression): boolean =>
    these === those || (story.localOf(these) !== null && story.localOf(these) === story.localOf(those));
  return (
    node.what.word === group.what.word &&
    node.side?.word === group.side?.word &&
    same(node.of, group.of) &&
    same(node.at, group.at)
  );
}

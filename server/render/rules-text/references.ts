/** A value in its place in a clause: as the subject, as an owner, as a place. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Subject } from '../../text/clauses.ts';
import { apostrophe } from '../../text/english.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import { isPossessive, type Discourse } from './discourse.ts';
import { each, generally, textOf, toldOf } from './phrase.ts';

export function owned(story: Discourse, owner: Expression, thing: string): Words {
  const name = story.refer(owner, 'possessive');
  const { lead, rest, text } = name;
  if (isPossessive(name) && rest === '') return led(lead, thing);
  const mark = isPossessive(name) || lead === 'each' ? null : apostrophe(text, 3);
  return mark
    ? { lead, rest: `${rest}${mark} ${thing}`, text: `${text}${mark} ${thing}` }
    : led('the', `${thing} of ${text}`);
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
    return kind === 'lieutenant' ? led('in', 'his place') : kind === 'unit' ? led('in', 'its place') : unled('here');
  }
  if (local?.given === 'here') return led('in', node === story.battleEcho ? 'it' : 'this battle');
  // In a phenomenon "there" is its place, and not each section of it.
  if (local !== null && local === story.focus && story.card?.kind === 'hell' && !local.given && !story.isChosen(local))
    return led('in', story.noun(node));
  if (local !== null && (local === story.place || (local.given === 'place' && story.place === null)))
    return led('there');
  if (!story.isList(node)) {
    const name = story.refer(node);
    return led('in', name.lead === 'it' && local ? `that ${story.nounOf(local)}` : name.text);
  }
  const phrase = story.phraseOf(node);
  if (node.kind === 'call' && node.callee.word === 'neighbour') return unled(textOf('', toldOf(phrase, true).tails));
  return led('in', generally(phrase).text);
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

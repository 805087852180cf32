/** Events as clauses: "an enemy piece enters that section", "the start of the Soul Phase". */
import type { Expression, GameEvent } from '../../../grammar/syntax/index.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { EVENTS, type EventWord } from '../../compiler/words/events.ts';
import { fits } from '../../compiler/words/types.ts';
import { order, states, type Clause, type Opener, type Subject } from '../../text/clauses.ts';
import { agree, capital, withArticle, words } from '../../text/english.ts';
import { led, objectForm } from '../../text/phrases.ts';
import { roundsOf } from './battles.ts';
import { allOf } from './conditions.ts';
import { kindName } from './decisions.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { firstToEnd, isOver, type Boundary } from './moments.ts';
import { bare, one, phraseFor, type Phrase } from './phrase.ts';
import { absorb, conjunctsOf } from './qualifiers.ts';
import { at, subject } from './references.ts';
import { testOf } from './relations.ts';

export interface Telling {
  readonly before?: boolean;
  /** "each" for a trigger, "any" for a reaction, "the next" for `at next`, and "the" for `until`. */
  readonly which: 'each' | 'any' | 'the next' | 'the';
  readonly bearer?: Local | null;
  /** For a trigger that runs once in a turn: whether it sees all of the turn's battles, or may come in among them. */
  readonly once?: 'from the first' | 'from any';
}

export interface ToldEvent {
  /** A moment such as "the end of the round", or else a clause. */
  readonly isMoment: boolean;
  readonly text: string;
  readonly ahead?: Opener['ahead'];
  /** Whether it says "the first", and so needs no "once". */
  readonly isFirst?: boolean;
}

/** What happens only once waits until its tests hold, where "if" would say that it gets one try. */
function provided(story: Discourse, tests: readonly Expression[], which: Telling['which']): string {
  if (tests.length === 0) return '';
  return `${which === 'the next' || which === 'the' ? ' while' : ', if'} ${allOf(story, tests)}`;
}

/** Takes out the first test that says `X == Y` for a suitable X, and gives its Y. */
function extract(
  story: Discourse,
  tests: Expression[],
  suits: (left: Expression) => boolean,
  operators: readonly string[] = ['=='],
): Expression | null {
  for (const [index, node] of tests.entries()) {
    const { left, operator, right } = testOf(story, node, suits);
    if (right === null || !operators.includes(operator) || !suits(left)) continue;
    tests.splice(index, 1);
    return right;
  }
  return null;
}

/** Takes out the tests of the place that a piece has entered, as a phrase for that place. */
function placeEntered(story: Discourse, item: Local | null, tests: Expression[]): Phrase | null {
  const phrase = phraseFor('section');
  const rest = absorb(story, phrase, (node) => story.isThe(item)(story.ownerOf(node, 'place')), tests);
  return tests.splice(0, tests.length, ...rest).length > rest.length ? phrase : null;
}

const ACTIONS: Readonly<Record<string, string>> = {
  march: 'march',
  spell: 'act by casting a spell',
  influence: 'use influence',
  atonement: 'atone',
  walk: 'Walk the Earth',
  conspiracy: 'conspire',
  evil_deeds: 'do Evil Deeds',
};

/** `verb` takes the place of the event's own. */
type Predicate = (verb?: string) => string;

function predicateOf(story: Discourse, word: EventWord, item: Local | null, tests: Expression[]): Predicate {
  const reads = (name: string) => (node: Expression) => story.isThe(item)(story.ownerOf(node, name));
  const isGiven = (name: string) => (node: Expression) => story.localOf(node)?.given === name;
  const isGoal = (node: Expression): boolean => reads('place')(node) || isGiven('destination')(node);
  const place = word.name === 'entered' ? extract(story, tests, isGoal, ['==', 'in']) : null;
  const origin = word.gives?.includes('origin') ? extract(story, tests, isGiven('origin'), ['==', 'in']) : null;
  const manner =
    extract(story, tests, (node) => story.typeOf(node) === 'cause' && story.localOf(node) !== null) ??
    extract(story, tests, reads('purpose'));
  const destination = (node: Expression): string => (story.isList(node) ? one(story.phraseOf(node)) : story.noun(node));
  const field =
    word.name === 'won' ? extract(story, tests, (node) => story.localOf(node)?.given === 'here', ['==', 'in']) : null;
  if (field) return () => `${word.english} ${at(story, field).text}`;
  const goal = word.name === 'entered' && !place ? placeEntered(story, item, tests) : null;
  const how = manner && story.meaningOf(manner);
  const into = place ? (): string => destination(place) : goal && ((): string => one(goal));
  const from = (): string | null => origin && `from ${destination(origin)}`;
  if (into && how?.is === 'word' && how.word.name === 'march') return () => words(`march into ${into()}`, from());
  if (word.name === 'entered' && origin && how?.is === 'word' && how.word.name === 'march')
    return () => `march out of ${destination(origin)}`;
  const deed = word.name === 'action' && how?.is === 'word' ? ACTIONS[how.word.name] : undefined;
  return (verb = word.english) => deed ?? words(into ? `enter ${into()}` : verb, from(), manner && story.noun(manner));
}

const DEEDS: Partial<Record<EventWord['name'], string>> = { rolled: 'roll', cast: 'cast', played: 'play' };
const PREVENTIONS: Partial<Record<EventWord['name'], (who: () => Subject, isFar: boolean) => Clause>> = {
  action: (who) => states(who(), 'lose', 'its action'),
  destroyed: (who) => states(who(), 'survive'),
  entered: (who) => states(who(), 'stay', 'put'),
  fled: (who) => states(who(), 'fail', 'to flee'),
  favoured: (who, isFar) => states(who(), 'gain', isFar ? 'no Favours' : 'none'),
  disfavoured: (who, isFar) => states(who(), 'gain', isFar ? 'no Disfavours' : 'none'),
  crowned: (who) => states(who(), 'do', 'not win'),
  drew: (who) => states(who(), 'draw', 'nothing'),
  event: (who) => order('discard', objectForm(who()).text, 'instead'),
  cast: (who) => order('cancel', objectForm(who()).text),
  incapacitated: () => order('prevent', 'the incapacitation'),
  eliminated: () => order('prevent', 'the elimination'),
  converted: () => order('prevent', 'the conversion'),
  captured: () => order('prevent', 'the capture'),
  phenomenon: () => order('prevent', 'the phenomenon'),
};

/** "you roll a die" and "another player casts a spell", where the event says whose the thing is. */
function byItsOwner(word: EventWord, phrase: Phrase, predicate: Predicate): string | null {
  const deed = DEEDS[word.name];
  const adjectives = phrase.adjectives.filter((adjective) => adjective !== 'enemy');
  if (deed === undefined || (!phrase.yours && adjectives.length === phrase.adjectives.length)) return null;
  const { face, tails } = phrase;
  const thing =
    face && face.tail === tails[0] && adjectives.length === 0
      ? bare(phraseFor(`a ${face.text()}`, ...tails.slice(1)))
      : one({ ...phrase, adjectives, yours: false });
  const doer = phrase.yours ? 'you' : word.subject === 'die' ? 'an enemy' : 'another player';
  return `${doer} ${agree(phrase.yours, predicate(`${deed} ${thing}`))}`;
}

function tellHappening(
  story: Discourse,
  event: GameEvent & { kind: 'happening' },
  { before, bearer, which }: Telling,
): string {
  const word = EVENTS.get(event.what.word);
  if (word === undefined) return 'something happens';
  const item = story.declaredAt(event);
  const tests = event.where ? conjunctsOf(event.where) : [];
  const predicate = predicateOf(story, word, item, tests);
  const known = extract(story, tests, (node) => story.localOf(node) === item && word.subject !== 'die');
  const phrase = phraseFor(event.binding ? kindName(event.binding.type.name) : nounFor(word.subject));
  let who = { text: '', plural: false };
  let rest = tests;
  const isBearer = bearer && !event.binding && fits(bearer.type, word.subject);
  if (isBearer) who.text = story.mention(bearer, 'subject').text;
  else if (known && item && story.meaningOf(known)?.is !== 'kind') {
    who = { ...subject(story, known) };
    story.aliases.set(item, known);
  } else {
    if (known) phrase.noun = story.phraseOf(known).noun;
    if (word.subject === 'card' && word.name !== 'played') phrase.noun = word.name === 'cast' ? 'spell' : 'Hell card';
    rest = absorb(story, phrase, story.isThe(item), tests);
    const done = before ? null : byItsOwner(word, phrase, predicate);
    if (done !== null) {
      story.introduce(item, { noun: phrase.noun, isItem: true });
      return `${done}${provided(story, rest, which)}`;
    }
    who.text = one(phrase);
  }
  const happens = predicate();
  if (item && !isBearer && !story.aliases.has(item)) story.introduce(item, { noun: phrase.noun, isItem: true });
  const spared = (): Subject => {
    if (known && item && story.aliases.has(item)) return subject(story, known);
    const local = isBearer ? bearer : item;
    const name = local ? story.mention(local, 'subject') : led(word.subject === 'player' ? 'they' : 'it');
    return { ...name, plural: name.lead === 'they' };
  };
  // A reaction's event is in a sentence of its own, and its targets may come between.
  if (before)
    story.prevention = (): Clause => PREVENTIONS[word.name]?.(spared, which === 'any') ?? order('prevent', 'that');
  return `${who.text} ${before ? `would ${happens}` : agree(who.plural, happens)}${provided(story, rest, which)}`;
}

/** The one that is meant of a period that comes again and again, or null if no word would always be right. */
function whichOne(story: Discourse, event: Boundary, which: Telling['which']): string | null {
  if (which === 'each' || which === 'any') return which;
  if (event.next === true || event.edge === 'start') return 'the next';
  const first = firstToEnd(story.moment, event);
  if (first === 'this') return event.phase || event.period === 'battle' ? 'this' : 'the';
  if (which === 'the next') return first && 'the next';
  return first === 'next' && (!event.phase || isOver(story.moment, event)) ? 'the next' : 'the';
}

/** Takes out a test that names the rounds that are meant. */
function roundsNamed(story: Discourse, event: Boundary, tests: Expression[]): string | null {
  if (event.period !== 'round') return null;
  for (const [index, node] of tests.entries()) {
    const rounds = roundsOf(story, testOf(story, node));
    if (!rounds?.holds) continue;
    tests.splice(index, 1);
    return rounds.text;
  }
  return null;
}

function tellBoundary(story: Discourse, event: Boundary, { before, which, once }: Telling): ToldEvent {
  const span = event.phase ? `${capital(event.phase.key)} Phase` : event.period;
  if (before) story.prevention = (): Clause => order('skip', 'that phase');
  const tests = event.where ? conjunctsOf(event.where) : [];
  const field = extract(story, tests, (node) => story.localOf(node)?.given === 'here', ['==', 'in']);
  const [place, edge] = [field && at(story, field).text, event.edge];
  const chosen = whichOne(story, event, which);
  if (which === 'the' && event.where) {
    const holding = tests.length > 0 && `in which ${allOf(story, tests)}`;
    return { isMoment: true, text: words(`the ${edge} of the first ${span}`, place, holding) };
  }
  if (chosen === null || (which === 'the next' && event.where))
    return { isMoment: false, text: words(withArticle(span), `${edge}s`, place) + provided(story, tests, which) };
  const rounds = which === 'each' && !once ? roundsNamed(story, event, tests) : null;
  if (rounds !== null)
    return {
      isMoment: true,
      text: words(`the ${edge} of ${rounds} of each battle`, place) + provided(story, tests, which),
    };
  const isOfBattle = event.period === 'battle' || event.period === 'round';
  if (once === 'from the first' && isOfBattle && tests.length === 0)
    return { isMoment: true, text: words(`the ${edge} of the first ${span}`, place), isFirst: true };
  const text =
    words(`the ${edge} of ${once && event.period !== 'turn' && !event.phase ? 'a' : chosen} ${span}`, place) +
    provided(story, tests, which);
  return {
    isMoment: true,
    text,
    ahead: which === 'the next' && (event.phase || event.period === 'turn') ? { edge, span } : undefined,
  };
}

export function tellEvent(story: Discourse, event: GameEvent, telling: Telling): ToldEvent {
  if (event.kind === 'boundary') return tellBoundary(story, event, telling);
  return { isMoment: false, text: tellHappening(story, event, telling) };
}

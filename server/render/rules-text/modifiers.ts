/** `modify`, `forbid` and `protect`. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { isSelfProtection } from '../../compiler/cards/arcana.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { BAN_WORDS, PROTECTION_WORDS } from '../../compiler/words/choices.ts';
import { STATS, type StatWord } from '../../compiler/words/stats.ts';
import { isKindOf } from '../../compiler/words/types.ts';
import { remark, states, type Clause, type Subject } from '../../text/clauses.ts';
import { capital, inNumber, listed, signed } from '../../text/english.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import { perUnit } from './amounts.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { each, generally, many } from './phrase.ts';
import { at, belonging, subject } from './references.ts';

/** What a lasting effect is about: "your legions", with no "all". */
function affected(story: Discourse, node: Expression): Subject {
  const isGroup = story.isList(node) && story.typeOf(node) !== 'player' && story.localOf(node) === null;
  if (!isGroup && story.typeOf(node) !== 'circle') return subject(story, node);
  const phrase = story.phraseOf(node);
  const isEvery = !phrase.yours && phrase.adjectives.length + phrase.tails.length === 0;
  const name = isEvery ? led('all', many(phrase)) : generally(phrase);
  story.focus = null;
  return { ...name, plural: true };
}

function filled(template: string, amount: number): string {
  return template
    .replace('{signed}', signed(amount))
    .replace('{n}', `${Math.abs(amount)}`)
    .replace(/\{(\w+)\|(\w+)\}/, amount < 0 ? '$2' : '$1')
    .replace(/(\w+)\(s\)/, (_, noun: string) => inNumber(Math.abs(amount), noun));
}

function changes(who: Subject, { name, english }: StatWord, amount: number, rate?: string): Clause {
  const [verb = '', ...rest] = filled(english, amount).split(' ');
  // "Gets +1 to attack and attacks with" would be misread.
  return { ...states(who, verb, ...rest, rate), shares: name !== 'dice' };
}

/** What is true of a thing that has lost all of a stat. */
const WITHOUT: Partial<Record<StatWord['name'], readonly [verb: string, rest: string]>> = {
  dice: ['do', 'not attack'],
  upkeep: ['cost', 'no upkeep'],
};

export function tellModify(story: Discourse, line: Of<'modify'>): Clause {
  const stat = STATS.get(line.stat.word);
  const fixed = story.termOf(line.by)?.constant ? story.termOf(line.by)?.range : undefined;
  if (stat === undefined) return remark('something changes');
  if (fixed !== undefined) return changes(affected(story, line.subject), stat, Math.floor(fixed.min));
  const isGroup = story.isList(line.subject) && !story.isYou(line.subject);
  const removed = line.by.kind === 'unary' ? story.ownerOf(line.by.operand, stat.name) : undefined;
  const without = WITHOUT[stat.name];
  if (without && removed && story.localOf(removed) === story.declaredAt(line))
    return states(affected(story, line.subject), ...without);
  const who = isGroup ? { ...each(story.phraseOf(line.subject)), plural: false } : subject(story, line.subject);
  const item = story.declaredAt(line);
  if (isGroup) story.introduce(item, { noun: nounFor(story.typeOf(line.subject)) });
  else if (item) story.aliases.set(item, line.subject);
  const rate = perUnit(story, line.by);
  if (rate !== null) return changes(who, stat, rate.times, rate.each());
  const [sign, amount] = line.by.kind === 'unary' ? [-1, line.by.operand] : [1, line.by];
  const isTrait = stat.name === 'skulls' || stat.name === 'stars' || stat.name === 'hearts';
  const name = isTrait ? capital(stat.name) : stat.name.replace('_', ' ');
  const read = story.propertyOf(amount);
  const changed = { ...belonging(who, name, 2), plural: isTrait };
  const isItself = read?.name === stat.name && [item, story.localOf(line.subject)].includes(story.localOf(read.object));
  if (isItself && story.localOf(read.object) !== null) return states(changed, 'be', sign < 0 ? '0' : 'doubled');
  return states(changed, 'be', sign < 0 ? 'lowered' : 'raised', 'by', story.noun(amount));
}

export function tellBan(story: Discourse, line: Of<'forbid'>): Clause {
  const word = findWord(line.move, BAN_WORDS);
  const move = word?.english ?? 'act';
  if (isKindOf(story.typeOf(line.subject), 'area')) {
    const link = word?.value === 'march' ? 'into' : word?.value === 'petition' ? 'for' : 'in';
    return remark(`nobody can ${move} ${linked(at(story, line.subject), link)}`);
  }
  const who = affected(story, line.subject);
  if (who.lead === 'each') return remark(`no ${who.rest} can ${move}`);
  return { ...states(who.lead === 'all' ? { ...who, ...unled(who.rest) } : who, 'cannot', move), shares: true };
}

export function tellUnleash(story: Discourse, line: Of<'unleash'>): Clause {
  const who = affected(story, line.subject);
  return { ...states(who.lead === 'all' ? { ...who, ...unled(who.rest) } : who, 'need', 'no handler'), shares: true };
}

/** A place with another word for its "in". */
function linked({ lead, rest, text }: Words, link: string): string {
  return lead === 'in' ? `${link} ${rest}` : text;
}

/** What it means for a place to be safe from these. */
const SAFE_PLACE: Readonly<Record<string, (where: Words) => Clause>> = {
  march: (where) => remark(`only its controller can march ${linked(where, 'into')}`),
  battle: (where) => remark(`no battle is fought ${where.text}`),
};

export function tellProtection(story: Discourse, line: Of<'protect'>): Clause[] {
  if (isSelfProtection(line)) return [remark('this spell cannot be cancelled or redirected')];
  const isPlace = isKindOf(story.typeOf(line.subject), 'area');
  const special = line.from.flatMap(({ word }) => (isPlace ? (SAFE_PLACE[word]?.(at(story, line.subject)) ?? []) : []));
  const dangers = line.from
    .filter(({ word }) => !(isPlace && word in SAFE_PLACE))
    .map((name) => findWord(name, PROTECTION_WORDS)?.english ?? name.text);
  if (dangers.length === 0) return special;
  return [
    ...special,
    { ...states(affected(story, line.subject), 'be', 'immune to', listed(dangers, 'and')), shares: true },
  ];
}

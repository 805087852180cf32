/** `modify`, `forbid` and `protect`. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { isSelfProtection } from '../../compiler/cards/arcana.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { BAN_WORDS, PROTECTION_WORDS } from '../../compiler/words/choices.ts';
import { states, type Subject } from '../../compiler/words/speaker.ts';
import { STATS } from '../../compiler/words/stats.ts';
import { isKindOf } from '../../compiler/words/types.ts';
import { capital, listed, plural, signed } from '../../text/english.ts';
import { perUnit } from './amounts.ts';
import { nounFor, possessive, type Discourse } from './discourse.ts';
import { each, many, phraseOf } from './lists.ts';
import { at, noun, propertyOf, subject } from './nouns.ts';

/** What a lasting effect is about: "your legions", with no "all". */
function affected(story: Discourse, node: Expression): Subject {
  const isGroup = story.isList(node) && story.typeOf(node) !== 'player' && story.localOf(node) === null;
  if (!isGroup && story.typeOf(node) !== 'circle') return subject(story, node);
  const phrase = phraseOf(story, node);
  const text = phrase.whole?.() ?? many(phrase);
  story.focus = null;
  return { text: text === plural(phrase.noun) ? `all ${text}` : text, plural: true };
}

function filled(template: string, amount: number): string {
  return template
    .replace('{signed}', signed(amount))
    .replace('{n}', `${Math.abs(amount)}`)
    .replace(/\{(\w+)\|(\w+)\}/, amount < 0 ? '$2' : '$1')
    .replace('(s)', Math.abs(amount) === 1 ? '' : 's');
}

export function tellModify(story: Discourse, line: Of<'modify'>): string {
  const stat = STATS.get(line.stat.word);
  const fixed = story.termOf(line.by)?.constant ? story.termOf(line.by)?.range : undefined;
  if (stat === undefined) return 'something changes';
  if (fixed !== undefined) return states(affected(story, line.subject), filled(stat.english, Math.floor(fixed.min)));
  const isGroup = story.isList(line.subject) && !story.isYou(line.subject);
  const who = isGroup ? { text: each(phraseOf(story, line.subject)), plural: false } : subject(story, line.subject);
  const item = story.declaredAt(line);
  if (isGroup) story.introduce(item, { noun: nounFor(story.typeOf(line.subject)) });
  else if (item) story.aliases.set(item, line.subject);
  const rate = perUnit(story, line.by);
  if (rate !== null) return `${states(who, filled(stat.english, rate.times))} ${rate.each()}`;
  const [sign, amount] = line.by.kind === 'unary' ? [-1, line.by.operand] : [1, line.by];
  const name = /^(skulls|stars|hearts)$/.test(stat.name) ? capital(stat.name) : stat.name.replace('_', ' ');
  const read = propertyOf(story, amount);
  const pronoun = { you: 'your', they: 'their', it: 'its', he: 'his' }[who.text];
  const whose = pronoun ?? (who.text.split(' ').length <= 2 && possessive(who.text));
  const changed = { text: whose ? `${whose} ${name}` : `the ${name} of ${who.text}`, plural: /[^u]s$/.test(name) };
  const isItself = read?.name === stat.name && [item, story.localOf(line.subject)].includes(story.localOf(read.object));
  if (isItself && story.localOf(read.object) !== null) return states(changed, sign < 0 ? 'be 0' : 'be doubled');
  return states(changed, `be ${sign < 0 ? 'lowered' : 'raised'} by ${noun(story, amount)}`);
}

export function tellBan(story: Discourse, line: Of<'forbid'>): string {
  const word = findWord(line.move, BAN_WORDS);
  const move = word?.english ?? 'act';
  if (isKindOf(story.typeOf(line.subject), 'area')) {
    const link = word?.value === 'march' ? 'into ' : word?.value === 'petition' ? 'for ' : 'in ';
    return `nobody can ${move} ${at(story, line.subject).replace(/^in /, link)}`;
  }
  const who = affected(story, line.subject).text;
  return who.startsWith('each ')
    ? `no ${who.slice('each '.length)} can ${move}`
    : `${who.replace(/^all /, '')} cannot ${move}`;
}

/** What it means for a place to be safe from these. */
const SAFE_PLACE: Readonly<Record<string, (where: string) => string>> = {
  march: (where) => `only its controller can march ${where.replace(/^in /, 'into ')}`,
  battle: (where) => `no battle is fought ${where}`,
};

export function tellProtection(story: Discourse, line: Of<'protect'>): string[] {
  if (isSelfProtection(line)) return ['this spell cannot be cancelled or redirected'];
  const isPlace = isKindOf(story.typeOf(line.subject), 'area');
  const special = line.from.flatMap(({ word }) => (isPlace ? (SAFE_PLACE[word]?.(at(story, line.subject)) ?? []) : []));
  const dangers = line.from
    .filter(({ word }) => !(isPlace && word in SAFE_PLACE))
    .map((name) => findWord(name, PROTECTION_WORDS)?.english ?? name.text);
  if (dangers.length === 0) return special;
  return [...special, states(affected(story, line.subject), `be immune to ${listed(dangers, 'and')}`)];
}

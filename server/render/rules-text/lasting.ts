/** Lasting effects, and the blocks that hold them. */
import type { Expression, GameEvent, LastingEffect, SpellLine, Statement } from '../../../grammar/syntax/index.ts';
import { isSelfProtection } from '../../compiler/cards/arcana.ts';
import type { Of } from '../../compiler/cards/statements.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { BAN_WORDS, PROTECTION_WORDS } from '../../compiler/words/choices.ts';
import { SCOPED } from '../../compiler/words/givens.ts';
import { states, type Subject } from '../../compiler/words/speaker.ts';
import { STATS } from '../../compiler/words/stats.ts';
import { counted, perUnit } from './amounts.ts';
import { condition } from './conditions.ts';
import { tellTargets } from './decisions.ts';
import { nounFor, possessive, type Discourse } from './discourse.ts';
import { capital, counterName, isOrder, oneClause, plural, series, signed, words } from './english.ts';
import { tellEvent } from './events.ts';
import { each, many, phraseOf } from './lists.ts';
import { usesOf } from './names.ts';
import { noun, propertyOf, subject } from './nouns.ts';
import { tellBlock } from './statements.ts';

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

function tellModify(story: Discourse, line: Of<'modify'>): string {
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

/** The first clause joins its opening, and the others are sentences of their own. */
function opened(opening: string, clauses: readonly string[], joiner: string = ', '): string[] {
  const [first = 'nothing happens', ...rest] = clauses;
  return [`${opening}${joiner}${first}`, ...rest];
}

function tellTrigger(story: Discourse, line: Of<'on' | 'before' | 'atNext'>): string[] {
  const isNext = line.kind === 'atNext';
  const [only] = line.body.lines.length === 1 ? line.body.lines : [];
  const isOnceInside =
    !isNext && (only?.kind === 'oncePerTurn' || (only?.kind === 'may' && only.oncePerTurn && !only.otherwise));
  const once = isOnceInside || (!isNext && line.oncePerTurn);
  const isLast =
    isNext || line.body.lines.some((each) => each.kind === 'discard' && story.localOf(each.subject)?.given === 'card');
  story.changeSubject();
  const { isMoment, text } = tellEvent(story, line.event, {
    before: line.kind === 'before',
    which: isLast ? 'the next' : 'each',
  });
  const opening = isMoment ? 'at' : isLast ? 'the next time' : once ? 'when' : 'whenever';
  const [first = 'nothing happens', ...rest] = tellBlock(story, line.body);
  // "Then" shows that a later sentence still belongs to the trigger.
  const later = rest.map((clause) => (isOrder(clause) ? `then ${clause}` : clause));
  const deed = isOnceInside ? first.replace(/^once per turn, /, '') : first;
  return opened(words(once && 'once per turn,', opening, text), [deed, ...later]);
}

/** The requirement, targets and effect of an Arcana card or an action. `verb` is how it is put to use. */
export function tellSpell(story: Discourse, lines: readonly (SpellLine | Statement)[], verb: string): string[] {
  const targets = lines.filter((line) => line.kind === 'target');
  const conditions = lines.flatMap((line) => (line.kind === 'requires' ? [line.condition] : []));
  const isLate = (node: Expression): boolean =>
    targets.some(({ name }) => usesOf(story, story.declaredAt(name), node) > 0);
  const gate = (nodes: Expression[]): string[] =>
    nodes.length === 0 ? [] : [`${verb} only if ${nodes.map((node) => condition(story, node)).join(' and ')}`];
  const early = gate(conditions.filter((node) => !isLate(node)));
  story.changeSubject();
  const chosen = [...early, ...tellTargets(story, targets), ...gate(conditions.filter(isLate))];
  const cost = lines.find((line) => line.kind === 'cost')?.amount;
  const price = cost && !story.termOf(cost)?.constant ? [`this costs ${counted(story, cost, 'soul')}`] : [];
  const statements = lines.flatMap((line) =>
    line.kind === 'effect'
      ? line.body.lines
      : line.kind === 'target' || line.kind === 'cost' || line.kind === 'requires'
        ? []
        : [line],
  );
  return [...chosen, ...price, ...tellBlock(story, { lines: statements })];
}

function tellAction(story: Discourse, line: Of<'action'>): string[] {
  const cost = line.body.lines.find((each) => each.kind === 'cost')?.amount;
  const price =
    cost && story.termOf(cost)?.constant && story.numberOf(cost) !== 0 && `for ${counted(story, cost, 'soul')}`;
  const terms = [
    `${line.free ? 'free action' : 'action'} “${line.name.text}”`,
    line.oncePerTurn && 'once per turn',
    price,
  ].filter(Boolean);
  story.changeSubject();
  const isOwnHolder = story.card?.kind === 'arcana' && story.card.parts.some(({ span }) => span === line);
  const told = opened(terms.join(', '), tellSpell(story, line.body.lines, 'use'), ': ');
  return isOwnHolder ? ['keep this card in play', ...told] : told;
}

export function tellLasting(story: Discourse, line: LastingEffect): string[] {
  switch (line.kind) {
    case 'modify':
      return [tellModify(story, line)];
    case 'forbid': {
      const who = affected(story, line.subject);
      const move = findWord(line.move, BAN_WORDS)?.english ?? 'act';
      return [
        who.text.startsWith('each ')
          ? `no ${who.text.slice('each '.length)} can ${move}`
          : `${who.text.replace(/^all /, '')} cannot ${move}`,
      ];
    }
    case 'protect':
      if (isSelfProtection(line)) return ['this spell cannot be cancelled or redirected'];
      return [
        states(
          affected(story, line.subject),
          `be immune to ${series(
            line.from.map((name) => findWord(name, PROTECTION_WORDS)?.english ?? name.text),
            'and',
          )}`,
        ),
      ];
    case 'while':
      return [
        `while ${condition(story, line.condition)}, ${oneClause(tellBlock(story, line.body)).replaceAll('; then ', '; ')}`,
      ];
    case 'on':
    case 'before':
      return tellTrigger(story, line);
    case 'counter': {
      const name = counterName(line.name.text);
      const count = line.amount?.value ?? 0;
      return count === 0 ? [] : [`${story.ownName()} starts with ${count} ${count === 1 ? name : plural(name)}`];
    }
    case 'action':
      return tellAction(story, line);
    case 'manual':
      return [line.text.text];
  }
}

function until(story: Discourse, event: GameEvent, bearer: ReturnType<Discourse['declaredAt']> = null): string {
  if (event.kind === 'boundary' && event.period === 'game') return 'for the rest of the game';
  if (event.kind === 'boundary' && event.period === 'battle' && event.edge === 'end' && !event.where)
    return 'for the rest of this battle';
  return story.within(() => `until ${tellEvent(story, event, { which: 'the', bearer }).text}`);
}

export function tellHolder(story: Discourse, node: Of<'until' | 'attach' | 'atNext'>): string[] {
  if (node.kind === 'atNext')
    return [
      oneClause(tellTrigger(story, node))
        .replace('; then then ', '; then ')
        .replace(/^at the start of the next turn, at the (start|end) of the next /, "at the $1 of next turn's "),
    ];
  if (node.kind === 'until') {
    const opening = until(story, node.event);
    const clause = `${opening}, ${oneClause(tellBlock(story, node.body)).replaceAll('; then ', '; ')}`;
    return [
      clause
        .replace(/^until the end of the turn, once per turn/, 'once this turn')
        .replace(/^(for the rest of this battle, [^,]*) in this battle/, '$1 in it'),
    ];
  }
  const bearer = story.declaredAt(node);
  const name = story.isList(node.bearer) ? each(phraseOf(story, node.bearer)) : noun(story, node.bearer);
  const fixed = story.localOf(node.bearer)?.given === 'caster' ? SCOPED.caster.english : undefined;
  if (bearer?.given === 'bearer') story.introduce(bearer, { noun: nounFor(story.typeOf(node.bearer)), fixed });
  const { card } = story;
  const head = `attach ${card?.kind === 'arcana' || card?.kind === 'hell' ? 'this card' : 'a marker'} to ${name}`;
  const isAllThatLasts = card?.kind === 'arcana' && card.parts.length === 1 && !story.isList(node.bearer);
  if (node.until?.kind !== 'happening' || !isAllThatLasts)
    return [words(head, node.until && until(story, node.until, bearer)), ...tellBlock(story, node.body)];
  const held = tellBlock(story, node.body);
  story.changeSubject();
  return [head, ...held, `discard this card when ${tellEvent(story, node.until, { which: 'the', bearer }).text}`];
}

/** Lasting effects, and the blocks that hold them. */
import type { Expression, GameEvent, LastingEffect, SpellLine, Statement } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { SCOPED } from '../../compiler/words/givens.ts';
import { counterName, isOrder, oneClause, plural, words } from '../../text/english.ts';
import { counted } from './amounts.ts';
import { condition } from './conditions.ts';
import { tellTargets } from './decisions.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { tellEvent } from './events.ts';
import { each, phraseOf } from './lists.ts';
import { tellBan, tellModify, tellProtection } from './modifiers.ts';
import { usesOf } from './names.ts';
import { noun } from './nouns.ts';
import { tellBlock } from './statements.ts';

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
    case 'forbid':
      return [tellBan(story, line)];
    case 'protect':
      return tellProtection(story, line);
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

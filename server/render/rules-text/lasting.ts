/** Lasting effects, and the blocks that hold them. */
import type { Expression, GameEvent, LastingEffect, SpellLine, Statement } from '../../../grammar/syntax/index.ts';
import { walk } from '../../../grammar/walk.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { isDuration } from '../../compiler/cards/durations.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { NOTHING_HAPPENS, oneClause, opened, openedFirst, order, remark, together } from '../../text/clauses.ts';
import type { Clause } from '../../text/clauses.ts';
import { printedCounter, withoutStop, words } from '../../text/english.ts';
import { amountText, led, unled, type Words } from '../../text/phrases.ts';
import { counted } from './amounts.ts';
import { inRounds, roundsOf } from './battles.ts';
import { tellBorder } from './borders.ts';
import { allOf, whileOpening } from './conditions.ts';
import { tellTargets } from './decisions.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { atEachOf, tellDuration } from './durations.ts';
import { tellEdict } from './edicts.ts';
import { tellEvent } from './events.ts';
import { tellBan, tellModify, tellProtection, tellUnleash } from './modifiers.ts';
import { during, firstToEnd, momentOf } from './moments.ts';
import { operandOf, usesOf } from './names.ts';
import { each } from './phrase.ts';
import { testOf } from './relations.ts';
import { tellWording } from './wordings.ts';

/** "for each player", where the limit is on what the event is about or on its owner. */
function eachKeeper(story: Discourse, event: GameEvent, keeper: Expression): string | null {
  const isItem = story.isThe(story.declaredAt(event));
  if (isItem(story.ownerOf(keeper, 'owner', 'controller', 'roller'))) return 'for each player';
  return isItem(keeper) ? `for each ${nounFor(story.typeOf(keeper))}` : null;
}

export function onceFor(story: Discourse, keeper: Expression): Words {
  return unled(`once per turn for ${story.noun(keeper)}`);
}

/** Whether what begins here may have missed a battle of this turn. */
function mayFollowBattle({ card, moment }: Discourse): boolean {
  return moment.phase === 'combat' || (moment.phase === null && card?.kind === 'arcana');
}

function tellTrigger(story: Discourse, line: Of<'on' | 'before' | 'atNext'>, isInline: boolean = false): Clause[] {
  const isNext = line.kind === 'atNext';
  const [only] = line.body.lines.length === 1 ? line.body.lines : [];
  const isOnceInside =
    !isNext &&
    ((only?.kind === 'oncePerTurn' && !only.onceFor) || (only?.kind === 'may' && only.oncePerTurn && !only.otherwise));
  const keeper = isNext ? undefined : line.onceFor;
  const forEach = keeper && eachKeeper(story, line.event, keeper);
  const once = isOnceInside || (!isNext && line.oncePerTurn && forEach !== null);
  const isLast =
    isNext || line.body.lines.some((each) => story.localOf(operandOf(each, 'discarded'))?.given === 'card');
  story.changeSubject();
  const which = isLast ? 'the next' : 'each';
  // An offer that is declined comes again, so it is not tied to the first.
  const isFromFirst = !keeper && !(isOnceInside && only.kind === 'may') && !mayFollowBattle(story);
  const seen = isFromFirst ? 'from the first' : 'from any';
  const telling = { before: line.kind === 'before', which, once: once && !isLast ? seen : undefined } as const;
  const { isMoment, text, ahead, isFirst } = tellEvent(story, line.event, telling);
  const opening = isMoment ? 'at' : isLast ? 'the next time' : once ? 'when' : 'whenever';
  const limit = keeper && !forEach ? [onceFor(story, keeper)] : [];
  const body = story.atMoment(momentOf(line.event), () => story.tellBlock(line.body.lines));
  const [first = NOTHING_HAPPENS, ...rest] = isInline ? [oneClause(body)] : body;
  const own = isOnceInside && first.openers[0]?.lead === 'once per turn' ? first.openers.slice(1) : first.openers;
  const openers = [
    ...(once ? [led(isFirst ? 'each turn' : 'once per turn', forEach ?? '')] : []),
    { ...unled(`${opening} ${text}`), ahead },
    ...limit,
    ...own,
  ];
  // "Then" shows that a later sentence still belongs to the trigger.
  const later = rest.map((clause) => {
    const [opener] = clause.openers;
    const isOwnStep = clause.isStep && opener?.lead !== 'in any case' && opener?.lead !== 'on';
    return isOwnStep ? opened({ ...led('then'), mark: opener ? undefined : '' }, clause) : clause;
  });
  return [{ ...first, openers }, ...later];
}

/** The requirement, targets and effect of an Arcana card or an action. `verb` is how it is put to use. */
export function tellSpell(story: Discourse, lines: readonly (SpellLine | Statement)[], verb: string): Clause[] {
  const targets = lines.filter((line) => line.kind === 'target');
  const conditions = lines.flatMap((line) => (line.kind === 'requires' ? [line.condition] : []));
  const isLate = (node: Expression): boolean =>
    targets.some(({ name }) => usesOf(story, story.declaredAt(name), node) > 0);
  const gate = (nodes: Expression[]): Clause[] =>
    nodes.length === 0 ? [] : [{ ...remark(`only if ${allOf(story, nodes)}`), verb }];
  const early = gate(conditions.filter((node) => !isLate(node)));
  story.changeSubject();
  const chosen = [...early, ...tellTargets(story, targets), ...gate(conditions.filter(isLate))];
  const cost = lines.find((line) => line.kind === 'cost')?.amount;
  const price = cost && !story.termOf(cost)?.constant ? [remark(`this costs ${counted(story, cost, 'soul')}`)] : [];
  const statements = lines.flatMap((line) =>
    line.kind === 'effect'
      ? line.body.lines
      : line.kind === 'target' || line.kind === 'cost' || line.kind === 'requires'
        ? []
        : [line],
  );
  return [...chosen, ...price, ...story.tellBlock(statements)];
}

function tellAction(story: Discourse, line: Of<'action'>): Clause[] {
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
  const { casterName } = story;
  story.casterName = led('the', 'acting daemon');
  const told = openedFirst(
    { ...unled(terms.join(', ')), mark: ':' },
    story.atMoment(during('action'), () => tellSpell(story, line.body.lines, 'use')),
  );
  story.casterName = casterName;
  return isOwnHolder ? [remark('keep this card in play'), ...told] : told;
}

/**
 * What an `until` or a `while` holds, as clauses that each take its opening. Effects with no block share one, and each
 * trigger has its own, so that none seems to be a step of another.
 */
function tellHeld(story: Discourse, lines: readonly Statement[]): Clause[] {
  const runs: Statement[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && [line, ...last].every((each) => !('body' in each))) last.push(line);
    else runs.push([line]);
  }
  const clauses = runs.flatMap((run) => {
    const [first] = run;
    if (first?.kind === 'on' || first?.kind === 'before') return story.within(() => tellTrigger(story, first, true));
    const told = story.tellBlock(run);
    if (told.length === 0 || first?.kind === 'while') return told;
    return first && 'body' in first ? oneClause(told) : together(told);
  });
  return clauses.length > 0 ? clauses : [NOTHING_HAPPENS];
}

export function tellLasting(story: Discourse, line: LastingEffect): Clause[] {
  switch (line.kind) {
    case 'modify':
      return [tellModify(story, line)];
    case 'forbid':
      return [tellBan(story, line)];
    case 'protect':
      return tellProtection(story, line);
    case 'victory':
    case 'noCircleVictory':
    case 'reverseTrack':
    case 'keepAspect':
      return [tellEdict(story, line)];
    case 'link':
    case 'wall':
      return [tellBorder(story, line)];
    case 'unleash':
      return [tellUnleash(story, line)];
    case 'while': {
      const opening = unled(whileOpening(story, line.condition));
      return tellHeld(story, line.body.lines).map((clause) => opened(opening, clause));
    }
    case 'on':
    case 'before':
      return tellTrigger(story, line);
    case 'counter': {
      const amount = amountText({ count: line.amount?.value ?? 0, unit: printedCounter(line.name.text), rest: '' });
      return line.amount?.value ? [remark(`${story.ownName()} starts with ${amount}`)] : [];
    }
    case 'action':
      return tellAction(story, line);
    case 'worded': {
      const wording = (story.telling.at(-1) ?? story.card)?.wordings.get(line);
      return wording ? tellWording(story, wording) : story.tellBlock(line.body.lines);
    }
    case 'manual':
      return [remark(withoutStop(line.text.text))];
  }
}

function isEndOf(period: string, event: GameEvent): boolean {
  return (
    event.kind === 'boundary' && event.period === period && event.edge === 'end' && !event.where && !event.duration
  );
}

function until(story: Discourse, event: GameEvent, bearer: Local | null = null): string {
  if (isDuration(event)) return tellDuration(story, event);
  if (event.kind === 'boundary' && event.period === 'game') return 'for the rest of the game';
  if (event.kind === 'boundary' && isEndOf('battle', event))
    return firstToEnd(story.moment, event) === 'next'
      ? 'until a battle or this turn ends'
      : 'for the rest of this battle';
  return story.within(() => `until ${tellEvent(story, event, { which: 'the', bearer }).text}`);
}

/** The last mention of the battle in the words that follow "for the rest of this battle". */
function battleEcho(story: Discourse, lines: readonly Statement[]): Expression | null {
  let echo: Expression | null = null;
  for (const line of lines.slice(0, lines.length === 2 && !('body' in (lines[0] ?? {})) ? 2 : 1))
    walk(line, (node, around) => {
      if (node.kind === 'name' && story.localOf(node)?.given === 'here' && around.every(({ kind }) => kind !== 'block'))
        echo = node;
    });
  return echo;
}

/** One opening for the rest of this battle and the only `while` in it, where that names rounds. */
function roundsOfThisBattle(story: Discourse, { event, body }: Of<'until'>): Clause[] | null {
  const [only, other] = body.lines;
  if (other || only?.kind !== 'while' || event.kind !== 'boundary' || !isEndOf('battle', event)) return null;
  const rounds = roundsOf(story, testOf(story, only.condition));
  if (!rounds?.holds || firstToEnd(story.moment, event) !== 'this') return null;
  story.battleEcho = battleEcho(story, only.body.lines);
  return tellHeld(story, only.body.lines).map((clause) => opened(unled(inRounds(rounds, 'this battle')), clause));
}

function tellUntil(story: Discourse, { event, body }: Of<'until'>): Clause[] {
  const opening = unled(until(story, event));
  if (isEndOf('battle', event) && story.moment.inBattle) story.battleEcho = battleEcho(story, body.lines);
  const repeated = isDuration(event) && atEachOf(story, event, body.lines);
  const isThisTurn = isEndOf('turn', event) && !(event.kind === 'boundary' && event.next);
  return tellHeld(story, body.lines).map((clause, at) => {
    const [first, ...others] = clause.openers;
    if (repeated) return { ...clause, openers: [unled(repeated), ...others] };
    if (isThisTurn && first?.lead === 'once per turn')
      return { ...clause, openers: [unled(words('once this turn', first.rest)), ...others] };
    if (isThisTurn && first?.lead === 'each turn') return { ...clause, openers: [unled('this turn'), ...others] };
    // Its event may have brought in a thing, which a second telling would bring in anew.
    return opened(at > 0 && event.kind === 'happening' ? unled('until then') : opening, clause);
  });
}

function tellAtNext(story: Discourse, node: Of<'atNext'>): Clause {
  const whole = oneClause(tellTrigger(story, node, true));
  const [outer, inner, ...others] = whole.openers;
  const waitsForNextTurn =
    outer?.ahead?.span === 'turn' && (outer.ahead.edge === 'start' || story.moment.ending !== 'turn');
  if (!waitsForNextTurn || !inner?.ahead || node.body.lines.length > 1) return whole;
  const { edge, span } = inner.ahead;
  const turn = edge === 'start' && outer.ahead.edge === 'start' ? 'the turn after next' : 'the next turn';
  const opener = unled(`at the ${edge} of ${span === 'turn' ? turn : `next turn's ${span}`}`);
  return { ...whole, openers: [opener, ...others] };
}

export function tellHolder(story: Discourse, node: Of<'until' | 'attach' | 'atNext'>): Clause[] {
  if (node.kind === 'atNext') return [tellAtNext(story, node)];
  if (node.kind === 'until') return roundsOfThisBattle(story, node) ?? tellUntil(story, node);
  const bearer = story.declaredAt(node);
  const name = story.isList(node.bearer) ? each(story.phraseOf(node.bearer)).text : story.noun(node.bearer);
  const fixed = story.localOf(node.bearer)?.given === 'caster' ? story.casterName : undefined;
  if (bearer?.given === 'bearer') story.introduce(bearer, { noun: nounFor(story.typeOf(node.bearer)), fixed });
  const { card } = story;
  const head = `${card?.kind === 'arcana' || card?.kind === 'hell' ? 'this card' : 'a marker'} to ${name}`;
  const isAllThatLasts = card?.kind === 'arcana' && card.parts.length === 1 && !story.isList(node.bearer);
  if (node.until?.kind !== 'happening' || !isAllThatLasts)
    return [order('attach', head, node.until && until(story, node.until, bearer)), ...story.tellBlock(node.body.lines)];
  const held = story.tellBlock(node.body.lines);
  story.changeSubject();
  const { text } = tellEvent(story, node.until, { which: 'the', bearer });
  return [order('attach', head), ...held, order('discard', 'this card when', text)];
}

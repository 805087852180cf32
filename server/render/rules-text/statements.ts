/** Statements as clauses. Each clause of a card's outermost block becomes a sentence. */
import type { Block, Statement } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { allLines } from '../../compiler/cards/counter-names.ts';
import { isLasting } from '../../compiler/cards/lasting.ts';
import { isPlainEffect } from '../../compiler/words/effects/index.ts';
import {
  isConditional,
  isOrder,
  joined,
  oneClause,
  opened,
  openedFirst,
  order,
  remark,
  unsaidSubject,
  withSharedSubjects,
} from '../../text/clauses.ts';
import type { Clause, Sequel } from '../../text/clauses.ts';
import { isCrowded, listed } from '../../text/english.ts';
import { amountText, led, unled, type Words } from '../../text/phrases.ts';
import { amountOf, diceName, eachOf, perItem } from './amounts.ts';
import { condition } from './conditions.ts';
import { tellChoose, tellChooseOne, tellMay } from './decisions.ts';
import type { Discourse } from './discourse.ts';
import { tellEffect } from './effects.ts';
import { onceFor, tellHolder, tellLasting } from './lasting.ts';
import { destroyedBy, isAbout, tellDo, tellLet, tellSet } from './names.ts';
import { onOutcome, rollOf, under, withPreludes } from './rolls.ts';

/** What follows an `if` that stops is its `else`. */
function withoutEarlyExit(lines: readonly Statement[]): readonly Statement[] {
  const at = lines.findIndex(
    (line) => line.kind === 'if' && !line.otherwise && line.body.lines.at(-1)?.kind === 'stop',
  );
  const exit = lines[at];
  if (exit?.kind !== 'if' || at === lines.length - 1 || lines.length > 20) return lines;
  return [...lines.slice(0, at), { ...exit, otherwise: { ...exit.body, lines: lines.slice(at + 1) } }];
}

/** Its last branch would seem to go on into the next sentence. */
function hasBranches(line: Statement | undefined): boolean {
  if (line === undefined) return false;
  const isForked =
    line.kind === 'if' || line.kind === 'may'
      ? Boolean(line.otherwise?.lines.length)
      : line.kind === 'chooseOne' || line.kind === 'table';
  return isForked && allLines([line]).every(({ kind }) => kind !== 'stop');
}

/** "Note your hand and their hand." */
function withNotesJoined(clauses: readonly Clause[]): Clause[] {
  const isNote = (clause?: Clause): clause is Clause =>
    clause?.verb === 'note' && isOrder(clause) && clause.sequel.length === 0 && !isCrowded(clause.rest);
  const merged: Clause[] = [];
  for (const clause of clauses) {
    const last = merged.at(-1);
    if (isNote(last) && isNote(clause)) merged.splice(-1, 1, joined(last, ' and ', remark(clause.rest)));
    else merged.push(clause);
  }
  return merged;
}

export function tellLines(story: Discourse, written: readonly Statement[]): Clause[] {
  const lines = withoutEarlyExit(written);
  const clauses = story.within(() =>
    lines.flatMap((line, index) => {
      const isAfterBranches = hasBranches(lines[index - 1]);
      if (isAfterBranches) story.changeSubject();
      story.lastNamed = null;
      story.justDestroyed = destroyedBy(story, lines[index - 2], lines[index - 1]);
      const { focus, mentions } = story;
      const told = tell(story, line, lines.slice(index + 1, index + 20));
      // "It" does not reach over a sentence about something else, or from one ability to the next.
      const isPassedOver = told.length > 0 && story.focus === focus && story.mentions === mentions;
      if (isPassedOver || (story.focus?.given === 'self' && isLasting(line))) story.focus = null;
      return told.map((clause, at) => {
        if (at > 0 || index === 0) return clause;
        return { ...(isAfterBranches ? opened(led('in any case'), clause) : clause), isStep: true };
      });
    }),
  );
  return lines.every(isLasting) ? withSharedSubjects(clauses) : withNotesJoined(clauses);
}

function passively(story: Discourse, block: Block<Statement>): Clause {
  const { prefersPassive } = story;
  story.prefersPassive = true;
  const clause = story.tellInline(block);
  story.prefersPassive = prefersPassive;
  return clause;
}

function tellOtherwise(
  story: Discourse,
  { otherwise }: Of<'if'>,
  opener: () => Words = () => led('otherwise'),
): Clause[] {
  if (otherwise === undefined || otherwise.lines.length === 0) return [];
  const opening = opener();
  const clauses = story.tellBlock(otherwise.lines);
  const isChain = otherwise.lines.length === 1 && otherwise.lines[0]?.kind === 'if';
  return openedFirst(opening, isChain ? clauses : [oneClause(clauses)]);
}

function tellIf(story: Discourse, node: Of<'if'>, repeated?: () => Words): Clause[] {
  const roll = rollOf(story, node.condition);
  if (roll === null) {
    const told = under(story, () => led('if', condition(story, node.condition)), node.body);
    // After a condition inside this one, "otherwise" could answer either.
    const isNested =
      !story.termOf(node.condition)?.chance && isConditional({ ...told, openers: told.openers.slice(1) });
    const instead = (): Words => led('if', `instead ${condition(story, node.condition, true)}`);
    return [told, ...tellOtherwise(story, node, isNested ? instead : undefined)];
  }
  const [rolling, rival] = roll.orders();
  if (rolling) story.overshadowNumbers();
  const first = rolling && repeated ? { ...rolling, rest: `${rolling.rest} for ${repeated().text}` } : rolling;
  const result = onOutcome(roll.outcome(), passively(story, node.body));
  const told = !first ? [result] : rival ? [joined(first, ', then ', rival), result] : [joined(first, ': ', result)];
  return [...told, ...tellOtherwise(story, node)];
}

/** The deeds of "each player", who is named only once: "each player chooses a card and discards it". */
function asOneDoer(whole: Clause, isChoice: boolean): Clause {
  const sequel = whole.sequel.map((next): Sequel => {
    if (next.joint !== ' and ') return next;
    if (next.subject?.lead === 'they') return unsaidSubject(next, false);
    const active = isChoice && next.subject?.lead === 'it' && next.active;
    return active ? unsaidSubject({ ...next, verb: active, rest: 'it' }, false) : next;
  });
  return { ...whole, sequel };
}

function tellFor(story: Discourse, node: Of<'for'>): Clause {
  const local = story.declaredAt(node.name);
  const { lines } = node.body;
  const [first] = lines;
  const { noun: name } = story.phraseOf(node.list);
  let items = unled('');
  const bringIn = (): Words => {
    items = eachOf(story, node.list);
    story.group = null;
    story.introduce(local, { noun: name, isItem: true });
    story.person = null;
    return items;
  };
  if (lines.length === 1 && first?.kind === 'if' && rollOf(story, first.condition)?.isPlain)
    return oneClause(tellIf(story, first, bringIn));
  if (
    lines.length <= 2 &&
    isAbout(story, first, local) &&
    !story.termOf(node.list)?.chance &&
    lines.every((line) => line === first || isPlainEffect(line))
  ) {
    story.introduce(local, { noun: name, introduce: () => eachOf(story, node.list) });
    return asOneDoer(passively(story, node.body), first?.kind === 'choose');
  }
  const clause = under(story, () => unled(`for ${bringIn().text}`), node.body);
  const { openers, subject } = clause;
  // "For each player, that player draws" is "each player draws".
  const isEcho = name === 'player' && openers.length === 1 && subject?.lead === 'that' && subject.rest === name;
  return isEcho ? { ...clause, openers: [], subject: { ...subject, ...items } } : clause;
}

function tellTable(story: Discourse, { value, rows }: Of<'table'>): Clause[] {
  const head =
    value.kind === 'dice'
      ? order('roll', diceName(value))
      : withPreludes(story, () => order('take', story.noun(value)));
  if (story.localOf(value) === null) story.overshadowNumbers();
  const { focus, person } = story;
  const told = rows.lines.map(({ ranges, body }) => {
    Object.assign(story, { focus, person });
    const faces = ranges.flatMap(({ from, to }) =>
      !to ? [from.digits] : to.value === from.value + 1 ? [from.digits, to.digits] : [`${from.digits} to ${to.digits}`],
    );
    return onOutcome(led('on', listed(faces, 'or') || 'anything else'), passively(story, body));
  });
  return [head, ...told];
}

function tellRepeat(story: Discourse, node: Of<'repeat'>): Clause {
  const rate = perItem(story, node.count);
  if (rate?.times === 1) return under(story, () => unled(rate.each()), node.body);
  const times = (): string => {
    const amount = amountOf(story, node.count, 'time');
    const word = { 1: 'once', 2: 'twice', 'equal to': 'as many times as' }[amount.count as string];
    return word ? `${word}${amount.rest}` : amountText(amount);
  };
  return joined(
    withPreludes(story, () => remark(`do this ${times()}`)),
    ': ',
    story.tellInline(node.body),
  );
}

/** `later` is the lines that follow it in its block. */
function tell(story: Discourse, node: Statement, later: readonly Statement[]): Clause[] {
  if (isPlainEffect(node)) return tellEffect(story, node);
  switch (node.kind) {
    case 'let':
      return tellLet(story, node, later);
    case 'set':
      return [withPreludes(story, () => tellSet(story, node))];
    case 'if':
      return tellIf(story, node);
    case 'for':
      return [story.within(() => tellFor(story, node))];
    case 'repeat':
      return [tellRepeat(story, node)];
    case 'do':
      return tellDo(story, node);
    case 'wording':
      return [];
    case 'stop':
      return [order('stop')];
    case 'oncePerTurn':
      return [opened(node.onceFor ? onceFor(story, node.onceFor) : led('once per turn'), story.tellInline(node.body))];
    case 'may':
      return tellMay(story, node);
    case 'chooseOne':
      return tellChooseOne(story, node);
    case 'choose':
      return [withPreludes(story, () => tellChoose(story, node))];
    case 'table':
      return tellTable(story, node);
    case 'until':
    case 'attach':
    case 'atNext':
      return story.within(() => tellHolder(story, node));
    default:
      return story.within(() => tellLasting(story, node));
  }
}

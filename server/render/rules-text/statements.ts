/** Statements as clauses. Each clause of a card's outermost block becomes a sentence. */
import type { Block, Expression, Statement } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { allLines } from '../../compiler/cards/counter-names.ts';
import { isLasting } from '../../compiler/cards/lasting.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { EFFECTS, isPlainEffect } from '../../compiler/words/effects/index.ts';
import { agree } from '../../compiler/words/speaker.ts';
import { listed, oneClause, withSharedSubjects, words } from '../../text/english.ts';
import { counted, diceName, eachOf, perItem } from './amounts.ts';
import { condition } from './conditions.ts';
import { tellChoose, tellChooseOne, tellMay } from './decisions.ts';
import type { Discourse } from './discourse.ts';
import { tellHolder, tellLasting } from './lasting.ts';
import { phraseOf } from './lists.ts';
import { tellDo, tellLet, tellSet } from './names.ts';
import { noun, propertyOf, speakerOf } from './nouns.ts';
import { onOutcome, rollOf } from './rolls.ts';

/** Tells something, after the rolls that it turns out to need. */
export function withPreludes(story: Discourse, tell: () => string, joiner: string = ' and '): string {
  const outer = story.preludes.splice(0);
  const clause = tell();
  const rolls = story.preludes.splice(0, Infinity, ...outer);
  if (rolls.length > 1) return `${rolls.join(', then ')}; ${clause.replace('the roll', 'the first roll')}`;
  return rolls.length === 0
    ? clause
    : `${rolls[0]}${clause.includes(' and ') || /^(if|for|that|each|the)/.test(clause) ? '; ' : joiner}${clause}`;
}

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

export function tellBlock(story: Discourse, block: { readonly lines: readonly Statement[] }): string[] {
  const lines = withoutEarlyExit(block.lines);
  const clauses = story.within(() =>
    lines.flatMap((line, index) => {
      const isAfterBranches = hasBranches(lines[index - 1]);
      if (isAfterBranches) story.changeSubject();
      const told = tell(story, line, lines.slice(index + 1, index + 20));
      return told.map((clause, at) => (isAfterBranches && at === 0 ? `in any case, ${clause}` : clause));
    }),
  );
  return lines.every(isLasting) ? withSharedSubjects(clauses) : clauses;
}

export function tellInline(story: Discourse, block: Block<Statement>): string {
  return oneClause(tellBlock(story, block));
}

function passively<Result>(story: Discourse, tell: () => Result): Result {
  const { prefersPassive } = story;
  story.prefersPassive = true;
  const result = tell();
  story.prefersPassive = prefersPassive;
  return result;
}

function tellAfterRoll(story: Discourse, block: Block<Statement>): string {
  return passively(story, () => tellInline(story, block));
}

function tellOtherwise(story: Discourse, { otherwise }: Of<'if'>): string[] {
  if (otherwise === undefined || otherwise.lines.length === 0) return [];
  const [first = 'nothing happens', ...rest] =
    otherwise.lines.length === 1 ? tellBlock(story, otherwise) : [tellInline(story, otherwise)];
  return [`otherwise, ${first}`, ...rest];
}

function tellIf(story: Discourse, node: Of<'if'>, repeated?: () => string): string[] {
  const roll = rollOf(story, node.condition);
  if (roll === null) {
    const head = withPreludes(story, () => `if ${condition(story, node.condition)}`);
    return [`${head}, ${tellInline(story, node.body)}`, ...tellOtherwise(story, node)];
  }
  const order = `${roll.order()}${repeated?.() ?? ''}`;
  const outcome = roll.outcome();
  const result = onOutcome(outcome, tellAfterRoll(story, node.body));
  const told = order.includes(', then ') ? [order, result] : [words(order && `${order}:`, result)];
  return [...told, ...tellOtherwise(story, node)];
}

/** Whether a statement is about this name itself, so that "each player" can stand where the name does. */
export function isAbout(story: Discourse, statement: Statement | undefined, local: Local | null): boolean {
  if (statement === undefined || local === null) return false;
  const isIt = (node: unknown): boolean => typeof node === 'object' && story.localOf(node as Expression) === local;
  if (statement.kind === 'choose' || statement.kind === 'chooseOne' || statement.kind === 'may')
    return isIt(statement.by);
  const isItsOwner = (node: unknown): boolean =>
    typeof node === 'object' && isIt(propertyOf(story, node as Expression)?.object ?? false);
  return (
    isPlainEffect(statement) &&
    Object.values(statement).some(
      (part) => isIt(part) || (statement.kind === 'give' && part === statement.to && isItsOwner(part)),
    )
  );
}

function tellFor(story: Discourse, node: Of<'for'>): string {
  const local = story.declaredAt(node.name);
  const { lines } = node.body;
  const [first] = lines;
  const { noun: name } = phraseOf(story, node.list);
  const bringIn = (): string => {
    const text = eachOf(story, node.list);
    story.group = null;
    story.introduce(local, { noun: name });
    story.person = null;
    return text;
  };
  if (lines.length === 1 && first?.kind === 'if' && rollOf(story, first.condition)?.isPlain) {
    return oneClause(tellIf(story, first, () => ` for ${bringIn()}`));
  }
  if (
    lines.length <= 2 &&
    isAbout(story, first, local) &&
    !story.termOf(node.list)?.chance &&
    lines.every((line) => line === first || isPlainEffect(line))
  ) {
    story.introduce(local, { noun: name, introduce: () => eachOf(story, node.list) });
    return oneClause(passively(story, () => tellBlock(story, node.body)))
      .replace(/ and they (\w+)/, (_, verb: string) => ` and ${agree(false, verb)}`)
      .replace(/( chooses .* and) it is (discard|destroy)ed$/, '$1 $2s it');
  }
  const clause = `${withPreludes(story, () => `for ${bringIn()}`)}, ${tellInline(story, node.body)}`;
  return clause.replace(/^for (each [^,;]*player[^,;]*), that player (?!and )/, '$1 ');
}

function tellTable(story: Discourse, { value, rows }: Of<'table'>): string[] {
  const head =
    value.kind === 'dice' ? `roll ${diceName(value)}` : withPreludes(story, () => `take ${noun(story, value)}`);
  const { focus, person } = story;
  const told = rows.lines.map(({ ranges, body }) => {
    Object.assign(story, { focus, person });
    const faces = ranges.flatMap(({ from, to }) =>
      !to ? [from.digits] : to.value === from.value + 1 ? [from.digits, to.digits] : [`${from.digits} to ${to.digits}`],
    );
    return onOutcome(faces.length === 0 ? 'on anything else' : `on ${listed(faces, 'or')}`, tellAfterRoll(story, body));
  });
  return [head, ...told];
}

function tellRepeat(story: Discourse, node: Of<'repeat'>): string {
  const rate = perItem(story, node.count);
  if (rate?.times === 1) return `${withPreludes(story, rate.each)}, ${tellInline(story, node.body)}`;
  const times = (): string =>
    counted(story, node.count, 'time')
      .replace(/^1 time/, 'once')
      .replace(/^2 times/, 'twice')
      .replace(/^times equal to/, 'as many times as');
  return `${withPreludes(story, () => `do this ${times()}`)}: ${tellInline(story, node.body)}`;
}

/** `later` is the lines that follow it in its block. */
function tell(story: Discourse, node: Statement, later: readonly Statement[]): string[] {
  if (isPlainEffect(node)) return [withPreludes(story, () => EFFECTS[node.kind].english(node, speakerOf(story)))];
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
    case 'stop':
      return ['stop'];
    case 'oncePerTurn':
      return [`once per turn, ${tellInline(story, node.body)}`];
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

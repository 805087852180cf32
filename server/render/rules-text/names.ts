/** `let`, `set` and `do`, told without the names that the writer gave. */
import type { Expression, Statement } from '../../../grammar/syntax/index.ts';
import { childrenOf, walk, type SyntaxNode } from '../../../grammar/walk.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { allLines } from '../../compiler/cards/counter-names.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { EFFECTS, isPlainEffect } from '../../compiler/words/effects/index.ts';
import { NOTHING_HAPPENS, opened, order, remark, type Clause } from '../../text/clauses.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import { counted, diceName, eachOf } from './amounts.ts';
import { countedIn, propertyName } from './code.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { AMONG_THE_DICE, many, THE_DICE } from './phrase.ts';
import { owned } from './references.ts';
import { boostedRoll, withPreludes } from './rolls.ts';
import { tellWording } from './wordings.ts';

/** A name that is `set` counts as used without end. */
export function usesOf(story: Discourse, local: Local | null, within: Statement | Expression): number {
  let uses = 0;
  walk(within, (node) => {
    if (node.kind === 'set' && node.name.key === local?.key) uses = Infinity;
    if (node.kind === 'name' && story.localOf(node) === local) uses++;
  });
  return uses;
}

/** What an effect's entry says that it gives to, or discards. */
export function operandOf(line: Statement, role: 'recipient' | 'discarded'): Expression | undefined {
  return isPlainEffect(line) ? EFFECTS[line.kind][role]?.(line) : undefined;
}

/** Whether a statement is about this name itself, so that "each player" can stand where the name does. */
export function isAbout(story: Discourse, statement: Statement | undefined, local: Local | null): boolean {
  if (statement === undefined || local === null) return false;
  const isIt = (node: SyntaxNode | undefined): boolean => node?.kind === 'name' && story.localOf(node) === local;
  if (statement.kind === 'choose' || statement.kind === 'chooseOne' || statement.kind === 'may')
    return isIt(statement.by);
  const owner = story.propertyOf(operandOf(statement, 'recipient'))?.object;
  return isPlainEffect(statement) && (childrenOf(statement).some(isIt) || isIt(owner));
}

/** The list that one line names and the next destroys. */
export function destroyedBy(story: Discourse, naming?: Statement, line?: Statement): Local | null {
  const local = naming?.kind === 'let' ? story.declaredAt(naming.name) : null;
  return line?.kind === 'destroy' && story.isThe(local)(line.subject) ? local : null;
}

/** Orders what gives a name its value, and brings the name in. */
function tellValue(story: Discourse, local: Local | null, value: Expression, isTally: boolean): Clause {
  const type = story.typeOf(value);
  const isRoll = story.termOf(value)?.rolled === true;
  const list = countedIn(value);
  const isPicked = story.termOf(value)?.chance && type !== 'number' && type !== 'truth';
  const verb = value.kind === 'top' ? 'take' : isPicked ? 'pick' : 'note';
  const boosted = boostedRoll(story, value);
  const clause = withPreludes(story, () => {
    if (isTally) return remark(`start a tally at ${story.noun(value)}`);
    if (value.kind === 'dice') return order('roll', diceName(value));
    if (boosted) return boosted();
    if (value.kind === 'roll') return order('roll', counted(story, value.count, 'die'));
    if (!list) return order(verb, story.noun(value));
    const phrase = story.phraseOf(list);
    return order('count', !phrase.yours && 'the', many(phrase, AMONG_THE_DICE));
  });
  const name = isTally ? 'tally' : isRoll ? (story.isList(value) ? 'die' : boosted ? 'total' : 'roll') : nounFor(type);
  story.introduce(local, { noun: name, fixed: isTally ? led('the', name) : name === 'die' ? THE_DICE : undefined });
  return clause;
}

/** The effects that can change what a property reads. */
const CHANGED_BY: Readonly<Record<string, readonly string[]>> = {
  hand: ['putInto', 'putOn', 'discard', 'draw', 'do'],
  owner: ['convert', 'neutralize', 'do'],
  place: ['move', 'moveRandomly', 'rout', 'swap', 'do'],
  controller: ['grant', 'release', 'swap', 'do'],
};

/** "your old hand", for a property of a known thing that the lines after it change. */
function formerValue(story: Discourse, value: Expression, later: readonly Statement[]): (() => Words) | undefined {
  const read = story.propertyOf(value);
  if (read === null || story.localOf(read.object) === null || !Object.hasOwn(CHANGED_BY, read.name)) return undefined;
  const isChanged = allLines(later).some(({ kind }) => CHANGED_BY[read.name]?.includes(kind));
  return isChanged ? (): Words => owned(story, read.object, `old ${propertyName(read)}`) : undefined;
}

export function tellLet(story: Discourse, { name, value }: Of<'let'>, later: readonly Statement[]): Clause[] {
  const local = story.declaredAt(name);
  if (local === null) return [];
  const [next = 0, ...after] = later.map((statement) => usesOf(story, local, statement));
  const isChanged = next === Infinity || after.includes(Infinity);
  const term = story.termOf(value);
  // A value that is needed at once, and only then, can be said where it is needed.
  if (
    !isChanged &&
    (term?.constant ||
      story.localOf(value) ||
      (!term?.chance && next === 1 && !after.some(Boolean) && !('body' in (later[0] ?? {}))))
  ) {
    story.aliases.set(local, value);
    return [];
  }
  const recall = isChanged ? undefined : formerValue(story, value, later);
  if (recall) {
    const clause = order('note', story.noun(value));
    story.introduce(local, { noun: nounFor(story.typeOf(value)), recall });
    return [clause];
  }
  const isOfThings = !term?.rolled && story.typeOf(value) !== 'player';
  // Two of a kind are both named before a line that speaks of one of them twice.
  const isPlain = next === 1 || !story.knowsOf(nounFor(story.typeOf(value)));
  if (
    !isChanged &&
    isPlain &&
    (!story.isList(value) || (next === 1 && isOfThings)) &&
    story.typeOf(value) !== 'number' &&
    isAbout(story, later[0], local)
  ) {
    const isShared = story.isList(value) && 'quantity' in (later[0] ?? {});
    const introduce = (): Words => (isShared ? eachOf(story, value) : story.refer(value));
    story.introduce(local, { noun: nounFor(story.typeOf(value)), introduce });
    return [];
  }
  return [tellValue(story, local, value, isChanged && local.type === 'number' && !term?.rolled)];
}

export function tellSet(story: Discourse, node: Of<'set'>): Clause {
  const local = story.declaredAt(node);
  const { value } = node;
  if (local === null) return NOTHING_HAPPENS;
  if (
    value.kind === 'binary' &&
    story.localOf(value.left) === local &&
    (value.operator === '+' || value.operator === '-')
  ) {
    const [verb, link] = value.operator === '+' ? ['add', 'to'] : ['subtract', 'from'];
    return order(verb, story.noun(value.right), link, story.mention(local, 'object').text);
  }
  const name = story.mention(local, 'object').text;
  return local.type === 'die'
    ? order('turn', name, 'to', story.noun(value))
    : opened(unled('from now on'), order('use', story.noun(value), 'for', name));
}

/** A `define` is told in its own words or in full, with its arguments in the places of its parameters. */
export function tellDo(story: Discourse, node: Of<'do'>): Clause[] {
  const define = (story.telling.at(-1) ?? story.card)?.calls.get(node)?.record;
  if (define === undefined || story.telling.includes(define) || story.definesLeft-- <= 0) return [remark('and so on')];
  story.learn(define.meanings);
  return story.within(() => {
    const settled = define.declaration.parameters.flatMap(({ name }, index) => {
      const [local, argument] = [story.declaredAt(name), node.args[index]];
      if (local === null || argument === undefined) return [];
      story.aliases.delete(local);
      if (story.termOf(argument)?.chance) return [tellValue(story, local, argument, false)];
      story.aliases.set(local, argument);
      return [];
    });
    story.telling.push(define);
    const wording = define.wordings.get(define.declaration);
    const clauses = wording ? tellWording(story, wording) : story.tellBlock(define.declaration.body.lines);
    story.telling.pop();
    return [...settled, ...clauses];
  });
}

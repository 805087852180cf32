/** `let`, `set` and `do`, told without the names that the writer gave. */
import type { Expression, Statement } from '../../../grammar/syntax/index.ts';
import { walk } from '../../../grammar/walk.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { counted, diceName } from './amounts.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { many, phraseOf } from './lists.ts';
import { noun } from './nouns.ts';
import { boostedRoll } from './rolls.ts';
import { isAbout, tellBlock, withPreludes } from './statements.ts';

/** A name that is `set` counts as used without end. */
export function usesOf(story: Discourse, local: Local | null, within: Statement | Expression): number {
  let uses = 0;
  walk(within, (node) => {
    if (node.kind === 'set' && node.name.key === local?.key) uses = Infinity;
    if (node.kind === 'name' && story.localOf(node) === local) uses++;
  });
  return uses;
}

/** Orders what gives a name its value, and brings the name in. */
function tellValue(story: Discourse, local: Local | null, value: Expression, isTally: boolean): string {
  const type = story.typeOf(value);
  const isRoll = story.termOf(value)?.rolled === true;
  const list = value.kind === 'call' && value.callee.word === 'count' ? value.args[0] : undefined;
  const isPicked = story.termOf(value)?.chance && type !== 'number' && type !== 'truth';
  const verb = value.kind === 'top' ? 'take' : isPicked ? 'pick' : 'note';
  const boosted = boostedRoll(story, value);
  const clause = withPreludes(story, () => {
    if (isTally) return `start a tally at ${noun(story, value)}`;
    if (value.kind === 'dice') return `roll ${diceName(value)}`;
    if (boosted) return boosted();
    if (value.kind === 'roll') return `roll ${counted(story, value.count, 'die')}`;
    if (list)
      return `count ${many(phraseOf(story, list))
        .replace(/^(?!your )/, 'the ')
        .replace(' among the dice', '')}`;
    return `${verb} ${noun(story, value)}`;
  });
  const name = isTally ? 'tally' : isRoll ? (story.isList(value) ? 'die' : boosted ? 'total' : 'roll') : nounFor(type);
  story.introduce(local, { noun: name, fixed: isTally ? 'the tally' : name === 'die' ? 'the dice' : undefined });
  return clause;
}

export function tellLet(story: Discourse, { name, value }: Of<'let'>, later: readonly Statement[]): string[] {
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
  if (!isChanged && !story.isList(value) && story.typeOf(value) !== 'number' && isAbout(story, later[0], local)) {
    story.introduce(local, { noun: nounFor(story.typeOf(value)), introduce: () => noun(story, value) });
    return [];
  }
  return [tellValue(story, local, value, isChanged && local.type === 'number' && !term?.rolled)];
}

export function tellSet(story: Discourse, node: Of<'set'>): string {
  const local = story.declaredAt(node);
  const { value } = node;
  if (local === null) return 'nothing happens';
  if (
    value.kind === 'binary' &&
    story.localOf(value.left) === local &&
    (value.operator === '+' || value.operator === '-')
  ) {
    const amount = noun(story, value.right);
    return value.operator === '+'
      ? `add ${amount} to ${story.mention(local, 'object')}`
      : `subtract ${amount} from ${story.mention(local, 'object')}`;
  }
  const name = story.mention(local, 'object');
  return local.type === 'die'
    ? `turn ${name} to ${noun(story, value)}`
    : `from now on, use ${noun(story, value)} for ${name}`;
}

/** A `define` is told in full, with its arguments in the places of its parameters. */
export function tellDo(story: Discourse, node: Of<'do'>): string[] {
  const define = (story.telling.at(-1) ?? story.card)?.calls.get(node)?.record;
  if (define === undefined || story.telling.includes(define) || story.definesLeft-- <= 0) return ['and so on'];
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
    const clauses = tellBlock(story, define.declaration.body);
    story.telling.pop();
    return [...settled, ...clauses];
  });
}

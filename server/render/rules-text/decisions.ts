/** Targets, `choose`, `choose one` and `may`. */
import type { Block, Expression, Name, Statement, TargetLine } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { KINDS } from '../../compiler/words/kinds.ts';
import {
  does,
  isConditional,
  isOrder,
  joined,
  opened,
  optional,
  order,
  states,
  type Clause,
} from '../../text/clauses.ts';
import { listed, wordCount } from '../../text/english.ts';
import { amountText, followed, led, unled } from '../../text/phrases.ts';
import { quantity } from './amounts.ts';
import { isWrittenAlike } from './code.ts';
import { condition } from './conditions.ts';
import type { Discourse } from './discourse.ts';
import { each, isLand, many, one, partOf, phraseFor, type Phrase } from './phrase.ts';
import { qualify } from './qualifiers.ts';
import { isJustTold, subject } from './references.ts';
import { testOf } from './relations.ts';
import { withPreludes } from './rolls.ts';

interface Pick {
  readonly name: Name;
  readonly from?: Expression;
  readonly to?: Expression;
  readonly where?: Expression;
}

export function kindName(name: Name): string {
  return KINDS.get(name.word)?.name ?? name.text;
}

/** "a section with enemy legions". It brings the name in. */
function tellPick(story: Discourse, { name, from, to, where }: Pick, kind?: Name): string {
  const local = story.declaredAt(name);
  let phrase: Phrase = phraseFor(kind ? kindName(kind) : 'thing');
  if (from && to) phrase = phraseFor('number', () => unled(`from ${story.noun(from)} to ${story.noun(to)}`));
  else if (from) phrase = story.phraseOf(from);
  if (where) qualify(story, phrase, local, where);
  // Neither you nor the one who was chosen before.
  if (phrase.adjectives.filter((word) => word === 'other').length > 1)
    phrase = { ...phrase, adjectives: ['third', ...phrase.adjectives.filter((word) => word !== 'other')] };
  const isTold = from && !where && isJustTold(story, from);
  const text = isTold ? 'one of them' : from?.kind === 'list' && !where ? story.nouns(from.items, 'or') : one(phrase);
  story.introduce(local, { noun: phrase.noun, chosen: true });
  return text;
}

/** Whether the second target is drawn from the same things as the first, and need only be another one. */
function isSecondOfPair(story: Discourse, first: TargetLine, second: TargetLine): boolean {
  const where = second.where ?? (second.from && 'where' in second.from ? second.from.where : undefined);
  if (where === undefined || first.where || first.to || first.type?.name.word !== second.type?.name.word) return false;
  const { left, operator, right } = testOf(story, where);
  const isFirst = story.isThe(story.declaredAt(first.name));
  if (
    operator !== '!=' ||
    right === null ||
    isFirst(left) === isFirst(right) ||
    !story.localOf(left) ||
    !story.localOf(right)
  )
    return false;
  const source =
    second.from?.kind === 'filter' && !(second.from.side ?? second.from.of ?? second.from.at)
      ? second.from.source
      : second.from && { ...second.from, where: undefined };
  return isWrittenAlike(first.from, source);
}

/** "two cards in your hand". It brings both names in. */
function tellPair(story: Discourse, { name, from, type }: TargetLine, second: TargetLine): string {
  const phrase = from ? story.phraseOf(from) : phraseFor(type ? kindName(type.name) : 'thing');
  const text = phrase.yours && !isLand(phrase) ? `of ${many(phrase)}` : partOf(phrase, (things) => things, 'of', true);
  for (const each of [name, second.name]) story.introduce(story.declaredAt(each), { noun: phrase.noun, chosen: true });
  return `two ${text}`;
}

export function tellTargets(story: Discourse, targets: readonly TargetLine[]): Clause[] {
  const [first, second, third] = targets;
  const picks =
    first && second && !third && isSecondOfPair(story, first, second)
      ? [tellPair(story, first, second)]
      : targets.map((target) => tellPick(story, target, target.type?.name));
  if (targets.length > 1) story.focus = null;
  if (new Set(targets.map(({ name }) => story.declaredAt(name)?.type)).size < targets.length)
    Object.assign(story, { person: null, place: null });
  return picks.length === 0
    ? []
    : [order('choose', picks.some((pick) => wordCount(pick) > 4) ? picks.join(', then ') : listed(picks, 'and'))];
}

export function tellChoose(story: Discourse, node: Of<'choose'>): Clause {
  if (node.each === undefined)
    return does(subject(story, node.by), 'choose', tellPick(story, node), node.secretly && 'in secret');
  const players = each(story.phraseOf(node.each.list));
  story.introduce(story.declaredAt(node.each.name), { noun: 'player' });
  const pick = tellPick(story, node);
  story.forget(story.declaredAt(node.each.name));
  return states({ ...followed(players, node.secretly ? 'secretly' : ''), plural: false }, 'choose', pick);
}

export function tellChooseOne(story: Discourse, node: Of<'chooseOne'>): Clause[] {
  const head = does(subject(story, node.by), 'pick', 'one option');
  const { focus, person } = story;
  const options = node.options.lines.map(({ label, where, body }) => {
    Object.assign(story, { focus, person });
    const gate = where ? `, only if ${condition(story, where)}` : '';
    return opened({ ...unled(`“${label.text}”${gate}`), mark: ':' }, addressing(story, node.by, body, false));
  });
  return [head, ...options];
}

/** Tells orders that are given to the player who decides. */
function addressing(story: Discourse, by: Expression | undefined, body: Block<Statement>, implied: boolean): Clause {
  const { addressee, prefersPassive } = story;
  const chooser = story.localOf(by);
  story.addressee = story.isYou(by) ? null : implied && chooser ? chooser : 'nobody';
  story.prefersPassive = false;
  const clause = story.tellInline(body);
  Object.assign(story, { addressee, prefersPassive });
  return clause;
}

export function tellMay(story: Discourse, node: Of<'may'>): Clause[] {
  const { by, pay, body, otherwise } = node;
  const once = (clause: Clause): Clause => (node.oncePerTurn ? opened(led('once per turn'), clause) : clause);
  const chooser = subject(story, by);
  const they = story.isYou(by) ? 'you' : 'they';
  const price =
    pay &&
    withPreludes(
      story,
      () => once(states(chooser, 'may', 'pay', amountText(quantity(story, pay, story.isYou(by) ? 'your' : 'their')))),
      '; ',
    );
  const { focus, person } = story;
  const deed = body.lines.length === 0 ? null : addressing(story, by, body, true);
  Object.assign(story, { focus, person });
  const refusal = otherwise?.lines.length
    ? [
        opened(
          led('if', `${they} ${deed && isConditional(deed) ? 'choose not to' : 'do not'}`),
          addressing(story, by, otherwise, false),
        ),
      ]
    : [];
  if (price === undefined) {
    return [once(optional(chooser, deed ?? order('accept'))), ...refusal];
  }
  if (deed === null) return [price, ...refusal];
  return isOrder(deed)
    ? [joined(price, ' to ', deed), ...refusal]
    : [price, opened(led('if', `${they} do`), deed), ...refusal];
}

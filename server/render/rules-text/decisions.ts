/** Targets, `choose`, `choose one` and `may`. */
import type { Expression, Name, TargetLine } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { KINDS } from '../../compiler/words/kinds.ts';
import { does, states } from '../../compiler/words/speaker.ts';
import { isOrder, listed, words } from '../../text/english.ts';
import { quantity } from './amounts.ts';
import { condition } from './conditions.ts';
import type { Discourse } from './discourse.ts';
import { each, isJustTold, phraseFor, phraseOf, type Phrase } from './lists.ts';
import { noun, subject } from './nouns.ts';
import { oneWhere } from './qualifiers.ts';
import { tellInline, withPreludes } from './statements.ts';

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
  if (from && to) phrase = phraseFor('number', () => `from ${noun(story, from)} to ${noun(story, to)}`);
  else if (from) phrase = phraseOf(story, from);
  let text: string;
  if (from && !where && isJustTold(story, from)) text = 'one of them';
  else if (from?.kind === 'list' && !where)
    text = listed(
      from.items.map((item) => noun(story, item)),
      'or',
    );
  else text = oneWhere(story, phrase, local, where);
  story.introduce(local, { noun: phrase.noun, chosen: true });
  return text;
}

export function tellTargets(story: Discourse, targets: readonly TargetLine[]): string[] {
  const picks = targets.map((target) => tellPick(story, target, target.type?.name));
  if (picks.length > 1) story.focus = null;
  if (new Set(targets.map(({ name }) => story.declaredAt(name)?.type)).size < targets.length)
    Object.assign(story, { person: null, place: null });
  return picks.length === 0
    ? []
    : [`choose ${picks.some((pick) => pick.split(' ').length > 4) ? picks.join(', then ') : listed(picks, 'and')}`];
}

export function tellChoose(story: Discourse, node: Of<'choose'>): string {
  if (node.each === undefined) {
    const chooser = subject(story, node.by);
    return `${does(chooser, `choose ${tellPick(story, node)}`)}${node.secretly ? ' in secret' : ''}`;
  }
  const players = each(phraseOf(story, node.each.list));
  story.introduce(story.declaredAt(node.each.name), { noun: 'player' });
  const pick = tellPick(story, node);
  story.forget(story.declaredAt(node.each.name));
  return words(players, node.secretly && 'secretly', 'chooses', pick);
}

export function tellChooseOne(story: Discourse, node: Of<'chooseOne'>): string[] {
  const head = does(subject(story, node.by), 'pick one option');
  const { focus, person } = story;
  const options = node.options.lines.map(({ label, where, body }) => {
    Object.assign(story, { focus, person });
    const gate = where ? `, only if ${condition(story, where)}` : '';
    return `“${label.text}”${gate}: ${addressing(story, node.by, () => tellInline(story, body), false)}`;
  });
  return [head, ...options];
}

/** Tells orders that are given to the player who decides. */
function addressing(story: Discourse, by: Expression | undefined, tell: () => string, implied: boolean = true): string {
  const { addressee, prefersPassive } = story;
  const chooser = story.localOf(by);
  story.addressee = story.isYou(by) ? null : implied && chooser ? chooser : 'nobody';
  story.prefersPassive = false;
  const clause = tell();
  Object.assign(story, { addressee, prefersPassive });
  return clause;
}

export function tellMay(story: Discourse, node: Of<'may'>): string[] {
  const { by, pay, body, otherwise } = node;
  const once = node.oncePerTurn ? 'once per turn, ' : '';
  const chooser = subject(story, by);
  const they = story.isYou(by) ? 'you' : 'they';
  const price = pay && withPreludes(story, () => `${once}${chooser.text} may pay ${quantity(story, pay)}`, '; ');
  const { focus, person } = story;
  const deed = body.lines.length === 0 ? null : addressing(story, by, () => tellInline(story, body));
  Object.assign(story, { focus, person });
  const refusal =
    otherwise && otherwise.lines.length > 0
      ? [`if ${they} do not, ${addressing(story, by, () => tellInline(story, otherwise), false)}`]
      : [];
  if (price === undefined) {
    const clause =
      deed === null
        ? `${chooser.text} may accept`
        : isOrder(deed)
          ? `${chooser.text} may ${deed}`
          : `if ${states(chooser, 'wish')}, ${deed}`;
    return [`${once}${clause}`, ...refusal];
  }
  if (deed === null) return [price, ...refusal];
  return isOrder(deed) ? [`${price} to ${deed}`, ...refusal] : [price, `if ${they} do, ${deed}`, ...refusal];
}

/** Values as noun phrases. */
import type { Expression, ExpressionOf } from '../../../grammar/syntax/index.ts';
import { plural } from '../../text/english.ts';
import { followed, led, unled, type Words } from '../../text/phrases.ts';
import { arithmetic, rolled } from './amounts.ts';
import { propertyName } from './code.ts';
import { condition } from './conditions.ts';
import { pronoun, type Discourse, type Grammar } from './discourse.ts';
import { wholeOf } from './lists.ts';
import { all, bare } from './phrase.ts';
import { isJustTold, owned } from './references.ts';
import { speakerOf } from './speaker.ts';

function ofCall(story: Discourse, node: ExpressionOf<'call'>): Words {
  const meaning = story.meaningOf(node);
  const [first, ...rest] = node.args;
  if (meaning?.is !== 'function' || first === undefined) return unled('something');
  const { name, english } = meaning.word;
  const list = story.resolve(first);
  if (name === 'first' && list.kind === 'call' && /^(high|low)est$/.test(list.callee.word))
    return led('the', bare(story.phraseOf(list)));
  if (name === 'first' && list.kind === 'top') return led('the', `top card of ${wholeOf(story, list.pile).text}`);
  const isRanked =
    (name === 'first' || name === 'last') && list.kind === 'selection' && story.typeOf(list) === 'daemon';
  if (isRanked) return led('the', `${name === 'first' ? 'highest' : 'lowest'}-ranked ${bare(story.phraseOf(list))}`);
  return english([first, ...rest], speakerOf(story));
}

function describe(story: Discourse, node: Expression): Words {
  const meaning = story.meaningOf(node);
  if (meaning?.is === 'named') return unled(story.typeOf(node) === 'card' ? `“${meaning.text}”` : meaning.text);
  if (meaning?.is === 'word') return unled(meaning.word.english);
  if (meaning?.is === 'pick' && node.kind === 'filter' && node.of)
    return owned(story, node.of, story.nounOf(meaning.local));
  const read = story.propertyOf(node);
  if (read !== null && story.typeOf(node) !== 'truth') return owned(story, read.object, propertyName(read));
  if (node.kind === 'call' && (story.typeOf(node) !== 'truth' || node.callee.word !== 'any'))
    return ofCall(story, node);
  if (node.kind === 'conditional')
    return followed(
      story.refer(node.whenTrue),
      `if ${condition(story, node.condition)}, or else ${story.noun(node.whenFalse)}`,
    );
  if (story.typeOf(node) === 'truth') return unled(`whether ${condition(story, node)}`);
  if (node.kind === 'pile') return wholeOf(story, node);
  if (node.kind === 'dice') return rolled(story, node);
  if (node.kind === 'number') return unled(`${node.digits}${node.percent ? '%' : ''}`);
  return unled(node.kind === 'binary' || node.kind === 'unary' ? arithmetic(story, node) : 'something');
}

function visitorName(story: Discourse, node: Expression, grammar: Grammar): Words {
  const name = describe(story, node);
  const isKnown = story.visitor === name.text;
  story.visitor = name.text;
  story.focus = null;
  return isKnown ? pronoun(name.text === 'Lilith' ? 'she' : 'he', grammar) : name;
}

export function refer(story: Discourse, written: Expression, grammar: Grammar, asList: boolean): Words {
  const node = story.resolve(written);
  const local = story.localOf(node);
  if (local !== null) return story.mention(local, grammar);
  if (isJustTold(story, node))
    return node.kind === 'top' ? pronoun('they', grammar) : unled(`those ${plural(story.phraseOf(node).noun)}`);
  if (story.typeOf(node) === 'visitor' && node.kind === 'name') return visitorName(story, node, grammar);
  const name = asList && story.isList(node) ? all(story.phraseOf(node)) : describe(story, node);
  if (!story.isList(node)) story.distract(story.typeOf(node));
  else if (story.typeOf(node) !== 'player' && story.typeOf(node) !== 'number') story.focus = null;
  story.group = node.kind === 'top' ? node : null;
  return name;
}

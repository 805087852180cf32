/** `link` and `wall`. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { remark, states, type Clause } from '../../text/clauses.ts';
import type { Words } from '../../text/phrases.ts';
import type { Discourse } from './discourse.ts';
import { each, generally } from './phrase.ts';

function isSeveral(story: Discourse, node: Expression): boolean {
  return story.isList(node) || story.typeOf(node) === 'circle';
}

/** Whether `ring` is all that touches `centre`. */
function surrounds(story: Discourse, ring: Expression, centre: Expression): boolean {
  const call = story.resolve(ring);
  const [around] = call.kind === 'call' && call.callee.word === 'neighbour' ? call.args : [];
  const named = (node: Expression): unknown => story.localOf(node) ?? story.termOf(node)?.constant?.value;
  return around !== undefined && named(centre) !== undefined && named(around) === named(centre);
}

function tellLink(story: Discourse, { one, other }: Of<'link' | 'wall'>): Clause {
  const end = (node: Expression): Words => (isSeveral(story, node) ? each(story.phraseOf(node)) : story.refer(node));
  return states({ ...end(one), plural: false }, 'count', 'as next to', end(other).text);
}

function tellWall(story: Discourse, { one, other }: Of<'link' | 'wall'>): Clause {
  const end = (node: Expression): string =>
    story.isList(node) ? generally(story.phraseOf(node)).text : story.noun(node);
  const centre = surrounds(story, other, one) ? one : surrounds(story, one, other) ? other : null;
  return remark(centre ? `a wall surrounds ${end(centre)}` : `a wall stands between ${end(one)} and ${end(other)}`);
}

export function tellBorder(story: Discourse, line: Of<'link' | 'wall'>): Clause {
  return line.kind === 'link' ? tellLink(story, line) : tellWall(story, line);
}

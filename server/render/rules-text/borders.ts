/** `link` and `wall`. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Of } from '../../compiler/cards/blocks.ts';
import { remark, states, type Clause } from '../../text/clauses.ts';
import { plural } from '../../text/english.ts';
import type { Words } from '../../text/phrases.ts';
import type { Discourse } from './discourse.ts';
import { each, generally } from './phrase.ts';

type Line = Of<'link' | 'wall'>;

/** Whether `ring` is all that touches `centre`. */
function surrounds(story: Discourse, ring: Expression, centre: Expression): boolean {
  const call = story.resolve(ring);
  const [around] = call.kind === 'call' && call.callee.word === 'neighbour' ? call.args : [];
  const named = (node: Expression): unknown => story.localOf(node) ?? story.termOf(node)?.constant?.value;
  return around !== undefined && named(centre) !== undefined && named(around) === named(centre);
}

/** "the two sections", where the ends are the only two that the reader has heard of. */
function asPair(story: Discourse, { one, other }: Line): string | null {
  const [first, second] = [story.localOf(one), story.localOf(other)];
  if (first === null || second === null || first === second) return null;
  const alike = story.alike(first);
  if (alike.length !== 2 || !alike.includes(first) || !alike.includes(second)) return null;
  story.distract('place');
  return `the two ${plural(story.nounOf(first))}`;
}

function tellLink(story: Discourse, line: Line): Clause {
  const pair = asPair(story, line);
  if (pair !== null) return remark(`${pair} count as next to each other`);
  const isSeveral = (node: Expression): boolean => story.isList(node) || story.typeOf(node) === 'circle';
  const end = (node: Expression): Words => (isSeveral(node) ? each(story.phraseOf(node)) : story.refer(node));
  const [first, second] = [end(line.one), end(line.other)];
  const isAmongThemselves = first.lead === 'each' && first.text === second.text;
  return states({ ...first, plural: false }, 'count', 'as next to', isAmongThemselves ? 'all the others' : second.text);
}

function tellWall(story: Discourse, line: Line): Clause {
  const { one, other } = line;
  const end = (node: Expression): string =>
    story.isList(node) ? generally(story.phraseOf(node)).text : story.noun(node);
  const centre = surrounds(story, other, one) ? one : surrounds(story, one, other) ? other : null;
  if (centre !== null) return remark(`a wall surrounds ${end(centre)}`);
  return remark(`a wall separates ${asPair(story, line) ?? `${end(one)} from ${end(other)}`}`);
}

export function tellBorder(story: Discourse, line: Line): Clause {
  return line.kind === 'link' ? tellLink(story, line) : tellWall(story, line);
}

/** A plain effect. One with `if … then … else` in it is told once for each case. */
import type { Expression, ExpressionOf, PlainEffect } from '../../../grammar/syntax/index.ts';
import { childrenOf, walk, type SyntaxNode } from '../../../grammar/walk.ts';
import { EFFECTS } from '../../compiler/words/effects/index.ts';
import { openedFirst, type Clause } from '../../text/clauses.ts';
import { led } from '../../text/phrases.ts';
import { condition } from './conditions.ts';
import type { Discourse } from './discourse.ts';
import { withPreludes } from './rolls.ts';
import { speakerOf } from './speaker.ts';

function forkIn(story: Discourse, effect: PlainEffect): ExpressionOf<'conditional'> | undefined {
  let bringsIn = false;
  walk(effect, (node) => {
    const local = node.kind === 'name' ? story.localOf(node) : null;
    bringsIn ||= local !== null && story.isNew(local);
  });
  const parts = childrenOf(effect).flatMap((node): SyntaxNode[] => (node.kind === 'quantity' ? [node.amount] : [node]));
  const forks = parts
    .map((node) => (node.kind === 'name' || node.kind === 'conditional' ? story.resolve(node) : node))
    .filter((node) => node.kind === 'conditional');
  const [fork] = forks;
  return fork && forks.length === 1 && !bringsIn && !story.termOf(fork.condition)?.chance ? fork : undefined;
}

export function tellEffect(story: Discourse, effect: PlainEffect): Clause[] {
  const fork = forkIn(story, effect);
  if (fork === undefined) return [withPreludes(story, () => EFFECTS[effect.kind].english(effect, speakerOf(story)))];
  const taking = (value: Expression): Clause[] => {
    story.cases.set(fork, value);
    const clauses = tellEffect(story, effect);
    story.cases.delete(fork);
    return clauses;
  };
  return [
    ...openedFirst(led('if', condition(story, fork.condition)), taking(fork.whenTrue)),
    ...openedFirst(led('otherwise'), taking(fork.whenFalse)),
  ];
}

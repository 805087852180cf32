/** Blocks of statements, and the parts that several kinds of statement share. */
import type { Block, Span, Statement } from '../../../grammar/syntax/index.ts';
import { isUsedThisTurn, markUsedThisTurn } from '../../engine/effects.ts';
import { isThing, SLOT, type Expression, type Program, type Scope, type Thing } from '../../engine/index.ts';
import type { Run } from '../words/effects/effect-word.ts';
import { Assembler } from './assembler.ts';
import { writtenAs } from './conditions.ts';
import { markOf, type Site } from './site.ts';

export type Of<Kind extends Statement['kind']> = Statement & { kind: Kind };

/** `this card`, which holds counters and remembers what was used this turn. */
export function thisCard({ locals }: Scope): Thing | null {
  const card = locals[SLOT.card];
  return isThing(card) ? card : null;
}

export function oncePerTurn(site: Site, span: Span): { readonly unused: Expression<boolean>; readonly use: Run } {
  const mark = markOf(site, span);
  const unused: Expression<boolean> = (scope) => {
    const card = thisCard(scope);
    return card === null || !isUsedThisTurn(scope.state, card, mark);
  };
  return {
    unused: writtenAs(unused, { word: 'once', env: site.env, node: span }),
    use(game, scope): void {
      const card = thisCard(scope);
      if (card !== null) markUsedThisTurn(game, card, mark);
    },
  };
}

export function emitLines(site: Site, out: Assembler, lines: readonly Statement[]): Site {
  return lines.reduce((current, line) => site.emit(current, out, line), site);
}

/** `owner` is the line that the block belongs to. */
export function emitBlock(site: Site, out: Assembler, block: Block<Statement>, owner: Span): void {
  out.clear(owner, site.env.nextSlot, emitLines(site, out, block.lines).env.nextSlot);
}

export function programOf(site: Site, span: Span, lines: readonly Statement[]): Program {
  const out = new Assembler(site);
  emitLines(site, out, lines);
  return out.finish(span);
}

/** The first block, or else the second. `elsewhere` leads past the first. */
export function emitEither(site: Site, out: Assembler, node: Of<'if' | 'may'>, elsewhere: () => void): void {
  emitBlock(site, out, node.body, node);
  const end = node.otherwise && out.skip(node);
  elsewhere();
  if (node.otherwise) emitBlock(site, out, node.otherwise, node);
  end?.();
}

/** Runs `body` for each item of the list in one slot, with the item in the next. */
export function emitLoop(out: Assembler, span: Span, list: number, body: () => void): void {
  const to = out.position;
  const done = out.forward(span, (end) => ({ op: 'next', list, item: list + 1, done: end }));
  body();
  out.add(span, { op: 'jump', to });
  done();
}

export function emitOnce(site: Site, out: Assembler, node: Of<'oncePerTurn' | 'on' | 'before'>): void {
  const { unused, use } = oncePerTurn(site, node);
  const done = out.unless(node, unused);
  out.run(node, use);
  emitBlock(site, out, node.body, node);
  done();
}

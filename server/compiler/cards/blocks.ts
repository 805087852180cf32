/** Blocks of statements, and the parts that several kinds of statement share. */
import type { Block, Expression as Syntax, Span, Statement } from '../../../grammar/syntax/index.ts';
import { isUsedThisTurn, markUsedThisTurn } from '../../engine/effects.ts';
import { isA, isThing, SLOT, type Expression, type Program, type Scope, type Thing } from '../../engine/index.ts';
import { termOf } from '../expressions/compile.ts';
import { asking } from '../expressions/environment.ts';
import { reportMismatch } from '../expressions/mismatch.ts';
import { mayHaveTwins } from '../expressions/order.ts';
import type { Run } from '../words/effects/effect-word.ts';
import { thingsIn } from '../words/readers.ts';
import { fits, isListType } from '../words/types.ts';
import { Assembler } from './assembler.ts';
import { writtenAs } from './conditions.ts';
import { markOf, type Site } from './site.ts';

export type Of<Kind extends Statement['kind']> = Statement & { kind: Kind };

const KEEPERS = ['player', 'daemon', 'piece', 'place'] as const;

/** `this card`, which holds counters and remembers what was used this turn. */
export function thisCard({ locals }: Scope): Thing | null {
  const card = locals[SLOT.card];
  return isThing(card) ? card : null;
}

/** What keeps the mark of a `once per turn for X`. A piece that has left the board keeps none. */
function keeperOf(site: Site, node: Syntax): Expression<Thing | null> {
  const word = 'once per turn for';
  const env = asking(site.env, word);
  const { type, run } = termOf(env, node);
  if (isListType(type) || !KEEPERS.some((each) => fits(type, each)))
    reportMismatch(env, node, type, KEEPERS, `\`${word}\``);
  if (mayHaveTwins(type)) env.compilation.marks++;
  return (scope) => {
    const keeper = run(scope);
    if (isA('piece', keeper)) return thingsIn(scope.state, keeper)[0] ?? null;
    return isThing(keeper) ? keeper : null;
  };
}

interface Once {
  readonly unused: Expression<boolean>;
  readonly use: Run;
}

export function oncePerTurn(site: Site, line: Span & { readonly onceFor?: Syntax }): Once {
  const mark = markOf(site, line);
  const keeperIn = line.onceFor ? keeperOf(site, line.onceFor) : thisCard;
  const unused: Expression<boolean> = (scope) => {
    const keeper = keeperIn(scope);
    return keeper === null || !isUsedThisTurn(scope.state, keeper, mark);
  };
  return {
    unused: writtenAs(unused, { word: 'once', env: site.env, node: line }),
    use(game, scope): void {
      const keeper = keeperIn(scope);
      if (keeper !== null) markUsedThisTurn(game, keeper, mark);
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

export function emitOnce(site: Site, out: Assembler, node: Of<'oncePerTurn' | 'on' | 'before'>): Once {
  const { unused, use } = oncePerTurn(site, node);
  const done = out.unless(node, unused);
  out.run(node, use);
  emitBlock(site, out, node.body, node);
  done();
  return { unused, use };
}

/** Blocks of statements: names, branches and loops. */
import type { Block, Span, Statement } from '../../../grammar/syntax/index.ts';
import { isUsedThisTurn, markUsedThisTurn, setDie } from '../../engine/effects.ts';
import { isThing, SLOT, type Expression, type Program, type Scope, type Thing } from '../../engine/index.ts';
import { listTerm, termOf, typed } from '../expressions/compile.ts';
import { declare, findLocal, reserve, visibleLocals, type Environment } from '../expressions/environment.ts';
import { readInOrder } from '../expressions/order.ts';
import { truthOf } from '../expressions/term.ts';
import type { Run } from '../words/effects/effect-word.ts';
import { EFFECTS, isPlainEffect } from '../words/effects/index.ts';
import { keepable, toExact, toWhole } from '../words/numbers.ts';
import { itemsOf } from '../words/readers.ts';
import { isListType, itemType, listOf, type ValueType } from '../words/types.ts';
import { Assembler } from './assembler.ts';
import { emitChoose, emitChooseOne, emitMay } from './decisions.ts';
import { emitDo } from './defines.ts';
import { emitHolder, emitLasting } from './holders.ts';
import { Operands } from './operands.ts';
import { markOf, type Site } from './site.ts';
import { emitTable } from './tables.ts';

export type Of<Kind extends Statement['kind']> = Statement & { kind: Kind };

/** `this card`, which holds counters and remembers what was used this turn. */
export function thisCard({ locals }: Scope): Thing | null {
  const card = locals[SLOT.card];
  return isThing(card) ? card : null;
}

export function oncePerTurn(site: Site, span: Span): { readonly unused: Expression<boolean>; readonly use: Run } {
  const mark = markOf(site, span);
  return {
    unused(scope): boolean {
      const card = thisCard(scope);
      return card === null || !isUsedThisTurn(scope.state, card, mark);
    },
    use(game, scope): void {
      const card = thisCard(scope);
      if (card !== null) markUsedThisTurn(game, card, mark);
    },
  };
}

/** A name that starts as none, or as one kind of piece, may later be set to more than that. */
function roomyType(type: ValueType): ValueType {
  const item = itemType(type);
  const wider = item === 'none' ? 'thing' : item === 'section' ? 'place' : item;
  return isListType(type) ? listOf(wider) : wider;
}

function emitLet(site: Site, out: Assembler, node: Of<'let'>): Environment {
  const { env } = site;
  const binder = findLocal(env, node.name) === null ? node.name : null;
  const { type, run, range, size, rolled, decks = [] } = termOf({ ...env, binder }, node.value);
  const known = env.compilation.changed.has(node.name.key) ? { type: roomyType(type) } : { type, range, size, rolled };
  const [inner, { slot }] = declare(env, node.name, {
    ...known,
    ...(type === 'die' && { type: 'number' }),
    settable: true,
    decks: [...decks],
  });
  out.store(node, slot, (scope) => keepable(type === 'die' ? toExact(run(scope)) : run(scope)));
  return inner;
}

function emitSet({ env }: Site, out: Assembler, node: Of<'set'>): void {
  const { context } = env.compilation;
  const local = findLocal(env, node.name);
  const isDie = local?.type === 'die';
  const { run, decks = [] } = typed(
    env,
    node.value,
    isDie ? 'number' : (local?.type ?? 'unknown'),
    `\`${node.name.text}\``,
  );
  if (local === null) {
    const names = visibleLocals(env).filter((each) => each.settable || each.type === 'die');
    const candidates = names.map(({ symbol }) => ({ target: symbol, fits: true }));
    return context.unknown(node.name, {
      what: 'name that can be set',
      candidates: () => candidates,
      hint: `start it with \`let ${node.name.text} = …\`.`,
    });
  }
  context.refer(node.name, local.symbol);
  env.compilation.locals.set(node, local);
  // In a loop the name may have been read already.
  for (const reading of decks) reading.isOrdered = true;
  if (isDie) return out.run(node, (game, scope) => setDie(game, toWhole(run(scope))));
  if (!local.settable || local.depth < env.captures.length) {
    context.report('impossible-effect', node.name, {
      title: `\`${node.name.text}\` cannot be set${local.settable ? ' here' : ''}`,
      explanation: local.settable
        ? 'A lasting block keeps the values that its names had as it began.'
        : 'Only a name made by `let`, or the die of a `rolled` event, can be set.',
      hint: local.settable
        ? 'to remember something, give `this card` a counter.'
        : `copy it first, as in \`let mine = ${node.name.text}\`.`,
    });
  }
  out.store(node, local.slot, (scope) => keepable(local.type === 'number' ? toExact(run(scope)) : run(scope)));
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

function emitFor(site: Site, out: Assembler, node: Of<'for'>): void {
  const slot = site.env.nextSlot;
  const list = listTerm({ ...site.env, binder: node.name }, node.list, '`for`');
  const { type, run, range, rolled } = list;
  readInOrder(site.env, list);
  const [env] = declare(reserve(site.env, 1), node.name, { type: itemType(type), range, rolled });
  out.store(node, slot, (scope) => itemsOf(run(scope)));
  emitLoop(out, node, slot, () => emitBlock({ ...site, env }, out, node.body, node));
  out.clear(node, slot, env.nextSlot);
}

function emitRepeat(site: Site, out: Assembler, node: Of<'repeat'>): void {
  const slot = site.env.nextSlot;
  const left = (scope: Scope): number => toWhole(scope.locals[slot] ?? null);
  out.store(node, slot, new Operands(site, node).amount(node.count, { limit: 'repeats', what: 'passes of one loop' }));
  const to = out.position;
  const done = out.unless(node, (scope) => left(scope) > 0);
  out.store(node, slot, (scope) => left(scope) - 1);
  emitBlock({ ...site, env: reserve(site.env, 1) }, out, node.body, node);
  out.add(node, { op: 'jump', to });
  done();
  out.clear(node, slot, slot + 1);
}

export function emitOnce(site: Site, out: Assembler, node: Of<'oncePerTurn' | 'on' | 'before'>): void {
  const { unused, use } = oncePerTurn(site, node);
  const done = out.unless(node, unused);
  out.run(node, use);
  emitBlock(site, out, node.body, node);
  done();
}

function emitControl(site: Site, out: Assembler, node: Statement): void {
  if (isPlainEffect(node)) return out.effect(node, EFFECTS[node.kind].compile(node, new Operands(site, node)));
  switch (node.kind) {
    case 'set':
      return emitSet(site, out, node);
    case 'if':
      return emitEither(site, out, node, out.unless(node, truthOf(typed(site.env, node.condition, 'truth', '`if`'))));
    case 'for':
      return emitFor(site, out, node);
    case 'repeat':
      return emitRepeat(site, out, node);
    case 'do':
      return emitDo(site, out, node);
    case 'stop':
      return out.stop(node);
    case 'oncePerTurn':
      return emitOnce(site, out, node);
    case 'may':
      return emitMay(site, out, node);
    case 'chooseOne':
      return emitChooseOne(site, out, node);
    case 'table':
      return emitTable(site, out, node);
    case 'until':
    case 'attach':
    case 'atNext':
      return emitHolder(site, out, node);
    case 'let':
    case 'choose':
      return;
    default:
      return emitLasting(site, out, node);
  }
}

/** Gives the scope after the statement, which may have a new name in it. */
export function emitStatement(site: Site, out: Assembler, node: Statement): Site {
  out.beginStatement();
  if (node.kind === 'let') return { ...site, env: emitLet(site, out, node) };
  if (node.kind === 'choose') return { ...site, env: emitChoose(site, out, node) };
  emitControl(site, out, node);
  return site;
}

export function emitLines(site: Site, out: Assembler, lines: readonly Statement[]): Site {
  return lines.reduce((current, line) => emitStatement(current, out, line), site);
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

/** Each kind of statement, and the site that knows them all. */
import type { Declaration, Statement } from '../../../grammar/syntax/index.ts';
import { setDie } from '../../engine/effects.ts';
import type { Cause, Scope } from '../../engine/index.ts';
import { listTerm, termOf, typed } from '../expressions/compile.ts';
import { newEnvironment } from '../expressions/drafts.ts';
import { declare, findLocal, reserve, visibleLocals, withGivens } from '../expressions/environment.ts';
import type { Environment } from '../expressions/environment.ts';
import { readInOrder } from '../expressions/order.ts';
import { truthOf } from '../expressions/term.ts';
import type { Context } from '../names/context.ts';
import { EFFECTS, isPlainEffect } from '../words/effects/index.ts';
import { topicOfHeap } from '../words/topics.ts';
import type { ScopedKey } from '../words/givens.ts';
import { keepable, toExact, toWhole } from '../words/numbers.ts';
import { itemsOf } from '../words/readers.ts';
import { isListType, itemType, listOf, type ValueType } from '../words/types.ts';
import { Assembler } from './assembler.ts';
import { emitBlock, emitEither, emitLoop, emitOnce, type Of } from './blocks.ts';
import { emitDo } from './calls.ts';
import { writtenAs } from './conditions.ts';
import { codeLinesIn } from './counter-names.ts';
import { emitChoose, emitChooseOne, emitMay } from './decisions.ts';
import { emitHolder, emitLasting } from './holders.ts';
import { Operands } from './operands.ts';
import type { CardFacts, Site } from './site.ts';
import { emitTable } from './tables.ts';
import { compileWording } from './wording.ts';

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

function emitIf(site: Site, out: Assembler, node: Of<'if'>): void {
  const { env } = site;
  const test = truthOf(typed(env, node.condition, 'truth', '`if`'));
  // With an `else`, or in front of a `stop`, a false condition leads to an effect too.
  const isOnlyWay = !node.otherwise && node.body.lines.at(-1)?.kind !== 'stop';
  if (isOnlyWay) writtenAs(test, { word: 'if', env, node: node.condition });
  emitEither(site, out, node, out.unless(node, test));
}

function emitControl(site: Site, out: Assembler, node: Statement): void {
  if (isPlainEffect(node)) {
    const word = EFFECTS[node.kind];
    for (const topic of 'quantity' in node ? [topicOfHeap(node.quantity.unit.word)] : (word.stirs ?? []))
      site.card.stirs.add(topic);
    return out.effect(node, word.compile(node, new Operands(site, node)));
  }
  switch (node.kind) {
    case 'set':
      return emitSet(site, out, node);
    case 'if':
      return emitIf(site, out, node);
    case 'for':
      return emitFor(site, out, node);
    case 'repeat':
      return emitRepeat(site, out, node);
    case 'do':
      return emitDo(site, out, node);
    case 'stop':
      return out.stop(node);
    case 'oncePerTurn':
      emitOnce(site, out, node);
      return;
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
    case 'worded':
      compileWording(site, node, node.text);
      return emitBlock(site, out, node.body, node);
    case 'wording':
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

export function newSite(
  declaration: Declaration,
  context: Context,
  source: Cause,
  givens: Partial<Record<ScopedKey, ValueType>>,
): Site {
  const lines = codeLinesIn(declaration);
  const changed = new Set(lines.flatMap((line) => (line.kind === 'set' ? [line.name.key] : [])));
  const card: CardFacts = {
    parts: [],
    counters: [],
    actions: [],
    options: [],
    manual: [],
    programs: [],
    calls: new Map(),
    wordings: new Map(),
    stirs: new Set(),
    summonsUriel: false,
    isDefine: declaration.kind === 'define',
    ownCounters: new Set(
      lines.flatMap((line) => (line.kind === 'counter' && line.amount?.value ? [line.name.word] : [])),
    ),
  };
  return {
    env: withGivens(newEnvironment(context, { changed }), givens),
    emit: emitStatement,
    card,
    source,
    preventable: false,
    inPermanent: false,
  };
}

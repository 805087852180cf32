/** Decisions while an effect resolves: `choose`, `choose one` and `may`. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Quantity } from '../../../grammar/syntax/index.ts';
import { playerRef, type Expression, type Scope, type Seat, type Thing } from '../../engine/index.ts';
import { typed } from '../expressions/compile.ts';
import { asking, declare, reserve, withIt, type Environment } from '../expressions/environment.ts';
import { truthOf } from '../expressions/term.ts';
import type { Run } from '../words/effects/effect-word.ts';
import { toWhole } from '../words/numbers.ts';
import { itemsOf, seatOf } from '../words/readers.ts';
import { listOf } from '../words/types.ts';
import type { Assembler } from './assembler.ts';
import { emitEither, emitLoop, oncePerTurn, thisCard, type Of } from './blocks.ts';
import { domainFrom, type Domain } from './domains.ts';
import { Operands } from './operands.ts';
import type { Site } from './site.ts';
import { emitCases } from './tables.ts';

function optionsOf(env: Environment, node: Of<'choose'>): Domain {
  const domain = domainFrom(env, node.name, node.from, node.to);
  if (node.where === undefined) return domain;
  const [inner, local] = declare(asking(env, 'where'), node.name, { type: domain.type });
  const accepts = truthOf(typed(withIt(inner, local), node.where, 'truth', '`where`'));
  const items: Domain['items'] = (scope) => {
    const accepted = domain.items(scope).filter((item) => {
      scope.locals[local.slot] = item;
      return accepts(scope);
    });
    scope.locals[local.slot] = null;
    return accepted;
  };
  return { ...domain, items };
}

/** The slots are, in turn: the players, their picks, those still to pick, the one who picks now, and that pick. */
function emitChooseByEach(
  site: Site,
  out: Assembler,
  node: Of<'choose'>,
  each: NonNullable<Of<'choose'>['each']>,
): Environment {
  const { env } = site;
  const [players, picks, waiting, picker, pick] = [
    env.nextSlot,
    env.nextSlot + 1,
    env.nextSlot + 2,
    env.nextSlot + 3,
    env.nextSlot + 4,
  ];
  const seats = new Operands({ ...site, env: { ...env, binder: each.name } }, node).seats(each.list);
  const [inner] = declare(reserve(env, 3), each.name, { type: 'player' });
  const { type, items } = optionsOf(reserve(inner, 1), node);
  out.run(node, (_, scope) => {
    scope.locals[players] = scope.locals[waiting] = seats(scope).map(playerRef);
    scope.locals[picks] = [];
  });
  emitLoop(out, node, waiting, () => {
    const chooser: Expression<Seat | null> = (scope) => seatOf(scope.locals[picker]);
    out.add(node, { op: 'choose', chooser, options: items, slot: pick, secret: node.secretly });
    out.store(node, picks, ({ locals }) => [...itemsOf(locals[picks]), locals[pick] ?? null]);
  });
  out.clear(node, waiting, pick + 1);
  const symbol = { kind: 'given', name: 'choosers', help: 'The players who chose.' } as const;
  const pickers = { symbol, key: null, given: null, slot: players, depth: env.captures.length, type: listOf('player') };
  return declare(reserve(env, 1), node.name, { type: listOf(type), pickers })[0];
}

export function emitChoose(site: Site, out: Assembler, node: Of<'choose'>): Environment {
  if (node.each) return emitChooseByEach(site, out, node, node.each);
  const { type, items } = optionsOf(site.env, node);
  const chooser = new Operands(site, node).chooser(node.by);
  const [env, { slot }] = declare(site.env, node.name, {
    type,
    ...(node.secretly && { secretOf: node.by ? 'another' : 'you' }),
  });
  out.add(node, { op: 'choose', chooser, options: items, slot, secret: node.secretly });
  return env;
}

export function emitChooseOne(site: Site, out: Assembler, node: Of<'chooseOne'>): void {
  const { env, card } = site;
  const seen = new Set<string>();
  const cases = node.options.lines.map((option) => {
    const value = nameKey(option.label.text);
    if (seen.has(value)) {
      env.compilation.context.report('repeated-line', option.label, {
        title: `There is already an option called "${option.label.text}"`,
        hint: 'give each option its own label.',
      });
    }
    seen.add(value);
    card.options.push({ label: option.label.text, value });
    return {
      ...option,
      value,
      open: option.where && truthOf(typed(asking(env, 'where'), option.where, 'truth', '`where`')),
    };
  });
  const chooser = new Operands(site, node).chooser(node.by);
  const options: Expression<string[]> = (scope) =>
    cases.filter(({ open }) => open?.(scope) ?? true).map(({ value }) => value);
  emitCases(
    site,
    out,
    node,
    () => out.add(node, { op: 'choose', chooser, options, slot: env.nextSlot, secret: false }),
    cases,
  );
}

interface Payment {
  readonly chooser: Expression<Seat | null>;
  readonly affordable: Expression<boolean>;
  readonly pay: Run;
}

/** Who pays and how much are settled once, in the next two slots, since either may be chance. */
function emitPayment(site: Site, out: Assembler, node: Of<'may'>, { amount, unit }: Quantity): Payment {
  const operands = new Operands(site, node);
  const slot = site.env.nextSlot;
  const [player, heap] = [operands.chooser(node.by), operands.heap(unit)];
  const price = operands.share(amount, heap);
  const fromCard = heap.heldBy === 'thing' && site.card.ownCounters.has(unit.word);
  const purse = (scope: Scope, seat: Seat | null): Thing | null => (fromCard ? thisCard(scope) : playerRef(seat));
  out.run(node, (_, scope) => {
    const seat = player(scope);
    const [holder, priceFor] = [purse(scope, seat), price(scope)];
    [scope.locals[slot], scope.locals[slot + 1]] = [playerRef(seat), holder === null ? 0 : priceFor(holder)];
  });
  const chooser: Payment['chooser'] = (scope) => seatOf(scope.locals[slot]);
  const due = (scope: Scope): number => toWhole(scope.locals[slot + 1] ?? null);
  const payer = (scope: Scope): Thing | null => purse(scope, chooser(scope));
  return {
    chooser,
    affordable(scope): boolean {
      const holder = payer(scope);
      return holder !== null && heap.count(scope.state, holder, scope) >= due(scope);
    },
    pay(game, scope): void {
      const holder = payer(scope);
      if (holder !== null) heap.add(game, holder, 0 - due(scope), scope);
      scope.locals.fill(null, slot, slot + 2);
    },
  };
}

export function emitMay(site: Site, out: Assembler, node: Of<'may'>): void {
  const once = node.oncePerTurn ? oncePerTurn(site, node) : null;
  const spent = once && out.unless(node, once.unused);
  const payment = node.pay && emitPayment(site, out, node, node.pay);
  const chooser = payment?.chooser ?? new Operands(site, node).chooser(node.by);
  const possible = payment?.affordable ?? ((): boolean => true);
  const declined = out.forward(node, (otherwise) => ({ op: 'may', chooser, possible, otherwise }));
  if (once) out.run(node, once.use);
  if (payment) out.run(node, payment.pay);
  emitEither(site, out, node, () => {
    declined();
    spent?.();
    if (payment) out.clear(node, site.env.nextSlot, site.env.nextSlot + 2);
  });
}

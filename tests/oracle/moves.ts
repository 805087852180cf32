/** Every answer to a decision: each piece, each subset of pieces and each copy of a card, however alike they look. */
import {
  candidateMoves,
  daemonsOf,
  defaultMove,
  handOf,
  isLegal,
  layoutOf,
  optionsOf,
  piecesOf,
  soulsOf,
  verbsOf,
} from './engine.ts';

const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);
const upTo = (most) => [...Array(most + 1).keys()];
const stepsFrom = (state, place) =>
  layoutOf(state)
    .neighbours(place)
    .map((to) => [{ to, drop: [], take: [] }]);

/** The name of the option at this index, which counts the earlier ones that answer to the same words. */
function nameAt(options, index) {
  const option = options[index];
  if (Array.isArray(option)) return index + 1;
  if (option?.type !== 'piece' && option?.type !== 'card') return option;
  const { def, kind, owner, place } = option;
  const skip = options
    .slice(0, index)
    .filter(
      (other) => other?.def === def && other.kind === kind && other.owner === owner && other.place === place,
    ).length;
  if (option.type === 'piece') return { type: 'query', kind: def ?? kind, owner, place, dice: null, skip };
  return skip === 0 ? def : { type: 'nth card', def, skip };
}

const namesOf = (options) => options.map((_, index) => nameAt(options, index));
const optionNames = (state, decision) => namesOf(optionsOf(state, decision));

/** The last comes first in a party, so that no piece which is taken changes the number of the next. */
const parties = (pieces) => subsets(namesOf(pieces).reverse()).map((some) => some.map((who) => ({ count: 1, who })));

const legionsAt = (state, seat, at) =>
  piecesOf(state, seat).filter(({ kind, place }) => kind === 'legion' && place === at);

function copiesInHand(state, { seat }) {
  return namesOf(handOf(state, seat)).map((name) => ({ card: name.def ?? name, skip: name.skip ?? 0 }));
}

function influences(state, decision) {
  const bribes = upTo(soulsOf(state, decision.seat));
  return optionNames(state, decision).flatMap((target) => bribes.map((bribe) => ({ target, bribe })));
}

function marches(state, { seat }) {
  return namesOf(piecesOf(state, seat)).flatMap((who) => {
    const escorts = who.kind.type === 'lieutenant' ? parties(legionsAt(state, seat, who.place)) : [[]];
    const squad = { count: 1, who };
    return escorts.flatMap((escort) =>
      stepsFrom(state, who.place).map((route) => ({ squad, escort, from: who.place, route })),
    );
  });
}

function continuations(state, { seat, journey: { leader, escort } }) {
  const takes = leader.kind === 'lieutenant' ? parties(legionsAt(state, seat, leader.place)) : [[]];
  const drops = parties(escort).map((party) => party.map(({ who }) => ({ count: 1, who: { ...who, place: null } })));
  return drops.flatMap((drop) =>
    takes.flatMap((take) => stepsFrom(state, leader.place).map((route) => ({ drop, take, route }))),
  );
}

/** Targets are left out, so each is asked for in a decision of its own. */
function casts(state, decision) {
  const daemons = decision.daemon ? [decision.daemon] : daemonsOf(state, decision.seat);
  return daemons.flatMap((daemon) => copiesInHand(state, decision).map((copy) => ({ ...copy, daemon, targets: [] })));
}

function joins(state, { seat }) {
  const spells = handOf(state, seat).flatMap(({ def }) => (def.timing === 'combat' ? def : []));
  return daemonsOf(state, seat).flatMap((daemon) =>
    subsets(spells).map((cards) => ({ daemon, at: state.battle.place, cards })),
  );
}

function recruits(state, decision) {
  const places = new Set(candidateMoves(state, decision, 'recruit').map(({ at }) => at));
  return [...places].flatMap((at) => copiesInHand(state, decision).map((copy) => ({ ...copy, at })));
}

/** A verb that is not here names no piece and no card of a hand, and the engine lists its moves. */
const WAYS = {
  cast: casts,
  counter: (state, decision) => copiesInHand(state, decision).map((copy) => ({ ...copy, targets: [] })),
  use: (state, decision) =>
    [...new Set(candidateMoves(state, decision, 'use').map(({ action }) => action))].map((action) => ({
      action,
      targets: [],
    })),
  pass: copiesInHand,
  walk: copiesInHand,
  discard: copiesInHand,
  recruit: recruits,
  join: joins,
  march: marches,
  continue: continuations,
  disband: influences,
  convert: influences,
  neutralize: influences,
  flee: (_, { pieces, place }) => parties(pieces).map((squads) => ({ squads, from: place })),
  choose: (state, decision) => optionNames(state, decision).map((choice) => ({ choice })),
  leave: (state, decision) => optionNames(state, decision).map((piece) => ({ piece })),
  target: (state, decision) => optionsOf(state, decision).map((_, index) => ({ target: index + 1 })),
};

export function everyMove(state, decision) {
  const moves = verbsOf(decision).flatMap((verb) =>
    verb in WAYS ? WAYS[verb](state, decision).map((way) => ({ verb, ...way })) : candidateMoves(state, decision, verb),
  );
  return [defaultMove(state, decision), ...moves.filter((move) => isLegal(state, decision, move))];
}

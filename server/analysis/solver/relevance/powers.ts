/** What the cards can still do in a puzzle's last turn, if the opponents play none. */
import { PHASES, playerAt } from '../../../engine/index.ts';
import type { Footprint, Happening, Lasting, Phase, Seat, Stat, State } from '../../../engine/index.ts';

const UNKNOWN: Footprint = {
  isWild: true,
  givesFavours: true,
  stride: { own: Infinity, others: Infinity },
  changesSkulls: true,
  mayStall: true,
  sight: null,
  mindsBribes: true,
};
const BEFORE_ACTIONS: ReadonlySet<Happening> = new Set([
  'start of turn',
  'collected',
  ...PHASES.slice(0, PHASES.indexOf('action')).flatMap((phase) => [
    `start of ${phase} phase` as const,
    `before start of ${phase} phase` as const,
    `end of ${phase} phase` as const,
  ]),
]);

const STATS_OF_PEACE: readonly Stat[] = [
  'income',
  'upkeep',
  'move',
  'spell_cost',
  'legion_cost',
  'arcana_cost',
  'hand_limit',
  'hearts',
  'stars',
];

export interface Powers extends Pick<Footprint, 'isWild' | 'givesFavours'> {
  /** How much farther than printed a piece may come to march, with no action spent on that. */
  readonly stride: number;
  /** How much farther still, after an action that casts a spell. */
  readonly haste: number;
}

export function footprintOf({ footprint }: { readonly footprint?: () => Footprint }): Footprint {
  return footprint?.() ?? UNKNOWN;
}

function canAct({ def }: Lasting): boolean {
  return def.actions.length > 0 || def.triggers.some(({ happening }) => !BEFORE_ACTIONS.has(happening));
}

/** All that it does is done before a turn's actions. */
export function isDormant(lasting: Lasting): boolean {
  const { modifiers, bans, protections, edicts, borders, until } = lasting.def;
  return !canAct(lasting) && [modifiers, bans, protections, edicts, borders, until].every(({ length }) => length === 0);
}

/** It neither bears on a battle or a petition, nor could read what a battle has changed. */
export function isBlindToBattles(lasting: Lasting): boolean {
  const { modifiers, bans, protections, edicts, borders, until } = lasting.def;
  return (
    !canAct(lasting) &&
    modifiers.every(({ stat }) => STATS_OF_PEACE.includes(stat)) &&
    until.every(({ filter, isDeadline }) => filter === null || isDeadline === true) &&
    [bans, protections, edicts, borders].every(({ length }) => length === 0)
  );
}

export function bendsRules({ def }: Lasting): boolean {
  return (
    def.borders.some(({ kind }) => kind === 'link') ||
    def.edicts.some(({ topic }) => topic === 'victory') ||
    def.modifiers.some(({ stat }) => stat === 'unleashed')
  );
}

/** How much farther than printed it lets any piece march. */
export function strideUnder({ def }: Lasting): number {
  const strides = def.modifiers.filter(({ stat }) => stat === 'move');
  return sumOf(strides, ({ most = Infinity }) => Math.max(0, Math.ceil(most)));
}

/** None of an endless number is none. */
export function times(count: number, each: number): number {
  return count > 0 && each > 0 ? count * each : 0;
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** `phase` is under way or comes next. The solver has so many `actions` to come, some perhaps from Earth. */
export function powersOf(state: State, seat: Seat, phase: Phase, actions: number, isOnEarth: boolean): Powers {
  const { list } = state.effects;
  const { top, bag, bottom, discards } = state.hellDeck;
  const isOver = {
    action: actions === 0,
    combat: PHASES.findIndex((each) => each === phase) > PHASES.indexOf('combat'),
  };
  const held = playerAt(state, seat).hand.filter(({ def: { timing } }) =>
    timing === 'action' || timing === 'combat' ? !isOver[timing] : true,
  );
  const plots = isOnEarth ? [...top, ...bag, ...bottom, ...discards].filter(({ def }) => def.area !== null) : [];
  const spells = held.filter(({ def }) => def.timing === 'action').map(({ def }) => footprintOf(def.spell.effect));
  const others = [
    ...list.filter(canAct).map(({ def }) => footprintOf(def)),
    ...held.filter(({ def }) => def.timing !== 'action').map(({ def }) => footprintOf(def.spell.effect)),
    ...plots.map(({ def }) => footprintOf(def.event)),
  ];
  const all = [...spells, ...others];
  return {
    isWild: all.some(({ isWild }) => isWild) || list.some(bendsRules),
    givesFavours: isOnEarth || all.some(({ givesFavours }) => givesFavours),
    stride: sumOf(list, strideUnder) + sumOf(others, ({ stride }) => stride.own),
    haste: sumOf(spells, ({ stride }) => stride.own),
  };
}

/** What an `if` in a strategy can ask, and the fewest such tests that tell one position from others. */
import { jointSight } from '../../../compiler/expressions/sight.ts';
import type { Guard } from '../../../compiler/scripts/model.ts';
import { propertiesOf } from '../../../compiler/words/properties.ts';
import { isOwnable, playerAt, playerRef, sameValue, SECTIONS } from '../../../engine/index.ts';
import type {
  ArcanaDef,
  Choice,
  DaemonDef,
  HellDef,
  Owner,
  Piece,
  PieceKind,
  Place,
  Resource,
  Seat,
  Sight,
  State,
  UnitDef,
} from '../../../engine/index.ts';

const DAEMON_FACTS = ['able', 'on_earth', 'position', 'in_battle', 'acted'] as const;

export type Fact =
  | {
      readonly about: 'pieces';
      readonly kind: PieceKind | UnitDef;
      readonly owner: Owner;
      readonly place: Place | null;
    }
  | { readonly about: 'resource'; readonly seat: Seat; readonly resource: Resource }
  | { readonly about: 'hand'; readonly seat: Seat; readonly card: ArcanaDef | null }
  | { readonly about: 'daemon'; readonly daemon: DaemonDef; readonly property: (typeof DAEMON_FACTS)[number] }
  | { readonly about: 'controller'; readonly section: Place }
  | { readonly about: 'permanent'; readonly card: HellDef }
  | { readonly about: 'visitor'; readonly visitor: 'lilith' | 'uriel' }
  | { readonly about: 'aspect' }
  | { readonly about: 'battle' };

export interface Test {
  readonly fact: Fact;
  readonly operator: '==' | '>=' | '<=';
  readonly value: Exclude<Choice, { type: 'query' | 'nth card' }>;
}

const RESOURCES: readonly Resource[] = ['souls', 'favours', 'disfavours'];

function kindOf({ kind, def }: Piece): PieceKind | UnitDef {
  return def?.type === 'unit' ? def : kind;
}

function read(fact: Fact, state: State): Test['value'] {
  switch (fact.about) {
    case 'pieces':
      return state.pieces.filter(
        (piece) =>
          sameValue(kindOf(piece), fact.kind) &&
          piece.owner === fact.owner &&
          piece.place === (fact.place ?? piece.place),
      ).length;
    case 'resource':
      return playerAt(state, fact.seat)[fact.resource];
    case 'hand': {
      const { hand } = playerAt(state, fact.seat);
      return fact.card === null ? hand.length : hand.some((card) => sameValue(card, fact.card));
    }
    case 'daemon': {
      const scope = { state, game: null, locals: [], printed: false };
      return propertiesOf('daemon').get(fact.property)?.read(fact.daemon, scope) as number | boolean;
    }
    case 'controller':
      return playerRef(state.controllers[fact.section.index] ?? null);
    case 'permanent':
      return state.permanents.some((card) => sameValue(card, fact.card));
    case 'visitor':
      return state[fact.visitor]?.place ?? null;
    case 'aspect':
      return state.lilith?.aspect ?? null;
    case 'battle':
      return state.battle?.place ?? null;
  }
}

export function passes({ fact, operator, value }: Test, state: State): boolean {
  const actual = read(fact, state);
  if (operator === '==') return sameValue(actual, value);
  return operator === '>=' ? Number(actual) >= Number(value) : Number(actual) <= Number(value);
}

export function guardOf(tests: readonly Test[]): Guard {
  const sightOf = ({ fact }: Test): Sight => {
    if (fact.about === 'pieces') return fact.place && [fact.place];
    return fact.about === 'controller' ? [fact.section] : fact.about === 'battle' ? [] : null;
  };
  return Object.assign((state: State) => tests.every((test) => passes(test, state)), {
    sight: jointSight(tests.map(sightOf)),
  });
}

/** The most telling first. Of declared units, only those that players can own are counted. */
function factsOf(states: readonly State[]): Fact[] {
  const pieces = states.flatMap((state) =>
    state.pieces.filter((piece) => piece.kind !== 'creature' || isOwnable(piece)),
  );
  const facts: Fact[] = [
    ...pieces.map((piece): Fact => ({ about: 'pieces', kind: kindOf(piece), owner: piece.owner, place: piece.place })),
    ...pieces.map((piece): Fact => ({ about: 'pieces', kind: kindOf(piece), owner: piece.owner, place: null })),
    { about: 'visitor', visitor: 'lilith' },
    { about: 'visitor', visitor: 'uriel' },
    { about: 'aspect' },
    { about: 'battle' },
  ];
  for (const state of states) {
    for (const [seat, { hand }] of state.players.entries()) {
      facts.push(...RESOURCES.map((resource): Fact => ({ about: 'resource', seat, resource })));
      facts.push(...[...hand.map(({ def }) => def), null].map((card): Fact => ({ about: 'hand', seat, card })));
    }
    for (const property of DAEMON_FACTS)
      facts.push(...state.track.map(({ def }): Fact => ({ about: 'daemon', daemon: def, property })));
    facts.push(...state.permanents.map(({ def }): Fact => ({ about: 'permanent', card: def })));
  }
  return [...facts, ...SECTIONS.map((section): Fact => ({ about: 'controller', section }))];
}

/** The tightest tests of a fact that all of these states pass. */
function testsOf(fact: Fact, states: readonly State[]): Test[] {
  const values = states.map((state) => read(fact, state));
  const [value = null] = values;
  const same: Test[] = values.every((each) => sameValue(each, value)) ? [{ fact, operator: '==', value }] : [];
  if (typeof value !== 'number') return same;
  const [least, most] = [Math.min(...values.map(Number)), Math.max(...values.map(Number))];
  return most === 0 ? same : [{ fact, operator: '>=', value: least }, { fact, operator: '<=', value: most }, ...same];
}

/** Tests that these states pass, and that each of the others fails one of. Null if one cannot be told from them. */
export function distinguish(wanted: readonly State[], others: readonly State[]): Test[] | null {
  const candidates = factsOf([...wanted, ...others]).flatMap((fact) => testsOf(fact, wanted));
  const tests: Test[] = [];
  for (let left = others; left.length > 0;) {
    let best: { test: Test; passing: readonly State[] } | null = null;
    for (const test of candidates) {
      const passing: readonly State[] = left.filter((other) => passes(test, other));
      if (passing.length < (best?.passing ?? left).length) best = { test, passing };
    }
    if (best === null) return null;
    tests.push(best.test);
    left = best.passing;
  }
  return tests;
}

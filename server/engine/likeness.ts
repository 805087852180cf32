/**
 * Which pieces or cards are alike, so that one option or one outcome can stand for several. Twins lie next to each other
 * in a stack, a hand or a pile, so that taking either away leaves the same position, and nothing in play can tell which.
 */
import { zoneOf } from './model/card-zones.ts';
import type { ArcanaDef } from './model/content.ts';
import { comparePieces, includesPiece, livePiece, pieceWithId } from './model/pieces.ts';
import type { Coverage, Happening, Modifier, Trigger } from './model/program.ts';
import type { State } from './model/state.ts';
import { isA, sameValue, tagOf, type Card, type Piece, type Value } from './model/values.ts';
import { isAwake, questionScope } from './stats.ts';

type Token = Piece | Card;

/** The card code that is about to be given one of the things, and the values that it holds already. */
export interface Taker {
  readonly discerns: boolean;
  readonly locals: readonly Value[];
}

function identityOf(token: Token): number | Card {
  return token.type === 'piece' ? token.id : token;
}

function collectTokens(data: unknown, found: Set<number | Card>): void {
  if (typeof data !== 'object' || data === null) return;
  const tag = tagOf(data);
  if (tag === 'piece' || tag === 'card') found.add(identityOf(data as Token));
  else if (Array.isArray(data)) for (const part of data) collectTokens(part, found);
  else if (tag === undefined) for (const name in data) collectTokens((data as Record<string, unknown>)[name], found);
}

/** No phase, battle or round starts or ends between the choice of a thing and what is done with it. */
function canInterrupt(happening: Happening): boolean {
  return !happening.includes('start of') && !happening.startsWith('end of');
}

function hasDiscerningWatcher({ effects, players }: State): boolean {
  const triggers = ({ discerns, happening }: Trigger): boolean => discerns && canInterrupt(happening);
  const reacts = ({ def: { reactsTo, spell } }: Card<ArcanaDef>): boolean =>
    reactsTo !== null && spell.effect.discerns && canInterrupt(reactsTo.happening);
  return effects.list.some(({ def }) => def.triggers.some(triggers)) || players.some(({ hand }) => hand.some(reacts));
}

function countersOf({ counters }: State, token: Token): string[] {
  return counters
    .filter(({ on }) => sameValue(on, token))
    .map(({ name, count }) => `${name} ${count}`)
    .sort();
}

const goesByOrder = ({ discerns }: Coverage): boolean => discerns;

/** What the lasting effects that go by order, such as a ward on the first legion, do to this piece. */
function treatmentOf(state: State, piece: Piece): string[] {
  const treatment: string[] = [];
  for (const lasting of state.effects.list) {
    const { modifiers, bans, protections, origin } = lasting.def;
    if (!(modifiers.some(goesByOrder) || bans.some(goesByOrder) || protections.some(goesByOrder))) continue;
    const parts: readonly (Coverage & Partial<Modifier>)[] = [...modifiers, ...bans, ...protections];
    for (const [at, { covers, discerns, amount }] of parts.entries()) {
      const scope = questionScope(state, lasting.locals, amount !== undefined);
      if (discerns && isAwake(lasting) && covers(scope, piece))
        treatment.push(`${origin.card} ${origin.line} ${at} ${amount?.(scope)}`);
    }
  }
  return treatment;
}

/** What a player would point to, to tell a thing from others of its kind in its place. Empty for a plain one. */
export function marksOn(state: State, value: Value): string {
  if (!isA('piece', value) && !isA('card', value)) return '';
  const namedBy = state.effects.list.flatMap(({ def, locals, innate }) => {
    const named = new Set<number | Card>();
    if (!innate) collectTokens(locals, named);
    return named.has(identityOf(value)) ? `${def.origin.card} ${def.origin.line}` : [];
  });
  const treatment = value.type === 'piece' ? treatmentOf(state, value) : [];
  return [...countersOf(state, value), ...namedBy.sort(), ...treatment].join('\n');
}

/** -1 for a piece that has left the stack that it was seen in. */
function indexInStack(state: State, seen: Piece): number {
  const piece = livePiece(state, seen);
  return piece !== null && comparePieces(piece, seen) === 0 ? state.pieces.indexOf(piece) : -1;
}

export class Likeness {
  #remembered: Set<number | Card> | undefined;
  #isWatched: boolean | undefined;
  #firstTwins: Map<number | Card, number | Card> | undefined;

  constructor(
    private readonly state: State,
    private readonly taker: Taker | null = null,
    private readonly stepCount: number = state.agenda.length,
  ) {}

  /** For the options of the pending decision, which does not count as remembering them. */
  static ofOptions(state: State, taker: Taker | null = null): Likeness {
    return new Likeness(state, taker, state.agenda.length - 1);
  }

  alike(one: Token, other: Token): boolean {
    return this.#firstTwin(one) === this.#firstTwin(other);
  }

  /** The first of each set of twins, and all that is no piece or card. */
  distinct<Option extends Value>(options: readonly Option[]): Option[] {
    const seen = new Set<number | Card>();
    return options.filter(
      (option) => !(isA('piece', option) || isA('card', option)) || seen.size < seen.add(this.#firstTwin(option)).size,
    );
  }

  /** The things, in groups of twins. */
  groups<Item extends Token>(items: readonly Item[]): Item[][] {
    const firsts: (number | Card)[] = [];
    const groups: Item[][] = [];
    for (const item of items) {
      const first = this.#firstTwin(item);
      const at = firsts.indexOf(first);
      if (at < 0) groups[firsts.push(first) - 1] = [item];
      else groups[at]?.push(item);
    }
    return groups;
  }

  #firstTwin(token: Token): number | Card {
    const identity = identityOf(token);
    const known = this.#firstTwins?.get(identity);
    if (known !== undefined) return known;
    const { state } = this;
    const row: readonly Token[] = token.type === 'piece' ? state.pieces : zoneOf(state, token);
    const at = token.type === 'piece' ? indexInStack(state, token) : row.indexOf(token);
    const before = at > 0 ? row[at - 1] : undefined;
    if (before?.def !== token.def) return identity;
    if (before.type === 'piece' && token.type === 'piece' && comparePieces(before, token) !== 0) return identity;
    const first = this.#areTwins(before, row[at] ?? token) ? this.#firstTwin(before) : identity;
    (this.#firstTwins ??= new Map()).set(identity, first);
    return first;
  }

  #areTwins(one: Token, other: Token): boolean {
    const { state, taker } = this;
    if (one.def !== other.def || taker?.discerns === true) return false;
    // A card that a rule takes from a hand is gone before anything can look.
    if ((one.type === 'piece' || taker !== null) && (this.#isWatched ??= hasDiscerningWatcher(state))) return false;
    const remembered = (this.#remembered ??= this.#gatherRemembered());
    if (remembered.has(identityOf(one)) || remembered.has(identityOf(other))) return false;
    if (state.counters.length > 0 && !sameValue(countersOf(state, one), countersOf(state, other))) return false;
    return one.type === 'card' || other.type === 'card' || this.#fareAlike(one, other);
  }

  #fareAlike(one: Piece, other: Piece): boolean {
    const { state } = this;
    if (state.flightChances.some(({ pieces }) => includesPiece(pieces, one) !== includesPiece(pieces, other)))
      return false;
    if (!sameValue(treatmentOf(state, one), treatmentOf(state, other))) return false;
    if (one.kind !== 'legion' || one.partner === 0) return (one.partner === 0) === (other.partner === 0);
    const [hellhound, another] = [pieceWithId(state, one.partner), pieceWithId(state, other.partner)];
    return hellhound !== null && another !== null && this.alike(hellhound, another);
  }

  #gatherRemembered(): Set<number | Card> {
    const found = new Set<number | Card>();
    for (const { locals, bearer } of this.state.effects.list) {
      collectTokens(locals, found);
      collectTokens(bearer, found);
    }
    for (const { locals } of this.state.spells) collectTokens(locals, found);
    for (let at = 0; at < this.stepCount; at++) collectTokens(this.state.agenda[at]?.data, found);
    // Each wild hellhound is a side of its own.
    for (const side of this.state.battle?.factions.flat() ?? [])
      if (typeof side !== 'number' && side.kind === 'hellhound') found.add(side.id);
    collectTokens(this.taker?.locals, found);
    return found;
  }
}

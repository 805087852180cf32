/** What an effect's definition checks its parts with. Each closure leaves out what is none, gone or of another kind. */
import type { Expression as Syntax, ExpressionOf, Line, Name, Span } from '../../../grammar/syntax/index.ts';
import { isA, SLOT } from '../../engine/index.ts';
import type { Card, DaemonDef, Expression, Piece, Place, Seat, Thing } from '../../engine/index.ts';
import { oneOrMany, termOf, typed } from '../expressions/compile.ts';
import { findLocal, provide, requireGiven, type Environment } from '../expressions/environment.ts';
import { amountOf, type Bound } from '../expressions/limits.ts';
import { reportMismatch } from '../expressions/mismatch.ts';
import { mayHaveTwins, readInOrder } from '../expressions/order.ts';
import { deckOf } from '../expressions/piles.ts';
import { UNKNOWN, type Term } from '../expressions/term.ts';
import { GLOBALS } from '../words/givens.ts';
import { cardOf, holds, itemsOf, placesIn, seatOf, thingsIn } from '../words/readers.ts';
import { fits, isListType, type BaseType } from '../words/types.ts';
import { heapOf, type Heap } from './heaps.ts';
import type { CardFacts, Site } from './site.ts';

export class Operands {
  readonly env: Environment;
  readonly card: CardFacts;
  readonly #word: string;
  readonly #role: string;

  constructor(
    private readonly site: Site,
    private readonly line: Line,
  ) {
    this.env = site.env;
    this.card = site.card;
    this.#word = site.env.compilation.context.source.textOf(line.keyword).toLowerCase();
    this.#role = `\`${this.#word}\``;
  }

  amount(node: Syntax, bound?: Bound): Expression<number> {
    return amountOf(this.env, node, this.#role, bound);
  }

  /** An amount to be given up, where `all` is what a holder has. Without `all` it is worked out once for all holders. */
  share(node: Syntax, heap: Heap): Expression<(holder: Thing) => number> {
    const [env, all] = provide(this.env, 'all', { type: 'number' });
    const amount = amountOf(env, node, this.#role);
    if (env.compilation.used.has(all))
      return (scope) => (holder) => {
        const locals = scope.locals.slice();
        locals[all.slot] = heap.count(scope.state, holder, scope);
        return amount({ ...scope, locals });
      };
    return (scope) => {
      const fixed = amount(scope);
      return () => fixed;
    };
  }

  one(node: Syntax, type: BaseType): Expression {
    return typed(this.env, node, type, this.#role).run;
  }

  /** Two values that are both of one of these types. */
  pair(first: Syntax, second: Syntax, types: readonly [BaseType, ...BaseType[]]): [Expression, Expression] {
    const term = termOf(this.env, first);
    const type = types.find((each) => fits(term.type, each));
    if (type === undefined) reportMismatch(this.env, first, term.type, types, this.#role);
    const known = term.type !== 'unknown' && term.type !== 'thing';
    return [term.run, this.one(second, known ? (type ?? 'unknown') : 'unknown')];
  }

  /** An effect takes the items of a list one by one, and a card that watches may answer only the first. */
  #inTurn(term: Term): Term {
    if (isListType(term.type) && mayHaveTwins(term.type)) this.env.compilation.orders++;
    return term;
  }

  things(node: Syntax, ...types: [BaseType, ...BaseType[]]): Expression<readonly Thing[]> {
    const { run } = this.#inTurn(oneOrMany(this.env, node, types, this.#role));
    return (scope) => thingsIn(scope.state, run(scope));
  }

  pieces(node: Syntax): Expression<Piece[]> {
    const things = this.things(node, 'piece');
    return (scope) => {
      const pieces = things(scope).filter((thing) => isA('piece', thing));
      return pieces.length < 2 ? pieces : [...new Set(pieces)];
    };
  }

  daemons(node: Syntax): Expression<DaemonDef[]> {
    const things = this.things(node, 'daemon');
    return (scope) => things(scope).filter((thing) => isA('daemon', thing));
  }

  places(node: Syntax): Expression<readonly Place[]> {
    const { run } = oneOrMany(this.env, node, ['area'], this.#role);
    return (scope) => placesIn(run(scope));
  }

  sections(node: Syntax): Expression<Place[]> {
    const { run } = oneOrMany(this.env, node, ['section', 'circle'], this.#role);
    return (scope) => placesIn(run(scope)).filter((place) => place.circle !== null);
  }

  cards(node: Syntax, order?: 'in order'): Expression<Card[]> {
    const term = this.#inTurn(oneOrMany(this.env, node, ['card'], this.#role));
    const { run } = term;
    if (order) readInOrder(this.env, term);
    return (scope) =>
      [...new Set(itemsOf(run(scope)).map((item) => cardOf(scope.state, item)))].filter((card) => card !== null);
  }

  seat(node: Syntax): Expression<Seat | null> {
    const player = this.one(node, 'player');
    return (scope) => seatOf(player(scope));
  }

  /** The word `none` itself, which unlike a value that happens to be none can only mean "nobody". It has been checked. */
  isNobody(node: Syntax): boolean {
    return this.env.compilation.terms.get(node)?.constant?.value === null;
  }

  seats(node: Syntax): Expression<Seat[]> {
    const { run } = oneOrMany(this.env, node, ['player'], this.#role);
    return (scope) =>
      itemsOf(run(scope))
        .map(seatOf)
        .filter((seat) => seat !== null);
  }

  /** In a `define`, this is the player of the card that runs it. */
  #you(link: string | null): Expression<Seat | null> {
    const hint = link === null ? undefined : `say who, as in \`${this.#word} … ${link} first(players)\`.`;
    if (!this.card.isDefine) requireGiven(this.env, 'you', this.line.keyword, this.#word, hint);
    return (scope) => seatOf(scope.locals[SLOT.you]);
  }

  /** `link` is the word that would name other players. */
  seatsOrYou(node: Syntax | undefined, link: string | null): Expression<Seat[]> {
    if (node !== undefined) return this.seats(node);
    const you = this.#you(link);
    return (scope) => [you(scope)].filter((seat) => seat !== null);
  }

  chooser(by: Syntax | undefined): Expression<Seat | null> {
    return by === undefined ? this.#you('by') : this.seat(by);
  }

  handOwner(hand: ExpressionOf<'member'>): Expression<Seat | null> {
    termOf(this.env, hand);
    const { run } = this.env.compilation.terms.get(hand.object) ?? UNKNOWN;
    return (scope) => seatOf(run(scope));
  }

  heap(unit: Name): Heap {
    const heap = heapOf(this.env, unit);
    const isCounter = heap.heldBy === 'thing' && !this.env.compilation.locals.has(unit);
    if (isCounter && !this.card.counters.includes(unit.word)) this.card.counters.push(unit.word);
    return heap;
  }

  holders(node: Syntax, heap: Heap): Expression<readonly Thing[]> {
    const holders = this.things(node, heap.heldBy);
    const type = this.env.compilation.terms.get(node)?.type ?? 'unknown';
    if (node.kind !== 'thisCard' && mayHaveTwins(type)) this.keepsHold();
    return holders;
  }

  /** The effect marks what it is given, or hands it on. */
  keepsHold(): void {
    this.env.compilation.marks++;
  }

  /** Asked of a name before it is checked. A user's own name wins. */
  isVisitor({ name }: ExpressionOf<'name'>): boolean {
    const { context } = this.env.compilation;
    const isOwn = (findLocal(this.env, name) ?? context.find(name, ['lieutenant', 'unit'])) !== null;
    return GLOBALS.get(name.word)?.type === 'visitor' && !isOwn;
  }

  visitor(node: Syntax): 'uriel' | 'lilith' | null {
    const { constant, type } = typed(this.env, node, 'visitor', this.#role);
    const found = (['uriel', 'lilith'] as const).find((name) => holds([name], constant?.value ?? null)) ?? null;
    if (found === null && type !== 'unknown')
      this.refuse(node, `${this.#role} needs a name`, 'write `Uriel` or `Lilith`.');
    return found;
  }

  deck(node: Syntax, part?: 'deck'): 'arcana' | 'hell' {
    if (node.kind === 'pile' && (part === undefined || node.part === part)) return deckOf(this.env, node) ?? 'arcana';
    this.refuse(node, `${this.#role} needs a deck here`, 'write `arcana deck` or `hell deck`.');
    return 'arcana';
  }

  refusePlacing(into: Syntax): void {
    if (termOf(this.env, into).type === 'unknown') return;
    const hint =
      into.kind === 'pile'
        ? 'write `on top of` or `on bottom of` for a deck.'
        : 'write `you.hand`, `arcana discards`, `hell discards` or `play`.';
    this.refuse(into, 'Cards go into a hand, into the discards or into play', hint);
  }

  requirePreventable(span: Span): void {
    if (this.site.preventable) return;
    this.refuse(
      span,
      'There is nothing here to prevent',
      'put it in a block such as `before destroyed x: legion { … }`, or give the card `timing reaction before …`.',
    );
  }

  refuse(span: Span, title: string, hint: string): void {
    this.env.compilation.context.report('impossible-effect', span, { title, hint });
  }
}

/** Reads what a setup or a move points at: players, places, pieces and other plain values. */
import Fraction from 'fraction.js';
import { nameKey } from '../../../grammar/keys.ts';
import { quote } from '../../../grammar/quoting.ts';
import type { Expression, MoveValue, Name, NumberLiteral, PieceReference } from '../../../grammar/syntax/index.ts';
import { ANTEHELL, ANY_LEGION, NEUTRAL, PENTAGRAM, PLAY_LIMITS, playerRef } from '../../engine/index.ts';
import type { Choice, PieceQuery, Place, Seat } from '../../engine/index.ts';
import { findUnit } from '../expressions/kind-names.ts';
import { findWord } from '../expressions/require-word.ts';
import type { Context } from '../names/context.ts';
import { CARD_KINDS } from '../names/kinds.ts';
import { listed } from '../../text/english.ts';
import type { Candidate, GlobalSymbol, LocalSymbol, WordSymbol } from '../names/symbols.ts';
import { fitting, reportWrongKind } from '../names/unknown-names.ts';
import type { Term } from '../names/vocabulary.ts';
import { RESOURCE_WORDS, WORD_VALUES } from '../words/choices.ts';
import { wholeNumber } from './literals.ts';
import { PIECE_WORDS, PLACE_WORDS, PLAIN_VALUE_WORDS } from './word-sets.ts';

const VALUE_KINDS = [...CARD_KINDS, 'circle'] as const;
const PLACE_TYPES: readonly string[] = ['place', 'section', 'circle'];
const PIECE_TYPES: readonly string[] = ['piece', 'unit', 'legion', 'hellhound', 'lieutenant'];

/** The word that stands alone in a value, if it is only that. */
function bareName(value: MoveValue): Name | null {
  if (value.kind === 'name') return value.name;
  return value.kind === 'missing' ? { ...value, text: '', key: '', word: '', quoted: false } : null;
}

/** `3`, `-3`, `12.5%` or `7/2`. */
function exactNumber(value: Expression): Fraction | null {
  if (value.kind === 'number') return new Fraction(value.digits).div(value.percent ? 100 : 1);
  if (value.kind === 'unary' && value.operator === '-') return exactNumber(value.operand)?.neg() ?? null;
  if (value.kind !== 'binary' || value.operator !== '/') return null;
  const [above, below] = [exactNumber(value.left), exactNumber(value.right)];
  return above && below && !below.equals(0) ? above.div(below) : null;
}

export function termSymbol({ name, span, owner }: Term, detail: string): WordSymbol {
  return { kind: 'word', name: quote(name), help: '', detail, location: owner.source.locate(span) };
}

/** Each reader gives undefined or null after it has reported a mistake. */
export class ValueReader {
  constructor(
    readonly context: Context,
    /** By seat. */
    readonly players: readonly LocalSymbol[],
    /** False where a faulty `from` may have lost players. */
    readonly complete: boolean,
  ) {}

  /** Runs what may meet the name of a player who was lost to an earlier mistake. */
  forgivingly<Result>(work: () => Result): Result {
    this.context.forgiving = !this.complete;
    const result = work();
    this.context.forgiving = false;
    return result;
  }

  findSeat(name: Name): Seat | null {
    const seat = this.players.findIndex((player) => nameKey(player.name) === name.key);
    const player = this.players[seat];
    if (player === undefined) return null;
    this.context.refer(name, player);
    return seat;
  }

  seat(name: Name): Seat | null {
    const seat = this.findSeat(name);
    if (seat === null) this.unknownPlayer(name, 'player', () => fitting(this.players));
    return seat;
  }

  unknownPlayer(name: Name, what: string, candidates: () => Candidate[]): void {
    const names = this.players.map((player) => player.name);
    const hint = names.length > 0 ? `the players here are ${listed(names, 'and')}.` : 'add a `player` block first.';
    this.forgivingly(() => this.context.unknown(name, { what, candidates, hint }));
  }

  seatOf(value: MoveValue): Seat | null {
    const name = bareName(value);
    return name ? this.seat(name) : this.#notPlain(value, 'a player');
  }

  place(value: MoveValue): Place | null {
    const { context } = this;
    if (value.kind === 'member' && value.object.kind === 'name') {
      const symbol = context.require(value.object.name, ['circle']);
      const circle = symbol && context.circleOf(symbol);
      return circle && context.sectionIn(circle, value.member);
    }
    const name = bareName(value);
    if (name === null) return this.#notPlain(value, 'a place');
    const section = context.find(name, ['section']);
    if (section) return context.placeOf(section);
    const word = PLACE_WORDS.find(name, context);
    if (word) return word === 'Antehell' ? ANTEHELL : PENTAGRAM;
    const circle = context.find(name, ['circle']);
    if (circle) {
      const title = `${circle.name} is a whole circle, not one place`;
      context.report('wrong-kind', name, { title, hint: `name one of its sections, such as ${circle.name}.A.` });
    } else if (!reportWrongKind(context, name, 'place')) {
      const hint = 'write a section such as Limbo.A, its label in quotes, or Antehell.';
      context.unknown(name, { what: 'place', candidates: () => this.#placeCandidates(true), hint });
    }
    return null;
  }

  /** `legion`, `handler`, `hellhound`, a lieutenant or a declared unit. */
  pieceKind(name: Name, others: readonly WordSymbol[] = []): PieceQuery['kind'] | null {
    const { context } = this;
    const declared = context.find(name, ['lieutenant', 'unit']);
    const kind = declared?.record.def ?? PIECE_WORDS.find(name, context) ?? findUnit(context, name)?.record.def ?? null;
    if (kind === null && !reportWrongKind(context, name, 'piece')) {
      context.unknown(name, {
        what: 'piece',
        kinds: ['lieutenant', 'unit'],
        candidates: () => [...this.#pieceCandidates(true), ...fitting(others)],
        hint: 'write `legion`, `hellhound`, or the name of a lieutenant or a unit.',
      });
    }
    return kind;
  }

  piece(value: MoveValue): PieceQuery | null {
    if (value.kind === 'piece') return this.#described(value);
    const name = bareName(value);
    const kind = name ? this.pieceKind(name) : this.#notPlain(value, 'a piece');
    return kind && { ...ANY_LEGION, kind };
  }

  dice(literal: NumberLiteral): number {
    return wholeNumber(literal, { what: "A hellhound's dice", least: 1, most: PLAY_LIMITS.dice }, this.context);
  }

  /** `wanted` is the type that would fit, which only guides completion and names that mean two things. */
  choice(value: MoveValue, wanted: string | null = null): Choice | undefined {
    if (value.kind === 'piece') return this.#nthCard(value) ?? this.#described(value) ?? undefined;
    if (value.kind === 'member') return this.place(value) ?? undefined;
    const name = bareName(value);
    if (name) return this.#named(name, wanted);
    const exact = exactNumber(value);
    if (exact === null) return this.#notPlain(value, 'a value') ?? undefined;
    return exact.d === 1n && Number.isSafeInteger(exact.valueOf()) ? exact.valueOf() : exact;
  }

  #named(name: Name, wanted: string | null): Choice | undefined {
    const { context } = this;
    const { module } = context.symbol;
    if (wanted === 'counter' && module.term('counter', name.word)) return name.word;
    const resource = wanted === 'resource' && findWord(name, RESOURCE_WORDS);
    if (resource) return resource.value;
    const seat = this.findSeat(name);
    if (seat !== null) return playerRef(seat);

    const likely = VALUE_KINDS.filter((kind) => wanted !== null && fitsType(kind, wanted));
    const kinds = module.lookup(name.key, likely) ? likely : VALUE_KINDS;
    const declared = module.lookup(name.key, kinds);
    const option = wanted === null ? module.term('option', name.key) : undefined;
    if (option && (declared === null || (declared.module.isBase && !option.owner.module.isBase))) {
      context.refer(name, termSymbol(option, 'option'));
      return name.key;
    }
    const symbol = context.find(name, kinds);
    if (symbol) return this.#valueOf(symbol);

    const piece = PIECE_WORDS.find(name, context);
    if (piece) return { ...ANY_LEGION, kind: piece };
    if (PLACE_WORDS.find(name, context)) return this.place({ kind: 'name', name, start: name.start, end: name.end });
    const plain = PLAIN_VALUE_WORDS.find(name, context);
    if (plain) return plain === 'none' ? null : plain === 'true';
    const tag = module.term('tag', name.word);
    if (tag) return nameKey(tag.name);
    const word = Object.values(WORD_VALUES).find((words) => words.has(name.word.replace(' ', '_')));
    if (word) return word.get(name.word.replace(' ', '_'))?.value;
    this.forgivingly(() =>
      context.unknown(name, { what: 'name', kinds: VALUE_KINDS, candidates: () => this.#valueCandidates(wanted) }),
    );
    return undefined;
  }

  #valueOf(symbol: GlobalSymbol<(typeof VALUE_KINDS)[number]>): Choice | undefined {
    if (symbol.kind === 'circle') return this.context.circleOf(symbol) ?? undefined;
    if (symbol.kind === 'section') return this.context.placeOf(symbol) ?? undefined;
    if (symbol.kind === 'lieutenant' || symbol.kind === 'unit') return { ...ANY_LEGION, kind: symbol.record.def };
    return symbol.record.def;
  }

  /** `2nd "Smite"`. A lieutenant or a unit of that name wins. */
  #nthCard({ what, ordinal, neutral, of, at, dice }: PieceReference): Choice | undefined {
    const { context } = this;
    if (ordinal === undefined || neutral || (of ?? at ?? dice) || !what.quoted) return undefined;
    if (context.symbol.module.lookup(what.key, ['lieutenant', 'unit'])) return undefined;
    const def = context.find(what, ['arcana', 'hell'])?.record.def;
    return def && (ordinal > 1 ? { type: 'nth card', def, skip: ordinal - 1 } : def);
  }

  #described({ what, neutral, of, at, dice, ordinal = 1 }: PieceReference): PieceQuery | null {
    const kind = this.pieceKind(what);
    const owner = neutral ? NEUTRAL : of ? this.seatOf(of) : null;
    const place = at ? this.place(at) : null;
    const skip = Math.max(0, ordinal - 1);
    return kind && { type: 'query', kind, owner, place, dice: dice ? this.dice(dice) : null, skip };
  }

  #notPlain(value: MoveValue, wanted: string): null {
    this.context.report('not-plain', value, {
      title: `This must name ${wanted} outright`,
      explanation: 'Setups and moves say exactly what they mean. They work nothing out.',
      hint: 'write a name, a number, a place such as Limbo.A, or a piece such as `legion of Blue at Limbo.A`.',
    });
    return null;
  }

  #placeCandidates(fits: boolean): Candidate[] {
    return fitting([...this.context.visible(['section', 'circle']), ...PLACE_WORDS.symbols], fits);
  }

  #pieceCandidates(fits: boolean): Candidate[] {
    return fitting([...PIECE_WORDS.symbols, ...this.context.visible(['lieutenant', 'unit'])], fits);
  }

  #valueCandidates(wanted: string | null): Candidate[] {
    const isWanted = (...types: readonly string[]): boolean => wanted === null || types.includes(wanted);
    const options = [...this.context.symbol.module.terms('option').values()];
    return [
      ...fitting(this.players, isWanted('player')),
      ...this.#placeCandidates(isWanted(...PLACE_TYPES)),
      ...this.#pieceCandidates(isWanted(...PIECE_TYPES)),
      ...fitting(this.context.visible(['daemon']), isWanted('daemon')),
      ...fitting(this.context.visible(['arcana', 'hell']), isWanted('card')),
      ...fitting(
        options.map((option) => termSymbol(option, 'option')),
        isWanted(),
      ),
      ...fitting(PLAIN_VALUE_WORDS.symbols, isWanted('truth')),
    ];
  }
}

function fitsType(kind: (typeof VALUE_KINDS)[number], type: string): boolean {
  if (kind === 'arcana' || kind === 'hell' || kind === 'variant') return type === 'card';
  if (kind === 'daemon') return type === 'daemon';
  return (kind === 'section' || kind === 'circle' ? PLACE_TYPES : PIECE_TYPES).includes(type);
}

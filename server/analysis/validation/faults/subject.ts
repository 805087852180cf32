/** A card under test, with what its text gives away about the positions that it cares for. */
import { wordKey } from '../../../../grammar/keys.ts';
import type { CardRecord, DefineRecord } from '../../../compiler/cards/card-record.ts';
import { placeOf } from '../../../compiler/names/board-names.ts';
import { CARD_KINDS, isOfKind, type CardSymbol } from '../../../compiler/names/kinds.ts';
import type { GlobalSymbol } from '../../../compiler/names/symbols.ts';
import { isA, isList, PENTAGRAM, sameValue, sectionsOf } from '../../../engine/index.ts';
import type { ArcanaDef, Move, Place, Value } from '../../../engine/index.ts';

export interface Clues {
  readonly numbers: readonly number[];
  /** A circle is one area. */
  readonly areas: readonly (readonly Place[])[];
  readonly cards: readonly CardSymbol[];
  readonly counters: readonly string[];
}

export interface Subject {
  readonly card: CardSymbol;
  /** What `this card` equals in its code. */
  readonly identity: Value;
  /** Its own record, then that of each `define` that it runs. */
  readonly code: readonly (CardRecord | DefineRecord)[];
  /** It has to be cast or drawn, and is null for every other kind of card. */
  readonly arcana: ArcanaDef | null;
  /** Something of it stays in force after it is played, or needs no playing. */
  readonly lasts: boolean;
  readonly clues: Clues;
  /** The counters that some other card reads, and so are not this card's own affair. */
  readonly sharedCounters: readonly string[];
  /** In the search for a loop: the card that its player holds too, which may be itself. */
  readonly partner?: Subject | undefined;
}

type CodeSymbol = CardSymbol | GlobalSymbol<'define'>;

function withDefines(card: CardSymbol): CodeSymbol[] {
  const reached = new Set<CodeSymbol>([card]);
  for (const { record } of reached) for (const define of record.calls.values()) reached.add(define);
  return [...reached];
}

function areasIn(value: Value): (readonly Place[])[] {
  if (isList(value)) return value.flatMap(areasIn);
  if (isA('circle', value)) return [sectionsOf(value)];
  return isA('place', value) && value !== PENTAGRAM ? [[value]] : [];
}

function countersReadBy(symbols: readonly CodeSymbol[]): string[] {
  const terms = symbols.flatMap(({ record }) => [...record.meanings.terms.values()]);
  return terms.flatMap(({ meaning }) => (meaning?.is === 'counter' ? [wordKey(meaning.text)] : []));
}

function cluesIn(symbols: readonly CodeSymbol[], identity: Value): Clues {
  const terms = symbols.flatMap(({ record }) => [...record.meanings.terms.values()]);
  const constants = [identity, ...terms.flatMap(({ constant }) => (constant ? [constant.value] : []))];
  const named = symbols.flatMap(({ compilation }) => [...compilation.uses]);
  return {
    numbers: [...new Set(constants.filter((value) => typeof value === 'number'))],
    areas: constants.flatMap(areasIn),
    cards: named.filter((symbol) => isOfKind(symbol, CARD_KINDS)),
    counters: [...new Set([...countersReadBy(symbols), ...symbols.flatMap(({ record }) => record.counters)])],
  };
}

export function subjectOf(card: CardSymbol, company: readonly CardSymbol[] = []): Subject {
  const symbols = withDefines(card);
  const code = symbols.map(({ record }) => record);
  const identity = card.kind === 'section' ? placeOf(card) : card.record.def;
  const isPlayedOnce = card.kind === 'arcana' || (card.kind === 'hell' && card.record.def.area === null);
  return {
    card,
    identity,
    code,
    arcana: card.kind === 'arcana' ? card.record.def : null,
    lasts: !isPlayedOnce || code.some(({ parts }) => parts.length > 0),
    clues: cluesIn(symbols, identity),
    sharedCounters: [...new Set(countersReadBy(company.filter((other) => other !== card).flatMap(withDefines)))],
  };
}

export function isSubject({ identity }: Subject, value: Value | undefined): boolean {
  return value !== undefined && sameValue(value, identity);
}

export function isManual({ code }: Subject): boolean {
  return code.some(({ manual }) => manual.length > 0);
}

/** Whether the move casts the card, takes it to a battle, raises it as a unit, or uses an action that it grants. */
export function playsSubject({ identity, code, partner }: Subject, move: Move): boolean {
  if (partner !== undefined && playsSubject(partner, move)) return true;
  if (move.verb === 'use') return code.some(({ actions }) => actions.some(({ key }) => key === move.action));
  if (move.verb === 'raise') return move.unit === identity;
  if (move.verb === 'join') return move.cards.some((card) => card === identity);
  return (move.verb === 'cast' || move.verb === 'counter' || move.verb === 'play') && move.card === identity;
}

/** What cards remember, as lines of a setup: lasting effects that are in force, and counters. */
import { writeName } from '../../grammar/quoting.ts';
import type { LastingPart } from '../compiler/cards/card-record.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { CARD_KINDS } from '../compiler/names/kinds.ts';
import { spelled } from '../compiler/names/spelling.ts';
import type { GlobalSymbol } from '../compiler/names/symbols.ts';
import {
  cardsInSight,
  countersOn,
  isA,
  isList,
  isThing,
  isTurnMark,
  livePiece,
  nameOfOption,
  SLOT,
} from '../engine/index.ts';
import type { Counter, Lasting, LastingDef, State, Value } from '../engine/index.ts';
import { words } from '../text/english.ts';
import { writeChoice } from './spelling.ts';

interface Written {
  readonly source: GlobalSymbol<(typeof CARD_KINDS)[number] | 'define'>;
  readonly part: LastingPart;
}

/** A piece that has left play is `none`. */
function writeValue(state: State, value: Value): string {
  if (isList(value)) return `[${value.map((item) => writeValue(state, item)).join(', ')}]`;
  const current = isA('piece', value) ? livePiece(state, value) : value;
  return writeChoice(state.table, nameOfOption(isA('card', current) ? cardsInSight(state) : state.pieces, current));
}

function writtenParts(file: CompiledFile): Map<LastingDef, Written> {
  const sources = file.visible([...CARD_KINDS, 'define']);
  return new Map(sources.flatMap((source) => source.record.parts.map((part) => [part.def, { source, part }])));
}

function lastingLine(state: State, { locals }: Lasting, { source, part }: Written): string {
  const [holder = null, you] = [locals[SLOT.card], locals[SLOT.you]];
  const isOwnCard = isA('card', holder) && source.kind !== 'define' && holder.def === source.record.def;
  const copies = [...state.table.variants, ...state.permanents, ...state.lingering].filter(
    (card) => isA('card', holder) && card.def === holder.def,
  );
  const values = [
    ...part.names
      .filter(({ slot }) => slot !== SLOT.card && !(slot === SLOT.you && isA('player', you)))
      .map(({ name, slot }) => `${name}: ${writeValue(state, locals[slot] ?? null)}`),
    ...(isOwnCard ? [] : [`holder: ${writeValue(state, holder)}`]),
    ...(isA('card', holder) && holder.copied ? ['copied: true'] : []),
    ...(needsCopy(state, holder, part) ? [`copy: ${copies.findIndex((card) => card === holder) + 1}`] : []),
  ];
  const { parts } = source.record;
  return words(
    'lasting',
    spelled(source),
    parts.length > 1 && `part ${parts.indexOf(part) + 1}`,
    isA('player', you) && `for ${writeValue(state, you)}`,
    values.length > 0 && `with ${values.join(', ')}`,
  );
}

/** With no `copy`, each line of one part of one card would bring a copy of its own into play. */
function needsCopy({ effects, lingering }: State, holder: Value, { def }: LastingPart): boolean {
  if (!isA('card', holder)) return false;
  const alike = effects.list.filter((lasting) => lasting.def === def && lasting.locals[SLOT.card] === holder);
  return alike.length > 1 || lingering.some((card) => card !== holder && card.def === holder.def);
}

/** Printed abilities and permanents come into force with their cards, and need no line. */
export function lastingLines(state: State, file: CompiledFile): string[] {
  const parts = writtenParts(file);
  return state.effects.list.flatMap((lasting) => {
    const written = parts.get(lasting.def);
    return written ? [lastingLine(state, lasting, written)] : [];
  });
}

/** A heap that a card starts with, and has used up, needs a line that says 0. */
export function counterLines(state: State): string[] {
  const usedUp = state.effects.list.flatMap(({ def, locals }) => {
    const on = locals[SLOT.card];
    return def.counters.flatMap(({ name }): Counter[] =>
      isThing(on) && countersOn(state, on, name) === 0 ? [{ on, name, count: 0 }] : [],
    );
  });
  const lines = [...state.counters.filter((counter) => !isTurnMark(counter)), ...usedUp].map(
    ({ on, name, count }) => `counter ${writeName(name)} ${count} on ${writeValue(state, on)}`,
  );
  return [...new Set(lines)];
}

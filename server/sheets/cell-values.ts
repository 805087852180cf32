/** Reads the short cells of a row as people type them, into the words of the language. */
import { quote, writeName } from '../../grammar/quoting.ts';
import { singular } from '../text/english.ts';
import { COLUMNS, headingKey, ROW_KINDS, type Column, type RowKind } from './columns.ts';
import { excerpt, type Cells } from './sheet.ts';

export class CellError extends Error {
  constructor(
    readonly column: Column,
    title: string,
    readonly hint?: string,
  ) {
    super(title);
  }
}

function byWords<Value>(entries: readonly (readonly [string, Value])[]): (text: string) => Value | undefined {
  const table = new Map(entries.map(([words, value]) => [headingKey(words), value]));
  return (text) => table.get(headingKey(text.toLowerCase()));
}

const timingNamed = byWords([
  ...['action', 'combat', 'reaction', 'immediate'].flatMap((timing) =>
    [timing, `${timing} spell`, `${timing} card`].map((words) => [words, timing] as const),
  ),
  ['play right away', 'immediate'],
  ['counter', 'reaction'],
]);

const kindNamed = byWords<RowKind>([
  ...ROW_KINDS.flatMap((kind) => [[kind, kind] as const, [`${kind} card`, kind] as const]),
  ['spell', 'arcana'],
  ['event', 'hell'],
]);

const yesOrNo = byWords([
  ...['yes', 'true', 'x'].map((word) => [word, true] as const),
  ...['no', 'false'].map((word) => [word, false] as const),
]);

const minorNamed = byWords([
  ['pass', 'pass'],
  ['walk', 'walk'],
  ['walk the earth', 'walk'],
  ['recruit', 'recruit'],
  ['recruit lieutenant', 'recruit'],
  ['recruit a lieutenant', 'recruit'],
]);

const TELLING_COLUMNS: readonly (readonly [RowKind, readonly Column[]])[] = [
  ['hell', ['event', 'phenomenon', 'permanent', 'place']],
  ['daemon', ['rank', 'skulls', 'stars', 'hearts']],
  ['lieutenant', ['bonus', 'capacity']],
  ['unit', ['attack', 'save']],
];

export function isPlaceholder(text: string): boolean {
  return /^(?:[-–—−]+|n\/a|n\.a\.|none)$/i.test(text);
}

/** Stands for a formula that was saved without its result. */
export const UNCALCULATED: string = '#UNCALCULATED!';

/** Those that end in no `!` or `?`, which is #N/A in each language. */
const NOT_AVAILABLE: RegExp =
  /^#(?:N\/[ABD]|NV|N\.D\.?|Н\/Д|Δ\/Υ|SAKNAS|PUUTTUU|I\/T|BRAK|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI)$/u;

/** What a spreadsheet, in any language, shows for a formula that it cannot work out. */
export function isFailedFormula(text: string): boolean {
  return (
    /^#[¡¿]?\p{Lu}[\p{Lu}\d/._ ]{1,24}[!?]$|^(?:Err|Fehler|Fout|Błąd|Ошибка) ?: ?\d{3}$/u.test(text) ||
    NOT_AVAILABLE.test(text)
  );
}

/** Such as `1-2` or `2/3/4`, which the language would take for a sum. */
export function isRange(text: string): boolean {
  return /^\(?\d+(?: ?[-–—−/] ?\d+)+\)?$/.test(text);
}

export function isPicturePath(text: string): boolean {
  return /\.[a-z]{3,4}$/i.test(text);
}

/** `Daemons`, or `Hell deck (v2)`. The game's own name says nothing. */
export function kindOfTab(name: string): RowKind | undefined {
  const words =
    name
      .toLowerCase()
      .replace(/hell ?game/g, '')
      .match(/\p{L}+/gu) ?? [];
  const [kind, other] = new Set(words.flatMap((word) => kindNamed(singular(word)) ?? []));
  return other === undefined && kind !== 'expansion' && kind !== 'circle' ? kind : undefined;
}

/** Of this game alone. A designer's own types may hold Spell, Event, Unit or Demon too. */
export function isKindWord(text: string): boolean {
  return /^(?:arcana|hell|daemon|lieutenant|variant)\b/i.test(text);
}

export function mayBeOf(kind: RowKind, cells: Cells): boolean {
  const stray = (['cost', 'minor', 'timing'] as const).filter((column) => !COLUMNS[column].kinds.includes(kind));
  return stray.every((column) => (cells[column] ?? '0') === '0');
}

/** Where no cell says the kind, the filled columns do. */
export function readKind(cells: Cells): RowKind {
  if (cells.kind === undefined) {
    const told = TELLING_COLUMNS.find(
      ([kind, columns]) => columns.some((column) => column in cells) && mayBeOf(kind, cells),
    );
    return told?.[0] ?? 'arcana';
  }
  const kind = kindNamed(cells.kind) ?? (timingNamed(cells.kind) ? 'arcana' : undefined);
  if (kind) return kind;
  const hint =
    'write arcana, hell, variant, daemon, lieutenant, unit or section, or keep this column as comments with --column.';
  throw new CellError('kind', `${excerpt(cells.kind)} is not a kind of card`, hint);
}

export function kindOf(cells: Cells): RowKind | undefined {
  try {
    return readKind(cells);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return undefined;
  }
}

function refuseDate(column: Column, text: string): void {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return;
  const hint = 'a spreadsheet turns 1-2 or 2/3 into a date. Write one number, and give the cell a format for numbers.';
  throw new CellError(column, `${excerpt(text)} is a date, not a number`, hint);
}

/** Null if it is no number at all. A spreadsheet may add decimals, and a person a unit. */
function asWhole(column: Column, text: string): string | null {
  const bare = text.normalize('NFKC').replace(/^[x×] ?| ?(?:[x×]|souls?|cop(?:y|ies)|dice|die)$/gi, '');
  const [, sign = '', digits] = /^([-−+]?) ?(\d+)(?:[.,]00?)?$/.exec(bare) ?? [];
  if (digits !== undefined) return `${/[-−]/.test(sign) ? '-' : ''}${BigInt(digits)}`;
  if (/^\d(?:\.\d+)?e\+\d+$/i.test(bare) && Number.isSafeInteger(Number(bare))) return String(Number(bare));
  if (/^[-−+]?\d*[.,][\d.,]+$/.test(bare)) throw new CellError(column, `${excerpt(text)} is not a plain whole number`);
  return null;
}

const LONGEST_NUMBER: number = 30;

export function readWhole(column: Column, text: string): string {
  refuseDate(column, text);
  const whole = text.length > LONGEST_NUMBER ? null : asWhole(column, text);
  if (whole === null) throw new CellError(column, `${excerpt(text)} is not a number`);
  return whole;
}

/** A number, or an expression such as `6 - caster.stars`. An export may hold a sum such as `3 - 1`. */
export function readCost(text: string, isExported: boolean): string {
  refuseDate('cost', text);
  if (isRange(text) && !(isExported && text.includes(' '))) {
    const hint =
      'write one. To let the player choose, write X, and `x: number from 1 to 2` in a column headed "target".';
    throw new CellError('cost', `${excerpt(text)} is several costs, and a card has one`, hint);
  }
  if (/^[-−] ?[1-9]\d*$/.test(text) && !isExported) {
    throw new CellError('cost', `${excerpt(text)} is less than nothing`, 'write 0, and let the effect give the souls.');
  }
  if (/^free$/i.test(text)) return '0';
  return (text.length > LONGEST_NUMBER || /^x|x$/i.test(text) ? null : asWhole('cost', text)) ?? text;
}

/** The timing may also be given as the kind, or where the minor spell would be. */
export function readTiming({ timing, kind = '', minor = '' }: Cells): string | undefined {
  if (!timing) return timingNamed(minor) ?? timingNamed(kind);
  const named = timingNamed(timing);
  if (named !== undefined) return named;
  if (/^reaction\b/i.test(timing)) return timing;
  const hint = 'write action, combat, reaction or immediate, or keep this column as comments with --column.';
  throw new CellError('timing', `${excerpt(timing)} is not a timing`, hint);
}

/** Such as `Pass 3`, `Walk the Earth (2)` or `recruit cost 4`. */
export function readMinor({ minor, 'minor cost': costCell }: Cells): string | undefined {
  if (minor === undefined || timingNamed(minor) === 'immediate') {
    if (costCell === undefined || readWhole('minor cost', costCell) === '0') return undefined;
    throw new CellError('minor cost', 'This is the cost of a minor spell, but the row has none');
  }
  const text = minor.length > 2 * LONGEST_NUMBER ? '' : minor.replace(/\b(?:costs?|souls?|for)\b/gi, '');
  const [, words = '', rest = ''] = /^([\p{L}\s]*)([\d\s(),:;/]*)$/u.exec(text) ?? [];
  const spell = minorNamed(words);
  const numbers: string[] = rest.match(/\d+/g) ?? [];
  const places = spell === 'pass' && /^[\p{L}]+\s*\d/u.test(minor) ? numbers.shift() : undefined;
  if (spell === undefined || numbers.length > 1 || (spell === 'pass' && places === undefined)) {
    const hint = 'write "Pass 3", "Walk the Earth" or "Recruit Lieutenant", and then its cost.';
    throw new CellError('minor', `${excerpt(minor)} is not a minor spell`, hint);
  }
  const costs = [...numbers, ...(costCell ? [costCell] : [])].map((cost) => readWhole('minor cost', cost));
  if (new Set(costs).size > 1) {
    throw new CellError('minor cost', `The minor spell costs ${costs[1]} here, but ${costs[0]} in its own cell`);
  }
  return [spell, places, costs[0] && `cost ${costs[0]}`].filter(Boolean).join(' ');
}

/** `Greedy.C`, `Greedy C`, a circle, or a section's label. */
export function readPlace(text: string): string {
  const [, circle, letter] = /^([\p{L}\p{N}_]+)[ .]([A-E])$/iu.exec(text) ?? [];
  if (circle && letter) return `${circle}.${letter.toUpperCase()}`;
  return /^["“]/.test(text) ? text : writeName(text);
}

export function readTags(text: string): string {
  const tags = text.split(/[,;\n]/).map((tag) => tag.trim());
  return text.includes('"') ? text : tags.filter(Boolean).map(writeName).join(', ');
}

/** Empty for an event that happens once. */
export function readPermanent(text: string | undefined): string {
  if (text === undefined || yesOrNo(text) === false) return '';
  if (/^(?:heaven|earth|hell)$/i.test(text)) return `permanent ${text.toLowerCase()} `;
  throw new CellError('permanent', `${excerpt(text)} is not an area`, 'write heaven, earth or hell.');
}

/** `yes`, or the name of what is replaced. */
export function readReplaces(text: string | undefined): string {
  if (text === undefined || yesOrNo(text) === false) return '';
  if (yesOrNo(text)) return ' replaces';
  return ` replaces ${quote(text.replace(/^"(.*)"$/s, '$1'))}`;
}

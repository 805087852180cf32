/** Designers use our headings for things of their own. Such a column is kept as comments, with one warning. */
import { cardRows } from './card-rows.ts';
import { isFailedFormula, isKindWord, isPicturePath, kindOf, mayBeOf } from './cell-values.ts';
import { columnHeaded, isDescription, RULES_COLUMNS, type Column } from './columns.ts';
import { choiceText, excerpt, type Row, type Sheet, type SheetColumn, type SheetProblem } from './sheet.ts';

/** A column that is read because of its heading alone. */
interface Guessed extends SheetColumn {
  readonly column: Column;
}

function guessedIn({ columns = [] }: Sheet): Guessed[] {
  return columns.filter((each): each is Guessed => each.column !== undefined && !each.isChosen);
}

function isUnder({ span: [first, last] }: SheetColumn, { number }: Row): boolean {
  return first <= number && number <= last;
}

/** The cards that have something in the column. */
function filledIn(guessed: Guessed, cards: readonly Row[]): Row[] {
  return cards.filter((row) => isUnder(guessed, row) && guessed.column in row.cells);
}

/** To the rows that `applies` to, it is as if the heading meant nothing to us. */
function setAside(
  sheet: Sheet,
  guessed: Guessed,
  title: string,
  hint?: string,
  applies?: (row: Row) => boolean,
): Sheet {
  const { column, heading, place } = guessed;
  const rows = sheet.rows.map((row) => {
    if (!isUnder(guessed, row) || applies?.(row) === false) return row;
    const { [column]: text, ...cells } = row.cells;
    const extras = text === undefined ? row.extras : [...row.extras, { heading, text }];
    return { ...row, cells, extras, blanks: row.blanks.filter((each) => each !== column) };
  });
  const problem: SheetProblem = { severity: 'warning', place, title, hint, remedy: 'columns' };
  const columns = sheet.columns?.map((each) => (each === guessed && !applies ? { ...each, column: undefined } : each));
  return { ...sheet, rows, columns, problems: [...sheet.problems, problem] };
}

/** A description never takes the place of rules, and words for the artist are no path. */
function withProseAside(sheet: Sheet, guessed: Guessed, isCoded: (row: Row) => boolean): Sheet {
  const isAboutRules = isDescription(guessed.heading);
  if (!isAboutRules && guessed.column !== 'art') return sheet;
  const isOwn = (row: Row): boolean => {
    const { cells } = row;
    if (isAboutRules) return RULES_COLUMNS.some((column) => column !== 'text' && column in cells) || isCoded(row);
    return cells.art !== undefined && !cells.printed && !isPicturePath(cells.art) && !isFailedFormula(cells.art);
  };
  const own = cardRows(sheet).rows.filter((row) => isUnder(guessed, row) && isOwn(row));
  const text = own.map(({ cells }) => cells[guessed.column]).find(Boolean);
  const numbers = new Set(own.map(({ number }) => number));
  const [title, hint] = isAboutRules
    ? [
        'Where a card has other rules, its description is kept as a comment',
        `to print it, add ${choiceText(guessed, 'flavour')}, or ${choiceText(guessed, 'text')} to print it in place of the rules.`,
      ]
    : [`What names no picture file, such as ${excerpt(text ?? '')}, is kept as a comment`, undefined];
  const aside = setAside(sheet, guessed, title, hint, ({ number }) => numbers.has(number));
  return text === undefined ? { ...aside, problems: sheet.problems } : aside;
}

/** It was meant for this column, so its error must be shown. */
function isAttempt(column: Column, text: string): boolean {
  if (isFailedFormula(text)) return true;
  if (column === 'kind') return isKindWord(text);
  if (column === 'cost' || column === 'copies') return /^[-−+(]?\d|^x\b|^\p{Ll}.*\d|\p{L}\.\p{L}/iu.test(text);
  if (column === 'minor') return /^(?:pass|walk|recruit)/i.test(text);
  const isCode = ['target', 'requires', 'code', 'parameters'].includes(column);
  return isCode && /[{}=<>]|\p{L}\.\p{L}|^\w+:|^\p{Ll}+ ["“\d]/u.test(text);
}

/** Each of its cells is an error, and none comes near. One slip in a column makes no habit. */
function holdsOther(guessed: Guessed, rows: readonly Row[], isWrong: (row: Row) => boolean): boolean {
  const { column, heading } = guessed;
  if (column === 'name' || (column !== 'code' && RULES_COLUMNS.includes(column))) return false;
  if (rows.some(({ cells }) => isAttempt(column, cells[column] ?? ''))) return false;
  if (column === 'kind')
    return columnHeaded(heading)?.rank === 0 ? rows.length > 0 && rows.every(isWrong) : rows.some(isWrong);
  return rows.length > 1 && rows.every(isWrong);
}

/** Tries `read`, and tries it again without each column that plainly holds something else. `isCoded` knows the cards that have rules already. */
export function withOwnColumnsAside<Result extends { readonly problems: readonly SheetProblem[] }>(
  given: Sheet,
  read: (sheet: Sheet) => Result,
  isCoded: (row: Row) => boolean = () => false,
): Result {
  let sheet = guessedIn(given).reduce((sifted, guessed) => withProseAside(sifted, guessed, isCoded), given);
  for (;;) {
    const result = read(sheet);
    const wrong = new Set(result.problems.filter(({ severity }) => severity === 'error').map(({ place }) => place));
    const cards = wrong.size > 0 ? cardRows(sheet).rows : [];
    const before = sheet;
    for (const guessed of guessedIn(sheet)) {
      const { column } = guessed;
      const rows = filledIn(guessed, cards);
      // An Event with a cost is no Hell card.
      const isWrong = ({ number, cells }: Row): boolean =>
        wrong.has(given.placeOf(number, column)) || (column === 'kind' && !mayBeOf(kindOf(cells) ?? 'arcana', cells));
      if (!holdsOther(guessed, rows, isWrong)) continue;
      const example = excerpt(rows.find(isWrong)?.cells[column] ?? '');
      sheet = setAside(
        sheet,
        guessed,
        `${example} does not fit what "${column}" means here, so this column is kept as comments`,
      );
    }
    if (sheet === before) return result;
  }
}

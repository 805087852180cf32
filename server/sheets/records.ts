/** Splits CSV into the rows that have something in them. */
import Papa from 'papaparse';
import { unguardFormula } from './formulas.ts';

export interface CsvRecord {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The position of a cell whose quotation marks do not match. */
  readonly misquoted?: number;
}

/** People type `a, "b, c"`, in which the space would hide the quotes. */
function withoutPadding(text: string, separator: string): string {
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

/** It stops after `most` of them. */
export function readRecords(text: string, separator: string, most: number): CsvRecord[] {
  const quoted = split(withoutPadding(text, separator), separator, most, '"');
  // With tabs, many programs quote nothing, so a cell may well start with a quotation mark.
  const isUnquoted = separator === '\t' && quoted.some(({ misquoted }) => misquoted !== undefined);
  return isUnquoted ? split(text, separator, most, '\0') : quoted;
}

function split(text: string, separator: string, most: number, quoteChar: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  let number = 0;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    quoteChar,
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step: ({ data, errors }, parser) => {
      number += 1;
      if (errors.length === 0 && data.every((cell) => cell.trim() === '')) return;
      // A cell that nothing closes is the last. One that is closed wrongly has taken in a quotation mark.
      const suspect =
        errors[0]?.code === 'InvalidQuotes' ? data.findIndex((cell) => cell.includes('"')) : data.length - 1;
      const cells = data.map((cell) => unguardFormula(cell.trim()));
      records.push({ number, cells, misquoted: errors.length > 0 ? Math.max(0, suspect) : undefined });
      if (records.length >= most) parser.abort();
    },
  });
  return records;
}

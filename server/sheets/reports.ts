/** What an import says, in the terminal and in the editor alike. */
import path from 'node:path';
import { KINDS } from '../compiler/names/kinds.ts';
import { nothingWritten } from '../render/diagnostics.ts';
import { counted, listed } from '../text/english.ts';
import type { Imported } from './import-sheet.ts';
import type { SheetProblem } from './sheet.ts';
import type { CardNote, Update } from './update-sheet.ts';

const MOST_SHOWN: number = 100;

function asLines(lines: readonly string[]): string {
  return lines.join('\n').replace(/(?!\n)\p{Cc}/gu, ' ');
}

export function problemsText(problems: readonly SheetProblem[], sheet: string): string {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const shown = problems.length > MOST_SHOWN && errors.length > 0 ? errors : problems;
  const lines = shown.slice(0, MOST_SHOWN).map(({ file = sheet, severity, place, title, explanation, hint }) => {
    const heading = `${file}${place && `, ${place}`}: ${severity}: ${title}`;
    return [heading, explanation, hint && `Hint: ${hint}`].filter(Boolean).join('\n  ');
  });
  if (shown.length > MOST_SHOWN) lines.push(`${shown.length - MOST_SHOWN} more are not shown.`);
  return asLines(lines);
}

/** Why nothing is written, in one line. Null if there is no error. */
export function refusalText(problems: readonly SheetProblem[], sheet: string): string | null {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  if (first === undefined) return null;
  const { file = sheet, place, title } = first;
  return asLines([nothingWritten(errors.length, `${path.basename(file)}${place && `, ${place}`}`, title)]);
}

export function importReport({ count, manual, kinds }: Imported, output: string): string {
  const prose = `Prose made ${counted(manual, 'manual card')}: these print, but are not simulated.`;
  const shares = [...new Set(kinds)].map((kind) =>
    counted(kinds.filter((each) => each === kind).length, KINDS[kind].noun),
  );
  // Kinds may have been guessed, so the user must see them.
  const told = kinds.some((kind) => kind !== 'arcana') ? [`They make ${listed(shares, 'and')}.`] : [];
  return [`Wrote ${counted(count, 'row')} to ${output}.`, ...told, ...(manual > 0 ? [prose] : [])].join('\n');
}

/** The first line sums it up. Files are named from `folder`. */
export function updateReport({ changed, added, lacking }: Update, folder: string): string {
  const linesOf = (label: string, cards: readonly CardNote[]): string[] =>
    cards.map(({ name, file, changes }) => {
      return `  ${label} "${name}" in ${path.relative(folder, file)}${changes.length > 0 ? `: ${changes.join(', ')}` : ''}`;
    });
  const done =
    changed.length + added.length === 0
      ? 'Nothing to change: the cards are as the sheet has them.'
      : `Changed ${counted(changed.length, 'card')} and added ${added.length}.`;
  const kept = lacking.length > 0 ? ` Kept ${counted(lacking.length, 'card')} that the sheet lacks.` : '';
  return asLines([
    done + kept,
    ...linesOf('Changed', changed),
    ...linesOf('Added', added),
    ...linesOf('Not in the sheet:', lacking),
  ]);
}

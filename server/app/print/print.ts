/** Draws the cards and puzzles that are to be printed. */
import { MAX_COPIES } from '../../compiler/cards/card-lines.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { faceInWords } from '../../render/card/face.ts';
import { copiesOf, writtenCopies } from '../../render/card/from-record.ts';
import type { Drawing } from '../../render/drawing/shapes.ts';
import { missingGlyphWarnings } from '../../render/drawing/typeset.ts';
import type { PrintedCard } from '../../render/print/card-sheets.ts';
import { PAPERS, type PaperName } from '../../render/print/paper.ts';
import { puzzlePages } from '../../render/print/puzzle-sheet.ts';
import { puzzleSheetOf } from '../../render/print/puzzle-words.ts';
import { figure } from '../../text/english.ts';
import { chosen } from '../chosen.ts';
import { withImports, type Input } from '../inputs.ts';
import { runScriptOf, type RunOptions } from '../run-script.ts';
import { Stop } from '../stop.ts';
import { drawWithArt } from './art.ts';

export const MAX_PRINTED_CARDS: number = 5_000;

export function toPrint<Item extends { readonly name: string }>(
  items: readonly Item[],
  noun: string,
  only?: readonly string[],
): readonly Item[] {
  if (items.length === 0) throw new Stop(2, `There are no ${noun}s to print.`);
  return chosen(items, noun, only);
}

export function totalOf(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

/** Counts the cards as they are written, since checking many thousands takes seconds. Those of one name count once. */
export function refuseTooMany(input: Input): void {
  const copies = new Map<string, number>();
  for (const declaration of withImports(input).flatMap(({ syntax }) => syntax.file.declarations)) {
    if (declaration.kind !== 'arcana' && declaration.kind !== 'hell') continue;
    const { kind, name } = declaration;
    const key = `${kind} ${name.key}`;
    copies.set(key, Math.min(copies.get(key) ?? MAX_COPIES, writtenCopies(declaration)));
  }
  requireWithinLimit([...copies.values()].reduce((sum, each) => sum + each, 0));
}

function requireWithinLimit(total: number): void {
  if (total <= MAX_PRINTED_CARDS) return;
  throw new Stop(1, `That is ${figure(total)} cards with their copies, and the limit is ${figure(MAX_PRINTED_CARDS)}.`);
}

export async function drawCards(
  { file }: Input,
  only?: readonly string[],
): Promise<{ cards: PrintedCard[]; problems: Diagnostic[] }> {
  const wanted = toPrint(file.expansionCards, 'card', only).map((symbol) => ({ symbol, copies: copiesOf(symbol) }));
  const total = totalOf(wanted);
  if (total === 0) throw new Stop(2, 'Each card has 0 copies, so there is nothing to print.');
  requireWithinLimit(total);
  const cards: PrintedCard[] = [];
  const found: Diagnostic[] = [];
  for (const { symbol, copies } of wanted.filter((card) => card.copies > 0)) {
    const { face, drawing, problems } = await drawWithArt(symbol, file);
    cards.push({ kind: face.kind, drawing, description: faceInWords({ ...face, name: '' }), copies });
    found.push(...problems);
  }
  return { cards, problems: found };
}

export function puzzlesOf(input: Input): { name: string; puzzle: Puzzle; home: CompiledFile }[] {
  return withImports(input).flatMap((home) => home.puzzles.map((puzzle) => ({ name: puzzle.name, puzzle, home })));
}

export function drawPuzzle(
  { puzzle, home }: { puzzle: Puzzle; home: CompiledFile },
  { workspace }: Input,
  paper: PaperName,
  onProgress: RunOptions['onProgress'],
): { pages: Drawing[]; problems: Diagnostic[] } {
  // Only the search can tell whether the sheet's claims rest on something hidden.
  const solved = runScriptOf({ workspace, file: home }, puzzle, { onProgress });
  const pages = puzzlePages(PAPERS[paper], puzzleSheetOf(puzzle, home, solved));
  const warnings = missingGlyphWarnings(pages.flatMap(({ shapes }) => shapes)).map((title): Diagnostic => {
    return { code: 'missing-glyph', severity: 'warning', title, ...puzzle.nameLocation };
  });
  return { pages, problems: [...solved.warnings, ...warnings] };
}

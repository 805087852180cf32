import path from 'node:path';
import { nameKey } from '../../../grammar/keys.ts';
import { useShippedAssets } from '../../app/assets.ts';
import { drawWithArt } from '../../app/print/art.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { closest } from '../../compiler/names/closest.ts';
import { counted, figure } from '../../text/english.ts';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { faceInWords } from '../../render/card/face.ts';
import { copiesOf } from '../../render/card/from-record.ts';
import { isOwnPdf, toPdf } from '../../render/drawing/pdf.ts';
import { missingGlyphWarnings } from '../../render/drawing/typeset.ts';
import { cardSheets, type PrintedCard } from '../../render/print/card-sheets.ts';
import { PAPERS } from '../../render/print/paper.ts';
import { puzzlePages } from '../../render/print/puzzle-sheet.ts';
import { puzzleSheetOf } from '../../render/print/puzzle-words.ts';
import { isOwnSavedObject, tabletopFiles } from '../../render/print/tabletop.ts';
import { runScript } from '../../app/run-script.ts';
import type { PrintOptions } from '../print.ts';
import { filesBehind } from '../shared/inputs.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { readSound, report, type Input } from '../shared/sound-input.ts';
import { withStatusLine } from '../shared/status-line.ts';
import { exitCodeOf, Stop } from '../shared/stop.ts';

export const MAX_PRINTED_CARDS: number = 5_000;

function chosen<Item extends { readonly name: string }>(
  items: readonly Item[],
  noun: string,
  only?: readonly string[],
): readonly Item[] {
  if (items.length === 0) throw new Stop(2, `There are no ${noun}s to print.`);
  const named = (name: string): Item[] => {
    const found = items.filter((item) => nameKey(item.name) === nameKey(name));
    if (found.length > 0) return found;
    const near = closest(name, items, (item) => item.name);
    throw new Stop(2, `There is no ${noun} named "${name}".${near ? ` Did you mean "${near.name}"?` : ''}`);
  };
  return only ? [...new Set(only.flatMap(named))] : items;
}

function pdfPath(input: Input, { output: given, force }: PrintOptions, ending: string): string {
  const output = given ?? input.stem + ending;
  if (!/\.pdf$/i.test(output)) {
    throw new Stop(2, `The output is a PDF, so its name must end in .pdf, which ${output} does not.`);
  }
  refuseToReplace(output, filesBehind(input), { force, isEarlier: (old) => isOwnPdf(old.toString('latin1')) });
  return output;
}

function titleOf({ file, stem }: Input): string {
  return file.expansion?.name ?? path.basename(stem);
}

function totalOf(cards: readonly { readonly copies: number }[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

async function drawCards({ workspace, file }: Input, { only }: PrintOptions): Promise<PrintedCard[]> {
  const wanted = chosen(file.expansionCards, 'card', only).map((symbol) => ({ symbol, copies: copiesOf(symbol) }));
  const total = totalOf(wanted);
  if (total === 0) throw new Stop(2, 'Each card has 0 copies, so there is nothing to print.');
  if (total > MAX_PRINTED_CARDS) {
    throw new Stop(
      1,
      `That is ${figure(total)} cards with their copies, and the limit is ${figure(MAX_PRINTED_CARDS)}.`,
    );
  }
  const cards: PrintedCard[] = [];
  const found: Diagnostic[] = [];
  for (const { symbol, copies } of wanted.filter((card) => card.copies > 0)) {
    const { face, drawing, problems } = await drawWithArt(symbol, file);
    cards.push({ kind: face.kind, drawing, description: faceInWords({ ...face, name: '' }), copies });
    found.push(...problems);
  }
  report(found, workspace);
  return cards;
}

async function printCards(input: Input, options: PrintOptions): Promise<void> {
  const { paper, bleed = false, backs = false } = options;
  const output = pdfPath(input, options, '.pdf');
  const cards = await drawCards(input, options);
  const pages = cardSheets(cards, { paper, bleed, backs });
  writeWhole(output, await toPdf(titleOf(input), pages));
  const edge = pages.some(({ width, height }) => width > height) ? 'short' : 'long';
  console.log(`Wrote ${counted(totalOf(cards), 'card')} on ${counted(pages.length, 'page')} to ${output}.`);
  console.log(`Print it at actual size${backs ? `, on both sides, flipped on the ${edge} edge` : ''}.`);
}

async function printTabletop(input: Input, options: PrintOptions): Promise<void> {
  const { output = `${input.stem}-tabletop`, url, force } = options;
  // The game takes what follows `file:///` as a path, without decoding it.
  const addressOf = (name: string): string =>
    url ? url + encodeURIComponent(name) : `file:///${path.resolve(output, name)}`;
  const cards = await drawCards(input, options);
  const files = await tabletopFiles(cards, { title: titleOf(input), stem: path.basename(input.stem), addressOf });
  const inputs = filesBehind(input);
  for (const { name, contents } of files) {
    // A picture is named after what it holds, so an earlier one is the same.
    const isEarlier = (old: Buffer): boolean =>
      typeof contents === 'string' ? isOwnSavedObject(old.toString()) : old.equals(contents);
    const advice = 'Add --force to replace it, or name another folder with --output.';
    refuseToReplace(path.join(output, name), inputs, { force, isEarlier, advice });
  }
  for (const { name, contents } of files) writeWhole(path.join(output, name), contents);
  console.log(`Wrote ${counted(totalOf(cards), 'card')} to ${output}.`);
  console.log(`Copy ${files.at(-1)?.name} from there to Tabletop Simulator's folder Saves/Saved Objects.`);
  if (url) console.log(`Put the pictures at ${url}`);
}

function puzzlesOf({ workspace, file }: Input): { name: string; puzzle: Puzzle; home: CompiledFile }[] {
  const homes = [file, ...file.importedFiles.map((imported) => workspace.compile(imported))];
  return homes.flatMap((home) => home.puzzles.map((puzzle) => ({ name: puzzle.name, puzzle, home })));
}

async function printPuzzles(input: Input, options: PrintOptions): Promise<void> {
  const { paper, only } = options;
  const output = pdfPath(input, options, '-puzzles.pdf');
  const sheets = chosen(puzzlesOf(input), 'puzzle', only).map(({ puzzle, home }) => {
    // Only the search can tell whether the sheet's claims rest on something hidden.
    const given = { source: home.source, textOf: (file: string): string | undefined => input.workspace.textOf(file) };
    const solved = withStatusLine((onProgress) => runScript(puzzle, { ...given, onProgress }));
    const pages = puzzlePages(PAPERS[paper], puzzleSheetOf(puzzle, home, solved.caveat));
    const warnings = missingGlyphWarnings(pages.flatMap(({ shapes }) => shapes)).map((title): Diagnostic => {
      return { code: 'missing-glyph', severity: 'warning', title, ...puzzle.nameLocation };
    });
    report([...solved.warnings, ...warnings], input.workspace);
    return pages;
  });
  writeWhole(output, await toPdf(titleOf(input), sheets.flat()));
  console.log(`Wrote ${counted(sheets.length, 'puzzle')} to ${output}.`);
  console.log('Print it on both sides, to have each solution overleaf.');
}

export function runPrint(given: string, options: PrintOptions): Promise<number> {
  return exitCodeOf(async () => {
    useShippedAssets();
    const input = readSound(given);
    const hasPuzzles = puzzlesOf(input).length > 0;
    const format = options.format ?? (hasPuzzles && input.file.expansionCards.length === 0 ? 'puzzles' : 'pdf');
    if (options.url && format !== 'tts') throw new Stop(2, '--url is for --format tts.');
    if ((options.bleed || options.backs) && format !== 'pdf')
      throw new Stop(2, '--bleed and --backs are for cards in a PDF.');
    await { pdf: printCards, tts: printTabletop, puzzles: printPuzzles }[format](input, options);
    if (hasPuzzles && options.format === undefined && format === 'pdf') {
      console.log('There are puzzles too: print those with --format puzzles.');
    }
  });
}

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { useShippedAssets } from '../../app/assets.ts';
import { compileOne, filesBehind, type Input } from '../../app/inputs.ts';
import { drawCards, drawPuzzle, puzzlesOf, refuseTooMany, toPrint, totalOf } from '../../app/print/print.ts';
import { SCRIPT_KINDS } from '../../app/script-errors.ts';
import { Stop } from '../../app/stop.ts';
import { isOwnPdf, toPdf } from '../../render/drawing/pdf.ts';
import { cardSheets, type PrintedCard } from '../../render/print/card-sheets.ts';
import { isOwnPicture, isOwnSavedObject, tabletopFiles } from '../../render/print/tabletop.ts';
import { counted } from '../../text/english.ts';
import type { PrintOptions } from '../print.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { withStatusLine } from '../shared/progress.ts';
import { finish, onDisk } from '../shared/stop.ts';
import { report, requireSound, stemOf } from '../shared/terminal.ts';

interface Printing extends Input {
  /** The given path without its extension, for naming what is made from it. */
  readonly stem: string;
}

function pdfPath(input: Printing, { output: given, force }: PrintOptions, ending: string): string {
  const output = given ?? input.stem + ending;
  if (!/\.pdf$/i.test(output)) {
    throw new Stop(2, `The output is a PDF, so its name must end in .pdf, which ${output} does not.`);
  }
  refuseToReplace(output, filesBehind(input), { force, isEarlier: (old) => isOwnPdf(old.toString('latin1')) });
  return output;
}

function titleOf({ file, stem }: Printing): string {
  return file.expansion?.name ?? path.basename(stem);
}

async function drawAndReport(input: Input, { only }: PrintOptions): Promise<PrintedCard[]> {
  const { cards, problems } = await drawCards(input, only);
  report(problems, input.workspace);
  return cards;
}

async function printCards(input: Printing, options: PrintOptions): Promise<void> {
  const { paper, bleed = false, backs = false } = options;
  const output = pdfPath(input, options, '.pdf');
  const cards = await drawAndReport(input, options);
  const pages = cardSheets(cards, { paper, bleed, backs });
  const edge = pages.some(({ width, height }) => width > height) ? 'short' : 'long';
  writeWhole(output, await toPdf(titleOf(input), pages, backs ? edge : null));
  console.log(`Wrote ${counted(totalOf(cards), 'card')} on ${counted(pages.length, 'page')} to ${output}.`);
  console.log(`Print it at actual size${backs ? `, on both sides, flipped on the ${edge} edge` : ''}.`);
}

async function removeOldPictures(folder: string, stem: string, kept: readonly string[]): Promise<void> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (!entry.isFile() || kept.includes(path.resolve(file))) continue;
    const isOld = await isOwnPicture(stem, entry.name, () => onDisk(`read ${file}`, () => readFileSync(file)));
    if (isOld) onDisk(`delete ${file}`, () => rmSync(file));
  }
}

async function printTabletop(input: Printing, options: PrintOptions): Promise<void> {
  const { output = `${input.stem}-tabletop`, url, force } = options;
  // The game takes what follows `file:///` as a path, without decoding it.
  const addressOf = (name: string): string =>
    url ? url + encodeURIComponent(name) : `file:///${path.resolve(output, name)}`;
  const cards = await drawAndReport(input, options);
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
  const written = files.map(({ name }) => path.resolve(output, name));
  await removeOldPictures(output, path.basename(input.stem), [...inputs, ...written]);
  console.log(`Wrote ${counted(totalOf(cards), 'card')} to ${output}.`);
  console.log(`Copy ${files.at(-1)?.name} from there to Tabletop Simulator's folder Saves/Saved Objects.`);
  if (url) console.log(`Put the pictures at ${url}`);
}

async function printPuzzles(input: Printing, options: PrintOptions): Promise<void> {
  const { paper, only } = options;
  const output = pdfPath(input, options, '-puzzles.pdf');
  const sheets: ReturnType<typeof drawPuzzle>['pages'][] = [];
  for (const each of toPrint(puzzlesOf(input), 'puzzle', only)) {
    const { pages, problems } = await withStatusLine((onProgress) => drawPuzzle(each, input, paper, onProgress));
    report(problems, input.workspace);
    sheets.push(pages);
  }
  writeWhole(output, await toPdf(titleOf(input), sheets.flat(), 'long'));
  console.log(`Wrote ${counted(sheets.length, 'puzzle')} to ${output}.`);
  console.log('Print it on both sides, to have each solution overleaf.');
}

export function runPrint(given: string, options: PrintOptions): Promise<void> {
  return finish(async () => {
    useShippedAssets();
    const input = { ...compileOne(given), stem: stemOf(given) };
    if (!options.only && options.format !== 'puzzles') refuseTooMany(input);
    const hasPuzzles = puzzlesOf(input).length > 0;
    const format = options.format ?? (hasPuzzles && input.file.expansionCards.length === 0 ? 'puzzles' : 'pdf');
    const hasCards = input.file.expansionCards.length > 0;
    requireSound(input, format === 'puzzles' ? ['scenario'] : hasCards ? SCRIPT_KINDS : []);
    if (options.url && format !== 'tts') throw new Stop(2, '--url is for --format tts.');
    if ((options.bleed || options.backs) && format !== 'pdf')
      throw new Stop(2, '--bleed and --backs are for cards in a PDF.');
    await { pdf: printCards, tts: printTabletop, puzzles: printPuzzles }[format](input, options);
    if (hasPuzzles && options.format === undefined && format === 'pdf') {
      console.log('There are puzzles too: print those with --format puzzles.');
    }
  });
}

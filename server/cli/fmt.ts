/** `antehell fmt`: lays out files in the standard way, or with `--check` names those that are not. */
import { isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync } from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Command } from 'commander';
import picocolors from 'picocolors';
import writeFileAtomic from 'write-file-atomic';
import { format } from '../../grammar/format.ts';
import { parse } from '../../grammar/parse.ts';
import type { SyntaxProblem } from '../../grammar/problems.ts';
import { DISK, UnreadableFile } from '../compiler/files/file-system.ts';
import { hellFilesUnder } from '../compiler/files/folders.ts';
import { SourceText } from '../compiler/files/source-text.ts';
import { renderDiagnostic } from '../render/diagnostics.ts';

type Outcome = 'unchanged' | 'changed' | 'faulty' | 'unreachable';

const EXAMPLES = `
Examples:
  antehell fmt cards.hell    tidy one file
  antehell fmt --check .     list the files in this folder that need it, and change none`;

function showProblems(source: SourceText, problems: SyntaxProblem[]): void {
  const style = { textOf: (): string => source.text, colour: picocolors.isColorSupported };
  for (const problem of problems) {
    console.log(renderDiagnostic({ ...problem, severity: 'error', ...source.locate(problem) }, style));
  }
}

function formatFile(file: string, onlyCheck: boolean): Outcome {
  const source = new SourceText(path.resolve(file), DISK.read(file));
  const parsed = parse(source.text);
  showProblems(source, parsed.problems);
  if (parsed.problems.length > 0) return 'faulty';
  if (format(source.text, parsed) === source.text) return 'unchanged';

  // The text above lacks any byte order mark, and letters in another encoding. Neither may be lost in writing.
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) {
    console.log(`${file} is not saved as UTF-8, so formatting would spoil some of its letters.`);
    return 'faulty';
  }
  if (!onlyCheck) {
    // Replacing a file would get past its being read-only.
    accessSync(file, constants.W_OK);
    writeFileAtomic.sync(file, format(bytes.toString()));
  }
  console.log(onlyCheck ? `${file} is not formatted.` : `Formatted ${file}.`);
  return 'changed';
}

function tryToFormat(file: string, onlyCheck: boolean): Outcome {
  try {
    return formatFile(file, onlyCheck);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (error instanceof UnreadableFile) console.error(error.message);
    else if (reason) console.error(`Cannot write ${file}: ${reason}.`);
    else throw error;
    return 'unreachable';
  }
}

function summarise(outcomes: Outcome[], onlyCheck: boolean): string {
  const labels: Record<Outcome, string> = {
    changed: onlyCheck ? 'not formatted' : 'formatted',
    unchanged: 'already formatted',
    faulty: 'left alone because of errors',
    unreachable: 'out of reach',
  };
  const counts = Object.entries(labels).flatMap(([outcome, label]) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count === 0 ? [] : `${count} ${count === 1 ? 'file' : 'files'} ${label}`;
  });
  return `${counts.join(', ')}.`;
}

function runFmt(paths: string[], onlyCheck: boolean): number {
  const files = new Map<string, string>();
  for (const given of paths) {
    const listing = DISK.kindOf(given) === 'folder' ? hellFilesUnder(DISK, given) : { files: [given], complete: true };
    if (!listing.complete) {
      console.error(`${given} holds too many files to search. Name the folders that hold .hell files.`);
      return 2;
    }
    for (const file of listing.files) files.set(path.resolve(file), file);
  }
  if (files.size === 0) {
    console.error(`No .hell files were found in ${paths.join(', ')}.`);
    return 2;
  }
  const outcomes = [...files.values()].map((file) => tryToFormat(file, onlyCheck));
  console.log(summarise(outcomes, onlyCheck));
  if (outcomes.includes('unreachable')) return 2;
  return outcomes.includes('faulty') || (onlyCheck && outcomes.includes('changed')) ? 1 : 0;
}

export function addFmtCommand(program: Command): void {
  program
    .command('fmt')
    .description('tidy the indentation and spacing of files')
    .argument('<paths...>', '.hell files, or folders of them')
    .option('--check', 'change nothing, and exit 1 if a file is not formatted')
    .addHelpText('after', EXAMPLES)
    .action((paths: string[], options: { check?: boolean }) => {
      process.exitCode = runFmt(paths, options.check === true);
    });
}

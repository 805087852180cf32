/** Lays out files in the standard way, or only names those that are not. */
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { SyntaxProblem } from '../../../grammar/problems.ts';
import { DISK } from '../../app/disk.ts';
import { noFilesIn } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { hellFilesUnder } from '../../compiler/files/folders.ts';
import { SourceText } from '../../compiler/files/source-text.ts';
import { format, parse } from '../../compiler/syntax.ts';
import { renderDiagnostic } from '../../render/diagnostics.ts';
import { counted } from '../../text/english.ts';
import { writeWhole } from '../shared/output.ts';
import { showStop } from '../shared/stop.ts';
import { hasColour } from '../shared/terminal.ts';

type Outcome = 'unchanged' | 'changed' | 'faulty' | 'unreachable';

const TOO_MANY: string = 'holds too many files to search. Name the folders that hold .hell files.';

function showProblems(source: SourceText, problems: SyntaxProblem[]): void {
  const style = { textOf: (): string => source.text, colour: hasColour() };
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
  if (!onlyCheck) writeWhole(file, format(bytes.toString()));
  console.log(onlyCheck ? `${file} is not formatted.` : `Formatted ${file}.`);
  return 'changed';
}

function tryToFormat(file: string, onlyCheck: boolean): Outcome {
  try {
    return formatFile(file, onlyCheck);
  } catch (error) {
    showStop(error);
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
    return count === 0 ? [] : `${counted(count, 'file')} ${label}`;
  });
  return `${counts.join(', ')}.`;
}

export function runFmt(paths: string[], onlyCheck: boolean): number {
  const files = new Map<string, string>();
  for (const given of paths) {
    const listing = DISK.kindOf(given) === 'folder' ? hellFilesUnder(DISK, given) : { files: [given], complete: true };
    if (!listing.complete) return showStop(new Stop(2, `${given} ${TOO_MANY}`));
    for (const file of listing.files) files.set(path.resolve(file), file);
  }
  if (files.size === 0) return showStop(noFilesIn(paths));
  const outcomes = [...files.values()].map((file) => tryToFormat(file, onlyCheck));
  console.log(summarise(outcomes, onlyCheck));
  if (outcomes.includes('unreachable')) return 2;
  return outcomes.includes('faulty') || (onlyCheck && outcomes.includes('changed')) ? 1 : 0;
}

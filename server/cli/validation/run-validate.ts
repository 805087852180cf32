/** The work of `antehell validate`. */
import path from 'node:path';
import { DISK, openWorkspace } from '../../app/disk.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import { renderResults } from '../../render/formats/formats.ts';
import { PAGE_MARK, renderPage } from '../../render/validation/page.ts';
import { passes } from '../../render/validation/report.ts';
import { renderValidation } from '../../render/validation/text.ts';
import { validate } from '../../app/validation/validate.ts';
import { withProgress } from '../games/progress.ts';
import { refuseToReplace, writeWhole, type Replacing } from '../shared/output.ts';
import { exitCodeOf, Stop } from '../shared/stop.ts';
import { filesBehind, styleOf } from '../shared/inputs.ts';
import type { ValidateOptions } from '../validate.ts';

/** A folder stands for a file in it that imports all of it. */
function entryOf(workspace: Workspace, given: string): string {
  if (DISK.kindOf(given) !== 'folder') return given;
  if (workspace.filesUnder(given).length === 0) throw new Stop(2, `No .hell files were found in ${given}.`);
  const entry = path.resolve(given, '*');
  workspace.setText(entry, 'import "."');
  return entry;
}

const REPORT: Replacing = {
  isEarlier: (contents) => contents.length === 0 || contents.includes(PAGE_MARK),
  advice: 'It is not a validation report, so name another file with --html.',
};

export async function runValidate(given: string, options: ValidateOptions): Promise<number> {
  const { positions, games, players, seed, workers, html, format, strict = false } = options;
  let passed = false;
  const stopped = await exitCodeOf(async () => {
    const workspace = openWorkspace();
    const file = workspace.compile(entryOf(workspace, given));
    if (!file.hasErrors && file.expansionCards.length === 0) throw new Stop(2, `No cards were found in ${given}.`);
    // Before the long run, not after it.
    if (html !== undefined) refuseToReplace(html, filesBehind({ workspace, file }), REPORT);
    const validation = await withProgress(
      1,
      (update, signal) =>
        validate(workspace, file.path, {
          settings: { positions, games, players, seed },
          workers,
          signal,
          onProgress: ({ stage, share }) => update(share, { stage }),
        }),
      '{bar} {percentage}% {stage}',
    );
    passed = passes(validation, strict);
    const { diagnostics, scripts } = validation;
    const results = {
      command: 'validate',
      passed,
      files: [file.path],
      diagnostics,
      scripts,
      validation,
      strict,
    } as const;
    const style = styleOf(workspace);
    console.log(format === 'text' ? renderValidation(validation, style) : renderResults(format, results, style));
    if (html === undefined) return;
    writeWhole(html, renderPage(validation));
    console.error(`Wrote ${html}.`);
  });
  return stopped || Number(!passed);
}

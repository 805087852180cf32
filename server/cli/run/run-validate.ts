/** The work of `antehell validate`. */
import { compileOne, filesBehind } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { validate } from '../../app/validation/validate.ts';
import { renderResults } from '../../render/formats/formats.ts';
import { PAGE_MARK, renderPage } from '../../render/validation/page.ts';
import { passes } from '../../render/validation/report.ts';
import { renderValidation } from '../../render/validation/text.ts';
import { refuseToReplace, writeWhole, type Replacing } from '../shared/output.ts';
import { withProgress } from '../shared/progress.ts';
import { finish } from '../shared/stop.ts';
import { styleOf } from '../shared/terminal.ts';
import type { ValidateOptions } from '../validate.ts';

const REPORT: Replacing = {
  isEarlier: (contents) => contents.length === 0 || contents.includes(PAGE_MARK),
  advice: 'It is not a validation report, so name another file with --html.',
};

export function runValidate(given: string, options: ValidateOptions): Promise<void> {
  const { positions, games, players, seed, workers, html, format, strict = false } = options;
  return finish(async () => {
    const { workspace, file } = compileOne(given);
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
    const passed = passes(validation, strict);
    const results = { command: 'validate', passed, files: [file.path], strict, validation, ...validation } as const;
    const style = styleOf(workspace);
    console.log(format === 'text' ? renderValidation(validation, style) : renderResults(format, results, style));
    if (html === undefined) return passed;
    writeWhole(html, renderPage(validation));
    console.error(`Wrote ${html}.`);
    return passed;
  });
}

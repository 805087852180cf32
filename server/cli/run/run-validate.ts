/** The work of `antehell validate`. */
import path from 'node:path';
import { quote } from '../../../grammar/quoting.ts';
import { compileOne, filesBehind } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { validate } from '../../app/validation/validate.ts';
import { renderResults } from '../../render/formats/formats.ts';
import { renderPage } from '../../render/validation/page.ts';
import { passes, type Validation } from '../../render/validation/report.ts';
import { renderValidation } from '../../render/validation/text.ts';
import { refuseToReplace } from '../shared/output.ts';
import { finish } from '../shared/stop.ts';
import { styleOf } from '../shared/terminal.ts';
import type { ValidateOptions } from '../validate.ts';
import { measuring, writeReport } from './measuring.ts';

function saveScenarios({ findings }: Validation, given: string, save: string): void {
  const scenarios = [...new Set(findings.flatMap(({ scenario }) => scenario ?? []))];
  if (scenarios.length === 0) return console.error(`No finding has a scenario, so ${save} was not written.`);
  const imported = path.relative(path.dirname(save), given).split(path.sep).join('/') || '.';
  writeReport(save, () => [`import ${quote(imported)}\n`, ...scenarios].join('\n'));
}

export function runValidate(given: string, options: ValidateOptions): Promise<void> {
  const { html, save, only, format, strict = false } = options;
  return finish(async () => {
    const input = compileOne(given);
    const { workspace, file } = input;
    if (!file.hasErrors && file.expansionCards.length === 0) throw new Stop(2, `No cards were found in ${given}.`);
    if (save !== undefined) refuseToReplace(save, filesBehind(input), { advice: 'Name another file with --save.' });
    const start = performance.now();
    const validation = await measuring([input], options, (run) => validate(workspace, file.path, { ...run, only }));
    const passed = passes(validation, strict);
    const seconds = new Map([[validation, (performance.now() - start) / 1000]]);
    const results = {
      command: 'validate',
      passed,
      files: [file.path],
      strict,
      validation,
      ...validation,
      seconds,
    } as const;
    const style = styleOf(workspace);
    console.log(format === 'text' ? renderValidation(validation, style) : renderResults(format, results, style));
    writeReport(html, () => renderPage(validation));
    if (save !== undefined) saveScenarios(validation, given, save);
    return passed;
  });
}

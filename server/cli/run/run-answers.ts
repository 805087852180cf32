/** The work of `antehell price` and `antehell compare`. */
import { compileOne, type Input } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { compareCards, compareSets } from '../../app/validation/compare.ts';
import { price } from '../../app/validation/price.ts';
import { renderResults } from '../../render/formats/formats.ts';
import type { Results } from '../../render/formats/results.ts';
import type { Answer } from '../../render/validation/answer.ts';
import { comparisonAnswer, type Comparison } from '../../render/validation/comparison.ts';
import { renderAnswerPage } from '../../render/validation/page.ts';
import { pricingAnswer } from '../../render/validation/pricing.ts';
import { renderAnswer } from '../../render/validation/text.ts';
import type { CompareOptions } from '../compare.ts';
import type { PriceOptions } from '../price.ts';
import type { BalanceOptions } from '../shared/balance-options.ts';
import { finish } from '../shared/stop.ts';
import { obstaclesIn, readSound, report, styleOf } from '../shared/terminal.ts';
import { measuring, writeReport } from './measuring.ts';

function tell(
  { workspace, file }: Input,
  answer: Answer,
  data: Pick<Results, 'command' | 'passed' | 'pricing' | 'comparison'>,
  { format, html }: BalanceOptions,
): boolean {
  const style = styleOf(workspace);
  const results = { ...data, files: [file.path], diagnostics: [], scripts: [] };
  console.log(format === 'text' ? renderAnswer(answer, style) : renderResults(format, results, style));
  writeReport(html, () => renderAnswerPage(answer));
  return data.passed;
}

export function runPrice(given: string, options: PriceOptions): Promise<void> {
  return finish(async () => {
    const input = readSound(given);
    const [name, another] =
      options.only ?? input.file.expansionCards.flatMap((card) => (card.kind === 'arcana' ? card.name : []));
    if (name === undefined) throw new Stop(2, `No Arcana cards were found in ${given}.`);
    if (another !== undefined) throw new Stop(2, `Name one card to price, as in --only "${name}".`);
    const pricing = await measuring([input], options, (run) => price(input, name, run));
    return tell(
      input,
      pricingAnswer(pricing),
      { command: 'price', passed: pricing.progress === 'complete', pricing },
      options,
    );
  });
}

function comparisonOf(first: Input, rest: readonly string[], options: CompareOptions): Promise<Comparison> {
  const [given] = rest;
  if (given !== undefined && rest.length === 1) {
    const next = compileOne(given, first.workspace);
    report(obstaclesIn(next.file), next.workspace);
    return measuring([first, next], options, (run) => compareSets(next, first.file, { ...run, only: options.only }));
  }
  const [old, next, more] = [...rest, ...(options.only ?? [])];
  if (old === undefined || next === undefined || more !== undefined)
    throw new Stop(2, 'Name two versions of a set, or one file and two of its cards.');
  return measuring([first], options, (run) => compareCards(first, [old, next], run));
}

export function runCompare(given: string, rest: readonly string[], options: CompareOptions): Promise<void> {
  return finish(async () => {
    const first = readSound(given);
    const comparison = await comparisonOf(first, rest, options);
    return tell(
      first,
      comparisonAnswer(comparison),
      { command: 'compare', passed: comparison.progress === 'complete', comparison },
      options,
    );
  });
}

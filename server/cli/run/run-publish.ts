import { useShippedAssets } from '../../app/assets.ts';
import { filesBehind } from '../../app/inputs.ts';
import { Cancelled } from '../../app/pool/messages.ts';
import { puzzlesOf } from '../../app/print/print.ts';
import { pageOf } from '../../app/publish/html.ts';
import { drawSet, gather } from '../../app/publish/publish.ts';
import { Stop } from '../../app/stop.ts';
import { printable } from '../../render/diagnostics.ts';
import { counted } from '../../text/english.ts';
import type { PublishFlags } from '../publish.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { withProgress } from '../shared/progress.ts';
import { finish } from '../shared/stop.ts';
import { readSound, report, stemOf } from '../shared/terminal.ts';

export function runPublish(
  given: string,
  { output = `${stemOf(given)}.html`, force, budget }: PublishFlags,
): Promise<void> {
  return finish(async () => {
    useShippedAssets();
    if (!/\.html?$/i.test(output))
      throw new Stop(2, `The output is a web page, so its name must end in .html, which ${output} does not.`);
    const input = { ...readSound(given), given };
    report(input.file.dealDiagnostics, input.workspace);
    const refuse = (): void => refuseToReplace(output, filesBehind(input), { force });
    refuse();
    const set = await drawSet(input);
    report(set.problems, input.workspace);
    const count = puzzlesOf(input).length;
    if (set.cards.length + count === 0) throw new Stop(2, `There are no cards and no puzzles in ${given}.`);
    const { edition, library, doubts } = await withProgress(
      count,
      (onProgress, signal) => gather(input, set, { budget, signal, onProgress }),
      '{bar} {value} of {total} puzzles',
    ).catch((error: unknown) => {
      throw error instanceof Cancelled ? new Stop(1, 'Interrupted. Nothing was written.') : error;
    });
    for (const doubt of doubts) console.error(`warning: ${printable(doubt)}`);
    // The puzzles may have taken minutes.
    refuse();
    writeWhole(output, pageOf(edition, library));
    console.log(`Wrote ${counted(set.cards.length, 'card')} and ${counted(count, 'puzzle')} to ${output}.`);
    console.log('Open it in any browser, or send it on. It needs no other file.');
  });
}

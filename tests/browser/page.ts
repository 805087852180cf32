/** What a web page would do with the layers from `grammar` to `render`. It is handed its files and its fonts. */
import { outcomeOf, setupOf } from '../../server/analysis/games/series.ts';
import { runScript } from '../../server/app/run-script.ts';
import { Workspace } from '../../server/compiler/workspace.ts';
import { drawDeclaredCard } from '../../server/render/card/from-record.ts';
import { renderDiagnostic } from '../../server/render/diagnostics.ts';
import { supplyAssets } from '../../server/render/drawing/assets.ts';
import { toSvg } from '../../server/render/drawing/svg.ts';

const NO_DISK = { read: () => '', kindOf: () => null, list: () => [], identify: (folder) => folder };

export function visit(texts: Record<string, string>, readFont): string {
  supplyAssets((name) => new Uint8Array(readFont(name)));
  const workspace = new Workspace(NO_DISK, '/base');
  for (const [path, text] of Object.entries(texts)) workspace.setText(path, text);
  const file = workspace.compile('/set/main.hell');
  const series = { start: 2, seed: 1, bots: ['greedy', 'random'], turns: 3, checkInvariants: true };
  const style = { textOf: (path) => workspace.textOf(path), cwd: '/set' };
  return JSON.stringify({
    reports: file.scripts.map((script) => runScript(script, { source: file.source })),
    game: outcomeOf(setupOf(file, series), series, 0),
    svg: toSvg(drawDeclaredCard(file.expansionCards[0], file).drawing),
    mistakes: workspace
      .tryOut('/set/wrong.hell', 'import "cards/frist"')
      .diagnostics.map((each) => renderDiagnostic(each, style)),
  });
}

/** From an edit to its diagnostics, through the protocol to a server in its own process, in a small and a large workspace. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../lsp/built-server.ts';
import { percentile, report, reportRatio } from './measure.ts';
import { card, sampleFile } from './sample-text.ts';

const [CARDS_A_FILE, WARM_UP, EDITS] = [10, 50, 200];
/** The edited file imports every card, which is the harder case. */
const EDITED = `import "cards"\nsetup "Edited" { turn 2 }\n${sampleFile(250, 100_000)}`;
const DIGIT = { start: { line: 1, character: 22 }, end: { line: 1, character: 23 } };

async function workspaceOf(cards) {
  const files = Array.from({ length: cards / CARDS_A_FILE }, (_, file) => [
    `cards/${file}.hell`,
    Array.from({ length: CARDS_A_FILE }, (_, at) => card(file * CARDS_A_FILE + at)).join(''),
  ]);
  const editor = await startBuiltServer({ ...Object.fromEntries(files), 'last.hell': 'setup "Last" { turn 0 }' });
  await editor.write('edited.hell', EDITED);
  await editor.expectCodes('last.hell', ['bad-number']);
  return { cards, editor, times: [] };
}

const workspaces = [await workspaceOf(200), await workspaceOf(2000)];
for (let edit = -WARM_UP; edit < EDITS; edit++) {
  for (const { editor, times } of workspaces) {
    const isMistake = edit % 2 === 0;
    const start = performance.now();
    await editor.type('edited.hell', DIGIT, isMistake ? '0' : '2');
    const found = await editor.diagnostics('edited.hell');
    if (edit >= 0) times.push(performance.now() - start);
    assert.equal(found.length, Number(isMistake));
    await sleep(40);
  }
}

for (const { cards, editor, times } of workspaces) {
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  report(
    `edit to diagnostics, ${cards.toLocaleString('en')} cards`,
    `${median} ms, and ${slow} ms at the 95th percentile`,
  );
  await editor.stop();
}
const [small, large] = workspaces.map(({ times }) => times);
reportRatio('2,000 cards / 200 cards, median', percentile(large, 0.5) / percentile(small, 0.5), { atMost: 1.5 });
reportRatio('2,000 cards / 200 cards, 95th percentile', percentile(large, 0.95) / percentile(small, 0.95));

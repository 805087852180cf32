/** From an edit of a card to the inline results on screen, through the protocol to the built server. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../lsp/built-server.ts';
import { percentile, report, reportRatio } from './measure.ts';
import { sampleFile } from './sample-text.ts';

const [WARM_UP, EDITS, SCREEN] = [20, 100, 50];
/** The 5 in the first card's `d6 >= 5`. */
const DIGIT = { start: { line: 7, character: 15 }, end: { line: 7, character: 16 } };

const editor = await startBuiltServer({});
const text = sampleFile(1000);
await editor.write('edited.hell', text);
const params = {
  textDocument: { uri: editor.uri('edited.hell') },
  range: { start: { line: 0, character: 0 }, end: { line: SCREEN - 1, character: 0 } },
};

const [toDiagnostics, toResults] = [[], []];
for (let edit = -WARM_UP; edit < EDITS; edit++) {
  const isMistake = edit % 2 === 0;
  const start = performance.now();
  await editor.type('edited.hell', DIGIT, isMistake ? '4' : '5');
  await editor.diagnostics('edited.hell');
  if (edit >= 0) toDiagnostics.push(performance.now() - start);
  const hints = await editor.connection.sendRequest('textDocument/inlayHint', params);
  if (edit >= 0) toResults.push(performance.now() - start);
  assert.equal(hints.filter(({ label }) => label.startsWith('✗')).length, Number(isMistake));
  // A quick typist's pace: the other scenarios may still be running when the next edit comes.
  await sleep(80);
}
await editor.stop();

for (const [what, times] of Object.entries({ diagnostics: toDiagnostics, 'inline results': toResults })) {
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  report(`edit to ${what}, 1,000 lines, 40 scenarios`, `${median} ms, and ${slow} ms at the 95th percentile`);
}
reportRatio('inline results / diagnostics, median', percentile(toResults, 0.5) / percentile(toDiagnostics, 0.5));

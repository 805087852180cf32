/** Ten times the input must take about ten times the time and the memory, whatever its shape. */
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { compileText } from '../support/compile-text.ts';
import { report, reportRatio, sideBySide } from './measure.ts';
import { sampleFile } from './sample-text.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

const SHAPES = {
  'cards and scenarios': sampleFile,
  'a chain of defines': (count) => lines(count, (at) => `define step${at} { ${at ? `do step${at - 1}` : 'stop'} }`),
  'one long script': (count) =>
    `scenario "S" {\nplayer Red { daemons Baal }\naction phase {\n${lines(count, () => 'Baal: try atone')}\n}\n}`,
  'unknown names': (count) => lines(count, (at) => `setup "S${at}" from "Gone ${at}" { }`),
};

function check(text) {
  const file = compileText(text);
  assert.ok(file.scripts.every(({ runnable }) => runnable) && !file.syntax.refused);
  return [file, file.diagnostics];
}

function megabytesHeld(text) {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const held = check(text);
  collectGarbage();
  return held.length && (process.memoryUsage().heapUsed - before) / 2 ** 20;
}

for (const [shape, write] of Object.entries(SHAPES)) {
  const texts = [write(5_000), write(50_000)];
  const cases = {
    [`${shape}, 5,000 lines`]: () => void check(texts[0]),
    [`${shape}, 50,000 lines`]: () => void check(texts[1]),
  };
  const [small, large] = await sideBySide(cases, { rounds: 3 });
  reportRatio('  time, ten times the input', large.seconds / small.seconds, { atMost: 20 });
  const [less, more] = texts.map((text) => (check(''), megabytesHeld(text)));
  report('  memory held', `${less.toFixed(1)} MB, ${more.toFixed(1)} MB`);
  reportRatio('  memory, ten times the input', more / less, { atMost: 15 });
}

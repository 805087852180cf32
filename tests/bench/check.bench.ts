/** Parsing and checking a file of 1,000 lines, against Chevrotain's parse of it alone. */
import assert from 'node:assert/strict';
import { GRAMMAR } from '../../server/compiler/syntax.ts';
import { compileText } from '../support/compile-text.ts';
import { reportRatio, sideBySide } from './measure.ts';
import { sampleFile } from './sample-text.ts';

const text = sampleFile(1000);
assert.equal(text.split('\n').length, 1001);

const [bare, checked] = await sideBySide({
  'bare parse of 1,000 lines': () => GRAMMAR.bareParse(text),
  'parse and check': () => compileText(text).diagnostics,
});
assert.deepEqual(checked.result, []);
reportRatio('parse and check / bare parse', checked.seconds / bare.seconds, { atMost: 5 });

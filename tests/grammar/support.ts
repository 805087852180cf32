import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse } from '../../server/compiler/syntax.ts';

export const EVERY_FORM = readFileSync(new URL('every-form.hell', import.meta.url), 'utf8');

export function parseCleanly(text) {
  const parsed = parse(text);
  assert.deepEqual(parsed.problems, []);
  return parsed;
}

/** A tree as plain data, without positions or the way that its names were spelled. */
export function meaningOf(tree, spellingOf = (name) => name.key) {
  const text = JSON.stringify(tree, (field, value) => {
    if (['start', 'end', 'keyword', 'broken', 'incomplete'].includes(field)) return undefined;
    if (value?.key !== undefined) return spellingOf(value);
    return value?.text !== undefined && !value.kind ? value.text : value;
  });
  return JSON.parse(text);
}

export const inEffect = (lines) => `arcana "A" {\n  effect {\n${lines.replace(/^/gm, '    ')}\n  }\n}\n`;
export const inScenario = (lines) => `scenario "S" {\n${lines.replace(/^/gm, '  ')}\n}\n`;
export const inPhase = (lines) => inScenario(`action phase {\n${lines.replace(/^/gm, '  ')}\n}`);

export function lineOf(text, offset) {
  return text.slice(0, offset).split('\n').length;
}

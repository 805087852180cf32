import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compileText } from '../support/compile-text.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { createState } from '../../server/engine/setup/create-state.ts';
import { renderDiagnostic } from '../../server/render/diagnostics.ts';
import { runScript } from '../../server/app/run-script.ts';
import { renderReport } from '../../server/render/results/terminal.ts';

// For a long run: FUZZ_RUNS=20000 FUZZ_SEED=7 npx mocha --timeout 0 tests/compiler/fuzz.test.ts
const OPTIONS = { numRuns: Number(process.env.FUZZ_RUNS ?? 60), seed: Number(process.env.FUZZ_SEED ?? 1) };

const SAMPLES = ['acceptance/core', 'acceptance/puzzles', 'acceptance/rules', 'grammar/every-form'].map((name) =>
  readFileSync(packagePath('tests', `${name}.hell`), 'utf8').replace(/^import .*/gm, ''),
);
const CORE = SAMPLES[0].replace(/^scenario [^]*?^}/gm, '');
const DECLARATIONS = SAMPLES.flatMap((text) => text.split(/\n\n(?=\S)/));
const WORD = /"[^"\n]*"|[\p{L}_][\p{L}\p{N}_.]*|\d+/gu;
const WORDS = [...new Set(SAMPLES.join('\n').match(WORD))];
const LINES = [...new Set(SAMPLES.flatMap((text) => text.split('\n')))].filter((line) => /^ +[^{}]*$/.test(line));
const ODD_VALUES = ['0', '-1', '1/0', '2.5', '1000000000', '9'.repeat(30), 'none', '""', 'Pentagram', '__proto__'];

const anyOf = (items) => fc.noBias(fc.nat(items.length - 1)).map((at) => items[at]);
const edits = (replacement) => fc.array(fc.tuple(fc.noBias(fc.nat()), replacement), { minLength: 1, maxLength: 3 });

/** Most of these still parse, and so reach the checker whole. */
const reworded = fc
  .tuple(anyOf(DECLARATIONS), edits(fc.oneof(anyOf(WORDS), anyOf(ODD_VALUES))))
  .map(([text, changes]) => {
    const count = text.match(WORD)?.length ?? 1;
    let at = -1;
    return text.replace(WORD, (word) => (at++, changes.find(([place]) => place % count === at)?.[1] ?? word));
  });

const relined = fc.tuple(anyOf(DECLARATIONS), edits(fc.option(anyOf(LINES)))).map(([text, changes]) => {
  const lines = text.split('\n');
  for (const [place, line] of changes) lines.splice(1 + (place % lines.length), line ? 0 : 1, line ?? '');
  return lines.join('\n');
});

const cutShort = fc
  .tuple(anyOf(DECLARATIONS), fc.noBias(fc.nat()))
  .map(([text, at]) => text.slice(0, at % text.length));

function assertChecks(declaration) {
  const text = `${CORE}\n${declaration}`;
  const file = compileText(text);
  for (const diagnostic of file.diagnostics) {
    assert.ok(diagnostic.start >= 0 && diagnostic.start <= diagnostic.end && diagnostic.end <= text.length);
    assert.doesNotMatch(renderDiagnostic(diagnostic, { textOf: () => undefined }), /undefined|\[object|NaN/);
  }
  for (const { runnable, setup } of [...file.scripts, ...file.setups]) {
    assert.ok(runnable || file.hasErrors);
    if (runnable) assert.equal(createState(setup).players.length, setup.players.length);
  }
  for (const script of file.scripts) {
    const report = runScript(script, { source: file.source, textOf: () => text, budget: 200, samples: 3 });
    assert.doesNotMatch(renderReport(report, { textOf: () => undefined }, true), /undefined|\[object|NaN/);
  }
}

describe('any file gets diagnostics with sound places, and what is called runnable runs to a report', () => {
  it('with other words', () => fc.assert(fc.property(reworded, assertChecks), OPTIONS));
  it('with other lines', () => fc.assert(fc.property(relined, assertChecks), OPTIONS));
  it('with a name that every JavaScript object has', () => {
    for (const name of ['__proto__', 'constructor']) assertChecks(`arcana "A" { effect { give 1 ${name} to you } }`);
  });
  it('cut short', () => fc.assert(fc.property(cutShort, assertChecks), OPTIONS));
});

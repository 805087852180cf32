import assert from 'node:assert/strict';
import { compileText } from '../support/compile-text.ts';
import { renderDiagnostic } from '../../server/render/diagnostics.ts';

function rendered(text, style = {}) {
  const [first] = compileText(text, 'a.hell').diagnostics;
  return renderDiagnostic(first, { textOf: () => text, ...style }).split('\n');
}

describe('a rendered diagnostic', () => {
  it('has the place, the line, a caret and the hint', () => {
    assert.deepEqual(rendered('\r\nsetup "S" { track Ball }\r\n'), [
      'a.hell:2:19 error unknown-name: There is no daemon called Ball',
      '  2 | setup "S" { track Ball }',
      '    |                   ^^^^',
      '  Hint: did you mean Baal?',
    ]);
  });

  it('keeps the caret under its word after tabs, accents and wide characters', () => {
    const [, line, caret] = rendered('\tsetup "e\u0301🔥地" { track Ball }');
    assert.equal(line, '  1 |   setup "e\u0301🔥地" { track Ball }');
    assert.equal(caret.indexOf('^'), '  1 |   setup "eXXXX" { track '.length);
  });

  it('shows only the part of a long line around the place', () => {
    const [, line, caret] = rendered(`setup "${'x'.repeat(9000)}" { track Ball } // ${'y'.repeat(9000)}`);
    assert.ok(line.length < 200);
    assert.equal(caret.indexOf('^'), line.indexOf('Ball'));
  });

  it('is one line for a file that is refused', () => {
    assert.equal(rendered(`scenario "S" { show ${'('.repeat(100_000)} }`).length, 1);
  });

  it("passes on none of a file's control characters, and has colour only if asked", () => {
    const text = 'setup "S" { track "\u001b[2JBall" }';
    assert.ok(!rendered(text).join('').includes('\u001b'));
    assert.ok(rendered(text, { colour: true })[0].includes('\u001b[31merror'));
  });
});

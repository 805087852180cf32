import assert from 'node:assert/strict';
import fc from 'fast-check';
import { newExpansion } from '../../server/source/new-expansion.ts';
import { CURSOR, openEditor, stopEditors } from './editor.ts';
import { COOKED } from './samples.ts';

const TEXT = `import "cards"\n${newExpansion('Snö 🔥')}${COOKED}
hell "Frost" {
  event permanent hell {
    counter drifts 2
    modify income of sections at Limbo by -1
    on start of end phase { for p in players where p.souls == 0 { do chill(p, 1) } }
  }
}
define chill(victim: player, amount: number) { take amount souls from victim }
`.replaceAll('\n', '\r\n');

const EVERYWHERE = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
const REQUESTS = {
  completion: {},
  hover: {},
  definition: {},
  references: { context: { includeDeclaration: true } },
  documentHighlight: {},
  documentSymbol: {},
  foldingRange: {},
  codeLens: {},
  'semanticTokens/full': {},
  formatting: { options: { tabSize: 2, insertSpaces: true } },
  codeAction: { range: EVERYWHERE, context: { diagnostics: [] } },
};

function rangesIn(answer) {
  if (answer === null || typeof answer !== 'object') return [];
  return answer.start && answer.end ? [answer] : Object.values(answer).flatMap(rangesIn);
}

const isBefore = (one, other) => (one.line - other.line || one.character - other.character) <= 0;
const holds = (outer, inner) => isBefore(outer.start, inner.start) && isBefore(inner.end, outer.end);

/** VS Code drops a whole outline for one entry that has no name, or whose name lies outside it. */
function checkOutline(entries) {
  for (const { name, range, selectionRange, children = [] } of entries) {
    assert.notEqual(name.trim(), '');
    assert.ok(holds(range, selectionRange), name);
    checkOutline(children);
  }
}

describe('half-typed text', () => {
  after(stopEditors);

  it('is refused in one diagnostic when it is past a limit, and requests are still answered', async () => {
    const editor = await openEditor();
    for (const text of [`scenario "S" { show ${'('.repeat(100_000)}`, '\0\x01PNG'.repeat(1000)]) {
      const params = await editor.write('a.hell', text + CURSOR);
      assert.equal((await editor.diagnostics('a.hell')).length, 1);
      for (const [method, more] of Object.entries(REQUESTS))
        await editor.connection.sendRequest(`textDocument/${method}`, { ...params, ...more });
    }
    assert.deepEqual(editor.logged, []);
  });

  it('gets an answer to every request, that an editor can use', async () => {
    const editor = await openEditor({ 'cards/empty.hell': '' });
    const typed = fc.constantFrom('', '', '"', '“', '{', '}', '(', '.', ':', '/*', '\r\n', '🔥', ' of ', 'x');
    const cut = fc.oneof(fc.nat(12), fc.nat(TEXT.length));
    const property = fc.asyncProperty(fc.nat(TEXT.length), cut, typed, async (at, length, text) => {
      const params = await editor.write('a.hell', TEXT.slice(0, at) + text + CURSOR + TEXT.slice(at + length));
      for (const [method, more] of Object.entries(REQUESTS)) {
        const answer = await editor.connection.sendRequest(`textDocument/${method}`, { ...params, ...more });
        for (const { start, end } of rangesIn(answer)) assert.ok(start.character >= 0 && isBefore(start, end), method);
        if (method === 'documentSymbol') checkOutline(answer);
      }
      assert.deepEqual(editor.logged, []);
    });
    await fc.assert(property, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 40), unbiased: true });
  });
});

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';
import {
  diagnosticsOf,
  documentedCodes,
  editorSurface,
  flagsOf,
  jsonOf,
  resultsOf,
  SCRIPT_FOLDERS,
  WINTER,
} from './observing.ts';

function assertKept(frozen, today) {
  assert.ok(frozen.length > 0);
  assert.deepEqual(
    frozen.filter((each) => !today.includes(each)),
    [],
  );
}

/** Such as `.scripts[].name: string`. */
function fieldsOf(value, at = '') {
  if (value === null) return [at];
  if (Array.isArray(value)) return [at, ...value.flatMap((item) => fieldsOf(item, `${at}[]`))];
  if (typeof value !== 'object') return [at, `${at}: ${typeof value}`];
  // These are tallies, whose keys depend on what the bots happened to do.
  if (at.endsWith('.uses')) return [at];
  return [at, ...Object.entries(value).flatMap(([name, inner]) => fieldsOf(inner, `${at}.${name}`))];
}

/** Today's cards may have more cells, and the generated wording may improve. */
function assertSameCards(frozen, today) {
  assert.ok(frozen.length > 0);
  for (const card of frozen) {
    const now = today.find(({ kind, name }) => kind === card.kind && name === card.name) ?? {};
    const cells = Object.keys(card).filter((cell) => cell !== 'printed' && cell !== 'notes');
    const picked = (from) => Object.fromEntries(cells.map((cell) => [cell, from[cell]]));
    assert.deepEqual(picked(now), picked(card));
  }
}

/** Results of a release that were wrong, with what they are today. */
const CORRECTED = {
  // It redirects a spell on "your sections" to a section of another player.
  'scenarios/starter/intrigue.hell: Forwarding Address: the spell lands on another section: passed, exact': [
    'scenarios/starter/intrigue.hell: Forwarding Address: the spell lands on another section: failed, exact',
    '  50 expect failed 4',
  ],
};

function corrected(results) {
  const lines = [...results];
  for (const [wrong, right] of Object.entries(CORRECTED))
    if (lines.includes(wrong)) lines.splice(lines.indexOf(wrong), right.length, ...right);
  return lines;
}

for (const format of readdirSync(import.meta.dirname).filter((name) => name.startsWith('format-'))) {
  describe(`the release of ${format}`, () => {
    const home = path.join(import.meta.dirname, format);
    const text = (name) => readFileSync(path.join(home, name), 'utf8');
    const frozen = (name) => JSON.parse(text(name));
    const surface = frozen('surface.json');
    let folder;
    beforeEach(() => cpSync(home, (folder = scratchFolder()), { recursive: true }));

    for (const inner of SCRIPT_FOLDERS) {
      it(`gives the same results for ${inner}`, async () => {
        assert.deepEqual(await resultsOf(folder, inner), corrected(frozen(`results/${path.basename(inner)}.json`)));
      });
    }

    it('keeps the names, costs and effects of the base cards', async () => {
      const { cards } = await jsonOf(packagePath(), ['export', 'scenarios/base']);
      assertSameCards(frozen('exports/base.json').cards, cards);
    });

    it('exports the same cards', async () => {
      assertSameCards(frozen('exports/winter.json').cards, (await jsonOf(folder, ['export', WINTER])).cards);
      const headings = (csv) => csv.trim().split(/\r?\n/)[0].split(',');
      assertKept(headings(text('exports/winter.csv')), headings((await runCommand(folder, ['export', WINTER])).output));
    });

    for (const sheet of ['exports/winter.csv', 'exports/winter.json']) {
      it(`imports all of ${sheet}`, async () => {
        const { code, output } = await runCommand(folder, ['import', sheet, '-o', 'back.hell']);
        assert.equal(code, 0, output);
        assertSameCards(frozen('exports/winter.json').cards, (await jsonOf(folder, ['export', 'back.hell'])).cards);
      });
    }

    it('keeps its commands and flags', async () => {
      for (const [command, flags] of Object.entries(surface.flags)) assertKept(flags, await flagsOf(command));
    });

    it('keeps its exit codes', async () => {
      for (const { call, code } of surface.exits) {
        const ran = await runCommand(folder, call.split(' '));
        assert.equal(ran.code, code, `antehell ${call}\n${ran.output}`);
      }
    });

    it('keeps its diagnostic codes, for the same mistakes', async () => {
      assertKept(surface.codes, documentedCodes());
      for (const mistake of frozen('mistakes.json')) assertKept([mistake.gives], await diagnosticsOf(mistake));
    });

    it("keeps the editor's settings and commands", () => assertKept(surface.editor, editorSurface()));

    for (const [name, call] of Object.entries<string>(surface.jsonCalls)) {
      it(`keeps each field of the JSON of ${call}`, async () => {
        // A field may be added.
        const schema = JSON.parse(text('output/results.schema.json'), (key, value) =>
          key === 'additionalProperties' && value === false ? undefined : value,
        );
        const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);
        const today = await jsonOf(folder, call.split(' '));
        assert.ok(isValid(today), JSON.stringify(isValid.errors));
        assertKept([...new Set(fieldsOf(frozen(`output/${name}.json`)))], fieldsOf(today));
      });
    }
  });
}

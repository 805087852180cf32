import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../server/app/package-root.ts';
import { renderResults } from '../../../server/render/formats/formats.ts';
import { CARD_FINDINGS } from '../../../server/render/validation/codes.ts';
import { renderPage } from '../../../server/render/validation/page.ts';
import { passes, type Validation } from '../../../server/render/validation/report.ts';
import { renderValidation } from '../../../server/render/validation/text.ts';
import { runCommand } from '../../support/run-command.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { VALID } from './schemas.ts';
import { validated } from '../../app/validation/support.ts';

describe('--format on check and test', () => {
  const scenario = (name, souls) =>
    `scenario "${name}" {\n  player Red { souls 1 }\n  expect Red.souls == ${souls}\n}\n`;
  const folder = scratchFolder({
    'é #1/tests.hell': `\ufeff${scenario('Fine', 1)}${scenario('<b> & ]]> \uffff😈', 2)}`.replaceAll('\n', '\r\n'),
    'é #1/wrong.hell': `arcana "A" { effect { give 1 soul to yuo } }\n${scenario('Unsound', 'nothing')}`,
  });
  const run = async (command, format, expected = 1, where = '.') => {
    const { code, output } = await runCommand(folder, [command, where, '--format', format]);
    assert.equal(code, expected, output);
    return VALID[format](output);
  };

  it('writes JSON with places from 1, and the verdict of each script', async () => {
    const { passed, diagnostics, scripts } = await run('test', 'json');
    assert.equal(passed, false);
    assert.deepEqual(diagnostics[0].place, { file: 'é #1/wrong.hell', line: 1, column: 38, endLine: 1, endColumn: 41 });
    assert.deepEqual(
      scripts.map(({ verdict }) => verdict),
      ['passed', 'failed', 'not run'],
    );
    assert.equal((await run('check', 'json', 0, 'é #1/tests.hell')).passed, true);
  });

  it('writes JUnit in which a script that was not run fails', async () => {
    assert.match(await run('test', 'junit'), /<testsuites name="antehell test" tests="5" failures="3"/);
    assert.match(await run('check', 'junit'), /<testsuites name="antehell check" tests="2" failures="1"/);
  });

  it('writes SARIF with paths as URIs', async () => {
    const places = async (command) =>
      (await run(command, 'sarif')).runs[0].results.map(
        ({ locations: [{ physicalLocation: at }] }) => `${at.artifactLocation.uri}:${at.region.startLine}`,
      );
    const mistakes = ['%C3%A9%20%231/wrong.hell:1', '%C3%A9%20%231/wrong.hell:4'];
    assert.deepEqual(await places('check'), mistakes);
    assert.deepEqual(await places('test'), [...mistakes, '%C3%A9%20%231/tests.hell:7', '%C3%A9%20%231/wrong.hell:2']);
  });

  it('writes a puzzle with its cook in each format', async () => {
    const puzzle = packagePath('tests', 'acceptance', 'must-fail', 'cooked-puzzle.hell');
    for (const format of Object.keys(VALID))
      assert.match(JSON.stringify(await run('test', format, 1, puzzle)), /cooked-puzzle\\?"/);
  });
});

describe('the report of a validation', () => {
  const name = '<img src=x onerror=alert(1)>';
  const style = { textOf: () => undefined };
  let validation: Validation;
  const formatted = (format, strict = false) =>
    VALID[format](
      renderResults(
        format,
        { command: 'validate', passed: false, files: [], ...validation, validation, strict },
        style,
      ),
    );

  before(async () => {
    const text = `arcana "${name}" { effect { give 6 / you.favours souls to you } }
      arcana "Dud" { effect { }\n waive no-effect "${name}"\n waive oops "" }
      arcana "Chairs" { effect { manual "Swap seats." } }
      hell "${name}!" { event { give 1 soul to players }\n place Limbo }`;
    const settings = { positions: 100, games: 3, players: 2, seed: 1 };
    const results = await validated(text, settings);
    validation = {
      name,
      file: 'set.hell',
      settings,
      progress: 'complete',
      diagnostics: [],
      scripts: [],
      texts: new Map(),
      ...results,
    };
  });

  it('is valid JSON, with each card and its figures', async () => {
    const { cards } = (await formatted('json')).validation;
    assert.deepEqual(
      cards.map(({ status }) => status),
      ['faulty', 'unfinished', 'manual', 'unfinished'],
    );
    assert.deepEqual(
      cards[3].balance.readings.map(({ gauge }) => gauge),
      ['length', 'leader'],
    );
  });

  it('is valid JUnit, in which a warning fails only when strict, and a card that is not shown to be sound is skipped', async () => {
    assert.match(await formatted('junit'), /tests="4" failures="1" errors="0" skipped="3"/);
    assert.match(await formatted('junit', true), /tests="4" failures="2"/);
  });

  it('gives each JUnit case its file, its line and a time', async () => {
    const cases = (await formatted('junit')).match(/<testcase .*/g);
    for (const each of cases) assert.match(each, / file="[^"]+\.hell" line="[1-9]\d*" time="\d+\.\d{3}"/);
    assert.ok(new Set(cases.map((each) => /line="\d+"/.exec(each)[0])).size > 2);
  });

  it('is valid SARIF, which leaves out what is waived, and explains each rule', async () => {
    const [{ results, tool }] = (await formatted('sarif')).runs;
    for (const ids of [results.map(({ ruleId }) => ruleId), tool.driver.rules.map(({ id }) => id)])
      assert.deepEqual(ids, ['division-by-zero', 'unknown-waiver']);
    for (const { fullDescription, help } of tool.driver.rules) assert.ok(fullDescription.text && help.text);
  });

  it('is a page with charts, in which names stay text and nothing is loaded', () => {
    const page = renderPage(validation);
    assert.match(page, /<h1>&lt;img src=x/);
    assert.match(page, /<circle[^]*<figure>/);
    assert.doesNotMatch(page, /<img|<script|<link|url\(|href=(?!"#)|NaN|undefined/);
  });

  it('is text that says whose play it measured, what it left out, and what it means', () => {
    const text = renderValidation(validation, style);
    assert.match(text, /sample of the expert bot's play/);
    assert.match(text, /Not validated.*\n {2}Chairs/);
    assert.match(text, /Not ready to print: 1 fault and 1 warning\.$/);
  });

  it('fails on a warning only when strict, and never passes unfinished', () => {
    const warned = { ...validation, findings: validation.findings.slice(1) };
    const verdicts = [
      passes(validation, false),
      passes(warned, false),
      passes(warned, true),
      passes({ ...warned, progress: 'interrupted' }, false),
    ];
    assert.deepEqual(verdicts, [false, true, false, false]);
  });
});

describe('the manual', () => {
  it('explains each finding in the words of its code', () => {
    const pages = ['expansions.md', 'balance.md'].map((page) => readFileSync(packagePath('docs', page), 'utf8'));
    const page = pages.join('').replace(/ +/g, ' ');
    for (const [code, { summary }] of Object.entries(CARD_FINDINGS))
      assert.ok(page.includes(`| \`${code}\` | ${summary} |`), code);
  });
});

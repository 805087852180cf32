/** Freezes this checkout as a release: `npx tsx tests/release/freeze.ts format-N`. */
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createProgram } from '../../server/cli/program.ts';
import { CODE_GROUPS } from '../../server/compiler/diagnostics/catalogue.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { PRINT_CODES, RUN_CODES } from '../docs/run-codes.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder, writeFiles } from '../support/scratch.ts';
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

const GAMES = {
  'greedy-2': '--players 2 --seed 11',
  'greedy-4': '--players 4 --seed 12',
  'random-3': '--players 3 --bots random --seed 13 --turns 8',
  'random-6': '--players 6 --bots random --seed 14 --turns 5',
  'winter-greedy-3': `${WINTER} --players 3 --seed 15`,
  'winter-mixed-5': `${WINTER} --players 5 --bots greedy,random --seed 16 --turns 6`,
};

const SAMPLES = {
  'faults/broken.hell': 'scenario "Two" {\n  player Red { controls Limbo.A }\n  player Blue { controls Limbo.A }\n}\n',
  'faults/failing.hell': 'scenario "Poor" {\n    player Red { souls 1 }\n  expect Red.souls == 2\n}\n',
  'faults/idle.hell':
    'arcana "Idle" {\n  cost 1\n  effect {\n    give 1 soul to you\n    take 1 soul from you\n  }\n}\n',
};

const JSON_CALLS = {
  check: 'check faults/broken.hell',
  test: 'test faults/failing.hell scenarios/examples/first-card.hell scenarios/puzzles/1-easy.hell',
  sampled: 'test scenarios/examples/first-card.hell --budget 1 --samples 50',
  validate: 'validate scenarios/examples/first-card.hell --games 4 --positions 100 --workers 1',
  findings: 'validate faults/idle.hell --games 0 --positions 100 --workers 1',
};

/** They run in this order, in one copy of the folder. */
const CALLS = [
  '--version',
  'help test',
  'conjure',
  'init new --name Thaw',
  'init new --name Thaw',
  'test new',
  'check scenarios --format sarif',
  'check faults/broken.hell',
  'check absent.hell',
  'check new --no-such-flag',
  `test ${WINTER} --name frozen --verbose --budget 1000 --samples 10 --format junit`,
  'test faults/failing.hell',
  'test faults/idle.hell',
  'solve scenarios/puzzles/1-easy.hell --name long --budget 100000',
  'solve scenarios/puzzles/1-easy.hell --name long --budget 1',
  `simulate ${WINTER} --players 2 --games 1 --seed 3 --bots greedy,random --turns 2 --workers 1 --check-invariants --log --save game.hell`,
  'simulate --turns 1 --workers 1 --save game.hell',
  'simulate --turns 1 --workers 1 --save game.hell --force',
  'simulate --players 7',
  'validate faults/idle.hell --strict --html report.html --positions 100 --games 0 --players 2 --seed 2 --workers 1',
  'validate faults/idle.hell --strict --html report.html --positions 100 --games 0 --players 2 --seed 2 --workers 1',
  'fmt --check scenarios',
  'fmt --check faults/failing.hell',
  'fmt faults/failing.hell',
  `export ${WINTER} -o cards.csv`,
  `export ${WINTER} -o cards.csv`,
  `export ${WINTER} --output cards.csv --format csv --force`,
  'export faults/broken.hell',
  'import cards.csv --encoding utf-8',
  'import cards.csv',
  'import cards.csv -o cards.hell --force',
  `print ${WINTER} --only Thaw --paper letter --bleed --backs -o cards.pdf`,
  `print ${WINTER} --only Thaw -o cards.pdf`,
  `print ${WINTER} --only Thaw --format tts --url https://example.com/cards -o deck`,
  `print ${WINTER} --only Hailstorm --format tts -o deck`,
  'print scenarios/puzzles/1-easy.hell --format puzzles',
];

const folder = path.join(import.meta.dirname, process.argv[2]);
const keep = (name, data) => writeFiles(folder, { [name]: `${JSON.stringify(data, null, 2)}\n` });
const run = (call, from = folder) => runCommand(from, call.split(' '));

// This throws where the folder exists, since a format is frozen once.
mkdirSync(folder);
for (const inner of SCRIPT_FOLDERS.filter((each) => each !== 'games')) {
  cpSync(packagePath(inner), path.join(folder, inner), { recursive: true });
}
writeFiles(folder, { ...SAMPLES, 'output/results.schema.json': readFileSync(packagePath('docs/results.schema.json')) });
for (const [name, flags] of Object.entries(GAMES)) await run(`simulate ${flags} --workers 1 --save games/${name}.hell`);
for (const format of ['csv', 'json']) await run(`export ${WINTER} -o exports/winter.${format}`);
keep('exports/base.json', await jsonOf(packagePath(), ['export', 'scenarios/base']));
for (const inner of SCRIPT_FOLDERS) keep(`results/${path.basename(inner)}.json`, await resultsOf(folder, inner));
for (const [name, call] of Object.entries(JSON_CALLS))
  keep(`output/${name}.json`, await jsonOf(folder, call.split(' ')));

const flags = {};
for (const command of createProgram().commands) flags[command.name()] = await flagsOf(command.name());
const copy = scratchFolder();
cpSync(folder, copy, { recursive: true });
const exits = [];
for (const call of CALLS) exits.push({ call, code: (await run(call, copy)).code });
keep('surface.json', { flags, exits, jsonCalls: JSON_CALLS, codes: documentedCodes(), editor: editorSurface() });

const exampleOf = (code, command, text, more = [], beside = {}) => {
  return { code, args: [command, 'example.hell', ...more], files: { 'example.hell': `${text}\n`, ...beside } };
};
const examples = [
  ...Object.values(CODE_GROUPS)
    .flatMap((group) => Object.entries(group))
    .flatMap(([code, { example, beside }]) => (example ? exampleOf(code, 'check', example, [], beside) : [])),
  ...Object.entries(RUN_CODES).map(([code, [, text, ...more]]) => exampleOf(code, 'test', text, more)),
  ...Object.entries(PRINT_CODES).map(([code, [, text]]) => exampleOf(code, 'print', text)),
];
const mistakes = [];
for (const { code, ...example } of examples) {
  const gives = (await diagnosticsOf(example)).find((each) => each.endsWith(` ${code}`));
  if (!gives) throw new Error(`The example of ${code} does not get it.`);
  mistakes.push({ gives, ...example });
}
keep('mistakes.json', mistakes);

import assert from 'node:assert/strict';
import { runScript } from '../../server/app/run-script.ts';
import { caseChart } from '../../server/render/results/case-chart.ts';
import { progressInWords } from '../../server/render/results/report.ts';
import { VALID } from '../render/validation/schemas.ts';
import { compileText } from '../support/compile-text.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const scenario = (...lines) => `scenario "S" {\n${lines.join('\n')}\n}\n`;
const siege = (n, m) => [
  `player Red { place ${n} legions at Fraud.A }`,
  `player Blue { place ${m} legions at Fraud.A }`,
  'combat phase',
  'show odds(count(legions of Blue) == 0)',
];
const SIEGES = ['vary n from 0 to 2', 'vary m in [1, 2]', ...siege('n', 'm')];
const problems = (text) => compileText(text).diagnostics.map(({ code, title }) => `${code}: ${title}`);

function run(text, options = {}) {
  const { scripts, source, diagnostics } = compileText(text);
  assert.deepEqual(diagnostics, []);
  return runScript(scripts[0], { source, ...options });
}

const tableOf = (report) => report.lines.findLast(({ kind }) => kind === 'show').table;
const briefs = (...lines) => tableOf(run(scenario(...lines))).cells.map(({ gist }) => gist?.brief);

describe('a scenario that varies', () => {
  it('gives in each case what the scenario with those values gives', () => {
    const plain = [0, 1, 2].flatMap((n) => [1, 2].map((m) => run(scenario(...siege(n, m))).lines.at(-1)));
    assert.deepEqual(
      tableOf(run(scenario(...SIEGES))).cells.map(({ gist }) => [gist.brief, gist.exact]),
      plain.map(({ label, details }) => [label, details[0] ?? '0']),
    );
  });

  it('takes a name as an actor, a card, a target, a piece and a place', () => {
    const gift = (name, souls) =>
      `arcana "${name}" {\ncost 0\ntarget who: player\neffect { give ${souls} souls to who }\n}\n`;
    const casting = scenario(
      'vary gift in ["Gift", "Great Gift"]\nvary p in [Red, Blue]',
      'player Red { daemons Baal\nhand gift }\nplayer Blue { }',
      'action phase { Baal: cast gift on p }\nexpect p.souls > 0\nshow Blue.souls',
    );
    const report = run(gift('Gift', 1) + gift('Great Gift', 5) + casting);
    assert.equal(report.verdict, 'passed');
    assert.deepEqual(
      tableOf(report).cells.map(({ gist }) => gist.value),
      [0, 1, 0, 5],
    );
    assert.deepEqual(
      briefs(
        'vary d in [Baal, Gomory]\nvary n from 0 to 2',
        'player Red { daemons d\nplace 2 legions at Limbo.A }',
        'action phase { d: try march n Limbo.A -> Limbo.B }\nshow count(legions at Limbo.B)',
      ),
      ['0', '1', '2', '0', '1', '0'],
    );
    assert.deepEqual(
      briefs('vary l in [Sulla]\nvary spot in [Limbo.A, Antehell]', 'player Red { place l at spot }', 'show l.place'),
      ['Limbo.A', 'Antehell'],
    );
    assert.deepEqual(
      briefs('vary n from 2 to 6 by 4', 'neutral { place hellhound with n dice at Limbo.A }\nplayer Red { }', 'show n'),
      ['2', '6'],
    );
  });

  it('leaves properties, titles and a player called vary alone', () => {
    assert.deepEqual(briefs('vary souls in [3, 4]', 'player Red { souls souls }', 'show Red.souls + souls'), [
      '6',
      '8',
    ]);
    const text = scenario('player vary { souls 2 }', 'summoning phase { vary: finish }', 'expect vary.souls == 2');
    assert.deepEqual(problems(text), []);
  });

  it('reports a failure once, with the values, and with no fix that suits one case only', () => {
    const { failures, summary } = run(scenario(...SIEGES, 'expect odds(count(legions of Blue) == 0) > 40%'));
    assert.equal(summary, 'failed in 3 of 6 cases');
    assert.equal(failures.length, 1);
    assert.match(failures[0].title, /^With n = 0, m = 1: /);
    assert.match(failures[0].explanation, /3 of 6 cases: n = 0; n = 1, m = 2\./);
    assert.deepEqual(failures[0].fixes, []);
  });

  it('marks the cells that were sampled, and no others', () => {
    const report = run(scenario(...SIEGES), { budget: 5, samples: 50 });
    const { details, table } = report.lines.at(-1);
    assert.deepEqual(table.cells.map(({ method }) => method).slice(0, 2), ['exact', 'exact']);
    assert.equal(table.cells.at(-1).gist.exact, undefined);
    assert.doesNotMatch(details[1], /≈/);
    assert.match(details[3], /≈.*≈/);
    assert.equal(report.method, 'sampled');
  });

  it('tells which case it is at, and stops when told to', () => {
    const told = [];
    const onProgress = (progress) => {
      told.push(progressInWords(progress));
      if (progress.case.index === 2) throw new Error('Stop');
    };
    assert.throws(() => run(scenario(...SIEGES), { onProgress }), /Stop/);
    assert.equal(told.at(-1), 'case 3 of 6');
  });

  for (const [lines, wanted] of [
    ['vary n from -2 to 2\nplayer Red { souls n }', /^bad-number: With n = -2: /],
    ['vary n from 1 to 3\nplayer Red { souls n }\nshow Red.soulz', /^unknown-property: There is/],
    ['vary d in [Baal, Molock]\nplayer Red { daemons d }', /^unknown-name: There is no name called Molock/],
    ['vary d in [Baal, Sulla]\nplayer Red { daemons d }', /^wrong-kind: With d = Sulla: /],
    ['vary d in [Baal, 2]\nplayer Red { daemons d }', /mixes numbers and names/],
    ['vary d in [Baal, baal]\nplayer Red { daemons d }', /in the list twice/],
    ['vary d in []\nplayer Red { daemons d }', /empty/],
    ['vary n from 1 to 2\nplayer Red { daemons n }', /`n` is a number/],
    ['vary n from 1 to 2\nvary m from 1 to n\nshow m', /cannot depend/],
    ['vary a in [1]\nvary b in [1]\nvary c in [1]\nshow a + b + c', /two values at most/],
    ['vary Red in [1]\nplayer Red { souls Red }', /name of a player/],
    ['vary n from 0 to 1000000000\nshow n', /^too-many-cases: This makes 1,000,000,001 cases/],
    ['vary n from 1 to 20\nvary m from 1 to 21\nshow n + m', /^too-many-cases/],
    ['player Red { }\nsoul phase\nvary n from 1 to 2\nshow n', /^misplaced-setup/],
    ['vary n 1 to 2\nplayer Red { souls n }', /Expected `from` or `in`/],
  ]) {
    it(`has one error for ${lines.replaceAll('\n', '; ')}`, () => {
      const found = problems(scenario(lines));
      assert.equal(found.length, 1, found.join('\n'));
      assert.match(found[0], wanted);
    });
  }

  it('is refused in a setup and in a puzzle', () => {
    for (const kind of ['setup', 'puzzle']) {
      const found = problems(`${kind} "S" {\nvary n from 1 to 2\nplayer Red { souls n }\n}`);
      assert.deepEqual(found, [`misplaced-line: \`vary\` does not belong in a ${kind}`]);
    }
  });

  it('is written in each format', async () => {
    const folder = scratchFolder({ 'a.hell': scenario(...SIEGES, 'show count(legions of Red)', 'expect n > 0') });
    const output = async (format) => (await runCommand(folder, ['test', 'a.hell', '--format', format])).output;
    const [{ cases, lines }] = VALID.json(await output('json')).scripts;
    const { names, cells } = lines.find(({ text }) => text === 'show count(legions of Red)').table;
    assert.deepEqual([cases, names, cells[2].values, cells[2].exact], [6, ['n', 'm'], [1, 1], '31/67']);
    assert.deepEqual(
      cells[2].outcomes.map(({ value, exact }) => [value, exact]),
      [
        ['0', '36/67'],
        ['1', '31/67'],
      ],
    );
    assert.equal(VALID.sarif(await output('sarif')).runs[0].results.length, 1);
    assert.match(await VALID.junit(await output('junit')), /With n = 0, m = 1/);
  });

  it('draws lines, bars or shades, in which a name stays text', () => {
    const chart = (text) => caseChart(tableOf(run(text)));
    const count = (svg, element) => svg.split(`<${element} `).length - 1;
    assert.equal(count(chart(scenario(...SIEGES)), 'circle'), 6);
    const bars = chart(scenario('vary p in ["<b>", Red]', 'player "<b>" { souls 2 }\nplayer Red { }', 'show p.souls'));
    assert.deepEqual([count(bars, 'rect'), bars.includes('<b>'), bars.includes('&lt;b&gt;')], [3, false, true]);
    const shades = chart(scenario('vary n from 1 to 7\nvary m from 1 to 7\nplayer Red { }\nshow n * m'));
    assert.equal(count(shades, 'rect'), 49 + 3);
    assert.doesNotMatch(chart(scenario('vary n in [0]\nplayer Red { }\nshow n')), /NaN|undefined/);
  });
});

import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import type { RunOptions, ScriptReport } from '../../../server/render/results/report.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { renderReport } from '../../../server/render/results/terminal.ts';
import { oneShort } from '../../analysis/solver/support.ts';
import { assertSnapshot } from '../../support/snapshot.ts';

const MARCH = 'action phase { Baal: march 1 legion Gluttonous.D -> Gluttonous.E }';
const PETITION = 'petition phase { Red: petition Gluttonous.E }';
const GARRISON = 'player Blue { place 1 legion at Gluttonous.E }';
const COUNTERED = `${GARRISON}\nplayer Red { hand "Smite" }\nplayer Blue { hand "Nay" }`;
const KILL = 'start action phase\nstop after action phase\ngoal count(legions of Blue) == 0';
const SMITE = 'action phase { Baal: cast "Smite" on legion of Blue }';

function reportOf(text: string, options: Partial<RunOptions> = {}): ScriptReport {
  const { scripts, source, diagnostics } = compileText(text);
  assert.deepEqual(
    diagnostics.map(({ title }) => title),
    [],
  );
  return runScript(scripts[0], { source, ...options });
}

function solution(...phases: string[]): string {
  return `solution {\n${phases.join('\n')}\n}`;
}

function fixed(text: string): string {
  const [{ location, text: replacement }] = reportOf(text).failures[0].fixes as never[];
  return text.slice(0, location.start) + replacement + text.slice(location.end);
}

const WEAK = oneShort(`${COUNTERED}\n${solution(SMITE)}`, KILL);

const CASES: Record<string, [verdict: string, text: string, options?: Partial<RunOptions>]> = {
  'no solution written': [
    'passed',
    oneShort(`${GARRISON}\nshow best\nshow 1 - best\nexpect best > 70% and best < 71%`),
  ],
  advice: [
    'passed',
    oneShort(`${COUNTERED}\nplayer Red { souls 1\nplace 2 legions at Limbo.A }`, KILL),
    { advises: true },
  ],
  'weak solution': ['failed', WEAK],
  hopeless: ['failed', oneShort(`player Red { favours 0 }\n${solution(MARCH)}\nexpect unique`)],
  'wrong claims': ['failed', oneShort(`${solution(MARCH, PETITION)}\nexpect best == 1/2\nexpect not unique`)],
  cooks: [
    'failed',
    oneShort(`player Red { place 1 legion at Lustful.E }\n${solution(MARCH, PETITION)}\nexpect best == 1 and unique`),
  ],
  'illegal against a defence': ['failed', oneShort(`player Blue { daemons Belphegor }\n${solution(MARCH, PETITION)}`)],
  'illegal for some dice': [
    'failed',
    oneShort(`${GARRISON}\n${solution('action phase { Baal: convert legion of Blue }', PETITION)}`),
  ],
  'phases out of order': ['failed', oneShort(solution(PETITION.replace('Red:', 'Red: try'), MARCH))],
  'a move of the defence': [
    'passed',
    oneShort(`player Blue { hand "Nay" }\n${solution(MARCH.replace(' }', '\nBlue: counter with "Nay" }'), PETITION)}`),
  ],
  'failed expect in the solution': [
    'failed',
    oneShort(solution(MARCH.replace(' }', '\nexpect Red.favours == 0 }'), PETITION)),
  ],
  'out of budget': ['unknown', oneShort(`${GARRISON}\nexpect best == 85/121`), { budget: 100 }],
  'uniqueness out of budget': ['unknown', oneShort(`${solution(MARCH, PETITION)}\nexpect unique`), { budget: 10 }],
  'error in play': ['failed', oneShort('', 'start action phase\nstop after action phase\ngoal 1 / Red.souls == 1')],
};

describe('a puzzle’s report', () => {
  for (const [name, [verdict, text, options]] of Object.entries(CASES)) {
    it(`is ${verdict} for: ${name}`, () => {
      const report = reportOf(text, options);
      assert.equal(report.verdict, verdict);
      assert.deepEqual(structuredClone(report), report);
      assertSnapshot(import.meta.url, name, renderReport(report, { textOf: () => text }, true));
    });
  }

  it('offers fixes that make the puzzle pass', () => {
    for (const text of [
      WEAK,
      WEAK.replaceAll('\n', '\r\n'),
      oneShort(`${GARRISON}\nexpect best == 1/2`),
      oneShort('expect best == 50%'),
    ])
      assert.equal(reportOf(fixed(text)).verdict, 'passed');
  });

  it('writes lines that can be pasted, whatever the names and the turn', () => {
    const course =
      'start end phase\nstop after 3 turns\ngoal turn == 4 and count(legions of Blue) == 0 and count(Red.hand) == 0';
    const late =
      'hell "Truce" {\nevent permanent hell {\nmodify income of sections by -9\nforbid march for daemons\nforbid cast for daemons where turn < 4\n}\nphenomenon { }\nplace Limbo.A\n}\n';
    const lines = `permanent "Truce"\nplayer Blue { souls 2\nplace 1 legion at Limbo.A }\nplayer Red { hand "Smite" }\nopponents default\nsolution { }`;
    const text = (late + oneShort(lines, course))
      .replaceAll('Blue', '"Żółty król"')
      .replaceAll('Smite', 'Smite <b>_🔥_');
    assert.match(
      fixed(text),
      /action phase\n\s*action phase \{\n\s*Baal: (try )?cast "Smite <b>_🔥_" on legion of "Żółty król"/,
    );
    assert.equal(reportOf(fixed(text)).verdict, 'passed');
  });

  it('gives a fraction in full where it is too long for the line', () => {
    const odds = 'arcana "Sixes" { effect { repeat 30 { if d6 == 6 { give 1 soul to you } } } }\n';
    const course = 'start action phase\nstop after action phase\ngoal Red.souls > 0';
    const [{ details, hover }] = reportOf(odds + oneShort('player Red { hand "Sixes" }', course)).lines;
    const fraction = `${6n ** 30n - 5n ** 30n}/${6n ** 30n}`;
    assert.ok(details.includes(`  ${fraction}`) && hover.includes(fraction));
  });

  it('keeps users’ text as text in a hover', () => {
    const text = oneShort(`player Red { hand "Smite" }`).replaceAll('Smite', '<img src=x>');
    const { hover } = reportOf(text, { advises: true }).lines[0];
    assert.ok(hover.includes('<img'));
    assert.deepEqual(
      hover.split('\n').filter((line) => /(?<!\\)</.test(line) && !line.startsWith('    ')),
      [],
    );
  });
});

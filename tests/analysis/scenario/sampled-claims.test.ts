import assert from 'node:assert/strict';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { enclose } from '../../../server/analysis/scenario/enclosure.ts';
import { meanInterval, shareInterval } from '../../../server/analysis/scenario/intervals.ts';
import { compileText } from '../../support/compile-text.ts';
import { compare, simplest } from '../../../server/compiler/words/numbers.ts';
import { sameValue } from '../../../server/engine/model/values.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { oneShort } from '../solver/support.ts';

const HEADS = 'odds(Red.souls == 1)';
const TAILS = 'odds(Red.souls == 0)';
const NEVER = 'odds(Red.souls == 2)';

const coin = (line) => `arcana "Coin" { effect { if d6 > 3 { give 1 soul to you } } }
scenario "A coin" {
  player Red {
    daemons Baal
    hand "Coin"
  }
  action phase { Baal: cast "Coin" }
  ${line}
}`;

function reportOf(text, options) {
  const { scripts, source, diagnostics } = compileText(text);
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error'),
    [],
  );
  return runScript(scripts[0], { source, ...options });
}

const sampled = (line) => reportOf(coin(line), { budget: 1, samples: 400 });

describe('a claim about sampled odds', () => {
  const CLAIMS = {
    undecided: [
      `abs(${HEADS} - 1/2) > 0.0001`,
      `(${HEADS} - 1/2) * (${HEADS} - 1/2) > 0`,
      `max(${HEADS} - 1/2, 1/2 - ${HEADS}) > 0.0001`,
      `abs(1 / (${HEADS} - 1/2)) < 1000`,
      `min(1 / (${HEADS} - 1/2), 5) <= 5`,
      `remainder(${HEADS}, 1/100) > 0`,
      `round_up(${HEADS} * 1000) != 500`,
      `${HEADS} != 1/2`,
      `not (${HEADS} == 1/2)`,
      `${HEADS} not in [1/2, 1/3]`,
      `(if ${HEADS} == 1/2 then 0 else 1) == 1`,
      `(if ${HEADS} == 1/2 then Limbo.A else Limbo.B) == Limbo.B`,
      `abs(${HEADS} - ${TAILS}) > 0.0001`,
      `${NEVER} == 0`,
      `${NEVER} < 0.5%`,
      `${HEADS} / ${NEVER} > 1`,
      'mean(Red.favours) < 0.01',
    ],
    passed: [
      `abs(${HEADS} - 1/2) < 0.1`,
      `${HEADS} * (1 - ${HEADS}) > 0.24`,
      `${HEADS} / ${TAILS} < 2 and not (${NEVER} > 2%)`,
      `round_down(${HEADS} * 3) == 1`,
      `remainder(${HEADS}, 1/3) > 0.05`,
      `min([${HEADS}, ${TAILS}]) > 0.4 and sum(${HEADS}, ${NEVER}) < 0.7`,
      `${HEADS} != 1/3 and ${HEADS} not in [0, 1]`,
      `${HEADS} == 1/2 or ${TAILS} > 0.1`,
      `distance(if ${HEADS} > 0.1 then Limbo.A else Fraud.A, Limbo.A) == 0`,
      'mean(Red.souls) > 0.4',
    ],
    'failed-expect': [`abs(${HEADS} - 1/2) > 0.2`, `${HEADS} in [0, 1]`, `${HEADS} == 1/2 and ${TAILS} > 0.9`],
  };
  for (const [wanted, claims] of Object.entries(CLAIMS)) {
    for (const claim of claims) {
      it(`is ${wanted}: ${claim}`, () => {
        const { verdict, failures } = sampled(`expect ${claim}`);
        assert.equal(failures[0]?.code ?? verdict, wanted);
      });
    }
  }

  it('is shown with an interval that holds all that it can be', () => {
    const shown = (question) => sampled(`show ${question}`).lines.at(-1).label;
    assert.match(shown(`abs(${HEADS} - 1/2)`), /interval 0% to \d/);
    assert.match(shown(`1 / (${HEADS} - 0.501)`), /interval unknown/);
    assert.match(shown(`[${HEADS}, ${NEVER}]`), /^≈ .* to .*, ≈ 0% .* to /);
    assert.equal(shown(`if ${HEADS} > 1/2 then Limbo.A else Limbo.B`), 'undecided · sampled');
  });

  it('is enclosed, whatever its expression, at any point of the intervals', () => {
    const { number, truth } = fc.letrec((tie) => {
      const two = (kind, ...forms) =>
        fc
          .tuple(fc.constantFrom(...forms), tie(kind), tie(kind))
          .map(([form, a, b]) => form.replace('A', a).replace('B', b));
      return {
        number: fc.oneof(
          { maxDepth: 4 },
          fc.constantFrom('odds(turn == 1)', 'odds(turn == 1)', 'mean(turn)', '(1/2)', '2', '(-1)'),
          two('number', '(A + B)', '(A - B)', '(A * B)', '(A / B)', 'min(A, B)', 'max([A, B])', 'remainder(A, B)'),
          two('number', 'abs(A)', '(-A)', 'round_up(A)', 'round_down(A)', 'sum(A, B)', 'first([A, B])'),
          fc.tuple(tie('truth'), tie('number'), tie('number')).map(([c, a, b]) => `(if ${c} then ${a} else ${b})`),
        ),
        truth: fc.oneof(
          { maxDepth: 2 },
          two('number', '(A < B)', '(A >= B)', '(A == B)', '(A != B)', '(A in [B, 1])', '(A not in [B])'),
          two('truth', '(A and B)', '(A or B)', '(not A)'),
        ),
      };
    });
    const quarters = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 3, maxLength: 3 });
    const lowPointHigh = quarters.map((all) => all.toSorted((a, b) => a - b).map((each) => new Fraction(each, 4)));
    let enclosed = 0;
    const property = fc.property(fc.oneof(number, truth), lowPointHigh, lowPointHigh, (text, odds, mean) => {
      const { scripts } = compileText(`scenario "S" {\nplayer Red { }\nshow ${text}\n}`);
      const question = scripts[0].runnable && scripts[0].statements.at(-1).question;
      if (question?.kind !== 'measured') return;
      const ends = question.measures.map(({ kind }) => ({ odds, mean })[kind]);
      const known = ends.map(([low, , high], at) => ({
        name: question.measures[at].kind,
        range: { low: simplest(low), high: simplest(high) },
      }));
      const all = enclose(question, question.syntax, known);
      if (all.is === 'unknown') return;
      enclosed++;
      const value = question.ask(ends.map(([, point]) => point));
      assert.ok(
        all.is === 'fixed'
          ? sameValue(all.value, value)
          : compare(all.low, value) <= 0 && compare(value, all.high) <= 0,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    assert.ok(enclosed > 100, `only ${enclosed} were enclosed`);
  });
});

describe('a sampled interval', () => {
  it('holds the true share at least 95% of the time, however rare it is', () => {
    const samples = 60;
    const intervals = Array.from({ length: samples + 1 }, (_, hits) => shareInterval(hits, samples));
    for (let share = 0.0005; share < 1; share += 0.001) {
      let [chance, covered] = [(1 - share) ** samples, 0];
      for (const [hits, [low, high]] of intervals.entries()) {
        if (low <= share && share <= high) covered += chance;
        chance *= ((samples - hits) / (hits + 1)) * (share / (1 - share));
      }
      assert.ok(covered >= 0.95, `${covered} at ${share}`);
    }
  });

  it('leaves room for what no run met', () => {
    assert.ok(Math.abs(shareInterval(0, 10_000)[1] - (1 - 0.025 ** (1 / 10_000))) < 1e-9);
    assert.deepEqual(meanInterval([[0, 10_000]]), [-Infinity, Infinity]);
    assert.ok(
      meanInterval([
        [0, 9_999],
        [1000, 1],
      ])[1] >=
        1000 * shareInterval(1, 10_000)[1],
    );
  });
});

describe('a claim about a `best` that has only bounds', () => {
  const remark = (line) => {
    const { lines } = reportOf(oneShort(`player Blue { place 1 legion at Gluttonous.E }\n${line}`), { budget: 1 });
    const { status, label } = lines.find(({ text }) => text === line);
    return `${status}: ${label}`;
  };

  it('is settled only by what holds all the way between them', () => {
    assert.match(remark('expect abs(best - 1/2) > 0.1'), /^unknown/);
    assert.match(remark('expect best <= 1'), /^passed/);
    assert.match(remark('expect best > 1'), /^failed/);
  });

  it('is shown with its own bounds', () => {
    assert.equal(remark('show abs(best - 1/2)'), 'unknown: ? unknown, between 0% and 50% (1/2)');
  });
});

/** Holds the product's answers to one case against the oracle's. Each check throws, or says what it came to. */
import assert from 'node:assert/strict';
import { approximate, isExact, oddsOf, scriptIn, solved, written } from './product.ts';
import { REWORDINGS } from './rewordings.ts';
import { puzzleCourse, scenarioCourse, treeOf, type Tree } from './tree.ts';
import { chanceOf } from './value.ts';

export interface Check {
  /** The most nodes that the oracle's tree may have. A larger case is skipped. */
  nodes: number;
  /** Whether to check the bounds of a hurried search, and each cook, as well. */
  isThorough: boolean;
  /** Whether to put each rewording of the case to the product as well. */
  rewords: boolean;
  advises: boolean;
  note(what: string): void;
}

export const SKIPPED = 'skipped as too large';
const SLACK = 1e-9;

function assertNear(actual: number, expected: number, what: string, source = 'the oracle'): void {
  assert.ok(Math.abs(actual - expected) < SLACK, `${what} is ${actual}, but ${source} gives ${expected}.`);
}

function rewordingsOf(text: string, { leansOnOrder }: Tree, { rewords, note }: Check) {
  if (!rewords) return [];
  note('reworded');
  return REWORDINGS.filter(
    ({ reword, movesDefaults }) => reword(text) !== text && !(leansOnOrder && movesDefaults(text)),
  );
}

export function compareOdds(text: string, check: Check): void {
  const scenario = scriptIn(text);
  const tree = treeOf(scenarioCourse(scenario), check.nodes);
  if (tree === null) return check.note(SKIPPED);
  const shows = scenario.statements.filter(({ kind }) => kind === 'show');
  const truths = shows.map(({ question }) => chanceOf(tree, question.measures[0].of));
  const answers = oddsOf(scenario);
  assert.equal(answers === null, chanceOf(tree, () => true) < 1 - SLACK, 'Only one of the two finds endless play.');
  if (answers === null) return check.note('endless');
  for (const [at, odds] of answers.entries()) assertNear(odds, truths[at], shows[at].text);
  check.note(truths.some((truth) => truth > SLACK && truth < 1 - SLACK) ? 'chancy' : 'certain');
  for (const { name, reword } of rewordingsOf(text, tree, check)) {
    for (const [at, odds] of oddsOf(scriptIn(reword(text))).entries())
      assertNear(odds, truths[at], `${name}, ${shows[at].text}`, 'the first wording');
  }
}

/** `opening` is a puzzle without its closing brace. The product's own best strategy is pasted in as its solution. */
export function comparePuzzle(opening: string, check: Check): void {
  const { nodes, isThorough, advises, note } = check;
  const puzzle = scriptIn(`${opening}}`);
  const tree = treeOf(puzzleCourse(puzzle), nodes);
  if (tree === null) return note(SKIPPED);
  const { holds } = puzzle.goal;
  const truth = chanceOf(tree, holds);
  const { best, strategy, positions } = solved(puzzle, { advises });
  assert.ok(isExact(best));
  assertNear(approximate(best.low), truth, 'best');
  if (isThorough) {
    const hurried = solved(puzzle, { budget: Math.ceil(positions / 8) });
    const { low, high } = hurried.best;
    assert.ok(approximate(low) < truth + SLACK && approximate(high) > truth - SLACK, 'The bounds miss best.');
    const odds = puzzle.opponents === 'default' ? hurried.found?.odds : undefined;
    assert.ok(odds?.method !== 'exact' || approximate(odds.chance) < truth + SLACK, 'A plan does better than best.');
  }
  note(truth < SLACK ? 'hopeless' : truth > 1 - SLACK ? 'certain' : 'chancy');

  const pasted = (lines) => `${opening}${written(puzzle, lines)}\nexpect unique\n}`;
  const followed = (answered) => treeOf(puzzleCourse(answered), 10 * nodes);
  const text = strategy?.isProved ? pasted(strategy) : `${opening}}`;
  const answered = strategy?.isProved ? scriptIn(text) : null;
  const script = answered && followed(answered);
  const reworded = rewordingsOf(text, tree, check).map((way) => ({ ...way, ...solved(scriptIn(way.reword(text))) }));
  for (const other of reworded)
    assertNear(approximate(other.best.low), truth, `${other.name}, best`, 'the first wording');
  if (!script) return strategy ? note('unwritten') : undefined;

  const shown = written(puzzle, strategy);
  assertNear(chanceOf(script, answered.goal.holds), truth, `The chance of\n${shown}\n`);
  const { solution, isUnique, cooks } = solved(answered);
  assert.equal(solution.reachesBest, true);
  const needless = [...script.counts].filter(([move, times]) => chanceOf(tree, holds, move, times - 1) > truth - SLACK);
  const spared = cooks.flatMap((cook) => cook.spared).length;
  assert.equal(
    spared,
    needless.length,
    `Cooks spare ${spared} moves, but the oracle spares ${needless.length}, of\n${shown}`,
  );
  assert.equal(isUnique, needless.length === 0);
  note(isUnique ? 'unique' : 'cooked');
  for (const other of reworded.filter(({ movesDefaults }) => !(script.leansOnOrder && movesDefaults(text))))
    assert.equal(other.isUnique, isUnique, `${other.name}, unique is ${other.isUnique} for\n${shown}`);

  for (const cook of isThorough ? cooks.filter((each) => each.strategy.isProved) : []) {
    const cooked = scriptIn(pasted(cook.strategy));
    const play = followed(cooked);
    if (play === null) continue;
    assertNear(chanceOf(play, cooked.goal.holds), truth, 'A cook');
    const isSpared = ([move, times]) => (play.counts.get(move) ?? 0) < times;
    assert.ok(needless.some(isSpared), `This cook spares no move:\n${written(puzzle, cook.strategy)}\nof\n${shown}`);
  }
}

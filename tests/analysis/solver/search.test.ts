import assert from 'node:assert/strict';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { Budget } from '../../../server/analysis/solver/budget.ts';
import { CERTAIN, NEVER, Position, type Mover } from '../../../server/analysis/solver/position.ts';
import { Search } from '../../../server/analysis/solver/search.ts';
import { chanceOf } from '../../oracle/value.ts';

type Shape = readonly { mover: Mover; targets: number[] }[];

const SLACK = 1e-9;

class Vertex extends Position {
  readonly #reputations = [];

  constructor(
    readonly mover: Mover,
    readonly targets: number[],
    readonly all: Position[],
    readonly budget: Budget,
  ) {
    super();
  }

  get width() {
    return this.targets.length;
  }

  after(branch: number) {
    this.budget.spend(1);
    return this.all[this.targets[branch]];
  }

  chanceOf() {
    return this.mover === 'chance' ? new Fraction(1, this.width) : CERTAIN;
  }

  reputationOf(branch: number) {
    return (this.#reputations[branch] ??= { successes: 0 });
  }
}

/** After those of the shape come the goal, and then the miss. */
function gameOf(shape: Shape, budget: Budget): Position[] {
  const all: Position[] = [];
  for (const { mover, targets } of shape) all.push(new Vertex(mover, targets, all, budget));
  for (const chance of [CERTAIN, NEVER])
    all[all.push(new Vertex('nobody', [], all, budget)) - 1].narrow(chance, chance);
  return all;
}

function truthAt(shape: Shape, start: number): number {
  const edges = (targets: number[]) => targets.map((to) => ({ to: to + 1, chance: 1 / targets.length, made: [] }));
  const inner = shape.map(({ mover, targets }) => ({ mover, edges: edges(targets) }));
  const nodes = [
    { mover: 'chance', edges: edges([start]) },
    ...inner,
    { mover: 'won', edges: [] },
    { mover: 'lost', edges: [] },
  ];
  const ended = nodes.map(({ mover, edges }) => ({
    mover: mover === 'won' || mover === 'lost' ? 'nobody' : mover,
    edges,
    state: mover,
  }));
  return chanceOf({ nodes: ended } as never, (state) => state === 'won');
}

const shapes: fc.Arbitrary<Shape> = fc.integer({ min: 1, max: 14 }).chain((size) =>
  fc.array(
    fc.record({
      mover: fc.constantFrom<Mover>('solver', 'opponent', 'chance', 'chance'),
      targets: fc.array(fc.noBias(fc.nat(size + 1)), { minLength: 1, maxLength: 3 }),
    }),
    { minLength: size, maxLength: size },
  ),
);

/** Null asks in full. */
const rarities = fc.constantFrom(null, null, 0.4, 0.1, 0.01);
const questions = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(3, 10, Infinity, Infinity), rarities), {
  maxLength: 5,
});

describe('the search of games with loops', () => {
  it('answers any run of questions truly, however early each is cut short, and whatever rare play it leaves out', () => {
    const property = fc.property(shapes, questions, (shape, asked) => {
      const budget = new Budget(1e6);
      const [game, search] = [gameOf(shape, budget), new Search(budget)];
      const truths = shape.map((_, at) => truthAt(shape, at));
      for (const [pick, twelfths, allowance, least] of asked) {
        const [at, chance] = [pick % shape.length, new Fraction(twelfths, 12)];
        const answer = budget.within(allowance, () =>
          least === null ? search.reaches(game[at], chance) : search.skims(game[at], chance, least),
        );
        if (answer !== null || (allowance === Infinity && least === null))
          assert.equal(answer, truths[at] > twelfths / 12 - SLACK);
        for (const [each, truth] of truths.entries())
          assert.ok(game[each].low.valueOf() < truth + SLACK && game[each].high.valueOf() > truth - SLACK);
      }
      for (const [at, truth] of truths.entries()) {
        const { low, high } = search.chanceAt(game[at]);
        assert.ok(
          low.equals(high) && Math.abs(low.valueOf() - truth) < SLACK,
          `${at}: ${low} to ${high}, not ${truth}`,
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.GAMES ?? 1000) });
  });
});

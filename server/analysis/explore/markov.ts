/** Solves an absorbing Markov chain exactly, one strongly connected component at a time. */
import { componentsOf } from './components.ts';
import { ExactWeights } from './exact-weights.ts';
import { solveEquations } from './linear-system.ts';

/** A node with no targets is an end. */
export interface ChainNode {
  readonly targets: readonly number[];
  readonly weights: readonly bigint[];
  /** The sum of the weights. */
  readonly total: bigint;
}

export interface SolvedChain {
  /** Over `denominator`, the chance of reaching each node that is in no loop and has at most one target. Else 0. */
  readonly visits: readonly bigint[];
  readonly denominator: bigint;
  /** The loops with no way out. The visits of their members are the chances of entering there. */
  readonly endless: readonly (readonly number[])[];
}

/** Told of work as it is done, and may throw to give up. */
type Spend = (operations: number) => void;

const END: ChainNode = { targets: [], weights: [], total: 1n };

function passOn(chances: ExactWeights, node: ChainNode, amount: bigint, follows: (target: number) => boolean): void {
  if (amount === 0n) return;
  const [share = 0n] = chances.divide([amount], node.total);
  for (const [at, target] of node.targets.entries()) {
    if (follows(target)) chances.add(target, share * (node.weights[at] ?? 0n));
  }
}

/**
 * Every cycle passes through a head, and a round of battle has just one. So only the heads need equations: the rest of
 * the loop is walked once from each head, to see how much comes back.
 */
function passThroughLoop(
  nodes: readonly ChainNode[],
  members: readonly number[],
  chances: ExactWeights,
  spend: Spend,
): void {
  const nodeAt = (index: number): ChainNode => nodes[index] ?? END;
  const places = new Map(members.map((member, place) => [member, place]));
  const heads = new Set(
    members.flatMap((member, place) => nodeAt(member).targets.filter((to) => (places.get(to) ?? Infinity) <= place)),
  );
  const body = members.filter((member) => !heads.has(member));
  const walkBody = (through: ExactWeights, follows: (target: number) => boolean): void => {
    spend(members.length);
    for (const member of body) passOn(through, nodeAt(member), through.take(member), follows);
  };
  const isInside = (target: number): boolean => places.has(target);

  walkBody(chances, () => true);
  const laps = [...heads].map((head) => {
    const lap = new ExactWeights();
    passOn(lap, nodeAt(head), 1n, isInside);
    walkBody(lap, isInside);
    return lap;
  });
  // The unknowns are each head's visits, divided by the denominator of its lap.
  const equations = [...heads].map((head, row) => [
    ...laps.map((lap, column) => (column === row ? lap.denominator : 0n) - lap.read(head)),
    chances.take(head),
  ]);
  const { numerators, determinant } = solveEquations(equations, spend);
  const visits = chances.divide(
    laps.map((lap, at) => lap.denominator * (numerators[at] ?? 0n)),
    determinant,
  );
  for (const [at, head] of [...heads].entries()) chances.add(head, visits[at] ?? 0n);

  const isNoHead = (target: number): boolean => !heads.has(target);
  for (const head of heads) passOn(chances, nodeAt(head), chances.take(head), isNoHead);
  walkBody(chances, isNoHead);
}

/** Play starts at node 0. */
export function solveChain(nodes: readonly ChainNode[], spend: Spend = () => undefined): SolvedChain {
  const targetsOf = (index: number): readonly number[] => nodes[index]?.targets ?? [];
  const chances = new ExactWeights();
  const endless: number[][] = [];
  chances.add(0, 1n);
  for (const members of componentsOf(nodes.length, targetsOf).reverse()) {
    const [first = 0] = members;
    const node = nodes[first] ?? END;
    if (members.length === 1 && !node.targets.includes(first)) {
      spend(1);
      passOn(chances, node, node.targets.length > 1 ? chances.take(first) : chances.read(first), () => true);
      continue;
    }
    const inside = new Set(members);
    if (members.every((member) => targetsOf(member).every((target) => inside.has(target)))) endless.push(members);
    else passThroughLoop(nodes, members, chances, spend);
  }
  return { visits: nodes.map((_, index) => chances.read(index)), denominator: chances.denominator, endless };
}

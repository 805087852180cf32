/**
 * The strongly connected components of a graph, by Tarjan's method with a stack of its own, since a path may be longer
 * than the call stack. A component comes after all that it leads to. Its members are in the reverse of the order in
 * which the search left them, so only an edge that closes a loop leads to an earlier member, or to its own start.
 */
export function componentsOf(count: number, targetsOf: (node: number) => readonly number[]): number[][] {
  const components: number[][] = [];
  const entered = new Int32Array(count);
  const lowest = new Int32Array(count);
  const followed = new Int32Array(count);
  const isPlaced = new Uint8Array(count);
  const unplaced: number[] = [];
  let clock = 0;
  for (let root = 0; root < count; root++) {
    const path = entered[root] === 0 ? [root] : [];
    for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
      if (entered[node] === 0) entered[node] = lowest[node] = ++clock;
      const edge = followed[node] ?? 0;
      const target = targetsOf(node)[edge];
      if (target !== undefined && entered[target] === 0) {
        path.push(target);
      } else if (target !== undefined) {
        if (isPlaced[target] === 0) lowest[node] = Math.min(lowest[node] ?? 0, lowest[target] ?? 0);
        followed[node] = edge + 1;
      } else {
        path.pop();
        unplaced.push(node);
        const since = entered[node] ?? 0;
        if (lowest[node] !== since) continue;
        const members = unplaced.splice(unplaced.findLastIndex((other) => (entered[other] ?? 0) < since) + 1);
        for (const member of members) isPlaced[member] = 1;
        components.push(members.reverse());
      }
    }
  }
  return components;
}

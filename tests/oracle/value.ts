import type { Tree } from './tree.ts';

/**
 * The chance that play ends where `holds` is true, if the solver may make the `rationed` move only so many times. Values
 * rise from 0 until they settle, so play that never ends counts as a miss.
 */
export function chanceOf({ nodes }: Tree, holds, rationed: string = '', times: number = 0): number {
  const ends = Float64Array.from(nodes, ({ mover, state }) => Number(mover === 'nobody' && holds(state)));
  const values = Array.from({ length: times + 1 }, () => ends.slice());
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (const [left, layer] of values.entries()) {
      for (let at = nodes.length - 1; at >= 0; at--) {
        const { mover, edges } = nodes[at];
        if (mover === 'nobody') continue;
        let value = Number(mover === 'opponent');
        for (const { to, chance, made } of edges) {
          let spare = left;
          for (const name of made) if (name === rationed) spare--;
          const worth = spare < 0 ? 0 : values[spare][to];
          if (mover === 'chance') value += chance * worth;
          else value = mover === 'solver' ? Math.max(value, worth) : Math.min(value, worth);
        }
        change = Math.max(change, value - layer[at]);
        layer[at] = value;
      }
    }
  }
  return values[times][0];
}

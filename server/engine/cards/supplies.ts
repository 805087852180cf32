/** What cards, daemons and lieutenants are drawn from. */
import type { Game, Supply } from '../model/game.ts';
import type { State } from '../model/state.ts';

/** Discards count, since they remake a deck (G7). */
export function stockOf(state: State, supply: Supply): number {
  if (supply === 'lieutenants') return state.reserve.concat(...state.boxes).length;
  const { top, bag, bottom, discards } = { arcana: state.arcanaDeck, hell: state.hellDeck, daemons: state.daemonDeck }[
    supply
  ];
  return top.length + bag.length + bottom.length + discards.length;
}

/** Whether there is nothing to draw, which a listener hears of. */
export function runsDry({ state, driver, chain }: Game, supply: Supply): boolean {
  if (stockOf(state, supply) > 0) return false;
  // A scenario's decks are empty unless it lists them, so the Hell Phase's own draws would be told of in every turn.
  if (chain || state.phase !== 'hell') driver.onEvent?.({ kind: 'lack', supply });
  driver.onLack?.(supply, chain?.program.origin ?? null);
  return true;
}

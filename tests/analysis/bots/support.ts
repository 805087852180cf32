import assert from 'node:assert/strict';
import { recordGame } from '../../../server/analysis/games/record-game.ts';
import { logOf } from '../../../server/render/play/events.ts';
import { compiled } from '../games/support.ts';

export const FOUR_OF_LIMBO = 'controls Limbo.A, Limbo.B, Limbo.C, Limbo.D';
export const GARRISON = 'controls Fraud.A, Fraud.B; souls 9; place 3 legions at Fraud.A';

/** A position of two players, with any variant of `cards` in force. `; ` stands for a new line. */
export function setupOf(red, blue, cards = '') {
  const variants = [...cards.matchAll(/variant ("[^"]+")/g)].map(([, title]) => `variant ${title}; `).join('');
  const text = `${cards}; setup "S" {; ${variants}player Red {; ${red}; }; player Blue {; ${blue}; }; }`;
  return compiled(text.replaceAll('; ', '\n')).setups[0].setup;
}

/** One turn between two bots, in words. */
export function turnsOf(bots, red, blue, cards = '', seed = 1) {
  const { start, events, fault } = recordGame(setupOf(red, blue, cards), { seed, bots, turnCap: 2 });
  assert.equal(fault, null);
  return logOf(start.table, events).join('\n');
}

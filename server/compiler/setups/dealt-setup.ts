import type { Content, Setup } from '../../engine/index.ts';
import { newDraft } from './draft.ts';
import { finishSetup } from './finish.ts';

/** What `deal` alone gives, for these players. */
export function dealtSetup(content: Content, names: readonly string[]): Setup {
  const holdings = { souls: null, favours: null, disfavours: 0, controls: [], hand: [], victories: [] };
  return { ...finishSetup(newDraft({ dealt: true }), content), players: names.map((name) => ({ name, ...holdings })) };
}

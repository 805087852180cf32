/** Prices a spell on all cores. */
import { priceList } from '../../analysis/validation/balance/pricing.ts';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import { FIXED_COSTS } from '../../compiler/words/property-readers.ts';
import type { Pricing } from '../../render/validation/pricing.ts';
import { unmeasurable, unvaluedOf } from '../../render/validation/results.ts';
import type { Input } from '../inputs.ts';
import { WorkerPool } from '../pool/pool.ts';
import { Stop } from '../stop.ts';
import { dealerOn, numbersOf, rosterOf, runOn, STAGES, type RunOptions } from './running.ts';

/** Throws Stop. */
export async function price(input: Input, name: string, options: RunOptions = {}): Promise<Pricing> {
  const { settings = DEFAULT_SETTINGS, workers, signal, onProgress } = options;
  const roster = rosterOf(input.file, 'The file');
  const numbers = numbersOf(roster, [name]);
  const id = numbers.find((each) => roster.cards[each]?.kind === 'arcana') ?? -1;
  const card = roster.cards[id];
  if (card?.kind !== 'arcana' || card.record.def.timing === 'immediate')
    throw new Stop(2, `${name} has no spell that is paid for, so it has no price. Validate it alone for its worth.`);
  const reason = unmeasurable(card);
  if (reason !== null) throw new Stop(2, `Bots cannot price ${card.name}: ${reason}.`);
  const printedCost = FIXED_COSTS.get(card.record.def.spell) ?? null;
  const pool = WorkerPool.frozenAt(input, workers);
  try {
    const dealer = dealerOn(runOn(pool, input.file, settings, signal), roster, (share) =>
      onProgress?.({ stage: STAGES.pairedGames, share }),
    );
    const { atNoCost, ...list } = await priceList(id, printedCost, settings, dealer);
    return { card: card.name, printedCost, settings, unvalued: unvaluedOf(card, atNoCost), ...list };
  } finally {
    await pool.close();
  }
}

/** Measures each card of the base set, and its whole games, and writes what validation holds other cards against. */
import { writeFileSync } from 'node:fs';
import { Account } from '../../server/analysis/validation/balance/account.ts';
import { measuredAs } from '../../server/analysis/validation/balance/entrants.ts';
import { inLooks, look } from '../../server/analysis/validation/balance/looks.ts';
import type { Figure } from '../../server/analysis/validation/balance/statistics.ts';
import type { BaseCard } from '../../server/analysis/validation/balance/yardsticks.ts';
import { DEFAULT_SETTINGS } from '../../server/analysis/validation/defaults.ts';
import { isManual, subjectOf } from '../../server/analysis/validation/faults/subject.ts';
import { Roster } from '../../server/analysis/validation/roster.ts';
import { compileOne } from '../../server/app/inputs.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { WorkerPool } from '../../server/app/pool/pool.ts';
import { dealerOn, runOn } from '../../server/app/validation/running.ts';
import { fingerprintOf } from './fingerprint.ts';

/** No run of `validate` is likely to be given this seed. */
const SETTINGS = { ...DEFAULT_SETTINGS, seed: 4_000_000_007 };
/** A Hell card's games are played to their end, so it gets fewer. */
const MOST_PAIRS = { arcana: 320, daemon: 160, lieutenant: 160, hell: 80 } as const;
const WHOLE_GAMES: number = 600;

const input = compileOne();
const roster = new Roster(input.file);
const pool = WorkerPool.frozenAt(input);
const run = runOn(pool, input.file, SETTINGS);

const accounts = roster.cards.flatMap((card, id) => {
  const def = roster.entrantAt(id);
  return def === null || isManual(subjectOf(card)) ? [] : new Account({ cards: [id] }, measuredAs(def.type));
});
const dealer = dealerOn(run, roster, () => undefined);
const isOpen = ({ pairs, pairsNeeded, kind }: Account): boolean =>
  pairs < Math.min(pairsNeeded, MOST_PAIRS[kind] - SETTINGS.games / 2);
await inLooks(accounts, SETTINGS.games, isOpen, (open, number) => {
  console.log(`Look ${number + 1}: ${open.length} cards`);
  return look(open, number, SETTINGS, dealer);
});

const endings = new Map<string, { winner: number | null; turns: number; count: number }>();
await run('wholeGames', { decks: 'base', benched: [] }, WHOLE_GAMES, ({ winner, turns }) => {
  const key = `${turns} ${winner}`;
  endings.set(key, { winner, turns, count: (endings.get(key)?.count ?? 0) + 1 });
});
await pool.close();

const rounded = ({ mean, error }: Figure): Figure => ({
  mean: Number(mean.toFixed(4)),
  error: Number(error.toFixed(4)),
});
const cards = accounts.map(({ arm, kind, samples }): BaseCard => ({
  kind,
  name: roster.cards[arm.cards[0] ?? 0]?.name ?? '',
  figures: Object.fromEntries(samples.map(({ gauge, sampled }) => [gauge, rounded(sampled)])),
}));
const games = [...endings.values()].sort(
  (one, other) => one.turns - other.turns || (one.winner ?? -1) - (other.winner ?? -1),
);
const lines = (items: readonly object[]): string => items.map((item) => `    ${JSON.stringify(item)}`).join(',\n');
writeFileSync(
  packagePath('server', 'analysis', 'validation', 'balance', 'base-figures.json'),
  `{\n  "players": ${SETTINGS.players},\n  "fingerprint": "${fingerprintOf(input.file, SETTINGS.players)}",\n` +
    `  "cards": [\n${lines(cards)}\n  ],\n  "games": [\n${lines(games)}\n  ]\n}\n`,
);

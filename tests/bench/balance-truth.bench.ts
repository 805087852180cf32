/**
 * The ladder's estimates beside 5,000 games a card that are played to their end. That takes long, so the games are kept
 * under .cache for as long as the experts play alike. This file is also each thread that plays.
 */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Account } from '../../server/analysis/validation/balance/account.ts';
import { openingOf } from '../../server/analysis/validation/balance/forks.ts';
import { Ledger } from '../../server/analysis/validation/balance/ledger.ts';
import { inLooks, look } from '../../server/analysis/validation/balance/looks.ts';
import { Deal } from '../../server/analysis/validation/balance/paired-games.ts';
import { marginOf, Sample } from '../../server/analysis/validation/balance/statistics.ts';
import { DEFAULT_SETTINGS } from '../../server/analysis/validation/defaults.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { fingerprintOf } from '../../tools/base-figures/fingerprint.ts';
import { compiled } from '../analysis/games/support.ts';
import { report, reportShare } from './measure.ts';

const [DEALS, PLAYERS, SEED] = [1250, 4, 77];
const HOLDERS = [0, 1, 2, 3];

const { baseContent, fullContent, expansionCards } = compiled(
  readFileSync(packagePath('tests', 'acceptance', 'ladder.hell'), 'utf8'),
);
// The second Fifteen plays the very same games as the first.
const defs = expansionCards.map(({ record }) => record.def).filter(({ name }) => name !== 'Fifteen Again');

function isHeld(bout, holder, turns) {
  return bout.after(turns).players[holder].hand.includes(bout.cards[0]);
}

/** By card and holder: the pair as validation has it, and whether the holder went on to win. */
function playDeal(opening, number) {
  const deal = new Deal(opening, baseContent, SEED, number);
  return defs.map((def) =>
    HOLDERS.flatMap((holder) => {
      const bout = deal.boutOf([def], holder);
      const pair = deal.pair([def], holder, bout);
      if (!pair?.changes) return [];
      // A card that was discarded before it changed anything leaves the blank's game, which is played out once for all.
      const isIdle = pair.use === 'dead' && pair.changes.win === 0 && !isHeld(bout, holder, pair.gains.length);
      return { holder, pair, won: (isIdle ? deal.blankBoutOf([def], holder) : bout).chanceAfter(Infinity, holder) };
    }),
  );
}

async function playAll() {
  const threads = availableParallelism();
  const parts = await Promise.all(
    Array.from({ length: threads }, (_, first) =>
      once(new Worker(new URL(import.meta.url), { workerData: { first, threads } }), 'message'),
    ),
  );
  return Array.from({ length: DEALS }, (_, deal) => parts[deal % threads][0][Math.floor(deal / threads)]);
}

/** One estimate after another, each made as `validate` makes it, from deals that no other has used. */
async function estimatesOf(games) {
  const estimates = [];
  for (let [next, isWhole] = [0, true]; isWhole;) {
    const account = new Account({ cards: [0] }, 'arcana');
    const ledger = new Ledger([account], PLAYERS, expansionCards.length);
    const dealer = async (_, deals, onDeal) => {
      const played = games.slice(next, (next += deals));
      played.forEach((deal, index) =>
        onDeal([{ pairs: deal.map(({ holder, pair }) => [holder, pair]), faults: [] }], index),
      );
      return played.length === deals;
    };
    const lookAt = (open, number) => look(open, number, DEFAULT_SETTINGS, dealer);
    isWhole = await inLooks([account], DEFAULT_SETTINGS.games, () => ledger.isOpen(account), lookAt);
    if (isWhole) estimates.push(account.sample('win').estimate);
  }
  return estimates;
}

async function compareAll() {
  const kept = packagePath('.cache', `ladder-${fingerprintOf(compiled(''), PLAYERS)}.json`);
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await playAll()));
  const deals = JSON.parse(readFileSync(kept, 'utf8'));
  const points = (chance) => (100 * chance).toFixed(1);
  const totals = { intervals: 0, held: 0, agreed: 0 };
  for (const [at, { name }] of defs.entries()) {
    const games = deals.map((deal) => deal[at]);
    const [played, judged] = [new Sample('instant'), new Sample('instant')];
    games.forEach((deal, number) => {
      // With a blank for each, one of the four players wins.
      played.add(
        number,
        deal.map(({ won }) => won - 1 / PLAYERS),
      );
      judged.add(
        number,
        deal.map(({ pair }) => pair.changes.win),
      );
    });
    const [truth, estimates] = [played.estimate, await estimatesOf(games)];
    const held = estimates.filter(({ low, high }) => low <= truth.mean && truth.mean <= high).length;
    const agreed = estimates.filter(
      (each) => Math.abs(each.mean - truth.mean) <= Math.hypot(marginOf(each), marginOf(truth)),
    ).length;
    const figures = [truth, judged.estimate].map((each) => `${points(each.mean)} ± ${points(marginOf(each))}`);
    report(
      `${name}, ${played.pairs} games`,
      `played out ${figures[0]}, judged ${figures[1]}; ${held} of ${estimates.length} intervals hold it`,
    );
    Object.assign(totals, {
      intervals: totals.intervals + estimates.length,
      held: totals.held + held,
      agreed: totals.agreed + agreed,
    });
  }
  reportShare('95% intervals that hold the played-out figure', totals.held, totals.intervals);
  reportShare("the same, allowing for that figure's own error", totals.agreed, totals.intervals, { atLeast: 0.9 });
}

if (isMainThread) await compareAll();
else {
  const { first, threads } = workerData;
  const opening = openingOf(baseContent, fullContent, PLAYERS);
  const count = Math.ceil((DEALS - first) / threads);
  parentPort.postMessage(Array.from({ length: count }, (_, at) => playDeal(opening, first + at * threads)));
}

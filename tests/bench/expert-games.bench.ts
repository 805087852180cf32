/** Games between experts: how they go, how well the judge foresees them, and which spells they leave uncast. */
import { playGame } from '../../server/analysis/games/play-game.ts';
import { Tally } from '../../server/analysis/games/tally.ts';
import { QUICK } from '../../server/analysis/expert/effort.ts';
import { Expert } from '../../server/analysis/expert/expert.ts';
import { chancesToWin } from '../../server/analysis/judge/judge.ts';
import { defaultMove, seededChance } from '../../server/engine/index.ts';
import { deal } from '../analysis/games/support.ts';
import { report, reportShare } from './measure.ts';

const TABLES = { 4: 1000, 2: 150, 3: 100, 5: 75, 6: 75 };
const BANDS = [0.05, 0.15, 0.25, 0.35, 0.5, 0.65, 0.8, 0.95, 1];
/** The share of the hands that held it, below which a spell is almost never cast. */
const SELDOM = 0.03;

const spells = new Map(deal(4).content.arcana.map((def) => [def, { held: 0, cast: 0, minor: 0, open: 0, gains: 0 }]));

/** It notes which spells it could have cast, and which would have gained over doing nothing. */
class Watched extends Expert {
  seen = { held: new Set(), cast: new Set(), minor: new Set(), open: new Set(), gains: new Set() };

  choose(ahead, lines) {
    for (const { def } of ahead.view.players[ahead.seat].hand) this.seen.held.add(def);
    for (const { moves, gain } of lines) {
      if (!['cast', 'counter'].includes(moves[0].verb)) continue;
      this.seen.open.add(moves[0].card);
      if (gain > 0) this.seen.gains.add(moves[0].card);
    }
    return super.choose(ahead, lines);
  }

  play = (state, decision) => {
    const move = decision.idle ? defaultMove(state, decision) : this.decide(state, decision);
    if (['cast', 'counter'].includes(move.verb)) this.seen.cast.add(move.card);
    if (['pass', 'walk', 'recruit'].includes(move.verb)) this.seen.minor.add(move.card);
    return move;
  };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const bands = BANDS.map(() => ({ count: 0, said: 0, won: 0 }));

for (const [size, games] of Object.entries(TABLES)) {
  const players = Number(size);
  const [setup, tally] = [deal(players), new Tally(players)];
  const totals = { surprise: 0, blind: 0, favourite: 0, last: 0 };
  for (let game = 0; game < games; game++) {
    const experts = setup.players.map((_, seat) => new Watched(QUICK, seededChance(6 * game + seat).below));
    const estimates = [];
    let [opening, lastSeat] = [null, null];
    const { winner, turns } = playGame(setup, {
      seed: 5000 + game,
      bots: experts.map(({ play }) => play),
      turnCap: 30,
      afterPhase(state, phase) {
        opening ??= state.rankOrder;
        if (phase === 'action') lastSeat = state.track.at(-1)?.owner;
        if (state.winner === null && ['setup', 'summoning', 'end'].includes(phase)) estimates.push(chancesToWin(state));
      },
    });
    tally.add({ winner, turns, fault: null, winnerRank: opening.indexOf(winner) });
    totals.favourite += Number(estimates[0].indexOf(Math.max(...estimates[0])) === winner);
    totals.last += Number(lastSeat === winner);
    for (const chances of winner === null ? [] : estimates) {
      totals.surprise -= Math.log(chances[winner]);
      totals.blind += Math.log(players);
      chances.forEach((chance, seat) => {
        const band = bands[BANDS.findIndex((top) => chance <= top)];
        [band.count, band.said, band.won] = [band.count + 1, band.said + chance, band.won + Number(seat === winner)];
      });
    }
    for (const { seen } of players === 4 ? experts : [])
      for (const [name, defs] of Object.entries(seen))
        for (const def of defs) if (spells.has(def)) spells.get(def)[name]++;
  }
  report(
    `${players} players: turns, and unfinished games`,
    `${tally.meanLength.toFixed(2)}, ${tally.unfinished} of ${games}`,
  );
  report("  the judge's surprise, to that of even shares", (totals.surprise / totals.blind).toFixed(3));
  if (players !== 4) continue;
  reportShare('  over by turn 2', (tally.lengths.get(1) ?? 0) + (tally.lengths.get(2) ?? 0), games);
  report('  median, and nine in ten within', `${tally.lengthAt(0.5)}, ${tally.lengthAt(0.9)}`);
  report('  wins by seat', tally.wins.map((wins) => percent(wins / games)).join(' '));
  report('  wins by place on the Rank Track', tally.winsByRank.map((wins) => percent(wins / games)).join(' '));
  reportShare("  won by the judge's favourite after the deal", totals.favourite, games);
  reportShare('  won by whoever acted last in the last turn', totals.last, games);
}

for (const { count, said, won } of bands)
  report(`the judge said ${percent(said / count)}`, `${percent(won / count)} of ${count} won`);
const all = bands.reduce((sum, { count }) => sum + count, 0);
report('its mean miss', percent(bands.reduce((sum, { said, won }) => sum + Math.abs(said - won), 0) / all));

for (const [{ name, timing }, { held, cast, minor, open, gains }] of spells) {
  if (timing === 'immediate') continue;
  const shares = Object.entries({ cast, minor, open, gains }).map(
    ([what, count]) => `${what} ${percent(count / held)}`,
  );
  report(`${cast < SELDOM * held ? '!' : ' '} ${name}`, `${held} hands: ${shares.join(', ')}`);
}

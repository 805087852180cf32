/** Courting Lilith (M6). */
import { rollAgainst, rollDie } from '../chance/dice.ts';
import { checkAbleInHell } from '../changes/daemons.ts';
import { ask, type DecisionRule, type Suit } from '../model/decisions.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { daemonsInHell } from '../model/players.ts';
import type { Seat } from '../model/values.ts';
import { daemonStat } from '../stats.ts';
import { checkLilithsRoute, wandering } from './lilith.ts';

interface Contest {
  /** Those who have yet to roll. */
  readonly suits: readonly Suit[];
  readonly leaders: readonly Suit[];
  readonly score: number;
}

function settle(game: Game, leaders: readonly Suit[]): void {
  const [winner] = leaders;
  if (leaders.length > 1) schedule(game, duel({ suits: leaders, leaders: [], score: 0 }));
  else schedule(game, wandering({ seat: winner?.seat ?? null, via: winner?.via ?? [] }));
}

const duel: ChanceStepMaker<Contest> = chanceRule('duel', (game, { suits: [suit, ...suits], leaders, score }) => {
  if (suit === undefined) return settle(game, leaders);
  const total = rollDie(game, suit.seat, 'lilith') + daemonStat(game.state, suit.daemon, 'hearts');
  const ahead = total > score ? [suit] : total === score ? [...leaders, suit] : leaders;
  schedule(game, duel({ suits, leaders: ahead, score: Math.max(score, total) }));
});

const wooing: ChanceStepMaker<Omit<Contest, 'score'>> = chanceRule(
  'wooing',
  (game, { suits: [suit, ...suits], leaders }) => {
    if (suit === undefined) return settle(game, leaders);
    const pleases = rollAgainst(game, daemonStat(game.state, suit.daemon, 'hearts'), suit.seat, 'lilith');
    schedule(game, wooing({ suits, leaders: pleases ? [...leaders, suit] : leaders }));
  },
);

function askNext(game: Game, [seat, ...waiting]: readonly Seat[], suits: readonly Suit[]): void {
  if (seat === undefined) return schedule(game, wooing({ suits, leaders: [] }));
  const idle = daemonsInHell(game.state, seat).length === 0;
  if (idle && !game.driver.hearsIdle) askNext(game, waiting, suits);
  else ask(game, { kind: 'court', seat, idle, waiting, suits });
}

export const courtRule: DecisionRule<'court', 'court'> = {
  verbs: ['court'],
  fallback: () => ({ verb: 'court', daemon: null, via: [] }),
  candidates: (state, { seat }) =>
    daemonsInHell(state, seat).map(({ def }) => ({ verb: 'court', daemon: def, via: [] })),
  check(state, { seat }, { daemon, via }, refusals) {
    if (daemon === null) return;
    checkAbleInHell(state, seat, daemon, 'M6', refusals);
    checkLilithsRoute(state, via, refusals);
  },
  apply(game, { seat, waiting, suits }, { daemon, via }) {
    askNext(game, waiting, daemon === null ? suits : [...suits, { daemon, seat, via }]);
  },
};

export const lilithsTurn: StepMaker<void> = rule("Lilith's turn", (game) => {
  const { lilith, rankOrder } = game.state;
  if (lilith === null) return;
  if (lilith.steeredBy === null) askNext(game, rankOrder, []);
  else schedule(game, wandering({ seat: lilith.steeredBy, via: [] }));
});

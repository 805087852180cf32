/** Daemons go to a battle with their cards (C3). The cards stay in the hand until they are cast. */
import { byName } from '../cards/piles.ts';
import { checkAbleInHell, updateDaemon } from '../changes/daemons.ts';
import type { ArcanaDef } from '../model/content.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { rule, schedule, type StepMaker } from '../model/game.ts';
import { daemonsInHell, findDaemon, playerAt } from '../model/players.ts';
import type { Daemon, State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';
import { daemonStat } from '../stats.ts';
import { battleOf } from './sides.ts';

export function lessOne(titles: readonly ArcanaDef[], title: ArcanaDef): readonly ArcanaDef[] {
  const at = titles.findIndex(({ key }) => key === title.key);
  return at < 0 ? titles : titles.toSpliced(at, 1);
}

/** The cards in a hand that no daemon has brought yet. */
function cardsAtHome(state: State, seat: Seat): readonly ArcanaDef[] {
  const own = battleOf(state).champions.filter(({ daemon }) => findDaemon(state, daemon)?.owner === seat);
  const hand: readonly ArcanaDef[] = playerAt(state, seat).hand.map(({ def }) => def);
  return own.reduce((left, { cards }) => cards.reduce(lessOne, left), hand);
}

function freeDaemons(state: State, seat: Seat): Daemon[] {
  return daemonsInHell(state, seat).filter(({ spent }) => !spent);
}

/** Each different choice of at most `most` of the titles, which are sorted. */
function bundles(titles: readonly ArcanaDef[], most: number): ArcanaDef[][] {
  const all: ArcanaDef[][] = [[]];
  titles.forEach((title, at) => {
    if (most === 0 || titles.indexOf(title) < at) return;
    for (const rest of bundles(titles.slice(at + 1), most - 1)) all.push([title, ...rest]);
  });
  return all;
}

export const joinOffer: StepMaker<Seat> = rule('join offer', (game, seat) => {
  const idle = freeDaemons(game.state, seat).length === 0;
  if (!idle || game.driver.hearsIdle) ask(game, { kind: 'join', seat, idle });
});

export const joinRule: DecisionRule<'join', 'join' | 'send'> = {
  verbs: ['join', 'send'],
  concerns: (state, _, move) => move.verb === 'send' || move.at === battleOf(state).place,
  fallback: () => ({ verb: 'send' }),
  candidates(state, { seat }, verb) {
    if (verb === 'send') return [];
    const at = battleOf(state).place;
    const spells = cardsAtHome(state, seat)
      .filter(({ timing }) => timing === 'combat')
      .sort(byName);
    return freeDaemons(state, seat).flatMap(({ def: daemon }) =>
      bundles(spells, daemonStat(state, daemon, 'hearts')).map((cards) => ({
        verb: 'join' as const,
        daemon,
        at,
        cards,
      })),
    );
  },
  check(state, { seat }, move, refusals) {
    if (move.verb === 'send') return;
    const { daemon, cards } = move;
    checkAbleInHell(state, seat, daemon, 'C3', refusals);
    if (findDaemon(state, daemon)?.spent === true)
      refusals.push({ rule: 'C3', reason: 'fought already', about: daemon });
    const hearts = daemonStat(state, daemon, 'hearts');
    if (cards.length > hearts)
      refusals.push({ rule: 'C3', reason: 'too many cards', about: daemon, have: hearts, need: cards.length });
    const missing = cardsAtHome(state, seat).reduce(lessOne, cards);
    for (const card of missing) refusals.push({ rule: 'C3', reason: 'not in hand', about: card });
  },
  apply(game, { seat }, move) {
    if (move.verb === 'send') return;
    const { state } = game;
    const battle = battleOf(state);
    const champions = [...battle.champions, { daemon: move.daemon, cards: move.cards.toSorted(byName) }];
    state.battle = { ...battle, champions: champions.sort((one, other) => byName(one.daemon, other.daemon)) };
    updateDaemon(state, move.daemon, { spent: true });
    schedule(game, joinOffer(seat));
  },
};

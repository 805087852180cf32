/** The spells that open a round (C5). */
import { cast, castMoves, castSubject, checkCast } from '../cards/casting.ts';
import { cardsToPlay } from '../cards/zones.ts';
import { cardInHand } from '../model/card-zones.ts';
import type { ArcanaDef, DaemonDef } from '../model/content.ts';
import { ask, type DecisionRule, type SpellTurn } from '../model/decisions.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { Daemon, State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';
import { daemonStat } from '../stats.ts';
import { lessOne } from './champions.ts';
import { battleOf, daemonsWith, factionAt, isContested, mightierFaction, seatsIn, skullsOf } from './sides.ts';

function broughtBy(state: State, { key }: DaemonDef): readonly ArcanaDef[] {
  return battleOf(state).champions.find(({ daemon }) => daemon.key === key)?.cards ?? [];
}

function spellsOf(state: State, { def, owner }: Daemon): ArcanaDef[] {
  return [...new Set(broughtBy(state, def))].filter(
    (title) => title.timing === 'combat' && cardInHand(state, owner, { card: title }),
  );
}

function hasSpells(state: State, daemons: readonly Daemon[]): boolean {
  return daemons.some((daemon) => spellsOf(state, daemon).length > 0);
}

const spellTurn: StepMaker<SpellTurn> = rule('spell turn', (game, turn) => {
  const { state } = game;
  if (turn.passes === 2 || !isContested(state)) return;
  for (const [at, seat] of seatsIn(state, factionAt(state, turn.faction)).entries()) {
    const idle = !hasSpells(state, daemonsWith(state, [seat]));
    if (at < turn.asked || (idle && !game.driver.hearsIdle)) continue;
    return ask(game, { kind: 'spell', seat, idle, turn: { ...turn, asked: at + 1 } });
  }
  spellTurn.run(game, { faction: 1 - turn.faction, passes: turn.passes + 1, asked: 0 });
});

export const spellRule: DecisionRule<'spell', 'cast' | 'hold'> = {
  verbs: ['cast', 'hold'],
  // A daemon that is in no battle yet may be saving its line for a later one.
  concerns: (state, _, move) =>
    move.verb === 'hold' || battleOf(state).champions.some(({ daemon }) => daemon.key === move.daemon.key),
  subject: (state, { seat }, move) => (move.verb === 'cast' ? castSubject(state, seat, move) : null),
  fallback: () => ({ verb: 'hold' }),
  candidates: (state, { seat }) =>
    daemonsWith(state, [seat]).flatMap((daemon) =>
      spellsOf(state, daemon)
        .flatMap((title) => cardsToPlay(state, seat).filter(({ card }) => card.key === title.key))
        .flatMap((held) => castMoves(state, seat, daemon.def, held)),
    ),
  check(state, { seat }, move, refusals) {
    if (move.verb === 'hold') return;
    if (!daemonsWith(state, [seat]).some(({ def }) => def.key === move.daemon.key)) {
      refusals.push({ rule: 'C3', also: 'C5', reason: 'not in battle', about: move.daemon });
    } else if (!broughtBy(state, move.daemon).some(({ key }) => key === move.card.key)) {
      refusals.push({ rule: 'C3', also: 'C5', reason: 'not brought', about: move.card });
    }
    checkCast(state, seat, move, 'combat', 'C5', refusals);
  },
  apply(game, { seat, turn }, move) {
    if (move.verb === 'hold') return spellTurn.run(game, turn);
    const battle = battleOf(game.state);
    const champions = battle.champions.map(({ daemon, cards }) => ({
      daemon,
      cards: daemon.key === move.daemon.key ? lessOne(cards, move.card) : cards,
    }));
    game.state.battle = { ...battle, champions };
    cast(game, seat, move);
    schedule(game, spellTurn({ faction: 1 - turn.faction, passes: 0, asked: 0 }));
  },
};

export const initiativeRule: DecisionRule<'initiative', 'lead'> = {
  verbs: ['lead'],
  fallback: () => ({ verb: 'lead', first: true }),
  candidates: () => [{ verb: 'lead', first: false }],
  apply(game, { faction }, { first }) {
    spellTurn.run(game, { faction: first ? faction : 1 - faction, passes: 0, asked: 0 });
  },
};

function bestDaemonsPlayer(state: State, index: number): Seat | undefined {
  const faction = factionAt(state, index);
  const best = skullsOf(state, faction);
  const hasBest = (seat: Seat): boolean =>
    daemonsWith(state, [seat]).some(({ def }) => daemonStat(state, def, 'skulls') === best);
  return seatsIn(state, faction).find(hasBest);
}

export function openSpells(game: Game): void {
  const { state } = game;
  const { champions, factions } = battleOf(state);
  if (champions.length === 0) return;
  const faction = mightierFaction(state);
  const seat = bestDaemonsPlayer(state, faction);
  const idle = !factions.every((sides) => hasSpells(state, daemonsWith(state, sides)));
  if (seat !== undefined && (!idle || game.driver.hearsIdle)) ask(game, { kind: 'initiative', seat, idle, faction });
  else spellTurn.run(game, { faction, passes: 0, asked: 0 });
}

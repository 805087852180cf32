/** Walking the Earth (A4), and what a daemon does there (A9, A10). */
import { blaming } from '../cards/blame.ts';
import { hellDraws, hellEvent, retire } from '../cards/hell-cards.ts';
import { checkMinorSpell, playMinorSpell } from '../cards/spells.ts';
import { rollSixes } from '../chance/pools.ts';
import { sendToEarth, updateDaemon } from '../changes/daemons.ts';
import { addResource } from '../changes/resources.ts';
import { without } from '../model/card-zones.ts';
import { findChoice } from '../model/choices.ts';
import type { ArcanaDef, DaemonDef, HellDef } from '../model/content.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import type { FromHand, MoveOf } from '../model/moves.ts';
import { withinLimit } from '../model/play-error.ts';
import { findDaemon } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Daemon, State } from '../model/state.ts';
import type { Card, Seat } from '../model/values.ts';
import { daemonStat } from '../stats.ts';

interface Walker {
  readonly seat: Seat;
  readonly daemon: DaemonDef;
}

export function checkWalk(state: State, daemon: Daemon, card: FromHand, refusals: Refusal[]): void {
  if (daemon.onEarth) refusals.push({ rule: 'A4', reason: 'on earth', about: daemon.def });
  checkMinorSpell(state, daemon.owner, card, 'walk', 'A4', refusals);
}

const ascent: StepMaker<{ daemon: DaemonDef; card: Card<ArcanaDef> }> = rule('ascent', (game, { daemon, card }) => {
  const { state } = game;
  blaming(game, findDaemon(state, daemon)?.owner ?? null, () => sendToEarth(game, daemon));
  const walker = findDaemon(state, daemon);
  if (walker?.onEarth !== true || walker.walkCard !== null || !state.resolving.includes(card)) return;
  state.resolving = without(state.resolving, card);
  updateDaemon(state, daemon, { walkCard: card });
});

export function walk(game: Game, seat: Seat, daemon: DaemonDef, held: FromHand): void {
  playMinorSpell(game, seat, held, (card) => ascent({ daemon, card }));
}

export function checkOnEarth(daemon: Daemon, rule: string, refusals: Refusal[]): void {
  if (!daemon.onEarth) refusals.push({ rule, reason: 'in hell', about: daemon.def });
}

function checkPermanent(card: HellDef | null, refusals: Refusal[]): void {
  if (card?.area === null) refusals.push({ rule: 'A9', reason: 'not permanent', about: card });
}

export function checkConspiracy(daemon: Daemon, { playing }: MoveOf<'conspire'>, refusals: Refusal[]): void {
  checkOnEarth(daemon, 'A9', refusals);
  checkPermanent(playing, refusals);
}

const conspiracy = hellDraws<Walker>('conspiracy', (game, drawn, { seat, daemon }) => {
  const idle = drawn.every(({ def }) => def.area === null);
  if (!idle || game.driver.hearsIdle) ask(game, { kind: 'plot', seat, idle, daemon, drawn });
  else for (const card of drawn) retire(game, card);
});

export function conspire(game: Game, seat: Seat, daemon: DaemonDef): void {
  schedule(game, conspiracy(withinLimit('repeats', daemonStat(game.state, daemon, 'hearts')), { seat, daemon }));
}

export const plotRule: DecisionRule<'plot', 'play'> = {
  verbs: ['play'],
  fallback: () => ({ verb: 'play', card: null }),
  candidates: (_, { drawn }) => [...new Set(drawn.map(({ def }) => def))].map((card) => ({ verb: 'play', card })),
  check(_, { drawn }, { card }, refusals) {
    checkPermanent(card, refusals);
    if (card !== null && findChoice(drawn, card) === undefined)
      refusals.push({ rule: 'A9', reason: 'not drawn', about: card });
  },
  apply(game, { drawn }, move) {
    const played = move.card === null ? undefined : findChoice(drawn, move.card);
    for (const card of drawn) if (card !== played) retire(game, card);
    if (played !== undefined) schedule(game, hellEvent(played));
  },
};

export const evilDeeds: ChanceStepMaker<Walker> = chanceRule('evil deeds', (game, { seat, daemon }) => {
  addResource(game, seat, 'favours', rollSixes(game, daemonStat(game.state, daemon, 'hearts'), seat, 'evil deeds'));
});

/** The Action Phase: each daemon acts once, in the order of the Rank Track (A1, A2, A5). */
import { cast, castMoves, castSubject, checkCast } from '../cards/casting.ts';
import { obeyEdicts } from '../cards/edicts.ts';
import { attempt } from '../cards/interrupts.ts';
import { checkMinorSpell, playMinorSpell } from '../cards/spells.ts';
import { announce } from '../cards/triggers.ts';
import { cardsToPlay } from '../cards/zones.ts';
import { shiftRank, updateDaemon } from '../changes/daemons.ts';
import { copyOf } from '../model/card-zones.ts';
import type { ArcanaDef, DaemonDef } from '../model/content.ts';
import { ask, type DecisionOf, type DecisionRule } from '../model/decisions.ts';
import { proceed, rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { MoveOf, Verb } from '../model/moves.ts';
import { findDaemon } from '../model/players.ts';
import type { Cause } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Daemon, State } from '../model/state.ts';
import { forgetFlightChances } from '../movement/flight.ts';
import { atone } from './atonement.ts';
import { checkConspiracy, checkOnEarth, checkWalk, conspire, evilDeeds, walk } from './earth.ts';
import { checkUse, use, useMoves, useSubject } from './granted.ts';
import { checkInfluence, influence, influenceMoves, INFLUENCES, influenceTarget } from './influence.ts';
import { beginMarch, freshMarch } from './march.ts';
import { checkMarch, marchMoves } from './routes.ts';

const ACTIONS = ['rest', 'pass', 'march', 'walk', 'cast', 'use', ...INFLUENCES, 'atone', 'conspire', 'do'] as const;
type Action = MoveOf<(typeof ACTIONS)[number]>;
type Turn = DecisionOf<'action'>;

function isIdle({ incapacitated, resting }: Daemon): boolean {
  return incapacitated || resting;
}

const actionOffer: StepMaker<DaemonDef> = rule('action offer', (game, def) => {
  const daemon = findDaemon(game.state, def);
  if (daemon === null || (isIdle(daemon) && !game.driver.hearsIdle)) return;
  ask(game, { kind: 'action', seat: daemon.owner, idle: isIdle(daemon), daemon: def });
});

export const actionPhase: StepMaker<void> = rule('action phase', (game) => {
  const { state } = game;
  forgetFlightChances(state);
  obeyEdicts(game);
  const daemon = state.track.find(({ spent }) => !spent);
  if (daemon === undefined) return;
  updateDaemon(state, daemon.def, { spent: true });
  if (isIdle(daemon)) actionOffer.run(game, daemon.def);
  else attempt(game, 'action', daemon.def, 'rules', actionOffer, daemon.def);
  schedule(game, finishing(daemon.def));
});

/** It has acted, Passed for Good or lost its action. Null where it has only put its action off (A2). */
const finishing: StepMaker<DaemonDef | null> = rule('finishing', (game, daemon) => {
  if (daemon !== null) announce(game, 'finished', daemon);
  proceed(game, actionPhase, undefined);
});

const passing: StepMaker<{ daemon: DaemonDef; places: number }> = rule('passing', (game, { daemon, places }) => {
  shiftRank(game, daemon, places);
  updateDaemon(game.state, daemon, { spent: false });
  const { agenda } = game.state;
  const step = agenda.findLast((each) => finishing.is(each));
  if (step !== undefined) agenda[agenda.lastIndexOf(step)] = { ...step, data: null };
});

/** What a card can tell actions apart by. */
const CAUSE_OF: Partial<Record<Action['verb'], Cause>> = {
  march: 'march',
  cast: 'spell',
  use: 'ability',
  atone: 'atonement',
  disband: 'influence',
  convert: 'influence',
  neutralize: 'influence',
  walk: 'walk',
  conspire: 'conspiracy',
  do: 'evil deeds',
};

const actionDone: StepMaker<{ daemon: DaemonDef; cause: Cause }> = rule('action done', (game, { daemon, cause }) =>
  announce(game, 'action', daemon, cause),
);

function candidates(state: State, turn: Turn, only?: Verb): Action[] {
  if (turn.idle === true) return [];
  const { seat, daemon } = turn;
  const wants = (verb: Verb): boolean => only === undefined || only === verb;
  const moves: Action[] = [];
  const add = (move: Action): unknown => moves.push(move);
  const isWanted = ({ minor, timing }: ArcanaDef): boolean =>
    (minor !== null && wants(minor.kind)) || (timing === 'action' && wants('cast'));
  for (const held of wants('pass') || wants('walk') || wants('cast') ? cardsToPlay(state, seat, isWanted) : []) {
    const { card } = held;
    const kind = card.minor?.kind;
    if ((kind === 'pass' || kind === 'walk') && wants(kind)) moves.push({ verb: kind, card, ...copyOf(held) });
    if (card.timing === 'action' && wants('cast')) castMoves(state, seat, daemon, held).forEach(add);
  }
  if (wants('march')) marchMoves(state, freshMarch(state, seat, daemon)).forEach(add);
  if (wants('use')) useMoves(state, seat, daemon).forEach(add);
  if (INFLUENCES.some(wants)) influenceMoves(state, seat, INFLUENCES.filter(wants)).forEach(add);
  if (wants('atone')) add({ verb: 'atone' });
  if (wants('conspire')) add({ verb: 'conspire', playing: null });
  if (wants('do')) add({ verb: 'do' });
  return moves;
}

function check(state: State, { seat, daemon: def }: Turn, move: Action, refusals: Refusal[]): void {
  const daemon = findDaemon(state, def);
  if (move.verb === 'rest' || daemon === null) return;
  if (daemon.incapacitated) refusals.push({ rule: 'A1', also: 'G6', reason: 'incapacitated', about: def });
  else if (daemon.resting) refusals.push({ rule: 'M1', reason: 'resting', about: def });
  switch (move.verb) {
    case 'pass':
      return checkMinorSpell(state, seat, move, 'pass', 'A2', refusals);
    case 'march':
      return checkMarch(state, freshMarch(state, seat, def), move, refusals);
    case 'walk':
      return checkWalk(state, daemon, move, refusals);
    case 'cast':
      return checkCast(state, seat, move, 'action', 'A5', refusals);
    case 'use':
      return checkUse(state, seat, def, move, refusals);
    case 'conspire':
      return checkConspiracy(daemon, move, refusals);
    case 'do':
      return checkOnEarth(daemon, 'A10', refusals);
    case 'atone':
      return;
    default:
      return checkInfluence(state, seat, move, refusals);
  }
}

function act(game: Game, { seat, daemon, idle }: Turn, move: Action): void {
  switch (move.verb) {
    case 'rest':
      return idle === true ? undefined : announce(game, 'passed', daemon);
    case 'pass':
      return playMinorSpell(game, seat, move, ({ def }) => passing({ daemon, places: def.minor?.places ?? 0 }));
    case 'use':
      if (use(game, seat, daemon, move) === 'free') return schedule(game, actionOffer(daemon));
      break;
    case 'march':
      beginMarch(game, seat, daemon, move);
      break;
    case 'walk':
      walk(game, seat, daemon, move);
      break;
    case 'cast':
      cast(game, seat, move.daemon === daemon ? move : { ...move, daemon });
      break;
    case 'atone':
      atone(game, seat, daemon);
      break;
    case 'conspire':
      conspire(game, seat, daemon);
      break;
    case 'do':
      schedule(game, evilDeeds({ seat, daemon }));
      break;
    default:
      influence(game, seat, daemon, move);
  }
  schedule(game, actionDone({ daemon, cause: CAUSE_OF[move.verb] ?? 'rules' }));
}

export const actionRule: DecisionRule<'action', Action['verb']> = {
  verbs: ACTIONS,
  concerns: (_, { daemon }, move) => move.verb !== 'cast' || move.daemon.key === daemon.key,
  subject(state, { seat, daemon }, move) {
    if (move.verb === 'cast') return castSubject(state, seat, move);
    if (move.verb === 'use') return useSubject(state, seat, daemon, move);
    return 'bribe' in move ? influenceTarget(state, seat, move.target) : null;
  },
  fallback: () => ({ verb: 'rest' }),
  candidates,
  check,
  apply: act,
};

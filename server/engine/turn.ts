/** The turn's eight phases, and what happens at the edges of each. */
import { actionPhase } from './actions/action.ts';
import { obeyEdicts } from './cards/edicts.ts';
import { attempt } from './cards/interrupts.ts';
import { discardCard } from './cards/piles.ts';
import { announce, closeSpan } from './cards/triggers.ts';
import { forgetTurn } from './changes/counters.ts';
import { clearDaemonFlag } from './changes/daemons.ts';
import { combatPhase } from './combat/battle.ts';
import { proceed, rule, schedule, type Game, type StepMaker } from './model/game.ts';
import { PHASES, type Phase, type State } from './model/state.ts';
import { lilithsTurn } from './movement/courtship.ts';
import { forgetFlightChances } from './movement/flight.ts';
import { hellhoundsTurn } from './movement/roaming.ts';
import { urielsTurn } from './movement/uriel.ts';
import { endPhase } from './phases/end.ts';
import { hellPhase } from './phases/hell.ts';
import { petitionPhase } from './phases/petition.ts';
import { soulPhase } from './phases/soul.ts';
import { summoningPhase } from './phases/summoning.ts';
import { setupPhase } from './setup/deal.ts';

const movementPhase: StepMaker<void> = rule('movement phase', (game) => {
  schedule(game, urielsTurn());
  schedule(game, lilithsTurn());
  schedule(game, hellhoundsTurn());
});

const BODIES: Readonly<Record<Phase, StepMaker<void>>> = {
  setup: setupPhase,
  hell: hellPhase,
  soul: soulPhase,
  summoning: summoningPhase,
  action: actionPhase,
  movement: movementPhase,
  combat: combatPhase,
  petition: petitionPhase,
  end: endPhase,
};

const STARTS = Object.fromEntries(PHASES.map((phase) => [phase, `start of ${phase} phase`])) as {
  readonly [Name in Phase]?: `start of ${Name} phase`;
};
const ENDS = Object.fromEntries(PHASES.map((phase) => [phase, `end of ${phase} phase`])) as {
  readonly [Name in Phase]?: `end of ${Name} phase`;
};

const tidying: StepMaker<Phase> = rule('tidying', (game, phase) => {
  const { state } = game;
  obeyEdicts(game);
  if (state.spent.length > 0) {
    for (const card of state.spent) discardCard(state, card);
    state.spent = [];
  }
  forgetFlightChances(state);
  clearDaemonFlag(state, 'spent');
  for (const player of state.players) player.losses = 0;
  if (phase === 'combat') for (const player of state.players) if (player.invasions.length > 0) player.invasions = [];
  if (phase !== 'end') return;
  for (const player of state.players) player.victories = [];
  clearDaemonFlag(state, 'resting');
  forgetTurn(state);
});

function closePhase(game: Game, phase: Phase): void {
  closeSpan(game, 'end of phase');
  closeSpan(game, ENDS[phase] ?? 'end of phase');
}

const turnClosed: StepMaker<void> = rule('turn closed', (game) => {
  closePhase(game, 'end');
  closeSpan(game, 'end of turn');
  tidying.run(game, 'end');
});

const phaseClosed: StepMaker<Phase> = rule('phase closed', (game, phase) => {
  closePhase(game, phase);
  if (phase !== 'end') return tidying.run(game, phase);
  announce(game, 'end of turn');
  proceed(game, turnClosed, undefined);
});

const phaseClosing: StepMaker<Phase> = rule('phase closing', (game, phase) => {
  const ending = ENDS[phase];
  if (ending === undefined || game.state.winner !== null) return tidying.run(game, phase);
  announce(game, ending);
  announce(game, 'end of phase');
  proceed(game, phaseClosed, phase);
});

const phaseBody: StepMaker<Phase> = rule('phase body', (game, phase) => {
  const start = STARTS[phase];
  if (start !== undefined) {
    announce(game, start);
    announce(game, 'start of phase');
  }
  schedule(game, BODIES[phase]());
});

/** A phase that a card skips still has its end, which lasting effects wait for. */
const phaseOpening: StepMaker<Phase> = rule('phase opening', (game, phase) => {
  if (phase === 'hell' && game.state.turn === 1) return tidying.run(game, phase);
  attempt(game, STARTS[phase] ?? 'start of setup phase', null, 'rules', phaseBody, phase);
  schedule(game, phaseClosing(phase));
});

const phaseStep: StepMaker<Phase> = rule('phase', (game, phase) => {
  game.steps = 0;
  game.driver.onEvent?.({ kind: 'phase', phase, turn: game.state.turn });
  obeyEdicts(game);
  if (phase === 'hell') announce(game, 'start of turn');
  proceed(game, phaseOpening, phase);
});

/** Turn 1 has a Hell Phase only in name: the turn starts, and none of H1 to H4 happens. */
export function nextPhase({ phase }: State): Phase {
  return (phase === null || phase === 'setup' ? undefined : PHASES[PHASES.indexOf(phase) + 1]) ?? 'hell';
}

/** The agenda must be empty. */
export function beginPhase(state: State, phase: Phase): void {
  if (phase === 'hell' && state.phase !== null && state.phase !== 'setup') state.turn++;
  state.phase = phase;
  state.agenda.push(phaseStep(phase));
}

import { attemptAll } from '../cards/interrupts.ts';
import { handOver } from '../cards/lasting.ts';
import { announce } from '../cards/triggers.ts';
import type { Place } from '../model/board.ts';
import { rule, type Game, type StepMaker } from '../model/game.ts';
import { controllerOf } from '../model/players.ts';
import type { Cause } from '../model/program.ts';
import type { Seat } from '../model/values.ts';
import { isSpared } from '../stats.ts';

export function setController(game: Game, section: Place, to: Seat | null): void {
  const { state } = game;
  game.driver.onEvent?.({ kind: 'control', section, from: controllerOf(state, section), to });
  state.controllers = state.controllers.with(section.index, to);
  handOver(state, section, to);
}

const capture: StepMaker<{ section: Place; to: Seat | null; cause: Cause }> = rule(
  'capture',
  (game, { section, to, cause }) => {
    setController(game, section, to);
    announce(game, 'captured', section, cause);
  },
);

/** Nobody controls Antehell (B2). */
export function grantSections(game: Game, grants: readonly (readonly [Place, Seat | null])[], cause: Cause): void {
  const { state } = game;
  const open = grants.filter(([at, to]) => at.circle && controllerOf(state, at) !== to && !isSpared(game, at, cause));
  const sections = open.map(([section]) => section);
  attemptAll(game, 'captured', cause, sections, capture, (section, at) => ({
    section,
    to: open[at]?.[1] ?? null,
    cause,
  }));
}

/** What the engine lets a listener overhear, so that it can say why a card did nothing. It may change nothing. */
import type { Opening } from './decisions.ts';
import type { Announcement, Chain } from './game.ts';
import type { Cause, Expression, Origin, Program, Scope } from './program.ts';
import type { State } from './state.ts';
import type { Thing } from './values.ts';

export interface Overhearer {
  /** Cards are about to be asked whether they answer it. */
  happening(state: State, news: Announcement): void;
  /** A player has the chance to react from their hand. */
  opening(state: State, opening: Opening): void;
  instruction(program: Program, position: number): void;
  /** A test of the running instruction has been asked. */
  branch(test: Expression<boolean>, scope: Scope, held: boolean): void;
  /** A change has passed a thing by. `chain` has the cards that led to the change. */
  spared(thing: Thing, cause: Cause, protector: Origin, chain: Chain | null): void;
}

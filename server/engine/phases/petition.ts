/** The Petition Phase (P1, P2). */
import { blaming } from '../cards/blame.ts';
import { disfavourRoll } from '../chance/dice.ts';
import { grantSections } from '../changes/control.ts';
import { addResource, checkFavours } from '../changes/resources.ts';
import type { Place } from '../model/board.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { holdsEnemies, isUnit, piecesAt } from '../model/pieces.ts';
import { controllerOf, playerAt } from '../model/players.ts';
import type { Reason } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import type { Seat } from '../model/values.ts';
import { banOn, banOnPlayer } from '../stats.ts';

function grant(game: Game, section: Place, seat: Seat): void {
  blaming(game, seat, () => grantSections(game, [[section, seat]], 'petition'));
}

interface Claim {
  readonly seat: Seat;
  readonly section: Place;
}

function obstacle(state: State, seat: Seat, section: Place): Reason | null {
  if (section.circle === null) return 'not a section';
  if (controllerOf(state, section) === seat) return 'already yours';
  if (!piecesAt(state, section, seat).some(isUnit)) return 'no unit';
  return holdsEnemies(state, section, seat) ? 'enemies there' : null;
}

/** The sections that a player occupies alone, and does not control yet. */
function occupiedSections(state: State, seat: Seat): Place[] {
  const places: Place[] = [];
  for (const { owner, place } of state.pieces) {
    if (owner === seat && places.at(-1) !== place && obstacle(state, seat, place) === null) places.push(place);
  }
  return places;
}

const judgement: ChanceStepMaker<Claim> = chanceRule('judgement', (game, { seat, section }) => {
  if (disfavourRoll(game, seat)) grant(game, section, seat);
});

const claimOffer: StepMaker<Claim> = rule('claim offer', (game, { seat, section }) => {
  if (obstacle(game.state, seat, section) === null) ask(game, { kind: 'claim', seat, section });
});

export const claimRule: DecisionRule<'claim', 'petition' | 'decline'> = {
  verbs: ['petition', 'decline'],
  concerns: (_, { section }, move) => move.verb === 'decline' || move.section === section,
  fallback: (state, { seat, section }) =>
    (banOnPlayer(state, 'petition', seat) ?? banOn(state, 'petition', section))
      ? { verb: 'decline' }
      : { verb: 'petition', section },
  candidates: (_, { section }) => [{ verb: 'petition', section }, { verb: 'decline' }],
  apply(game, { seat, section }, { verb }) {
    if (verb === 'petition') schedule(game, judgement({ seat, section }));
  },
};

const petitionOffer: StepMaker<Seat> = rule('petition offer', (game, seat) => {
  const idle = playerAt(game.state, seat).favours === 0 || occupiedSections(game.state, seat).length === 0;
  if (!idle || game.driver.hearsIdle) ask(game, { kind: 'petition', seat, idle });
});

export const petitionRule: DecisionRule<'petition', 'petition' | 'finish'> = {
  verbs: ['petition', 'finish'],
  fallback: () => ({ verb: 'finish' }),
  candidates: (state, { seat }, verb) =>
    verb === 'finish' ? [] : occupiedSections(state, seat).map((section) => ({ verb: 'petition', section })),
  check(state, { seat }, move, refusals) {
    if (move.verb === 'finish') return;
    const about = move.section;
    const reason = obstacle(state, seat, about);
    if (reason === 'not a section') refusals.push({ rule: 'B2', also: 'P2', reason, about });
    else if (reason !== null) refusals.push({ rule: 'P2', also: 'P1', reason, about });
    else if (playerAt(state, seat).victories.includes(about))
      refusals.push({ rule: 'P1', also: 'P2', reason: 'petition failed', about });
    checkFavours(state, seat, 1, 'P2', refusals);
  },
  apply(game, { seat }, move) {
    if (move.verb === 'finish') return;
    addResource(game, seat, 'favours', -1);
    grant(game, move.section, seat);
    schedule(game, petitionOffer(seat));
  },
};

export const petitionPhase: StepMaker<void> = rule('petition phase', (game) => {
  for (const seat of game.state.rankOrder) {
    for (const section of playerAt(game.state, seat).victories) schedule(game, claimOffer({ seat, section }));
    schedule(game, petitionOffer(seat));
  }
});

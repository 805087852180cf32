/** The deal (S1 to S5). */
import { addToHand, takeArcanaCard } from '../cards/drawing.ts';
import { programStep } from '../cards/frames.ts';
import { hellDraws, installPermanent, retire } from '../cards/hell-cards.ts';
import { givenNames } from '../cards/lasting.ts';
import { discardCard, drawFrom } from '../cards/piles.ts';
import { lotOf, pickOne, rollDie } from '../chance/dice.ts';
import { setController } from '../changes/control.ts';
import { addDaemon, removeDaemon } from '../changes/daemons.ts';
import { createPiece } from '../changes/pieces.ts';
import { addResource, checkFavours } from '../changes/resources.ts';
import { setUprightTrack, uprightTrack } from '../changes/track.ts';
import { ANTEHELL, SECTIONS } from '../model/board.ts';
import { AREAS, DAEMONS_EACH, type DaemonDef, type HellDef } from '../model/content.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import { chanceRule, rule, schedule } from '../model/game.ts';
import type { ChanceStepMaker, Game, Rolling, Step, StepMaker } from '../model/game.ts';
import { controllerOf, daemonsOf, findDaemon, seatsOf, sectionsControlledBy } from '../model/players.ts';
import type { Card, Seat } from '../model/values.ts';
import { boxFilling } from '../phases/recruiting.ts';

const DEALT = { hellCards: 3, arcana: 5, sections: 5 } as const;

function forEachSeat(game: Game, times: (seat: Seat) => number, step: (seat: Seat) => Step): void {
  for (const seat of seatsOf(game.state)) for (let done = 0; done < times(seat); done++) schedule(game, step(seat));
}

/** Gives a player the deck's next daemon, which stands on the Rank Track by its printed rank (G5). */
function dealDaemon(game: Rolling, seat: Seat): DaemonDef | undefined {
  const { state } = game;
  const [def, deck] = drawFrom(game, state.daemonDeck, seat);
  state.daemonDeck = deck;
  if (def === undefined) return undefined;
  const others = uprightTrack(state);
  const above = others.findLastIndex((daemon) => daemon.def.rank <= def.rank);
  addDaemon(game, def, seat);
  setUprightTrack(state, others.toSpliced(above + 1, 0, ...state.track.filter((daemon) => daemon.def === def)));
  return def;
}

const daemonDealing: ChanceStepMaker<Seat> = chanceRule('daemon dealing', (game, seat) => void dealDaemon(game, seat));

const daemonSwap: ChanceStepMaker<{ seat: Seat; old: DaemonDef }> = chanceRule('daemon swap', (game, { seat, old }) => {
  const { state } = game;
  dealDaemon(game, seat);
  removeDaemon(game, old);
  state.daemonDeck = { ...state.daemonDeck, discards: [...state.daemonDeck.discards, old] };
});

export const swapRule: DecisionRule<'swap', 'swap' | 'keep'> = {
  verbs: ['swap', 'keep'],
  fallback: () => ({ verb: 'keep' }),
  candidates: (state, { seat }) => daemonsOf(state, seat).map(({ def }) => ({ verb: 'swap', daemon: def })),
  check(state, { seat }, move, refusals) {
    if (move.verb === 'keep') return;
    if (findDaemon(state, move.daemon)?.owner !== seat)
      refusals.push({ rule: 'S3', reason: 'not your daemon', about: move.daemon });
    if (Object.values(state.daemonDeck).flat().length === 0) refusals.push({ rule: 'S3', reason: 'nothing' });
    checkFavours(state, seat, 1, 'S3', refusals);
  },
  apply(game, { seat }, move) {
    if (move.verb === 'keep') return;
    addResource(game, seat, 'favours', -1);
    schedule(game, daemonSwap({ seat, old: findDaemon(game.state, move.daemon)?.def ?? move.daemon }));
  },
};

const arcanaDealing: ChanceStepMaker<Seat> = chanceRule('arcana dealing', (game, seat) => {
  const card = takeArcanaCard(game, seat);
  if (card === undefined) return;
  if (card.def.timing !== 'immediate') return addToHand(game, seat, card);
  discardCard(game.state, card);
  game.driver.onEvent?.({ kind: 'discarded', seat, card });
});

const sectionDealing: ChanceStepMaker<Seat> = chanceRule('section dealing', (game, seat) => {
  const free = SECTIONS.filter((each) => controllerOf(game.state, each) === null);
  const section = pickOne(game, free, lotOf(game, 'section', seat));
  if (section !== null) setController(game, section, seat);
});

/** `faces` are the dice so far, in rank order. */
const firstLegions: ChanceStepMaker<readonly number[]> = chanceRule('first legions', (game, faces) => {
  const { rankOrder } = game.state;
  const roller = rankOrder[faces.length];
  if (roller !== undefined) return schedule(game, firstLegions([...faces, rollDie(game, roller, 'setup')]));
  const faceOf = (seat: Seat): number => faces[rankOrder.indexOf(seat)] ?? 0;
  for (const seat of rankOrder.toSorted((one, other) => faceOf(other) - faceOf(one))) {
    if (sectionsControlledBy(game.state, seat).length > 0) ask(game, { kind: 'first legion', seat });
  }
});

export const firstLegionRule: DecisionRule<'first legion', 'place'> = {
  verbs: ['place'],
  compels: true,
  fallback: (state, { seat }) => ({ verb: 'place', at: sectionsControlledBy(state, seat)[0] ?? ANTEHELL }),
  candidates: (state, { seat }) => sectionsControlledBy(state, seat).map((at) => ({ verb: 'place', at })),
  check(state, { seat }, { at }, refusals) {
    if (controllerOf(state, at) !== seat) refusals.push({ rule: 'S5', reason: 'not controlled', about: at });
  },
  apply(game, { seat }, { at }) {
    createPiece(game, { kind: 'legion', owner: seat, place: at }, 'rules');
  },
};

const entrance: StepMaker<Card<HellDef>> = rule('entrance', (game, card) => {
  if (game.state.permanents.includes(card))
    schedule(game, programStep(game, card.def.event, givenNames(card, 'event', null)));
});

const openingCards = hellDraws<null>('opening cards', (game, drawn) => {
  const kept = AREAS.flatMap((area) => {
    const rivals = drawn.filter(({ def }) => def.area === area);
    return (rivals.length > 1 ? pickOne(game, rivals, lotOf(game, 'permanent')) : rivals[0]) ?? [];
  });
  for (const card of drawn) {
    if (kept.includes(card)) installPermanent(game, card);
    else retire(game, card);
  }
  forEachSeat(game, (seat) => DAEMONS_EACH - daemonsOf(game.state, seat).length, daemonDealing);
  for (const seat of seatsOf(game.state)) ask(game, { kind: 'swap', seat });
  forEachSeat(game, () => DEALT.arcana, arcanaDealing);
  forEachSeat(game, () => DEALT.sections, sectionDealing);
  schedule(game, firstLegions([]));
  for (const card of drawn) if (kept.includes(card)) schedule(game, entrance(card));
});

export const setupPhase: StepMaker<void> = rule('setup phase', (game) => {
  for (const box of game.state.boxes.keys()) schedule(game, boxFilling(box));
  schedule(game, openingCards(DEALT.hellCards, null));
});

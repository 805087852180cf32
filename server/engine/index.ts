/** The engine's front door. Outside code plays a game through `Play`, and reads it through the rest. */
export { canBeSwayed, highestSwayingFace, sureBribe } from './actions/influence.ts';
export { printedReachOf, reachOf } from './actions/routes.ts';
export { castMoves } from './cards/casting.ts';
export { drawArcana } from './cards/drawing.ts';
export { framesAmong, programStep } from './cards/frames.ts';
export { isThing, setLasting } from './cards/lasting.ts';
export { jointCuriosity } from './combat/particulars.ts';
export { castingOf, noticing, reactionCasting } from './cards/openings.ts';
export { byName, deckOf } from './cards/piles.ts';
export { stockOf } from './cards/supplies.ts';
export { checkCasting, priceOf, protectedTargets } from './cards/targets.ts';
export { seatsUnder } from './cards/edicts.ts';
export { cardsToPlay } from './cards/zones.ts';
export { SIDES } from './chance/dice.ts';
export { deriveSeed, seededChance } from './chance/seeded.ts';
export { interruptedStep } from './chance/watched-dice.ts';
export { countersOn, isTurnMark } from './changes/counters.ts';
export { addDaemon, removeDaemon, sendToHell, shiftRank } from './changes/daemons.ts';
export { createPiece } from './changes/pieces.ts';
export { uprightTrack } from './changes/track.ts';
export { traitsOf } from './decision-rules.ts';
export { Keyer } from './key.ts';
export { isIsolated, layoutOf, NO_WAY, PRINTED_LAYOUT, type Layout } from './layout.ts';
export {
  answers,
  candidateMoves,
  compels,
  daemonOf,
  defaultMove,
  isCutShort,
  isLegal,
  legalMoves,
  refusalsOf,
  sameMove,
  subjectOf,
  verbsOf,
} from './legality.ts';
export { marksOn } from './likeness.ts';
export {
  ANTEHELL,
  CIRCLE_COUNT,
  CIRCLES,
  compass,
  isWithin,
  PENTAGRAM,
  PLACES,
  sectionAt,
  SECTIONS,
  sectionsOf,
  SPOKE_COUNT,
} from './model/board.ts';
export type * from './model/board.ts';
export { cardInHand, findSpell, holderOf } from './model/card-zones.ts';
export {
  ANY_LEGION,
  anyCopy,
  describePiece,
  findChoice,
  isNthCard,
  isQuery,
  nameOfOption,
  sameChoice,
} from './model/choices.ts';
export { AREAS, FULL_KENNEL, houseRulesOf, LEGION, STANDARD_RULES } from './model/content.ts';
export type * from './model/content.ts';
export { cardsShownBy, decisionStep, pendingDecision } from './model/decisions.ts';
export type * from './model/decisions.ts';
export type { GameEvent } from './model/events.ts';
export { NO_CHANCE, REROLL, schedule } from './model/game.ts';
export type * from './model/game.ts';
export type { Choice, Hop, Move, MoveOf, PieceQuery, Squad, Verb } from './model/moves.ts';
export type { Overhearer } from './model/overhearing.ts';
export {
  comparePieces,
  findLieutenant,
  holdsEnemies,
  includesPiece,
  isOwnable,
  isTameHellhound,
  isUnit,
  livePiece,
  piecesAt,
  pieceWithId,
} from './model/pieces.ts';
export { LONG_CHAIN, PLAY_LIMITS, PlayError, withinLimit, type Limit, type PlayFault } from './model/play-error.ts';
export { controllerOf, daemonsOf, findDaemon, playerAt, seatsOf, sectionsControlledBy } from './model/players.ts';
export { CAUSES, SLOT } from './model/program.ts';
export type * from './model/program.ts';
export { isBecause, type Reason, type Refusal } from './model/refusals.ts';
export type * from './model/setup.ts';
export { ASPECTS, copyState, NO_EFFECTS, PHASES } from './model/state.ts';
export type * from './model/state.ts';
export { isA, isList, isTagged, MAX_PLAYERS, NEUTRAL, playerRef, sameValue } from './model/values.ts';
export type * from './model/values.ts';
export { yieldOf } from './phases/soul.ts';
export { courseFrom, Play, type Course, type Decide } from './play.ts';
export { createState } from './setup/create-state.ts';
export { cardsInSight } from './setup/memory.ts';
export {
  banOn,
  bonusOf,
  capacityOf,
  daemonStat,
  diceOf,
  incomeOf,
  isAwake,
  isUnleashed,
  modifierOf,
  playerStat,
  questionScope,
  upkeepOf,
} from './stats.ts';
export { nextPhase } from './turn.ts';
export type { Resource } from './model/state.ts';

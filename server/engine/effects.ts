/** What a card's code can do to a game. Only the compiler comes in this way. */
export { prevent } from './cards/attempts.ts';
export { copySpell } from './cards/casting.ts';
export { deckInOrder, endOfDeck } from './cards/deck-order.ts';
export { changeAspect } from './cards/edicts.ts';
export { enlistDaemon, enlistLieutenant } from './cards/enlisting.ts';
export { addLasting } from './cards/lasting.ts';
export { reorderTop } from './cards/reorder.ts';
export { cancelSpell, redirectSpell } from './cards/spells.ts';
export { deckCards, peekDeck, putCards, shuffleDeck, type Destination } from './cards/zones.ts';
export { disfavourRoll, grainOf, pickOne, rollAgainst, rollDie } from './chance/dice.ts';
export { rollPool, rollSum } from './chance/pools.ts';
export { currentDie, rerollDie, setDie } from './chance/watched-dice.ts';
export { grantSections } from './changes/control.ts';
export { addCounters, isUsedThisTurn, markUsedThisTurn } from './changes/counters.ts';
export {
  convertDaemon,
  eliminate,
  exposedDaemons,
  incapacitate,
  recover,
  sendToEarth,
  swapRanks,
  updateDaemon,
} from './changes/daemons.ts';
export { convertPieces, createPieces, destroyPieces, exposedPieces, updatePiece } from './changes/pieces.ts';
export { addResource } from './changes/resources.ts';
export { commandersOf } from './combat/command.ts';
export { movePieces, routPieces, swapPieces } from './movement/flight.ts';
export { moveLilith, steerLilith, summonLilith } from './movement/lilith.ts';
export { moveRandomly } from './movement/roaming.ts';
export { moveUriel, summonUriel } from './movement/uriel.ts';
export { dismissLilith, dismissUriel } from './movement/visitors.ts';
export { declareWinner } from './phases/end.ts';
export { newDaemon } from './phases/hell.ts';
export { recruitLieutenant } from './phases/recruiting.ts';
export { bonusOf, diceOf, ownUpkeepOf } from './stats.ts';

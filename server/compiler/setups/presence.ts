/** What a value in a setup is, and whether the position holds it. */
import { anyCopy, isNthCard, isQuery, isTagged, NEUTRAL, sameChoice } from '../../engine/index.ts';
import type { Choice, PieceQuery, PieceSetup } from '../../engine/index.ts';
import type { BaseType } from '../words/types.ts';
import type { SetupDraft } from './draft.ts';

export function typeOfChoice(named: Choice): BaseType {
  const choice = anyCopy(named);
  if (choice === null) return 'none';
  if (typeof choice === 'boolean') return 'truth';
  if (typeof choice === 'string') return 'unknown';
  if (isQuery(choice)) {
    if (typeof choice.kind !== 'string') return typeOfChoice(choice.kind);
    return choice.kind === 'hellhound' ? 'hellhound' : 'legion';
  }
  if (!isTagged(choice)) return 'number';
  if (choice.type === 'arcana' || choice.type === 'hell' || choice.type === 'variant') return 'card';
  return choice.type === 'unit' ? 'creature' : choice.type;
}

function fitsPieces(pieces: PieceSetup, { kind, owner, place, dice }: PieceQuery): boolean {
  if ((owner ?? pieces.owner) !== pieces.owner || (place ?? pieces.place) !== pieces.place) return false;
  if (typeof kind !== 'string') return sameChoice(kind, pieces.def);
  // A handler is a legion that goes by its hellhound's dice.
  const isHandler = kind === 'handler' || (kind === 'legion' && dice !== null);
  if (isHandler && pieces.owner === NEUTRAL) return false;
  return pieces.kind === (isHandler ? 'hellhound' : kind) && (dice ?? pieces.dice) === pieces.dice;
}

export function isInPosition(named: Choice, draft: SetupDraft): boolean {
  const choice = anyCopy(named);
  if (!draft.complete || !draft.knowsPieces || !draft.knowsDaemons) return true;
  if (isQuery(choice)) {
    const fitting = draft.pieces.filter((pieces) => fitsPieces(pieces, choice));
    return fitting.reduce((sum, { count }) => sum + count, 0) > choice.skip;
  }
  if (!isTagged(choice)) return false;
  if (choice.type === 'daemon') return draft.daemons.some(({ def }) => sameChoice(def, choice));
  if (choice.type === 'variant') return draft.dealt || draft.variants.some(({ key }) => key === choice.key);
  if (choice.type !== 'arcana' && choice.type !== 'hell') return choice.type !== 'circle';
  const cards = [
    ...draft.permanents.map((card) => card.record.def),
    ...draft.lasting.map(({ holder }) => holder),
    ...draft.players.flatMap(({ hand }) => hand),
    ...draft.daemons.map(({ walkCard }) => walkCard),
    ...[draft.arcanaDeck, draft.hellDeck].flatMap(({ top, shuffled, bottom, discards }): Choice[] => [
      ...top,
      ...shuffled,
      ...bottom,
      ...discards,
    ]),
  ];
  return cards.filter((card) => sameChoice(card, choice)).length > (isNthCard(named) ? named.skip : 0);
}

import { FULL_KENNEL, houseRulesOf, type Content, type Setup } from '../../engine/index.ts';
import type { SetupDraft } from './draft.ts';

export function finishSetup(draft: SetupDraft, content: Content): Setup {
  const { house, dealt, daemons, track, pieces, arcanaDeck, hellDeck, daemonDeck, boxes, reserve, lilith } = draft;
  const summoner = draft.permanents.find((card) => card.record.summonsUriel);
  const listed = draft.variants.map((card) => card.record.def);
  const variants = [...content.variants.filter(({ key }) => listed.every((def) => def.key !== key)), ...listed];
  return {
    content,
    house: { ...houseRulesOf(variants), ...house },
    variants,
    turn: draft.turn ?? (dealt ? 1 : 2),
    dealt,
    players: draft.players.map(({ symbol, ...holdings }) => ({ name: symbol.name, ...holdings })),
    daemons,
    track,
    pieces,
    permanents: draft.permanents.map((card) => card.record.def),
    arcanaDeck,
    hellDeck,
    daemonDeck,
    boxes,
    reserve,
    kennel: draft.kennel ?? FULL_KENNEL,
    uriel: draft.uriel && { place: draft.uriel.place, card: summoner?.record.def ?? null },
    lilith,
    lasting: draft.lasting,
    counters: draft.counters,
  };
}

/** The lines of a setup that put cards, daemons and lieutenants in their piles. */
import type { Name, SetupLine } from '../../../grammar/syntax/index.ts';
import { spelled } from '../names/spelling.ts';
import type { SetupBuilder } from './builder.ts';
import type { DeckDraft } from './draft.ts';
import { wholeNumber } from './literals.ts';
import { DECK_WORDS } from './word-sets.ts';

export function readPermanents(names: readonly Name[], builder: SetupBuilder): void {
  for (const [card, name] of builder.each(names, 'hell')) {
    const { area } = card.record.def;
    if (area === null) {
      if (card.compilation.errorCount > 0) continue;
      builder.context.report('not-permanent', name, {
        title: `${spelled(card)} is not a permanent`,
        explanation: 'Its event happens once, and the card is then discarded (rule H2).',
        hint: `to have it drawn, write \`deck hell ${spelled(card)}\`.`,
      });
      continue;
    }
    const isFree = builder.claim(`area ${area}`, name, spelled(card), 'area-taken', (earlier) => ({
      title: `${earlier.by} is already the permanent in ${area}`,
      explanation: 'Each of the three areas holds one permanent (rule H2).',
      hint: 'keep one of the two.',
    }));
    if (isFree) builder.draft.permanents.push(card);
  }
}

export function readPile(line: SetupLine & { kind: 'deck' | 'discards' }, builder: SetupBuilder): void {
  const { draft } = builder;
  const part: keyof DeckDraft<unknown> = line.kind === 'deck' ? line.order : 'discards';
  const deck = DECK_WORDS.require(line.deck, builder.context);
  if (deck === 'arcana') {
    for (const [card] of builder.each(line.names, 'arcana')) draft.arcanaDeck[part].push(card.record.def);
  } else if (deck === 'hell') {
    for (const [card] of builder.each(line.names, 'hell')) draft.hellDeck[part].push(card.record.def);
  } else if (deck === 'daemons') {
    for (const [daemon, name] of builder.each(line.names, 'daemon')) {
      if (builder.claimFigure(daemon, name, `in the ${line.kind}`)) draft.daemonDeck[part].push(daemon.record.def);
    }
  }
}

export function readLieutenants(names: readonly Name[], line: SetupLine, builder: SetupBuilder): void {
  const { draft, context } = builder;
  const bounds = { what: "A box's number", least: 1, most: draft.boxes.length };
  const box = line.kind === 'box' ? wholeNumber(line.box, bounds, context) : null;
  const pile = box === null ? draft.reserve : draft.boxes[box - 1];
  for (const [lieutenant, name] of builder.each(names, 'lieutenant')) {
    const where = box === null ? 'in the reserve' : `in box ${box}`;
    if (builder.claimFigure(lieutenant, name, where)) pile?.push(lieutenant.record.def);
  }
}

export function readTrack(names: readonly Name[], builder: SetupBuilder): void {
  const { draft, context } = builder;
  for (const [daemon, name] of builder.each(names, 'daemon')) {
    const isNew = builder.claim(`track ${daemon.key}`, name, daemon.name, 'listed-twice', () => ({
      title: `${daemon.name} is already on the Rank Track`,
      hint: 'name each daemon once.',
    }));
    if (!isNew) continue;
    draft.track.push(daemon.record.def);
    builder.finalChecks.push(() => {
      if (draft.dealt || !draft.complete || !draft.knowsDaemons) return;
      if (draft.daemons.some(({ def, eliminated }) => def.key === daemon.key && !eliminated)) return;
      context.report('not-in-play', name, {
        title: `${daemon.name} is not in play`,
        hint: `add \`daemons ${spelled(daemon)}\` to a player's block.`,
      });
    });
  }
}

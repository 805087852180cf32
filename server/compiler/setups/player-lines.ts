/** The lines of a `player` block. */
import type { DaemonEntry, Expression, PlayerLine } from '../../../grammar/syntax/index.ts';
import { playerRef, type Seat } from '../../engine/index.ts';
import type { SetupBuilder } from './builder.ts';
import type { PlayerDraft } from './draft.ts';
import { wholeNumber } from './literals.ts';
import { readCounter } from './memory-lines.ts';
import { readPlace } from './place-lines.ts';

function addDaemon(entry: DaemonEntry, owner: Seat, player: PlayerDraft, builder: SetupBuilder): void {
  const { context, draft } = builder;
  const { name, onEarth, incapacitated, resting, eliminated } = entry;
  const daemon = context.require(name, ['daemon']);
  const walkCard = entry.walkCard ? (context.require(entry.walkCard, ['arcana'])?.record.def ?? null) : null;
  if (daemon === null) draft.knowsDaemons = false;
  if (daemon === null || !builder.claimFigure(daemon, name, `one of ${player.symbol.name}'s daemons`)) return;
  draft.daemons.push({ def: daemon.record.def, owner, onEarth, walkCard, incapacitated, resting, eliminated });
}

function addControl(written: Expression, player: PlayerDraft, builder: SetupBuilder): void {
  const section = builder.section(written);
  if (section === null || player.controls.includes(section)) return;
  const { name } = player.symbol;
  const isFree = builder.claim(`section ${section.index}`, written, name, 'two-controllers', (earlier) => ({
    title: `${builder.context.source.textOf(written)} is already controlled by ${earlier.by}`,
    explanation: 'A section has one controller at most.',
    hint: `give it to either ${earlier.by} or ${name}.`,
  }));
  if (isFree) player.controls.push(section);
}

export function readPlayerLine(line: PlayerLine, seat: Seat, player: PlayerDraft, builder: SetupBuilder): void {
  switch (line.kind) {
    case 'souls':
    case 'favours':
    case 'disfavours':
      builder.once.add(`${player.symbol.name}'s \`${line.kind}\``, line.keyword);
      player[line.kind] = wholeNumber(line.amount, { what: `A player's ${line.kind}`, least: 0 }, builder.context);
      break;
    case 'daemons':
      if (line.broken) builder.draft.knowsDaemons = false;
      for (const entry of line.daemons) addDaemon(entry, seat, player, builder);
      break;
    case 'controls':
      for (const written of line.sections) addControl(written, player, builder);
      break;
    case 'won':
      for (const written of line.sections) {
        const place = builder.standing(written);
        if (place && !player.victories.includes(place)) player.victories.push(place);
      }
      break;
    case 'invaded':
      for (const written of line.sections) {
        const place = builder.standing(written);
        for (const each of place ? builder.draft.players : [])
          each.invasions = each.invasions?.filter((at) => at !== place);
        if (place) player.invasions = [...(player.invasions ?? []), place];
      }
      break;
    case 'hand':
      for (const [card] of builder.each(line.cards, 'arcana')) player.hand.push(card.record.def);
      break;
    case 'place':
      readPlace(line, seat, builder);
      break;
    case 'setCounter':
      readCounter(line, playerRef(seat), builder);
      break;
  }
}

/** Who plays. Seats are settled before any other line is read, so a line may name a player who is listed after it. */
import { closest } from '../../../grammar/closest.ts';
import { nameKey } from '../../../grammar/keys.ts';
import type { Name, SetupLine } from '../../../grammar/syntax/index.ts';
import { MAX_PLAYERS } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import type { LocalSymbol } from '../names/symbols.ts';
import type { PlayerDraft, SetupDraft } from './draft.ts';

function findPlayer(draft: SetupDraft, name: Name): PlayerDraft | undefined {
  return draft.players.find((player) => nameKey(player.symbol.name) === name.key);
}

function seat(draft: SetupDraft, name: Name, context: Context): void {
  if (name.key === '') return;
  if (draft.players.length >= MAX_PLAYERS) {
    context.report('player-count', name, {
      title: `${name.text} is one player too many`,
      hint: `the game has seats for ${MAX_PLAYERS} players.`,
    });
    draft.complete = false;
    return;
  }
  const symbol: LocalSymbol = { kind: 'player', name: name.text, span: name, source: context.source, type: 'player' };
  draft.players.push({ symbol, souls: null, favours: null, disfavours: 0, controls: [], hand: [], victories: [] });
}

function deal(draft: SetupDraft, names: readonly Name[], context: Context): void {
  const named = new Set<string>();
  for (const name of names) {
    if (named.size === named.add(name.key).size) {
      const hint = 'give each player a name of their own.';
      context.report('listed-twice', name, { title: `${name.text} is dealt in twice`, hint });
    } else if (!findPlayer(draft, name)) seat(draft, name, context);
    const player = findPlayer(draft, name);
    if (player) context.refer(name, player.symbol);
  }
  draft.dealt = true;
}

function reportNotDealtIn(draft: SetupDraft, name: Name, context: Context): void {
  const near = closest(name.text, draft.players, (player) => player.symbol.name)?.symbol.name;
  context.report('player-count', name, {
    title: `${name.text} is not in the deal`,
    hint: near ? `did you mean ${near}?` : `add ${name.text} to the \`deal\` line.`,
    fixes: near ? [{ kind: 'replace', title: `Change to ${near}`, text: near }] : [],
  });
}

export function seatPlayers(draft: SetupDraft, lines: readonly SetupLine[], context: Context): void {
  for (const line of lines) if (line.kind === 'deal') deal(draft, line.names, context);
  for (const line of lines) {
    if (line.kind !== 'player' || findPlayer(draft, line.name)) continue;
    if (draft.dealt && draft.complete) reportNotDealtIn(draft, line.name, context);
    seat(draft, line.name, context);
  }
  const lastDeal = lines.findLast((line) => line.kind === 'deal');
  if (lastDeal && draft.players.length < 2 && draft.complete) {
    const hint = `name 2 to ${MAX_PLAYERS} players, as in \`deal Red, Blue\`.`;
    context.report('player-count', lastDeal, { title: 'A deal needs at least 2 players', hint });
  }
}

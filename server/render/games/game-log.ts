/** One game, told turn by turn. */
import type { GameLog } from '../../analysis/games/record-game.ts';
import {
  CIRCLES,
  controllerOf,
  daemonsOf,
  seatsOf,
  sectionsControlledBy,
  sectionsOf,
  SPOKE_COUNT,
} from '../../engine/index.ts';
import type { GameEvent, State, Table } from '../../engine/index.ts';
import { logOf } from '../play/events.ts';
import { phaseName, placeName, playerName } from '../../source/names.ts';
import { counted, listed } from '../../text/english.ts';

type PhaseEvent = GameEvent & { readonly kind: 'phase' };

/** These moves do nothing, and a game has hundreds of them. */
const QUIET_VERBS: ReadonlySet<string> = new Set(['finish', 'halt', 'allow', 'hold', 'keep', 'send', 'stay']);

function standings(state: State): string[] {
  return state.players.map(({ souls, favours, disfavours }, seat) => {
    const held = CIRCLES.map((circle) => sectionsOf(circle).filter((at) => controllerOf(state, at) === seat).length);
    const most = Math.max(...held);
    const circle = CIRCLES[held.indexOf(most)];
    const best =
      circle === undefined || most === 0 ? '' : ` (${most} of ${SPOKE_COUNT} in ${placeName(state.table, circle)})`;
    const holdings = [
      counted(sectionsControlledBy(state, seat).length, 'section') + best,
      counted(state.pieces.filter(({ owner }) => owner === seat).length, 'piece'),
      counted(souls, 'soul'),
      counted(favours, 'Favour'),
      counted(disfavours, 'Disfavour'),
    ];
    return `${playerName(state.table, seat)}: ${holdings.join(', ')}`;
  });
}

function phasesOf(events: readonly GameEvent[]): [PhaseEvent, GameEvent[]][] {
  const phases: [PhaseEvent, GameEvent[]][] = [];
  for (const event of events) {
    if (event.kind === 'phase') phases.push([event, []]);
    else if (event.kind !== 'move' || !QUIET_VERBS.has(event.move.verb)) phases.at(-1)?.[1].push(event);
  }
  return phases;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...lines].map((line, at) => (at === 0 ? `  ${line}` : `    ${line}`));
}

/** Daemons and sections are dealt one by one and then sorted, so only the result is told. */
function dealLines(table: Table, events: readonly GameEvent[], dealt: State | null): string[] {
  if (dealt === null) return logOf(table, events);
  const holdings = seatsOf(dealt).flatMap((seat) => {
    const daemons = daemonsOf(dealt, seat).map(({ def }) => def.name);
    const sections = sectionsControlledBy(dealt, seat).map((at) => placeName(table, at));
    const player = playerName(table, seat);
    return [
      `${player} has ${listed(daemons, 'and') || 'no daemon'}`,
      `${player} controls ${listed(sections, 'and') || 'nothing'}`,
    ];
  });
  const told = events.filter(({ kind }) => kind !== 'daemon' && kind !== 'control');
  return [...logOf(table, told), ...holdings, `The Rank Track is ${dealt.track.map(({ def }) => def.name).join(', ')}`];
}

export function renderGameLog({ start: { table }, events, dealt, turnEnds }: GameLog): string {
  const lines = phasesOf(events).flatMap(([{ phase, turn }, happened], at) => {
    if (phase === 'setup') return ['Setup', ...dealLines(table, happened, dealt).map((line) => `  ${line}`)];
    const ending = phase === 'end' ? turnEnds.get(turn) : undefined;
    return [
      ...(phase === 'hell' || at === 0 ? ['', `Turn ${turn}`] : []),
      ...section(phaseName(phase), logOf(table, happened)),
      ...section('Standings', ending ? standings(ending) : []),
    ];
  });
  return lines.join('\n').trimStart();
}

/** A position between phases, as the lines of a setup that compiles back to it. */
import type { CompiledFile } from '../compiler/compiled-file.ts';
import {
  FULL_KENNEL,
  houseRulesOf,
  nameOfOption,
  NEUTRAL,
  sectionsControlledBy,
  uprightTrack,
} from '../engine/index.ts';
import type { Daemon, Deck, HouseRules, Owner, Piece, Player, Seat, State, Table, Value } from '../engine/index.ts';
import { capital, inNumber, words } from '../text/english.ts';
import { counterLines, lastingLines } from './memory-text.ts';
import { writeChoice, writeChoices, writePlace, writePlayer } from './spelling.ts';

/** A longer list goes on in another line of the same kind. */
const NAMES_IN_A_LINE: number = 6;

export function block(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [`${heading} { }`] : [`${heading} {`, ...lines.map((line) => line && `  ${line}`), '}'];
}

function listLines(table: Table, keyword: string, items: readonly Value[]): string[] {
  const choices = items.map((item) => nameOfOption([], item));
  return Array.from({ length: Math.ceil(choices.length / NAMES_IN_A_LINE) }, (_, line) => {
    return `${keyword} ${writeChoices(table, choices.slice(line * NAMES_IN_A_LINE, (line + 1) * NAMES_IN_A_LINE))}`;
  });
}

function placeLine(table: Table, { kind, def, dice, place, extraPay }: Piece, count: number): string {
  return words(
    'place',
    kind !== 'lieutenant' && String(count),
    def ? writeChoice(table, def) : inNumber(count, kind),
    kind === 'hellhound' && `with ${dice} dice`,
    `at ${writePlace(table, place)}`,
    extraPay > 0 && `with extra pay ${extraPay}`,
  );
}

/** A handler is written as a legion, and its hellhound finds it again. */
function placeLines({ table, pieces }: State, owner: Owner): string[] {
  const heaps = new Map<string, { readonly piece: Piece; readonly count: number }>();
  for (const piece of pieces.filter((each) => each.owner === owner)) {
    const key = placeLine(table, piece, 1);
    heaps.set(key, { piece, count: (heaps.get(key)?.count ?? 0) + 1 });
  }
  return [...heaps.values()].map(({ piece, count }) => placeLine(table, piece, count));
}

function daemonEntry(table: Table, { def, onEarth, walkCard, incapacitated, resting }: Daemon): string {
  return words(
    writeChoice(table, def),
    onEarth && 'on earth',
    onEarth && walkCard && `with ${writeChoice(table, walkCard.def)}`,
    incapacitated && 'incapacitated',
    resting && 'resting',
  );
}

function playerBlock(state: State, player: Player, seat: Seat): string[] {
  const { table } = state;
  const isOwn = ({ owner }: Daemon): boolean => owner === seat;
  const daemons = [
    ...state.track.filter(isOwn).map((daemon) => daemonEntry(table, daemon)),
    ...state.eliminated.filter(isOwn).map(({ def }) => `${writeChoice(table, def)} eliminated`),
  ];
  const resources = (['souls', 'favours', 'disfavours'] as const).filter((resource) => player[resource] > 0);
  return block(`player ${writePlayer(table, seat)}`, [
    ...resources.map((resource) => `${resource} ${player[resource]}`),
    ...(daemons.length > 0 ? [`daemons ${daemons.join(', ')}`] : []),
    ...listLines(table, 'controls', sectionsControlledBy(state, seat)),
    ...listLines(table, 'won', player.victories),
    ...listLines(table, 'invaded', player.invasions),
    ...listLines(table, 'hand', player.hand),
    ...placeLines(state, seat),
  ]);
}

/** What reverses the track will do so again when the setup is read. */
function trackLines(state: State): string[] {
  const daemons = uprightTrack(state).map(({ def }) => def);
  const isAsPrinted = daemons.every(({ rank }, at) => at === 0 || rank > (daemons[at - 1]?.rank ?? rank));
  return isAsPrinted ? [] : listLines(state.table, 'track', daemons);
}

function visitorLines({ table, uriel, lilith }: State): string[] {
  const steering = lilith && lilith.steeredBy !== null && `steered by ${writePlayer(table, lilith.steeredBy)}`;
  return [
    uriel && `place Uriel ${uriel.place ? `at ${writePlace(table, uriel.place)}` : 'on earth'}`,
    lilith && words('place Lilith at', writePlace(table, lilith.place), 'as', capital(lilith.aspect), steering),
  ].filter((line) => line !== null);
}

function deckLines(table: Table, name: string, { top, bag, bottom, discards }: Deck<Value>): string[] {
  return [
    ...listLines(table, `deck ${name}`, top),
    ...listLines(table, `deck ${name} shuffled`, bag),
    ...listLines(table, `deck ${name} bottom`, bottom),
    ...listLines(table, `discards ${name}`, discards),
  ];
}

/** Those that are neither standard nor what a variant says. */
export function changedHouseRules({ house, variants }: Table): (keyof HouseRules)[] {
  const usual = houseRulesOf(variants.map(({ def }) => def));
  return (Object.keys(house) as (keyof HouseRules)[]).filter((rule) => house[rule] !== usual[rule]);
}

/**
 * `file` is where the game was set up, which knows the cards behind lasting effects. After an End Phase the lines are
 * those of the next turn. They cannot say who has won, or what has been used `once per turn` in a turn under way.
 */
export function writeSetup(state: State, file: CompiledFile): string[] {
  const { table, kennel } = state;
  const independents = placeLines(state, NEUTRAL);
  return [
    `turn ${state.phase === 'end' ? state.turn + 1 : state.turn}`,
    ...listLines(table, 'variant', table.variants),
    ...changedHouseRules(table).map((rule) => `house ${rule} ${table.house[rule]}`),
    ...state.players.flatMap((player, seat) => playerBlock(state, player, seat)),
    ...(independents.length > 0 ? block('neutral', independents) : []),
    ...trackLines(state),
    ...listLines(table, 'permanent', state.permanents),
    ...visitorLines(state),
    ...lastingLines(state, file),
    ...counterLines(state),
    ...deckLines(table, 'arcana', state.arcanaDeck),
    ...deckLines(table, 'hell', state.hellDeck),
    ...deckLines(table, 'daemons', state.daemonDeck),
    ...state.boxes.flatMap((box, at) => listLines(table, `box ${at + 1}`, box)),
    ...listLines(table, 'reserve', state.reserve),
    ...(kennel.join() === FULL_KENNEL.join() ? [] : [`kennel ${kennel.join(', ') || 'none'}`]),
  ];
}

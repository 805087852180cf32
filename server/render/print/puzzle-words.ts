/** All that a reader needs in order to solve a puzzle on paper, in words. */
import type { PhaseLine } from '../../../grammar/syntax/index.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { capital, counted, counterName, listed } from '../../text/english.ts';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState, isTurnMark, layoutOf, PLACES } from '../../engine/index.ts';
import type { Daemon, Deck, Player, State } from '../../engine/index.ts';
import { Borders } from '../board/borders.ts';
import { liveriesOf } from '../board/liveries.ts';
import { tokensAt } from '../board/tokens.ts';
import { faceLines } from '../card/face.ts';
import { faceOf } from '../card/from-record.ts';
import { placeName, valueInWords } from '../../source/names.ts';
import { changedHouseRules } from '../../source/setup-text.ts';
import type { ScriptReport } from '../results/report.ts';
import { questionText } from '../rules-text/rules-text.ts';
import type { Entry, PuzzleSheet, Step } from './puzzle-sheet.ts';

const PROVISOS: Readonly<Record<string, string>> = { try: ', if possible', always: ', whenever possible' };

function nameOf(item: { readonly name: string } | { readonly def: { readonly name: string } }): string {
  return 'def' in item ? item.def.name : item.name;
}

function entry(lead: string, parts: readonly string[], between: string = '; '): Entry[] {
  return parts.length === 0 ? [] : [{ lead, text: `${parts.join(between)}.` }];
}

export function taskOf({ solver, start, stop, goal, opponents }: Puzzle, { table, turn }: State): Entry[] {
  const end =
    stop.after === 'phase'
      ? `the end of the ${capital(stop.phase)} Phase`
      : `the end of ${counted(stop.turns, 'turn')}`;
  const others = opponents === 'best' ? 'defend as well as they can' : 'do nothing that they need not';
  const span = `From the ${capital(start)} Phase of turn ${turn} to ${end}`;
  const aim = goal.question ? questionText(goal.question) : '';
  return [
    { lead: `${table.names[solver]} to play`, text: `${span}. All hands are open, and the others ${others}.` },
    { lead: 'Goal', text: `${aim} Make that as likely as you can.` },
  ];
}

function playerWords({ souls, favours, disfavours, hand, victories, invasions }: Player, state: State): string[] {
  return [
    [counted(souls, 'soul'), counted(favours, 'Favour'), counted(disfavours, 'Disfavour')].join(', '),
    hand.length === 0 ? 'no cards' : `holds ${listed(hand.map(nameOf), 'and')}`,
    ...invasions.map((place) => `has invaded ${placeName(state.table, place)}`),
    ...victories.map((place) => `has won a battle at ${placeName(state.table, place)}`),
  ];
}

function daemonWords({ def, owner, onEarth, incapacitated, resting }: Daemon, { table }: State): string {
  const stats = [counted(def.skulls, 'Skull'), counted(def.stars, 'Star'), counted(def.hearts, 'Heart')];
  const states = [onEarth && 'on Earth', incapacitated && 'incapacitated', resting && 'with no action this turn'];
  return `${def.name} (${[table.names[owner], ...stats, ...states].filter(Boolean).join(', ')})`;
}

function deckWords({ top, bag, bottom, discards }: Deck<Parameters<typeof nameOf>[0]>): string[] {
  const parts = { 'from the top': top, shuffled: bag, 'at the bottom': bottom, discarded: discards };
  return Object.entries(parts).flatMap(([where, cards]) =>
    cards.length === 0 ? [] : [`${where}: ${cards.map(nameOf).join(', ')}`],
  );
}

function pieceWords(state: State): string[] {
  const liveries = liveriesOf(state.table.names);
  return PLACES.flatMap((place) => {
    const here = tokensAt(state, place, liveries).map(({ words }) => words);
    return here.length === 0 ? [] : [`${placeName(state.table, place)}: ${here.join(', ')}`];
  });
}

export function counterWords({ table, counters }: State): string[] {
  return counters
    .filter((counter) => !isTurnMark(counter))
    .map(({ on, name, count }) => `${counted(count, counterName(name))} on ${valueInWords(table, on)}`);
}

function houseWords(table: State['table']): string[] {
  return changedHouseRules(table).map((rule) => `${rule.replaceAll('_', ' ')} is ${table.house[rule]}`);
}

/** The daemons, pieces and sections whose rules the board does not show. */
export function figuresOf({ track, pieces }: State, file: CompiledFile): CardSymbol[] {
  const skilled = track.map(({ def }) => def).filter(({ skills }) => skills.length > 0);
  const defs = [...skilled, ...pieces.flatMap(({ def }) => def ?? [])];
  const sections = file.visible(['section']).filter(({ module, record }) => !module.isBase && record.def.ability);
  return [...new Set([...defs.flatMap((def) => file.symbolOf(def) ?? []), ...sections])];
}

/** The text of each card that the position holds, since the reader may not own it. */
function cardEntries(state: State, file: CompiledFile): Entry[] {
  const { players, permanents, lingering, arcanaDeck, hellDeck } = state;
  const decks = [arcanaDeck, hellDeck].flatMap(({ top, bag, bottom }) => [...top, ...bag, ...bottom]);
  const cards = [
    ...players.flatMap(({ hand }) => hand),
    ...state.table.variants,
    ...permanents,
    ...lingering,
    ...decks,
  ].map(({ def }) => def);
  const symbols = cards.flatMap((def) => file.symbolOf(def) ?? []);
  return [...new Set([...symbols, ...figuresOf(state, file)])].map((symbol) => {
    const [lead = '', ...rest] = faceLines({ ...faceOf(symbol, file), flavour: undefined });
    return { lead, text: rest.map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(' ') };
  });
}

function positionOf(state: State, file: CompiledFile): Entry[] {
  const { linkWords, wallWords } = new Borders(state.table, layoutOf(state));
  return [
    ...state.players.flatMap((player, seat) => entry(state.table.names[seat] ?? '', playerWords(player, state))),
    ...entry(
      'Rank Track',
      state.track.map((daemon) => daemonWords(daemon, state)),
    ),
    ...entry('Pieces', pieceWords(state)),
    ...entry('Links', linkWords),
    ...entry('Walls', wallWords),
    ...entry('In play', [...state.table.variants, ...state.permanents, ...state.lingering].map(nameOf), ', '),
    ...entry('Counters', counterWords(state)),
    ...entry('Arcana deck', deckWords(state.arcanaDeck)),
    ...entry('Hell deck', deckWords(state.hellDeck)),
    ...entry('Daemon deck', deckWords(state.daemonDeck)),
    ...state.boxes.flatMap((box, at) => entry(`Box ${at + 1}`, box.map(nameOf), ', ')),
    ...entry('House rules', houseWords(state.table)),
    ...cardEntries(state, file),
  ];
}

function stepsOf(puzzle: Puzzle, { source, syntax }: CompiledFile): Step[] {
  const declared = syntax.file.declarations.find(({ start }) => start === puzzle.location.start);
  const solution =
    declared?.kind === 'puzzle' ? declared.body.lines.find((line) => line.kind === 'solution') : undefined;
  const words = (span: { start: number; end: number }): string =>
    source.textOf(span).replace(/\s+/g, ' ').replaceAll('->', '→');
  const within = (lines: readonly PhaseLine[], depth: number): Step[] =>
    lines.flatMap((line): Step[] => {
      if (line.kind === 'moveLine') {
        return [{ text: `${line.actor.text}: ${words(line.move)}${PROVISOS[line.mode] ?? ''}`, depth }];
      }
      if (line.kind !== 'scriptIf') return [];
      const otherwise = line.otherwise
        ? [{ text: 'Otherwise:', depth }, ...within(line.otherwise.lines, depth + 1)]
        : [];
      return [{ text: `If ${words(line.condition)}:`, depth }, ...within(line.body.lines, depth + 1), ...otherwise];
    });
  return (solution?.body.lines ?? []).flatMap(({ phase, body }) => [
    { text: `${capital(phase.text.toLowerCase())} Phase`, depth: 0 },
    ...within(
      (body?.lines ?? []).filter((line) => line.kind !== 'moveLine' || line.mode !== 'cannot'),
      1,
    ),
  ]);
}

function claimInWords(line: string): string {
  return line
    .replace(/^expect\s+/i, '')
    .replace(/\bbest\s*==\s*/gi, 'the best chance is ')
    .replace(/\b(not\s+)?unique\b/gi, 'the solution is $1unique');
}

/** The reader needs the verdict's `caveat` for the task, as well as beside the claims. */
export function puzzleSheetOf(
  puzzle: Puzzle,
  file: CompiledFile,
  { caveat, resistance }: Pick<ScriptReport, 'caveat' | 'resistance'> = {},
): PuzzleSheet {
  const state = createState(puzzle.setup);
  const claims = puzzle.claims.flatMap(({ kind, text }) => (kind === 'show' ? [] : [claimInWords(text)]));
  const remarks = [
    ...(puzzle.solution ? [] : ['The author has written no solution.']),
    ...(resistance ? [`The defence that asks most of it: ${resistance.join('; ').replaceAll('->', '→')}.`] : []),
    ...(claims.length > 0 ? [`The author states: ${[...new Set(claims)].join('; ')}.`] : []),
    ...(caveat ? [`When this was solved, ${caveat}.`] : []),
  ];
  const open = entry('Note', caveat ? [`When this was solved, ${caveat}. Play as if all could see it`] : []);
  const [task, position, solution] = [
    [...taskOf(puzzle, state), ...open],
    positionOf(state, file),
    stepsOf(puzzle, file),
  ];
  return { name: puzzle.name, state, task, position, hints: puzzle.hints, solution, remarks };
}

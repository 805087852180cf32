/** A game played by hand, as a scenario that plays it again and expects what came of it. */
import type { Span } from '../../grammar/syntax/index.ts';
import type { HandGame } from '../analysis/timeline/hand-play.ts';
import type { Playable } from '../analysis/timeline/subjects.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import { isSetupLine } from '../compiler/setups/setup-words.ts';
import { controllerOf, createState, SECTIONS, type State } from '../engine/index.ts';
import { writeRun, type RecordedRun } from './recorded-run.ts';
import { writePlace, writePlayer } from './spelling.ts';

/** What a scenario can say of a position, each always in the same place of the list. */
function factsOf(state: State): string[] {
  const player = (seat: number | null): string => (seat === null ? 'none' : writePlayer(state.table, seat));
  return [
    `winner == ${player(state.winner)}`,
    ...state.players.flatMap(({ souls, favours, disfavours }, seat) => [
      ...Object.entries({ souls, favours, disfavours }).map(([name, count]) => `${player(seat)}.${name} == ${count}`),
      `count(legions of ${player(seat)}) == ${state.pieces.filter(({ owner, kind }) => owner === seat && kind === 'legion').length}`,
    ]),
    ...SECTIONS.map(
      (section) => `${writePlace(state.table, section)}.controller == ${player(controllerOf(state, section))}`,
    ),
  ];
}

/** The places that pieces have come to, which no count by player shows. */
function arrivals(start: State, end: State): string[] {
  const countAt = ({ pieces }: State, place: unknown): number => pieces.filter((piece) => piece.place === place).length;
  return [...new Set(end.pieces.map(({ place }) => place))]
    .filter((place) => countAt(end, place) > countAt(start, place))
    .map((place) => `count(pieces at ${writePlace(end.table, place)}) == ${countAt(end, place)}`);
}

function expectations({ state, prompt }: HandGame, start: State, subject: Playable): string[] {
  if (prompt.kind === 'error') return [];
  const before = factsOf(start);
  const changes = factsOf(state).filter((fact, at) => fact !== before[at]);
  const goal =
    subject.kind === 'puzzle' && subject.goal.holds(state) ? [subject.goal.text.replace(/^goal\s*/i, '')] : [];
  return [...new Set([...goal, ...changes, ...arrivals(start, state)])].map((fact) => `expect ${fact}`);
}

/** With a case's values in the place of the names that vary. */
function textInCase(line: Span, subject: Playable, source: SourceText): string {
  return ((subject.kind === 'scenario' && subject.case?.values) || [])
    .filter(({ start }) => line.start <= start && start < line.end)
    .toSorted((one, other) => other.start - one.start)
    .reduce(
      (written, { start, end, text }) => written.slice(0, start - line.start) + text + written.slice(end - line.start),
      source.textOf(line),
    );
}

/** A scenario cannot start from another, or from a puzzle, so it repeats their own setup lines. */
export function originOf(subject: Playable, { syntax, source }: CompiledFile): Pick<RecordedRun, 'from' | 'setup'> {
  const declared = syntax.file.declarations.find(({ start }) => start === subject.location.start);
  if (declared?.kind !== 'scenario' && declared?.kind !== 'puzzle') return { from: subject.name, setup: [] };
  const setup = [...declared.body.lines].filter(isSetupLine).flatMap((line) => {
    const indent = new RegExp(`^[ \\t]{0,${source.positionAt(line.start).character}}`);
    return textInCase(line, subject, source)
      .split(/\r\n?|\n/)
      .map((text) => text.replace(indent, ''));
  });
  return { from: declared.from?.text, setup };
}

function freeName(subject: Playable, file: CompiledFile): string {
  const title = subject.kind === 'scenario' && subject.case ? `${subject.name} (${subject.case.name})` : subject.name;
  for (let count = 1; ; count++) {
    const name = `${title}, played by hand${count > 1 ? ` ${count}` : ''}`;
    if (file.lookup(name, ['scenario', 'puzzle']) === null) return name;
  }
}

export function playedScenario(played: HandGame, subject: Playable, file: CompiledFile, wasFinished: boolean): string {
  const start = createState(subject.setup);
  const note = wasFinished
    ? ['// Play stopped within the last phase. The rest of it is default answers and rolled dice.']
    : [];
  const closing = [...note, ...expectations(played, start, subject)];
  return writeRun({ name: freeName(subject, file), start, ...originOf(subject, file), events: played.events, closing });
}

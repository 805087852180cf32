/** The `show` lines of a tryout: what its play has changed, the most telling first. */
import type { Recording } from '../analysis/validation/faults/trial.ts';
import type { CardSymbol } from '../compiler/names/kinds.ts';
import { daemonStat, findDaemon, incomeOf, seatsOf, SECTIONS, type State } from '../engine/index.ts';
import { writeChoice, writePlace, writePlayer } from './spelling.ts';
import { gaugesOf } from './gauges.ts';

const MOST_SHOWN: number = 4;

type Reading = readonly [question: string, answer: unknown];

function tableReadings(state: State, { start, end }: Recording): Reading[] {
  const { table, track } = state;
  const daemons = start.track.flatMap(({ def }): Reading[] => {
    const [name, daemon] = [writeChoice(table, def), findDaemon(state, def)];
    if (findDaemon(end, def) === null) return [[`${name}.eliminated`, daemon === null]];
    return [
      [`${name}.incapacitated`, daemon?.incapacitated],
      [`${name}.on_earth`, daemon?.onEarth],
      [`${name}.position`, track.findIndex((each) => each.def === def)],
    ];
  });
  // Where pieces are lost or gained, their owner's count tells it.
  const places = [...new Set([...end.pieces, ...start.pieces].map(({ place }) => place))].filter(() =>
    seatsOf(start).every((seat) => gaugesOf(start, seat).pieces[1] === gaugesOf(end, seat).pieces[1]),
  );
  return [
    ['Uriel.in_play', state.uriel !== null],
    ['Lilith.in_play', state.lilith !== null],
    ...(start.lilith && end.lilith ? [['Lilith.place', state.lilith?.place] as const] : []),
    ...daemons,
    ...SECTIONS.map((place): Reading => [`${writePlace(table, place)}.controller`, state.controllers[place.index]]),
    ...seatsOf(state).flatMap((seat) => {
      const { souls, favours, disfavours, pieces, hand } = gaugesOf(state, seat);
      return [pieces, souls, favours, disfavours, hand];
    }),
    ...places.map((place): Reading => {
      const count = state.pieces.filter((piece) => piece.place === place).length;
      return [`count(pieces at ${writePlace(table, place)})`, count];
    }),
  ];
}

/** The stats that stand at something else than their printed value. */
function modifiedStats(state: State): string[] {
  const { table } = state;
  const daemons = state.track.flatMap(({ def }) =>
    (['skulls', 'stars', 'hearts'] as const)
      .filter((stat) => daemonStat(state, def, stat) !== def[stat])
      .map((stat) => `${writeChoice(table, def)}.${stat}`),
  );
  const sections = SECTIONS.filter((place) => incomeOf(state, place) !== incomeOf(state, place, true));
  return [...daemons, ...sections.slice(0, 2).map((place) => `${writePlace(table, place)}.income`)];
}

/** That a spell has left its caster's hand is no news, and what it cost comes last. */
export function questionsOf(recording: Recording, card: CardSymbol): string[] {
  const { start, end } = recording;
  const before = new Map(tableReadings(start, recording));
  const holder = start.players.findIndex(({ hand }) => hand.some(({ def }) => def === card.record.def));
  const { souls, hand } = gaugesOf(start, Math.max(0, holder));
  const isSpent = ([question, answer]: Reading): boolean =>
    holder >= 0 && question === hand[0] && answer === hand[1] - 1;
  const changed = tableReadings(end, recording)
    .filter((reading) => before.get(reading[0]) !== reading[1] && !isSpent(reading))
    .map(([question]) => question)
    .sort((one, other) => Number(one === souls[0]) - Number(other === souls[0]));
  const questions = [...modifiedStats(end), ...changed];
  if (questions.length === 0) questions.push(`${writePlayer(start.table, 0)}.souls`);
  return questions.slice(0, MOST_SHOWN).map((question) => `show ${question}`);
}

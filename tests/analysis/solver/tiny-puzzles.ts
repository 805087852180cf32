/** Puzzles that are small enough to search in full, as the text of a file. */
import fc from 'fast-check';

const CARDS = `
arcana "Smite" {
  target victim: legion where victim.owner != you
  effect { destroy victim }
}
arcana "Nay" {
  timing reaction
  effect { cancel spell }
}
arcana "Wager" {
  effect { if d6 >= 4 { give 1 favour to you } else { may { give 2 souls to you } } }
}
arcana "Panic" {
  minor pass 1 cost 0
  effect { rout enemy legions }
}
arcana "Ambush" {
  timing combat
  effect { if d6 >= 3 { destroy first(enemy legions at here) } }
}
`;

const GOALS = [
  'Gluttonous.E.controller == Red',
  'count(legions of Blue) == 0',
  'count(legions of Blue at Gluttonous.E) == 0 and count(legions of Red) > 0',
  'count(legions of Red at Gluttonous.E) > 0',
  'count(legions of Red) > count(legions of Blue)',
  'Gluttonous.D.controller == Red and count(pieces of Red) > 0',
];

const COURSES = [
  ['action', 'action'],
  ['action', 'combat'],
  ['action', 'petition'],
  ['action', 'end'],
  ['summoning', 'action'],
  ['movement', 'petition'],
  ['combat', 'end'],
  ['combat', 'soul'],
];

function seldom(...texts: string[]): fc.Arbitrary<string> {
  return fc.oneof({ arbitrary: fc.constant(''), weight: 3 }, { arbitrary: fc.constantFrom(...texts), weight: 1 });
}

function player(
  name: string,
  home: string,
  daemons: string[],
  cards: string[],
  extras: string[],
): fc.Arbitrary<string> {
  const lines = fc.tuple(
    fc.constantFrom(...daemons).map((list) => list && `daemons ${list}`),
    fc.constantFrom(0, 0, 1, 3).map((souls) => `souls ${souls}`),
    fc.constantFrom('', 'favours 1', 'favours 1', 'favours 2\ndisfavours 2'),
    fc.subarray(cards, { maxLength: 2 }).map((hand) => hand.map((card) => `hand "${card}"`).join('\n')),
    fc.constantFrom(home, home, home, 'Gluttonous.E').map((place) => `place 1 legion at ${place}`),
    seldom(...extras),
  );
  return lines.map((all) => `player ${name} {\ncontrols ${home}\n${all.join('\n')}\n}`);
}

/** It ends before the closing brace, so that a solution can be added. */
export const tinyPuzzles: fc.Arbitrary<string> = fc
  .record({
    red: player(
      'Red',
      'Gluttonous.D',
      ['Gomory', 'Paymon', 'Andras', 'Gomory, Zagam'],
      ['Smite', 'Nay', 'Wager', 'Panic', 'Ambush'],
      ['place 1 legion at Gluttonous.D', 'place 1 legion at Lustful.E', 'place Sulla at Gluttonous.D'],
    ),
    blue: player(
      'Blue',
      'Gluttonous.E',
      ['', '', 'Xaphan', 'Ashtaroth incapacitated'],
      ['Nay', 'Ambush'],
      ['place 1 legion at Gluttonous.E', 'place Verin at Gluttonous.E', 'place hellhound with 2 dice at Gluttonous.E'],
    ),
    extra: seldom(
      'neutral { place 1 legion at Gluttonous.E }',
      'place Lilith at Treachery.A',
      'house victory_needs_roll true',
    ),
    opponents: seldom('opponents default'),
    course: fc.constantFrom(...COURSES),
    goal: fc.constantFrom(...GOALS),
  })
  .map(({ red, blue, extra, opponents, course: [start, stop], goal }) =>
    [
      CARDS,
      'puzzle "Tiny" {',
      red,
      blue,
      extra,
      opponents,
      'solver Red',
      `start ${start} phase`,
      `stop after ${stop} phase`,
      `goal ${goal}`,
      '',
    ].join('\n'),
  );

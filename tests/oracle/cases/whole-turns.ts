/** Puzzles that are small enough to search in full, as the text of a file. */
import fc from 'fast-check';
import { compileText } from '../../support/compile-text.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';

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
    fc.constantFrom(0, 0, 1, 3, 4).map((souls) => `souls ${souls}`),
    fc.constantFrom('', 'favours 1', 'favours 1', 'favours 2\ndisfavours 2'),
    fc.subarray(cards, { maxLength: 2 }).map((hand) => hand.map((card) => `hand "${card}"`).join('\n')),
    fc.constantFrom(home, home, home, 'Gluttonous.E').map((place) => `place 1 legion at ${place}`),
    seldom(...extras),
  );
  return lines.map((all) => `player ${name} {\ncontrols ${home}\n${all.join('\n')}\n}`);
}

/** Each ends before its closing brace, so that a solution can be added. */
function puzzles(redCards: string[], blueCards: string[], extra: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const redExtras = ['place 1 legion at Gluttonous.D', 'place 1 legion at Lustful.E', 'place Sulla at Gluttonous.D'];
  const blueExtras = ['1 legion', 'Verin', 'hellhound with 2 dice'].map((piece) => `place ${piece} at Gluttonous.E`);
  const lines = fc.tuple(
    player('Red', 'Gluttonous.D', ['Gomory', 'Paymon', 'Andras', 'Gomory, Zagam'], redCards, redExtras),
    player('Blue', 'Gluttonous.E', ['', '', 'Xaphan', 'Ashtaroth incapacitated'], blueCards, blueExtras),
    extra,
    seldom('opponents default'),
    fc.constantFrom(...COURSES).map(([start, stop]) => `start ${start} phase\nstop after ${stop} phase`),
    fc.constantFrom(...GOALS).map((goal) => `goal ${goal}`),
  );
  return lines.map((all) => `${CARDS}\npuzzle "Tiny" {\n${all.join('\n')}\nsolver Red\n`);
}

export const tinyPuzzles: fc.Arbitrary<string> = puzzles(
  ['Smite', 'Nay', 'Wager', 'Panic', 'Ambush'],
  ['Nay', 'Ambush'],
  seldom('neutral { place 1 legion at Gluttonous.E }', 'place Lilith at Treachery.A', 'house victory_needs_roll true'),
);

/** The same, with any cards of the starter set in the hands, in the decks and in play. */
export function starterPuzzles(): fc.Arbitrary<string> {
  const { content } = createState(compileText('scenario "Deal" { deal Red, Blue }').scripts[0].setup).table;
  const names = (cards: readonly { name: string }[]) => [...new Set(cards.map(({ name }) => name))];
  const [arcana, permanents] = [names(content.arcana), names(content.hell.filter(({ area }) => area !== null))];
  const extras = fc.tuple(
    seldom(...permanents.map((name) => `permanent "${name}"`)),
    fc.subarray(arcana, { minLength: 2, maxLength: 2 }).map((cards) => `deck arcana shuffled "${cards.join('", "')}"`),
  );
  return puzzles(
    arcana,
    arcana,
    extras.map((lines) => lines.join('\n')),
  );
}

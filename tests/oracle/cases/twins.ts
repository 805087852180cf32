/** Tiny positions that are full of things which look alike and are not: marked legions, and copies of a card. */
import fc from 'fast-check';
import { APPLE, blindSpell, law, oneIn, oneOf, permanent, reaction, spell, text, ZEBRA } from './cards.ts';
import { BATTLE_TWISTS, BOARD_TWISTS, CARDS, PIECES } from './words.ts';

export interface Theme {
  declarations: (fc.Arbitrary<string> | string)[];
  position: fc.Arbitrary<string>;
  phases: [start: string, stop: string];
  /** What a scenario plays. */
  script: fc.Arbitrary<string> | string;
  truths: string[];
}

const forbidding = (...moves: string[]) => moves.map((move) => `forbid ${move} for players`).join('\n');
const NO_SWAYING = forbidding('atone', 'convert', 'neutralize');
const ONLY_SPELLS = `${NO_SWAYING}\n${forbidding('march', 'disband')}`;
const ONE_ROUND = 'on end of round { move legions of first(players) to Limbo.A }';

/** A stack of legions. More often than not, one of them is marked. */
function stack(player: string, place: string, sizes: number[]): fc.Arbitrary<string> {
  return fc.tuple(oneOf(sizes), oneOf([0, 1, 2, 2, 3])).map(([size, marked]) => {
    const which = ['', '', '2nd ', '3rd '][Math.min(marked, size)];
    const mark = marked === 0 ? '' : `\ncounter relic 1 on ${which}legion of ${player} at ${place}`;
    return `player ${player} { place ${size} legions at ${place} }${mark}`;
  });
}

function pile(opening: string, sizes: number[]): fc.Arbitrary<string> {
  const piles = [
    [],
    ['A'],
    ['Z'],
    ['A', 'A'],
    ['A', 'Z'],
    ['Z', 'A'],
    ['A', 'Z', 'A'],
    ['A', 'A', 'Z'],
    ['Z', 'A', 'Z'],
  ];
  return oneOf(piles.filter(({ length }) => sizes.includes(length))).map((cards) =>
    cards.length === 0 ? '' : `${opening} ${cards.map((card) => (card === 'A' ? '"Apple"' : '"Zebra"')).join(', ')}`,
  );
}

const CASTING = text`action phase {
  Gomory: try cast "Spell"
  ${oneIn(3, oneOf(['Red: try accept', 'Red: try choose "Zebra"', 'Red: try choose 2nd legion']))}
  Blue: try counter with "Trick"
}`;

const spellsOnCards: Theme = {
  declarations: [spell('Spell', CARDS), reaction, permanent(ONLY_SPELLS, oneIn(8, law))],
  position: text`player Red {
      daemons Gomory${oneIn(12, fc.constant(', Zagam'))}
      hand "Spell"
      ${pile('hand', [0, 1, 2, 3])}
      ${oneIn(5, fc.constant('hand "Spell"'))}
    }
    player Blue {
      ${oneIn(6, oneOf(['hand "Trick"', 'hand "Trick", "Apple", "Trick"']))}
      ${pile('hand', [0, 1, 2, 3])}
    }
    player Green { ${pile('hand', [0, 1])} }
    ${fc.oneof(pile('deck arcana shuffled', [2, 3]), pile('deck arcana shuffled', [2]), pile('deck arcana', [2, 3]))}
    ${pile('discards arcana', [0, 3])}`,
  phases: ['action', 'action'],
  script: CASTING,
  truths: CARDS.truths,
};

const draws: Theme = {
  ...spellsOnCards,
  declarations: [
    blindSpell('Spell', ['you.hand', 'you.hand + you.left.hand', 'arcana deck'], CARDS.deeds),
    permanent(ONLY_SPELLS),
  ],
  position: text`player Red {
      daemons Gomory
      hand "Spell"
      ${pile('hand', [3])}
    }
    player Blue { ${pile('hand', [1, 3])} }
    player Green { }
    ${pile('deck arcana shuffled', [2, 3])}
    ${oneIn(3, fc.constant('counter relic 1 on "Apple"'))}`,
  script: 'action phase { Gomory: cast "Spell" }',
};

const handLimits: Theme = {
  declarations: [permanent(text`modify hand_limit of players by ${oneOf([-2, -3])}`)],
  position: text`player Red { ${pile('hand', [3])} }
    player Blue { ${pile('hand', [1, 3])} }
    player Green { }
    ${pile('deck arcana shuffled', [2])}`,
  phases: ['hell', 'hell'],
  script: 'hell phase',
  truths: CARDS.truths,
};

const spellsOnPieces: Theme = {
  declarations: [spell('Spell', PIECES), reaction, permanent(NO_SWAYING, forbidding('march'), oneIn(4, law))],
  position: text`player Red {
      daemons Gomory
      hand "Spell"${oneIn(4, fc.constant(', "Apple"'))}
    }
    player Blue { ${oneIn(5, fc.constant('hand "Trick"'))} }
    ${stack('Red', 'Fraud.A', [1, 2])}
    ${stack('Blue', 'Fraud.B', [2, 2, 3])}`,
  phases: ['action', 'action'],
  script: CASTING,
  truths: PIECES.truths,
};

const battles: Theme = {
  declarations: [permanent(oneOf([ONE_ROUND, ONE_ROUND, '']), forbidding('flee'), law, oneIn(3, law))],
  position: text`${stack('Red', 'Fraud.A', [1, 2])}
    ${stack('Blue', 'Fraud.A', [2])}
    ${oneIn(8, oneOf(['player Red { place Verin at Fraud.A }', 'player Blue { place Dabriel at Fraud.A }']))}`,
  phases: ['combat', 'combat'],
  script: text`combat phase { ${oneIn(4, fc.constant('Red: try target 2'))} }`,
  truths: PIECES.truths,
};

const spellsBeforeBattles: Theme = {
  declarations: [spell('Spell', PIECES), reaction, permanent(ONLY_SPELLS, forbidding('flee', 'join'), ONE_ROUND)],
  position: text`player Red {
      daemons Gomory
      hand "Spell"
    }
    ${stack('Red', 'Fraud.A', [1])}
    ${stack('Blue', 'Fraud.A', [2])}`,
  phases: ['action', 'combat'],
  script: text`${CASTING}\ncombat phase`,
  truths: PIECES.truths,
};

const PLACED = ['Fraud.A', 'Fraud.B', 'Fraud.C'].flatMap((place) => [
  `any(legions at ${place} where it.relic > 0)`,
  `count(legions at ${place}) == 1`,
  `count(legions at ${place}) == 1 and first(legions at ${place}).relic == 0`,
]);
const CORRIDOR = `${NO_SWAYING}\n${forbidding('disband')}\nforbid march for [Fraud.E, Fraud.D, Heretics.A, Heretics.B, Heretics.C]
forbid march for Violent\nforbid march for Treachery`;

const escorts: Theme = {
  declarations: [permanent(CORRIDOR, text`modify move of pieces by ${oneOf([-2, -1])}`)],
  position: text`player Red {
      daemons Gomory
      place ${oneOf(['Dabriel', 'Verin'])} at ${oneOf(['Fraud.A', 'Fraud.A', 'Fraud.B'])}
    }
    player Blue { }
    ${stack('Red', 'Fraud.A', [2])}`,
  phases: ['action', 'action'],
  script: 'action phase',
  truths: PLACED,
};

const flights: Theme = {
  declarations: [permanent(CORRIDOR, 'modify move of pieces by -1', oneIn(6, law))],
  position: text`player Red { daemons Gomory }
    ${stack('Red', 'Fraud.A', [1])}
    ${stack('Blue', 'Fraud.B', [2])}`,
  phases: ['action', 'action'],
  script: text`action phase {
    Gomory: march 1 legion Fraud.A -> Fraud.B
    Blue: try flee ${oneOf(['', '1 legion '])}from Fraud.B
  }`,
  truths: [...PLACED, ...PIECES.truths].map((truth) => `any(legions of Red at Fraud.B) and ${truth}`),
};

const upkeep: Theme = {
  declarations: [permanent(oneOf(['forbid hire for players', 'modify upkeep of legions where it.relic > 0 by 1']))],
  position: text`player Red { souls ${oneOf([1, 2])} }
    player Blue { souls ${oneOf([0, 1, 3])} }
    ${stack('Red', 'Fraud.A', [2, 3])}
    ${stack('Blue', 'Fraud.C', [1, 2])}`,
  phases: ['soul', 'soul'],
  script: 'soul phase',
  truths: PIECES.truths,
};

const OGRE = text`unit Ogre {
  cost 2
  upkeep ${oneOf([1, 2])}
  move 1
  attack ${oneOf([1, 2])} dice
  save ${oneOf([1, 3])}
}`;

const variant = (lines: string[]) => text`variant "Twist" {\n${oneOf(lines)}\n}`;

/** Ogres of one player, of which the second may be marked. */
const ogres = (player: string, place: string) =>
  oneOf(['1 Ogre', '2 Ogres', '2 Ogres']).chain(
    (pieces) => text`player ${player} { place ${pieces} at ${place} }
      ${pieces === '2 Ogres' ? oneIn(2, fc.constant(`counter relic 1 on 2nd Ogre of ${player} at ${place}`)) : ''}`,
  );

const OGRE_TRUTHS = ['count(Ogre) == 1', 'any(Ogre where it.relic > 0)', 'Red.favours == 1', 'any(units of Blue)'];

const ownedUnits: Theme = {
  declarations: [OGRE, variant(BATTLE_TWISTS), permanent(ONE_ROUND.replace('legions', 'units'), forbidding('flee'))],
  position: text`${ogres('Red', 'Fraud.A')}
    ${stack('Blue', 'Fraud.A', [1, 2])}
    variant "Twist"`,
  phases: ['combat', 'combat'],
  script: 'combat phase',
  truths: OGRE_TRUTHS,
};

const changedBoards: Theme = {
  declarations: [OGRE, variant(BOARD_TWISTS), permanent(CORRIDOR, 'modify move of legions by -1')],
  position: text`player Red { daemons Gomory }
    ${fc.oneof(stack('Red', 'Fraud.A', [1]), ogres('Red', 'Fraud.A'))}
    ${stack('Blue', 'Fraud.B', [1, 2])}
    variant "Twist"`,
  phases: ['action', 'action'],
  script: text`action phase {
    Gomory: try march ${oneOf(['1 legion', 'Ogre'])} Fraud.A -> ${oneOf(['Fraud.B', 'Fraud.C'])}
    Blue: try flee from Fraud.B
  }`,
  truths: [...PLACED, 'any(units of Red at Fraud.B)', 'any(units of Red at Fraud.C)', 'Red.favours == 1'],
};

export const THEMES = {
  ownedUnits,
  changedBoards,
  spellsOnCards,
  draws,
  handLimits,
  spellsOnPieces,
  battles,
  spellsBeforeBattles,
  escorts,
  flights,
  upkeep,
};

/** Compiling is a third of the work, so a reaction that nobody holds is left out. */
function withoutIdleTrick(file: string): string {
  return file.includes('hand "Trick"') ? file : file.replace(/arcana "Trick"[^]*?\n\n|Blue: try counter.*\n/g, '');
}

function file({ declarations }: Theme, script: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const parts = [APPLE, ZEBRA, ...declarations, script].map((part) => text`${part}`);
  return fc.tuple(...parts).map((all) => withoutIdleTrick(all.join('\n\n')));
}

export function scenarios(theme: Theme): fc.Arbitrary<string> {
  return file(
    theme,
    text`scenario "Twins" {
      ${theme.position}
      permanent "Law"
      ${theme.script}
      ${fc.shuffledSubarray(theme.truths, { minLength: 1, maxLength: Math.min(10, theme.truths.length), size: 'max' }).map((truths) => truths.map((truth) => `show odds(${truth})`).join('\n'))}
    }`,
  );
}

/** Each ends before its closing brace, so that a solution can be added. */
export function puzzles(theme: Theme): fc.Arbitrary<string> {
  const truth = oneOf(theme.truths);
  return file(
    theme,
    text`puzzle "Twins" {
      ${theme.position}
      permanent "Law"
      solver ${oneOf(['Red', 'Red', 'Red', 'Red', 'Blue'])}
      ${oneIn(8, fc.constant('opponents default'))}
      start ${theme.phases[0]} phase
      stop after ${theme.phases[1]} phase
      goal (${truth})${oneIn(3, text` ${oneOf(['and', 'or', 'and not'])} (${truth})`)}
    `,
  );
}

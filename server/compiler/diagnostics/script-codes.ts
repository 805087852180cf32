/** Mistakes in setups, scenarios and puzzles. */
import type { CodeEntry } from './diagnostic.ts';

export const SETUP_CODES = {
  'two-controllers': {
    severity: 'error',
    summary: 'Two players control one section.',
    example: 'setup "Table" {\n  player Red { controls Limbo.A }\n  player Blue { controls Limbo.A }\n}',
  },
  'listed-twice': {
    severity: 'error',
    summary: 'A daemon or a lieutenant is in two places, or a list names someone twice.',
    example: 'setup "Table" {\n  player Red { daemons Baal }\n  player Blue { daemons Baal }\n}',
  },
  'no-handler': {
    severity: 'error',
    summary: 'A player has more hellhounds than legions in a place.',
    example: 'setup "Table" {\n  player Red { place hellhound with 2 dice at Limbo.A }\n}',
  },
  'impossible-place': {
    severity: 'error',
    summary: 'Something stands in the Pentagram, or a player controls what is no section.',
    example: 'setup "Table" {\n  player Red { controls Antehell }\n}',
  },
  'impossible-piece': {
    severity: 'error',
    summary: 'A `place` line describes a piece that cannot exist.',
    example: 'setup "Table" {\n  player Red { place 2 Sulla at Limbo.A }\n}',
  },
  'too-many-pieces': {
    severity: 'error',
    summary: 'A setup passes the limit on pieces.',
    example: 'setup "Table" {\n  player Red { place 1000000 legions at Limbo.A }\n}',
  },
  'player-count': {
    severity: 'error',
    summary: 'There are more than 6 players, or a deal has fewer than 2 or leaves a player out.',
    example: 'setup "Table" {\n  deal Red\n}',
  },
  'not-permanent': {
    severity: 'error',
    summary: 'A `permanent` line names a Hell card whose event happens once.',
    example: 'hell "Calm" {\n  event { }\n  phenomenon { }\n  place Limbo.A\n}\nsetup "Table" {\n  permanent "Calm"\n}',
  },
  'area-taken': {
    severity: 'error',
    summary: 'Two permanents share an area.',
    example:
      'hell "Boom" {\n  event permanent earth { modify income of sections by 1 }\n  phenomenon { }\n  place Limbo.A\n}\nhell "Glut" {\n  event permanent earth { modify income of sections by 1 }\n  phenomenon { }\n  place Limbo.A\n}\nsetup "Table" {\n  permanent "Boom", "Glut"\n}',
  },
  'not-in-play': {
    severity: 'error',
    summary: 'A line needs a daemon, a piece or a card that the position does not hold.',
    example: 'scenario "Trial" {\n  player Red { daemons Baal }\n  action phase { Moloch: atone }\n}',
  },
  'variant-clash': {
    severity: 'error',
    summary: 'Two variants in one game set a house rule differently.',
    example:
      'variant "Dear" {\n  house legion_cost 4\n}\nvariant "Cheap" {\n  house legion_cost 2\n}\nsetup "Table" {\n  variant "Dear", "Cheap"\n}',
  },
  'bad-house-rule': {
    severity: 'error',
    summary: 'A house rule is given the wrong kind of value.',
    example: 'setup "Table" {\n  house victory_needs_roll 1\n}',
  },
  'bad-lasting': {
    severity: 'error',
    summary: 'A `lasting` line does not fit the block that it puts in force.',
    example:
      'arcana "Boon" {\n  target spot: section\n  effect { until end of game { modify income of spot by 2 } }\n}\nsetup "Table" {\n  lasting "Boon"\n}',
  },
  'not-plain': {
    severity: 'error',
    summary: 'A setup or a move has a calculation where it must name a thing.',
    example: 'setup "Table" {\n  player Red { controls first(sections) }\n}',
  },
  'setup-cycle': {
    severity: 'error',
    summary: 'Setups start `from` one another in a ring, or in too long a chain.',
    example: 'setup "Hen" from "Egg" { }\nsetup "Egg" from "Hen" { }',
  },
} as const satisfies Record<string, CodeEntry>;

export const SCRIPT_CODES = {
  'misplaced-setup': {
    severity: 'error',
    summary: 'A setup line or the setup phase comes after play has begun, or there is no deal for that phase.',
    example: 'scenario "Trial" {\n  soul phase\n  player Red { souls 3 }\n}',
  },
  'bad-vary': {
    severity: 'error',
    summary: 'A `vary` line is one too many or has no proper values, or its name stands where they cannot.',
    example: 'scenario "Trial" {\n  vary n from 8 to 1\n  player Red { souls n }\n}',
  },
  'too-many-cases': {
    severity: 'error',
    summary: 'The `vary` lines of a scenario make more cases than the limit.',
    example: 'scenario "Trial" {\n  vary n from 1 to 1000\n  player Red { souls n }\n}',
  },
  'unused-vary': {
    severity: 'warning',
    summary: 'Nothing uses the name of a `vary` line.',
    example: 'scenario "Trial" {\n  vary n from 1 to 8\n  player Red { souls 3 }\n}',
  },
  'wrong-actor': {
    severity: 'error',
    summary: 'A daemon’s move is given to a player, or the other way round.',
    example: 'scenario "Trial" {\n  player Red { daemons Baal }\n  action phase { Red: atone }\n}',
  },
  'wrong-phase': {
    severity: 'warning',
    summary: 'A move stands in a phase where nobody is ever asked for it.',
    example: 'scenario "Trial" {\n  player Red { daemons Baal }\n  soul phase { Baal: atone }\n}',
  },
  'impossible-move': {
    severity: 'error',
    summary: 'A move line means nothing in any position. A move that is only illegal fails when it is run.',
    example: 'scenario "Trial" {\n  player Red { daemons Baal }\n  action phase { Baal: atone because A8 }\n}',
  },
  'bad-die': {
    severity: 'error',
    summary: 'A `dice` line has a face that no die in sight has.',
    example: 'scenario "Trial" {\n  combat phase { dice 6, 7 }\n}',
  },
  'seed-with-odds': {
    severity: 'error',
    summary: 'A scenario with a seed asks for `odds` or `mean`.',
    example: 'scenario "Trial" {\n  deal Red, Blue\n  seed 42\n  soul phase\n  show mean(Red.souls)\n}',
  },
  'chance-in-puzzle': {
    severity: 'error',
    summary: 'A puzzle has a seed, or its solution fixes dice or draws.',
    example:
      'puzzle "Riddle" {\n  player Red { daemons Baal }\n  solver Red\n  start action phase\n  stop after end phase\n  goal winner == Red\n  solution { action phase { dice 6, 6 } }\n}',
  },
  'bad-claim': {
    severity: 'error',
    summary: 'A puzzle’s `expect` or `show` speaks of neither `best` nor `unique`.',
    example:
      'puzzle "Riddle" {\n  player Red { daemons Baal }\n  solver Red\n  start action phase\n  stop after end phase\n  goal winner == Red\n  expect Red.souls == 0\n}',
  },
} as const satisfies Record<string, CodeEntry>;

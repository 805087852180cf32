/** Mistakes in cards and expressions. */
import type { CodeEntry } from './diagnostic.ts';

function spell(...lines: string[]): string {
  return `arcana "Hex" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

export const CARD_CODES = {
  'wrong-type': {
    severity: 'error',
    summary: 'A value is not of the type that its place needs.',
    example: spell('effect { give 1 soul to caster }'),
  },
  'name-out-of-scope': {
    severity: 'error',
    summary: 'A given name, such as `you` or `caster`, is used where it does not exist.',
    example: 'hell "Gift" {\n  event { give 1 soul to you }\n}\n',
  },
  'unknown-property': {
    severity: 'error',
    summary: 'What follows a dot is no property or counter of what stands before it.',
    example: spell('requires caster.starz >= 2', 'effect { draw 1 card }'),
  },
  'unknown-word': {
    severity: 'error',
    summary: 'A word is not among those that can stand there: the stats, events, types, functions and so on.',
    example: spell('effect {', '  until end of turn { modify atack of your legions by 1 }', '}'),
  },
  'unused-tag': {
    severity: 'warning',
    summary: 'A card asks for a tag that no daemon or lieutenant in sight has.',
    example: spell('requires "femal" in caster.tags', 'effect { draw 1 card }'),
  },
  'wrong-arguments': {
    severity: 'error',
    summary: 'A function or a `define` is given too many values, or too few.',
    example: spell('effect { give distance(Limbo.A) souls to you }'),
  },
  'bad-wording': {
    severity: 'error',
    summary: 'The braces in a `worded` block, or in the `text` of a `define`, hold no gap that can be filled in.',
    example: spell('effect { worded "Gain {1 + 1} souls." { give 2 souls to you } }'),
  },
  'chance-in-question': {
    severity: 'error',
    summary:
      'Dice, a random pick or the order of a shuffled deck stand in `requires`, `target`, `cost`, `where`, `modify`, `goal`, `expect` or `show`.',
    example: spell('requires d6 > 3', 'effect { draw 1 card }'),
  },
  'unused-target': {
    severity: 'warning',
    summary: 'A spell has a target that nothing uses.',
    example: spell('target foe: player', 'effect { draw 1 card }'),
  },
  'unused-name': {
    severity: 'warning',
    summary: 'A `let`, a `choose` or a parameter gives a name that nothing uses.',
    example: spell('effect {', '  let prize = 2d6', '  give 3 souls to you', '}'),
  },
  'self-comparison': {
    severity: 'warning',
    summary: 'A test compares a thing with itself.',
    example: spell('effect { destroy legions where any(lieutenants where it.place == it.place) }'),
  },
  'hidden-it': {
    severity: 'warning',
    summary: 'The `it` of an inner list hides that of the list around it, whose item is never read.',
    example: spell('effect { give 1 soul to highest(players, count(legions where it.owner == you)) }'),
  },
  'idle-effect': {
    severity: 'warning',
    summary: 'An effect can never act, such as more dice for a handler.',
    example: spell('effect {', '  until end of turn { modify dice of your lieutenants by 1 }', '}'),
  },
  'stale-text': {
    severity: 'warning',
    summary: 'The numbers in a card’s own `text` are not those of its code.',
    example: spell('effect { give 2 souls to you }', 'text "Gain 5 souls."'),
  },
  'foregone-test': {
    severity: 'warning',
    summary: 'The dice can never pass a test, or can never fail it.',
    example: spell('effect {', '  if d6 > 6 { draw 1 card }', '}'),
  },
  'no-holder': {
    severity: 'error',
    summary: 'A lasting effect stands where nothing says how long it lasts.',
    example: spell('effect { modify attack of your legions by 1 }'),
  },
  'no-moment': {
    severity: 'error',
    summary: 'A plain effect stands among lasting effects, where nothing says when it happens.',
    example: spell('effect {', '  attach to caster { give 1 soul to you }', '}'),
  },
  'impossible-effect': {
    severity: 'error',
    summary: 'A line is well formed, but the game has no way to do it there.',
    example: spell('effect { prevent }'),
  },
  'over-limit': {
    severity: 'error',
    summary: 'A number of dice, pieces or passes of a loop is past its limit.',
    example: spell('effect {', '  repeat 1000000000 { draw 1 card }', '}'),
  },
  'division-by-zero': {
    severity: 'warning',
    summary: 'A division is by zero every time.',
    example: spell('effect { give 6 / 0 souls to you }'),
  },
  'not-fixed': {
    severity: 'error',
    summary: 'A value that must be known while editing depends on the position.',
    example: 'hell "Quake" {\n  place first(sections)\n}\n',
  },
  'misplaced-odds': {
    severity: 'error',
    summary: '`odds` or `mean` is nested, mixed with a value of one outcome, or used outside `expect` and `show`.',
    example: 'scenario "Mixed" {\n  player Red { souls 1 }\n  soul phase\n  expect mean(Red.souls) == Red.souls\n}\n',
  },
} as const satisfies Record<string, CodeEntry>;

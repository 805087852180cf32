/** The lines that describe a position. */
import type { Cursor } from '../parser/cursor.ts';
import { block, forms, table, type Body } from '../parser/lines.ts';
import { CONSUME, GATE, OPTION, OR, RULE, seq, type Gate, type Part } from '../parser/parts.ts';
import { anyOrder, fields, flag, list, node, oneOf, orEmpty } from '../parser/shapes.ts';
import type { CounterLine, MoveValue, PlaceLine, PlayerLine, SetupLine } from '../syntax/index.ts';
import { bracketed, expression, ownerAndPlace, path } from './expressions.ts';
import { kind, name, number, optionalNumber, title, titles, word } from './words.ts';

const PIECE_STARTS = ['Ordinal', 'neutral', 'legions', 'hellhounds', 'lieutenants', 'units', 'pieces'] as const;

export const ordinal = RULE('Which', OPTION(CONSUME('Ordinal').map(({ image }) => parseInt(image, 10))));
const atDice: Gate = (cursor) =>
  cursor.sees('with', 'Number', 'dice') || (cursor.at('with', 'Name', 'dice') && cursor.atVariedNumber(2));
export const withDice = RULE('WithDice', OPTION(GATE(atDice, 'with', number, 'dice')));
export const pieceName = RULE('PieceName', OR(kind('keyword'), name('a piece (such as `legion`)')));

function atPiece(cursor: Cursor): boolean {
  if (PIECE_STARTS.some((start) => cursor.at(start))) return true;
  return cursor.at('Name', 'at') || cursor.at('Name', 'of') || cursor.at('Name', 'with', 'Number');
}

const piece = node(
  { kind: 'piece', ordinal, neutral: flag('neutral'), what: pieceName, dice: withDice },
  ownerAndPlace,
);
export const moveValue: Part<MoveValue> = RULE('Thing', OR(GATE(atPiece, piece), expression));

const valueList = node({ kind: 'valueList', items: bracketed('[', moveValue) });
const setupValue = RULE('Things', OR(GATE(['['], valueList), moveValue));

const daemonStates = anyOrder(
  {
    onEarth: seq('on', 'earth'),
    walkCard: seq('with', name('a card')),
    incapacitated: seq('incapacitated'),
    eliminated: seq('eliminated'),
    resting: seq('resting'),
  },
  { walkCard: 'onEarth' },
).map(({ onEarth = false, incapacitated = false, eliminated = false, resting = false, walkCard }) => {
  return { onEarth, incapacitated, eliminated, resting, walkCard };
});

const daemon = RULE('Daemon', node({ kind: 'daemonEntry', name: name('a daemon’s name') }, daemonStates));

const placeLine = forms<Body<PlaceLine>>('Placing', {
  'place 3 legions at Limbo.A': fields(
    { kind: 'place', count: optionalNumber, what: pieceName, dice: withDice },
    OR(fields({ onEarth: seq('on', 'earth') }), fields({ onEarth: false, at: seq('at', path) })),
    {
      extraPay: OPTION('with', 'extra', 'pay', number),
      aspect: OPTION('as', name('an aspect (such as `Mother`)')),
      steeredBy: OPTION('steered', 'by', name('a player')),
    },
  ),
});

const counterLine = forms<Body<CounterLine>>('Counter', {
  'counter curses 2 on Baal': { kind: 'setCounter', name: name(), amount: number, on: OPTION('on', setupValue) },
});

export const paths = RULE('Paths', list(path));

const playerLines = table<PlayerLine>('Player', 'in a player’s block', [
  placeLine,
  counterLine,
  forms<Body<PlayerLine>>('Holding', {
    'souls 7': { kind: 'souls', amount: number },
    'favours 1': { kind: 'favours', amount: number },
    'disfavours 1': { kind: 'disfavours', amount: number },
    'daemons Baal, Gomory on earth': { kind: 'daemons', daemons: list(daemon) },
    'controls Limbo.A, Limbo.B': { kind: 'controls', sections: paths },
    'won Limbo.A, Limbo.B': { kind: 'won', sections: paths },
    'invaded Limbo.A, Limbo.B': { kind: 'invaded', sections: paths },
    'hand "Smite", "Nay"': { kind: 'hand', cards: titles },
  }),
]);

const neutralLines = table<PlaceLine>('Neutral', 'in `neutral`', [placeLine]);
export const OWNER_TABLES = [playerLines, neutralLines];

const names = RULE('PlainNames', list(name()));
const deck = word('`arcana`, `hell` or `daemons`', (cursor) => cursor.at('Quoted'));
const atOrder: Gate = (cursor) => cursor.sees('shuffled', 'Name') || cursor.sees('bottom', 'Name');
const order = OPTION(GATE(atOrder, oneOf('shuffled', 'bottom'))).map((read) => read ?? 'top');

export const setupForms = [
  placeLine,
  counterLine,
  forms<Body<SetupLine>>('Position', {
    'player Red { }': { kind: 'player', name: title(), body: block(playerLines) },
    'neutral { }': { kind: 'neutral', body: block(neutralLines) },
    'turn 3': { kind: 'turn', value: number },
    'seed 42': { kind: 'seed', value: number },
    'house legion_cost 4': { kind: 'house', name: word('a house rule'), value: expression },
    'deal Red, Blue': { kind: 'deal', names },
    'track Baal, Moloch': { kind: 'track', names },
    'reserve Verin, Pytho': { kind: 'reserve', names },
    'permanent "The Long Famine"': { kind: 'permanent', names: titles },
    'variant "Short Game"': { kind: 'variant', names: titles },
    'deck arcana "Smite", "Nay"': { kind: 'deck', deck, order, names: titles },
    'discards arcana "Smite", "Nay"': { kind: 'discards', deck, names: titles },
    'box 1 Verin, Pytho': { kind: 'box', box: number, names },
    'kennel 2, 2, 3': { kind: 'kennel', dice: orEmpty(OR(seq('none').as(undefined), list(number))) },
    'lasting "Frenzy" part 1 for Red with spot: Limbo.A': {
      kind: 'lasting',
      card: title('part', 'for', 'with'),
      part: OPTION('part', number),
      for: OPTION('for', name('a player')),
      values: orEmpty(OPTION('with', list(fields({ name: word('a name'), value: seq(':', setupValue) })))),
    },
  }),
];

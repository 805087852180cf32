/** The lines of a script that start with `Name:`. */
import { variedKey } from '../lexer/varied-numbers.ts';
import type { Terminal, Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import { form, group, offerForms, starter, type Body, type Fields } from '../parser/lines.ts';
import { branch, CONSUME, GATE, MANY, OPTION, OR, RULE, seq, type Gate, type Part } from '../parser/parts.ts';
import { fields, list, node, oneOf, orEmpty } from '../parser/shapes.ts';
import type { BareMoveVerb, Move, MoveLine, Span, Troop } from '../syntax/index.ts';
import { path } from './expressions.ts';
import { moveValue, ordinal, paths, pieceName, withDice } from './setups.ts';
import { name, number, optionalNumber, title, titles, word } from './words.ts';

type MoveBody = Body<Move, Span & { kind: unknown }>;

function bare(verb: BareMoveVerb, ...words: Terminal[]): Part<MoveBody> {
  return seq(...words).map(() => ({ verb }));
}

/** A word in the place of a card's name. A card of that name would be followed by `on`. */
function only(verb: BareMoveVerb, word: Terminal): Part<MoveBody> {
  return GATE((cursor) => cursor.sees(word) && !cursor.at(word, 'on'), bare(verb, word));
}

const card = title('on', 'at', 'because');
const heldCard = RULE('HeldCard', fields({ ordinal, card }));
const withCard = seq('with', heldCard);
export const moveValues = RULE('ThingList', list(moveValue));
const targets = RULE('Targets', orEmpty(OPTION('on', moveValues)));
const counter = fields({ verb: 'counter' }, withCard, { targets });
const influence = { target: moveValue, bribe: RULE('Bribe', OPTION('bribing', number)) };

const one = OPTION(GATE(({ next }) => next.terminal === 'Number' && next.image === '1', CONSUME('Number')));
const oneLegionAt = fields({ one, place: seq('legion', 'at', path) }).map(({ place }) => place);
const legionOrUnit = OR(seq('legion').as(undefined), GATE(['AnyName'], pieceName));
const raised = fields({ one, unit: legionOrUnit }).map(({ unit }) => unit);

/** After a bare count, a name is the troop's only if `namesPiece` says so. */
function troop(rule: string, namesPiece: Gate): Part<Troop> {
  const isAfterCount: Gate = ({ previous, variedNumbers }) =>
    previous.terminal === 'Number' ||
    (previous.role !== 'keyword' && variedNumbers.get(previous)?.has(variedKey(previous)) === true);
  const atName: Gate = (cursor) => !isAfterCount(cursor) || cursor.at('Kind') || namesPiece(cursor);
  const what = OPTION(GATE(atName, pieceName));
  return RULE(rule, node({ kind: 'troop', count: optionalNumber, ordinal, what, dice: withDice }));
}

const atPlace: Gate = (cursor) => cursor.at('Name', '.') || cursor.at('Name', '->');
const marcher = troop('Marcher', (cursor) => cursor.at('Name') && !atPlace(cursor));
const fugitive = troop('Fugitive', (cursor) => cursor.at('Name') && !cursor.at('from'));
const atFugitives: Gate = (cursor) => !cursor.sees('from') || cursor.at('from', ',') || cursor.at('from', 'from');
const fugitives = orEmpty(OPTION(GATE(atFugitives, list(fugitive))));

const load = RULE('Cargo', list(troop('Load', (cursor) => cursor.at('handler'))));
const cargo = (word: 'drop' | 'take'): Part<Troop[]> => MANY(word, load).map((each) => each.flat());
const loads = RULE('DropsAndTakes', fields({ drop: cargo('drop'), take: cargo('take'), more: cargo('drop') }));
const dropsAndTakes = loads.map(({ drop, take, more }) => ({ drop: [...drop, ...more], take }));

const routeStop = RULE('Stop', node({ kind: 'routeStop', place: path }, dropsAndTakes));
const hops = RULE('Hops', seq('->', list(routeStop, '->')));

const MOVES = Object.entries<Part<MoveBody> | Fields<MoveBody>>({
  'pass with "Smite"': branch(fields({ verb: 'pass' }, withCard), bare('passForGood', 'for', 'good')),
  'walk with "Smite"': fields({ verb: 'walk' }, withCard),
  'cast "Smite" on Limbo.A': OR(
    only('castFirst', 'first'),
    only('castSecond', 'second'),
    fields({ verb: 'cast' }, heldCard, { targets }),
  ),
  'counter with "Nay"': counter,
  'react with "Nay"': counter,
  'use "Uncork"': { verb: 'use', ordinal, action: card, targets },
  'conspire playing "Tribute"': { verb: 'conspire', card: OPTION('playing', card) },
  'play "Tribute"': OR(only('playNothing', 'nothing'), fields({ verb: 'play', card })),
  'discard "Smite"': fields({ verb: 'discard' }, heldCard),
  'march 2 legions Limbo.A -> Limbo.B': {
    verb: 'march',
    who: OPTION(GATE((cursor) => !atPlace(cursor), marcher)),
    with: orEmpty(OPTION('with', list(marcher))),
    route: fields({ origin: routeStop, hops }).map(({ origin, hops }) => [origin, ...hops]),
  },
  // A `continue` that drops or takes may stay where it is.
  'continue take 1 -> Limbo.C': OR(
    GATE(
      (cursor) => cursor.sees('drop') || cursor.sees('take'),
      fields({ verb: 'continue' }, dropsAndTakes, { route: orEmpty(OPTION(hops)) }),
    ),
    hops.map((route): MoveBody => ({ verb: 'continue', drop: [], take: [], route })),
  ),
  'halt drop 1': { verb: 'halt', drop: cargo('drop') },
  'disband legion of Blue at Limbo.C bribing 2': { verb: 'disband', ...influence },
  'convert legion of Blue at Limbo.C bribing 2': { verb: 'convert', ...influence },
  'neutralize legion of Blue at Limbo.C bribing 2': { verb: 'neutralize', ...influence },
  'join battle at Limbo.A': { verb: 'join', place: seq('battle', 'at', path), cards: orEmpty(OPTION('with', titles)) },
  'court Lilith via Limbo.A, Limbo.B': OR(
    only('courtNobody', 'nobody'),
    fields({ verb: 'court', via: seq('Lilith', orEmpty(OPTION('via', paths))) }),
  ),
  'steer Lilith to Limbo.A': { verb: 'steer', place: seq('Lilith', 'to', path) },
  'raise legion at Limbo.A': { verb: 'raise', unit: raised, place: seq('at', path) },
  'place legion at Limbo.A': { verb: 'place', place: oneLegionAt },
  'stay at Limbo.A': { verb: 'stay', place: seq('at', path) },
  'escape to Limbo.A': { verb: 'escape', place: seq('to', path) },
  'petition Limbo.A': { verb: 'petition', place: path },
  'recruit with "Smite" at Limbo.A': fields({ verb: 'recruit' }, withCard, { place: seq('at', path) }),
  'pay Sulla 3': { verb: 'pay', lieutenant: name('a lieutenant'), amount: number },
  'flee 2 legions from Limbo.A': { verb: 'flee', who: fugitives, place: seq('from', path) },
  'choose Limbo.A': { verb: 'choose', values: moveValues },
  'redeem 1 disfavour': { verb: 'redeem', amount: seq(number, 'disfavours') },
  'swap Baal': { verb: 'swap', daemon: name('a daemon') },
  'leave legion at Limbo.A unpaid': { verb: 'leave', target: seq(moveValue, 'unpaid') },
  'target legion of Blue': OR(
    GATE(['in'], bare('targetInTurn', 'in', 'turn')),
    fields({ verb: 'target', target: moveValue }),
  ),
  'side with Red': { verb: 'side', faction: seq('with', OR(GATE(['neutral'], 'neutral').as(undefined), path)) },
  'do evil deeds': bare('doEvilDeeds', 'evil', 'deeds'),
  'buy card': bare('buyCard', 'card'),
  'hire deserter': bare('hireDeserter', 'deserter'),
  'refuse deserter': bare('refuseDeserter', 'deserter'),
  'keep daemons': bare('keepDaemons', 'daemons'),
  'send nobody': bare('sendNobody', 'nobody'),
  'hold spells': bare('holdSpells', 'spells'),
  atone: bare('atone'),
  tame: { verb: 'tame', tamer: OPTION('with', moveValue) },
  accept: bare('accept'),
  decline: bare('decline'),
  finish: bare('finish'),
  allow: bare('allow'),
}).map(([example, rest]) => form<MoveBody>(example, rest));

const isVerb = starter(MOVES);

const move = group('Move', () => MOVES).rule.around((cursor, read): MoveBody => {
  offerForms(cursor, MOVES);
  if (isVerb(cursor.next)) return read();
  const verbs = cursor.problems.full ? [] : MOVES.map(({ keyword }) => keyword);
  const meant = cursor.asMeant(verbs, read);
  if (meant) return meant;
  if (cursor.atLineEnd()) cursor.failExpecting('a move');
  else cursor.fail(messages.unknownMove(cursor.next, verbs.sort()));
  cursor.gap();
  return { verb: 'missing' };
});

/** `Name:`, or a plain name and a verb, where the colon was forgotten. */
export function startsMove(actor: Token, second: Token): boolean {
  const startsVerb = isVerb(second) || second.terminal === 'try' || second.terminal === 'cannot';
  return second.terminal === ':' || (actor.terminal === 'PlainWord' && startsVerb);
}

const colon = CONSUME(':', 'keyword', (cursor) => void cursor.fail(messages.missingColon(cursor.line.first)));

export const moveLine: Part<Body<MoveLine>> = RULE(
  'MoveLine',
  fields({
    kind: 'moveLine',
    actor: seq(name('a player or a daemon'), colon),
    mode: OPTION(oneOf('try', 'always', 'cannot')).map((mode) => mode ?? 'do'),
    move: node({ kind: 'scriptMove' }, move),
    because: OPTION('because', word('a rule (such as `A3`)')),
  }),
);

/** A move as the line of a script that reads back as that move. */
import { quote, writeName } from '../../grammar/quoting.ts';
import { NEUTRAL } from '../engine/index.ts';
import type { Choice, DaemonDef, Decision, Hop, Move, Seat, Squad, State, Table } from '../engine/index.ts';
import { capital, inNumber, nth, words } from '../text/english.ts';
import { writeChoice, writeChoices, writePlace, writePlayer, writeSquad } from './spelling.ts';

const BARE_MOVES = {
  keep: 'keep daemons',
  hire: 'hire deserter',
  refuse: 'refuse deserter',
  buy: 'buy card',
  finish: 'finish',
  rest: 'pass for good',
  atone: 'atone',
  do: 'do evil deeds',
  halt: 'halt',
  allow: 'allow',
  send: 'send nobody',
  hold: 'hold spells',
  accept: 'accept',
  decline: 'decline',
} as const;

function squadsAfter(keyword: string, squads: readonly Squad[]): string {
  return squads.length === 0 ? '' : words(keyword, squads.map(writeSquad).join(', '));
}

function cargo({ drop, take }: Pick<Hop, 'drop' | 'take'>): string {
  return words(squadsAfter('drop', drop), squadsAfter('take', take));
}

/** Without its actor: "march 1 legion Limbo.A -> Limbo.B". */
export function writeBareMove(table: Table, move: Move): string {
  const name = (choice: Choice): string => writeChoice(table, choice);
  const after = (keyword: string, choices: readonly Choice[]): string =>
    choices.length === 0 ? '' : `${keyword} ${writeChoices(table, choices)}`;
  const hops = (route: readonly Hop[]): string[] =>
    route.map((hop) => words('->', writePlace(table, hop.to), cargo(hop)));
  const copy = 'skip' in move && move.skip !== undefined && nth(move.skip + 1);
  switch (move.verb) {
    case 'tame':
      return words('tame', move.tamer && `with ${name(move.tamer)}`);
    case 'swap':
      return `swap ${name(move.daemon)}`;
    case 'place':
      return `place legion at ${name(move.at)}`;
    case 'raise':
      return `raise ${move.unit ? name(move.unit) : 'legion'} at ${name(move.at)}`;
    case 'discard':
      return words('discard', copy, name(move.card));
    case 'leave':
      return `leave ${name(move.piece)} unpaid`;
    case 'recruit':
      return words('recruit with', copy, name(move.card), 'at', name(move.at));
    case 'pay':
      return `pay ${name(move.lieutenant)} ${move.souls}`;
    case 'pass':
    case 'walk':
      return words(move.verb, 'with', copy, name(move.card));
    case 'cast':
      return words('cast', copy, name(move.card), after('on', move.targets));
    case 'counter':
      return words(move.card.reactsTo ? 'react' : 'counter', 'with', copy, name(move.card), after('on', move.targets));
    case 'use':
      return words('use', copy, quote(capital(move.action)), after('on', move.targets));
    case 'conspire':
      return words('conspire', move.playing && `playing ${name(move.playing)}`);
    case 'play':
      return `play ${move.card ? name(move.card) : 'nothing'}`;
    case 'march':
      return words(
        'march',
        writeSquad(move.squad),
        squadsAfter('with', move.escort),
        name(move.from),
        ...hops(move.route),
      );
    case 'continue':
      return words('continue', cargo(move), ...hops(move.route));
    case 'disband':
    case 'convert':
    case 'neutralize':
      return words(move.verb, name(move.target), move.bribe > 0 && `bribing ${move.bribe}`);
    case 'flee':
      return words('flee', squadsAfter('', move.squads), 'from', name(move.from));
    case 'stay':
      return `stay at ${name(move.at)}`;
    case 'escape':
      return `escape to ${name(move.to)}`;
    case 'court':
      return move.daemon ? words('court Lilith', after('via', move.via)) : 'court nobody';
    case 'steer':
      return `steer Lilith to ${name(move.to)}`;
    case 'side':
      return `side with ${move.faction ?? writePlayer(table, move.owner ?? NEUTRAL)}`;
    case 'join':
      return words('join battle at', name(move.at), after('with', move.cards));
    case 'lead':
      return move.first ? 'cast first' : 'cast second';
    case 'target':
      return `target ${move.target === null ? 'in turn' : name(move.target)}`;
    case 'petition':
      return `petition ${name(move.section)}`;
    case 'redeem':
      return `redeem ${move.count} ${inNumber(move.count, 'disfavour')}`;
    case 'choose':
      return `choose ${name(move.choice)}`;
    default:
      return BARE_MOVES[move.verb];
  }
}

/** The daemon or the player whose name starts the move's line. */
export function moverOf(decision: Decision, move: Move): DaemonDef | Seat {
  if (move.verb !== 'swap' && 'daemon' in move && move.daemon !== null) return move.daemon;
  return 'daemon' in decision ? decision.daemon : decision.seat;
}

export function actorOf(table: Table, decision: Decision, move: Move): string {
  const mover = moverOf(decision, move);
  return typeof mover === 'number' ? writePlayer(table, mover) : writeName(mover.name);
}

export function writeMove({ table }: Pick<State, 'table'>, decision: Decision, move: Move): string {
  return `${actorOf(table, decision, move)}: ${writeBareMove(table, move)}`;
}

/** Why a move is illegal, as a message with the rule and a hint. */
import type { Message } from '../../compiler/diagnostics/diagnostic.ts';
import { describePiece, isList, isQuery, SLOT } from '../../engine/index.ts';
import type { Choice, Decision, Move, Refusal, State, Table, Value } from '../../engine/index.ts';
import { capital, counted, listed, withArticle } from '../../text/english.ts';
import { moverOf, writeBareMove } from '../../source/moves.ts';
import { isLieutenant, kindName, placeName, playerName, valueInWords } from '../../source/names.ts';
import { REFUSAL_WORDS, type Facts } from './refusal-words.ts';

const OPTIONS_SHOWN: number = 12;

function aboutInWords(table: Table, about: Value | Choice | undefined): string {
  if (about === undefined) return '';
  if (isQuery(about) || !isList(about)) return valueInWords(table, about);
  const names = [...new Set(about.map((option) => valueInWords(table, option)))];
  const rest = names.length > OPTIONS_SHOWN ? [`${names.length - OPTIONS_SHOWN} more`] : [];
  return listed([...names.slice(0, OPTIONS_SHOWN), ...rest], 'and');
}

function cardOf(table: Table, decision: Decision, move: Move): string {
  if (decision.kind === 'aim') return valueInWords(table, decision.casting.locals[SLOT.card] ?? null);
  if (move.verb === 'use') return `“${capital(move.action)}”`;
  const card = 'card' in move ? move.card : move.verb === 'conspire' ? move.playing : null;
  return card?.name ?? 'the card';
}

function marcherOf(decision: Decision, move: Move): Pick<Facts, 'marcher' | 'isUnit'> {
  const who =
    move.verb === 'march' ? move.squad.who : decision.kind === 'route' && describePiece([], decision.journey.leader);
  if (!who) return { marcher: 'The piece', isUnit: false };
  const isUnit = !isLieutenant(who);
  return { marcher: isUnit ? capital(withArticle(kindName(who))) : kindName(who), isUnit };
}

function moverName(table: Table, decision: Decision, move: Move): string {
  const mover = moverOf(decision, move);
  return typeof mover === 'number' ? playerName(table, mover) : mover.name;
}

function factsOf(table: Table, decision: Decision, move: Move, { about, by, have, need, protector }: Refusal): Facts {
  return {
    player: playerName(table, decision.seat),
    mover: moverName(table, decision, move),
    about: aboutInWords(table, about),
    card: cardOf(table, decision, move),
    ...marcherOf(decision, move),
    by,
    have,
    need,
    protector,
  };
}

/** One sentence, which ends with its rule. */
export function refusalInWords(
  { table }: Pick<State, 'table'>,
  decision: Decision,
  move: Move,
  refusal: Refusal,
): string {
  const [sentence] = REFUSAL_WORDS[refusal.reason](factsOf(table, decision, move, refusal));
  const { rule, also } = refusal;
  const rules = rule === null ? '' : also === undefined ? ` (rule ${rule})` : ` (rules ${rule} and ${also})`;
  return `${capital(sentence)}${rules}.`;
}

/** What follows "cannot". */
function attempt(table: Table, move: Move): string {
  if (move.verb !== 'march') return writeBareMove(table, move);
  const { count, who } = move.squad;
  const noun = kindName(who);
  const pieces = isLieutenant(who) ? noun : count === 1 ? `this ${noun}` : `these ${counted(count, noun)}`;
  return `march ${pieces} to ${placeName(table, move.route.at(-1)?.to ?? move.from)}`;
}

export function illegalMove(
  state: Pick<State, 'table'>,
  decision: Decision,
  move: Move,
  refusals: readonly Refusal[],
): Message {
  const { table } = state;
  const [first] = refusals;
  return {
    title: `${moverName(table, decision, move)} cannot ${attempt(table, move)}`,
    explanation: [...new Set(refusals.map((refusal) => refusalInWords(state, decision, move, refusal)))].join(' '),
    hint: first && REFUSAL_WORDS[first.reason](factsOf(table, decision, move, first))[1],
  };
}

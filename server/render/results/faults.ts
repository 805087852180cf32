/** Why a script stopped: an illegal move, something left over, or an error in play. */
import type { Fault } from '../../analysis/scenario/faults.ts';
import type { Diagnostic, Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { MoveLine } from '../../compiler/scripts/model.ts';
import { sameValue, type Refusal, type State, type Verb } from '../../engine/index.ts';
import { writeBareMove } from '../../source/moves.ts';
import { phaseName, playerName, valueInWords } from '../../source/names.ts';
import { agree, counted, listed } from '../../text/english.ts';
import { playErrorDiagnostic, type Locate } from '../play/play-errors.ts';
import { illegalMove } from '../play/refusals.ts';

type FaultOf<Kind extends Fault['kind']> = Fault & { readonly kind: Kind };

const OPTIONS_SHOWN: number = 12;

/** When a player is asked for a move that is not always on offer. */
const OCCASIONS: Partial<Record<Verb, string>> = {
  discard: 'A player discards only with more cards than the hand limit (rule H4).',
  leave: 'Pieces go unpaid only when souls run short (rule O3).',
  hire: 'A deserter is offered only when another player leaves a piece unpaid (rule O4).',
  counter: 'A Counter or a reaction needs something to answer (rule A6).',
  flee: 'Pieces may flee once, as enemies come into their place (rule F1).',
  join: 'A daemon can join only a battle that its player fights in (rule C3).',
  court: 'Lilith is courted only while she is in play (rule M6).',
  choose: 'No card asked this player to choose.',
  accept: 'No card made this player an offer.',
};

function actorName({ table }: State, { actor }: MoveLine): string {
  return typeof actor === 'number' ? playerName(table, actor) : actor.name;
}

function gameOver({ winner, table }: State): string | null {
  return winner === null ? null : `${playerName(table, winner)} had won, and nothing is played after that.`;
}

function whyUnused({ line, earlier, state }: FaultOf<'unused-move'>): string {
  const name = actorName(state, line);
  const { actor, move } = line;
  const daemon = state.track.find(({ def }) => sameValue(def, actor));
  if (typeof actor !== 'number' && daemon === undefined) return `${name} is out of the game.`;
  if (daemon?.incapacitated && earlier === null) return `${name} is incapacitated, and can do nothing.`;
  const occasion = OCCASIONS[move.verb];
  if (occasion) return occasion;
  if (state.phase !== 'action' || daemon === undefined || earlier === null) return '';
  if (move.verb === 'march' && earlier.move.verb === 'march')
    return `${name} has one move for each Skull, and they were used up (rule A3).`;
  return `A daemon has one action a turn, and ${name} had taken it already.`;
}

function unusedMove(fault: FaultOf<'unused-move'>): Message {
  const { line, earlier, state } = fault;
  const name = actorName(state, line);
  const ended = `The ${phaseName(state.phase ?? 'action')} ended, and no decision had taken this line.`;
  return {
    title: `${name} never gets the chance to ${writeBareMove(state.table, line.move)}`,
    explanation: gameOver(state) ?? `${ended} ${whyUnused(fault)}`.trim(),
    related: earlier ? [{ location: earlier.location, message: `The last move of ${name}` }] : [],
    hint:
      line.mode === 'cannot'
        ? '`cannot` passes only if the actor is asked. Move the line above the move that ends the decision.'
        : 'remove the line, or write `try` before the move if it is needed only in some outcomes.',
  };
}

function leftOver(state: State, noun: string, left: readonly string[], used: number): Message {
  const phase = phaseName(state.phase ?? 'action');
  const usedUp = used === 0 ? 'none of this line' : `only the first ${used === 1 ? 'one' : used} of this line`;
  return {
    title: `${counted(left.length, noun)} ${agree(left.length !== 1, 'be')} left over: ${left.join(', ')}`,
    explanation: gameOver(state) ?? `The ${phase} used ${usedUp}.`,
    hint: `remove what is left over, or check that the move or the card that should ${noun === 'die' ? 'roll' : 'draw'} comes about.`,
  };
}

/** As `because` would give it. */
function reasonsOf(refusals: readonly Refusal[]): string[] {
  const spoken = ['cost', 'requires', 'target', 'forbid'];
  return [...new Set(refusals.flatMap(({ rule, reason }) => (spoken.includes(reason) ? reason : (rule ?? []))))];
}

function messageOf(fault: Exclude<Fault, { kind: 'play-error' }>): Message {
  const { state } = fault;
  const { table } = state;
  switch (fault.kind) {
    case 'illegal-move':
      return illegalMove(state, fault.decision, fault.move, fault.refusals);
    case 'legal-move':
      return {
        title: `${actorName(state, fault.line)} can ${writeBareMove(table, fault.move)}`,
        explanation: 'The line says `cannot`, but no rule and no card forbids the move here.',
        hint: 'remove `cannot`, or change the position so that the move is illegal.',
      };
    case 'wrong-reason': {
      const [reason] = reasonsOf(fault.refusals);
      return {
        title: `The move is illegal, but not because of ${fault.line.because}`,
        explanation: illegalMove(state, fault.decision, fault.move, fault.refusals).explanation,
        hint:
          reason === undefined ? 'leave out `because`.' : `write \`because ${reason}\`, or take that obstacle away.`,
      };
    }
    case 'unused-move':
      return unusedMove(fault);
    case 'unused-die':
      return leftOver(state, 'die', fault.line.faces.slice(fault.used).map(String), fault.used);
    case 'unused-draw':
      return leftOver(
        state,
        'draw',
        fault.line.picks.slice(fault.used).map((pick) => valueInWords(table, pick)),
        fault.used,
      );
    case 'impossible-die':
      return {
        title: `A d${fault.sides} cannot show ${fault.face}`,
        hint: 'check the order of the dice. They are used in the order that they are rolled.',
      };
    case 'impossible-draw': {
      const names = [...new Set(fault.options.map((option) => valueInWords(table, option)))];
      const rest = names.length > OPTIONS_SHOWN ? [`${names.length - OPTIONS_SHOWN} more`] : [];
      return {
        title: `${valueInWords(table, fault.wanted)} cannot be drawn here`,
        explanation: `The draw is among ${listed([...names.slice(0, OPTIONS_SHOWN), ...rest], 'and')}.`,
        hint: 'check the order of the draws. They are used in the order that they are made.',
      };
    }
    case 'endless-play':
      return {
        title: fault.origin
          ? `${fault.origin.card} never stops`
          : `The ${phaseName(state.phase ?? 'action')} never ends`,
        explanation: 'However the dice fall from here, play keeps coming back to the same positions.',
        hint: fault.origin
          ? 'give the trigger a condition that ends it.'
          : 'look for a battle in which neither side can destroy the other.',
      };
  }
}

/** `fallback` is the place of a fault that no line of the script has: the statement that was being played. */
export function faultDiagnostic(fault: Fault, fallback: Location, locate: Locate = () => null): Diagnostic {
  if (fault.kind === 'play-error') return playErrorDiagnostic(fault.error, fallback, locate);
  if (fault.kind !== 'endless-play')
    return { ...fault.line.location, code: fault.kind, severity: 'error', ...messageOf(fault) };
  const card = fault.origin && locate(fault.origin);
  const related = card ? [{ location: fallback, message: 'It is played here' }] : [];
  return { ...(card ?? fallback), code: 'endless-loop', severity: 'error', ...messageOf(fault), related };
}

/** Legal moves as the board offers them: what to click, and which differ only in an amount. */
import { hasChampion } from '../../analysis/expert/battles.ts';
import { FIGHT_ON } from '../../analysis/timeline/fighting-on.ts';
import { keyOf } from '../../analysis/timeline/move-keys.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { daemonOf, highestSwayingFace, isA, isQuery, sameValue, SIDES, subjectOf } from '../../engine/index.ts';
import type { Choice, Decision, Move, Piece, Place, Squad, State } from '../../engine/index.ts';
import { writeBareMove } from '../../source/moves.ts';
import { capital } from '../../text/english.ts';
import { withArrows } from './log.ts';
import { cardView } from './position.ts';
import { tokenKey } from './tokens.ts';
import type { Amount, MoveView } from './views.ts';

function whereIs(choice: Choice | undefined, { pieces }: State): Place[] {
  if (choice === undefined) return [];
  if (isQuery(choice) && choice.place !== null) return [choice.place];
  const named = isQuery(choice) ? choice.kind : choice;
  if (isA('place', named)) return [named];
  return isA('lieutenant', named) ? pieces.filter((piece) => sameValue(piece, named)).map(({ place }) => place) : [];
}

/** The places that a player would point at to make the move. Doing nothing has none. */
function clicksOf(move: Move, state: State): Place[] {
  if (move.verb === 'stay') return [];
  if ('route' in move) return [...('from' in move ? [move.from] : []), ...move.route.map(({ to }) => to)];
  if ('at' in move) return [move.at];
  if ('to' in move) return [move.to];
  if ('from' in move) return [move.from];
  if ('section' in move) return [move.section];
  if ('targets' in move) return whereIs(move.targets[0], state);
  if ('target' in move) return whereIs(move.target, state);
  if ('choice' in move) return whereIs(move.choice, state);
  return 'piece' in move ? whereIs(move.piece, state) : [];
}

function pieceOf(state: State, decision: Decision, move: Move): Pick<Piece, 'owner' | 'kind' | 'def'> | null {
  if (move.verb === 'march') {
    const { kind } = move.squad.who;
    return { owner: decision.seat, kind: 'legion', def: typeof kind === 'string' ? null : kind };
  }
  const subject = subjectOf(state, decision, move);
  return isA('piece', subject) ? subject : null;
}

/** Null unless they are all plain legions. */
function legionsIn([squad, other]: readonly Squad[]): number | null {
  if (squad === undefined) return 0;
  return other === undefined && squad.who.kind === 'legion' && squad.who.skip === 0 ? squad.count : null;
}

function swayInWords(face: number): string {
  if (face < 1) return 'No die can succeed.';
  return face >= SIDES ? 'Any die succeeds.' : `Each die must show ${face} or less.`;
}

function amountOf(state: State, decision: Decision, move: Move): Amount | undefined {
  const amount = (noun: string, value: number | null, rest: object, more: Partial<Amount> = {}): Amount | undefined =>
    value === null ? undefined : { family: keyOf({ ...move, ...rest }), noun, value, ...more };
  if ('bribe' in move) {
    const [daemon, target] = [daemonOf(decision, move), subjectOf(state, decision, move)];
    const note = daemon && isA('piece', target) && swayInWords(highestSwayingFace(state, daemon, target, move.bribe));
    return amount('Bribe, in souls', move.bribe, { bribe: 0 }, note ? { note } : {});
  }
  if (move.verb === 'march')
    return amount('Legions to carry', legionsIn(move.escort), { escort: [] }, { startsHigh: true });
  if (move.verb === 'continue') {
    const [drop, take] = [legionsIn(move.drop), legionsIn(move.take)];
    const change = drop === null || take === null ? null : take - drop;
    return amount('Legions to take up, or to drop', change, { drop: [], take: [] });
  }
  if (move.verb === 'redeem') return amount('Disfavours', move.count, { count: 0 }, { startsHigh: true });
  if (move.verb === 'choose' && typeof move.choice === 'number') return amount('Number', move.choice, { choice: 0 });
  const last = 'targets' in move ? move.targets.at(-1) : undefined;
  if (!('targets' in move) || typeof last !== 'number') return undefined;
  return amount('Number', last, { targets: move.targets.slice(0, -1) });
}

export function labelOf(state: State, decision: Decision, move: Move): string {
  if (decision.kind === 'escape' && move.verb === 'escape' && move.to === decision.party[0]?.place)
    return `Take the failed roll, and ${decision.doomed ? 'be destroyed' : 'stay'}`;
  if (move.verb === 'send' && hasChampion(state, decision.seat)) return 'Send nobody else';
  const written = withArrows(writeBareMove(state.table, move));
  const actor = 'daemon' in decision ? null : daemonOf(decision, move);
  return actor ? `${actor.name}: ${written}` : capital(written);
}

export function groupOf({ table }: State, move: Move): string {
  const words = capital(writeBareMove(table, move));
  const [verb = ''] = words.split(' ');
  if (move.verb === 'rest') return words;
  if (move.verb === 'pass') return 'Pass with a card';
  if (move.verb === 'use') return `${verb} "${capital(move.action)}"`;
  return 'card' in move && 'targets' in move ? `${verb} "${move.card.name}"` : verb;
}

export function moveViews(decision: Decision, moves: readonly Move[], state: State, file: CompiledFile): MoveView[] {
  const helps = new Map<string, string>();
  return moves.map((move): MoveView => {
    const card = 'card' in move ? move.card : null;
    if (card && !helps.has(card.key)) helps.set(card.key, cardView(card, file).text);
    const piece = pieceOf(state, decision, move);
    return {
      key: keyOf(move),
      label: labelOf(state, decision, move),
      group: groupOf(state, move),
      clicks: clicksOf(move, state).map(({ index }) => index),
      help: helps.get(card?.key ?? '') ?? '',
      piece: piece ? tokenKey(piece) : undefined,
      amount: amountOf(state, decision, move),
    };
  });
}

export const FIGHTING_ON: MoveView = {
  key: FIGHT_ON,
  label: 'Fight to the end',
  group: 'Fight to the end',
  clicks: [],
  help: 'For the rest of this battle, stay, and take targets in turn.',
};

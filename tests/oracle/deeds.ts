/** The solver's moves as `unique` counts them, by "Which moves are the same" in docs/puzzles.md. */
import { defaultMove, discardedBy, holderOf, marksOn, optionNamed, optionsOf, playedBy } from './engine.ts';
import { everyMove } from './moves.ts';

/** What later decisions may still add to. */
export interface Unfinished {
  /** Once for each legion in it. */
  marches: { from: string; to: string }[];
  cast: string | null;
  /** Extra pay is one move in a phase, however much it comes to. */
  paid: string[];
}

export const NOTHING_UNFINISHED: Unfinished = { marches: [], cast: null, paid: [] };

/** The same in each compilation of a case. */
function wordsFor(value): string {
  if (Array.isArray(value)) return value.map(wordsFor).join(' ');
  if (value?.type === 'lasting') return `${value.origin.card}:${value.origin.line}`;
  return String(value?.key ?? value?.index ?? value?.seat ?? value?.depth ?? value ?? '-');
}

function targetName(state, decision, choice): string {
  const isNumbered = decision.kind === 'target' && typeof choice === 'number';
  const thing = isNumbered ? optionsOf(state, decision)[choice - 1] : optionNamed(state, decision, choice);
  return thingName(state, thing ?? choice);
}

function thingName(state, thing): string {
  if (thing?.type !== 'piece' && thing?.type !== 'card') return wordsFor(thing).toLowerCase();
  const { kind, def, owner, place, dice } = thing;
  const looks = thing.type === 'piece' ? [kind, def, owner, place, dice] : [def, holderOf(state, thing)];
  const marks = marksOn(state, thing).map((mark) => wordsFor(mark));
  return `${wordsFor(looks)}(${marks.sort()})`;
}

function nameOf(state, decision, move): string {
  if (move.verb === 'discard') return `discard ${thingName(state, discardedBy(state, decision, move))}`;
  const target = move.verb === 'choose' ? move.choice : (move.target ?? move.piece);
  const { card, action, lieutenant, section, from, at, to, first, faction, owner } = move;
  const played = move.verb !== 'play' && card ? thingName(state, playedBy(state, decision, move)) : card;
  const parts = wordsFor([played, action, lieutenant, section, from, at, to, first, faction, owner]);
  const isNobody = move.verb === 'court' && move.daemon === null;
  return `${move.verb} ${isNobody ? 'nobody' : parts} ${target === undefined ? '' : targetName(state, decision, target)}`;
}

/** Decisions that have no "do nothing", so that their default is a move like any other. */
const COMPELLING = new Set(['choose', 'aim', 'reorder', 'discard', 'unpaid', 'steer', 'side']);

export function noted(open: Unfinished, state, decision, move): [Unfinished, made: string[]] {
  const name = nameOf(state, decision, move);
  if (decision.kind === 'aim' && open.cast !== null) return [{ ...open, cast: `${open.cast} ${name}` }, []];
  if (COMPELLING.has(decision.kind)) {
    const isDilemma =
      !decision.idle && everyMove(state, decision).some((other) => nameOf(state, decision, other) !== name);
    return [open, isDilemma ? [name] : []];
  }
  if (name === nameOf(state, decision, defaultMove(state, decision))) return [open, []];
  if ('targets' in move) return [{ ...open, cast: name }, []];
  if (move.verb === 'pay') return [{ ...open, paid: [...new Set([...open.paid, name])].sort() }, []];
  if (!('route' in move)) return [open, Array(move.count ?? 1).fill(name)];
  if (move.route.length === 0) return [open, []];
  const begun = move.verb === 'march' ? Array(move.squad.count).fill({ from: wordsFor(move.from) }) : open.marches;
  return [{ ...open, marches: begun.map(({ from }) => ({ from, to: wordsFor(move.route.at(-1).to) })) }, []];
}

/** Completes what cannot go on once a decision of this kind, or the end of a phase, has come. */
export function finished(open: Unfinished, next: string | undefined): [Unfinished, made: string[]] {
  const [castEnds, marchEnds] = [next !== 'aim', next === 'phase' || next === 'action' || next === 'march'];
  const made = [
    ...(castEnds && open.cast !== null ? [open.cast] : []),
    ...(marchEnds ? open.marches.map(({ from, to }) => `march ${from} ${to}`) : []),
    ...(next === 'phase' ? open.paid : []),
  ];
  if (made.length === 0) return [open, made];
  const [cast, marches] = [castEnds ? null : open.cast, marchEnds ? [] : open.marches];
  return [{ cast, marches, paid: next === 'phase' ? [] : open.paid }, made];
}

/** A move as text that outlasts an edit to the file, as its place in a list would not. */
import Fraction from 'fraction.js';
import { CIRCLES, isLegal, PENTAGRAM, PLACES, playerRef } from '../../engine/index.ts';
import type { Decision, Move, State } from '../../engine/index.ts';

/** What a move holds of something that has an identity: a definition, a place, a circle, a player or a fraction. */
interface Mention {
  readonly type: string;
  readonly id: string | number;
}

interface Identified {
  readonly type?: string;
  readonly key?: string;
  readonly index?: number;
  readonly depth?: number;
  readonly seat?: number;
}

function mentionOf(part: unknown): Mention | null {
  if (part instanceof Fraction) return { type: 'fraction', id: part.toFraction() };
  const { type, key, index, depth, seat } = (part ?? {}) as Identified;
  const id = key ?? index ?? depth ?? seat;
  return type === undefined || id === undefined ? null : { type, id };
}

export function keyOf(move: Move): string {
  return JSON.stringify(move, (_, part: unknown) => mentionOf(part) ?? part);
}

/** A move can name only a definition that the position holds somewhere. */
function definitionIn(holder: unknown, wanted: Mention, seen: Set<unknown>): unknown {
  if (typeof holder !== 'object' || holder === null || seen.has(holder)) return undefined;
  seen.add(holder);
  const { type, key } = holder as Identified;
  if (type !== undefined && key !== undefined) return type === wanted.type && key === wanted.id ? holder : undefined;
  for (const inner of Object.values(holder)) {
    const found = definitionIn(inner, wanted, seen);
    if (found !== undefined) return found;
  }
  return undefined;
}

function meantBy(mention: Mention, state: State, decision: Decision): unknown {
  const { type, id } = mention;
  switch (type) {
    case 'fraction':
      return new Fraction(String(id));
    case 'place':
      return [...PLACES, PENTAGRAM].find(({ index }) => index === id);
    case 'circle':
      return CIRCLES.find(({ depth }) => depth === id);
    case 'player':
      return Number(id) < state.players.length ? playerRef(Number(id)) : undefined;
    default:
      return definitionIn([decision, state], mention, new Set());
  }
}

/** The move of this key, if it is legal here. No list of legal moves need have it: none has every route or bribe. */
export function moveWithKey(key: string, state: State, decision: Decision): Move | undefined {
  let isWhole = true;
  const revive = (_: string, part: Partial<Mention> | null): unknown => {
    if (part?.type === undefined || part.id === undefined) return part;
    const meant = meantBy({ type: part.type, id: part.id }, state, decision);
    isWhole &&= meant !== undefined;
    return meant;
  };
  try {
    const move = JSON.parse(key, revive) as Move | null;
    return isWhole && move !== null && isLegal(state, decision, move) ? move : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

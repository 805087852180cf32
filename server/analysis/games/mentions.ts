/** Data as text that means the same in another thread, or after an edit to the file. */
import Fraction from 'fraction.js';
import { CIRCLES, PENTAGRAM, PLACES, playerRef, type State } from '../../engine/index.ts';

/** What the text holds of something that has an identity: a definition, a place, a circle, a player or a fraction. */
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

export function withMentions(data: unknown): string {
  return JSON.stringify(data, (_, part: unknown) => mentionOf(part) ?? part);
}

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

function meantBy(mention: Mention, state: State, beside: unknown): unknown {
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
      return definitionIn([beside, state], mention, new Set());
  }
}

/** Null unless all that the text mentions is held somewhere in the position, or in what is `beside` it. */
export function fromMentions(text: string, state: State, beside: unknown): unknown {
  let isWhole = true;
  const data: unknown = JSON.parse(text, (_, part: Partial<Mention> | null) => {
    if (part?.type === undefined || part.id === undefined) return part;
    const meant = meantBy({ type: part.type, id: part.id }, state, beside);
    isWhole &&= meant !== undefined;
    return meant;
  });
  return isWhole ? data : null;
}

/** What stands in a place, as tokens with their words. */
import { NEUTRAL, type Piece, type Place, type State } from '../../engine/index.ts';
import { capital, counted, inNumber } from '../../text/english.ts';
import { icon, type IconName } from '../drawing/icons.ts';
import { circle, ORIGIN } from '../drawing/outlines.ts';
import { path, placed, type Point, type Shape } from '../drawing/shapes.ts';
import { label, squeezed } from '../drawing/typeset.ts';
import { INDEPENDENT, type Livery } from './liveries.ts';

export interface Token {
  /** About 1 in radius, round the origin. */
  readonly shapes: readonly Shape[];
  /** Written beside it, where there is room. */
  readonly caption: string;
  readonly words: string;
  /** Of a stack of pieces. */
  readonly key?: string;
}

const KIND_ICONS = { hellhound: 'paw', creature: 'claws', lieutenant: 'star' } as const;

/** By which a page knows whose pieces, of which kind, were clicked. */
export function tokenKey({ owner, kind, def }: Pick<Piece, 'owner' | 'kind' | 'def'>): string {
  return `${owner} ${def?.key ?? kind}`;
}

export function drawToken({ shapes, key }: Pick<Token, 'shapes' | 'key'>, centre: Point, radius: number): Shape {
  return { ...placed(shapes, centre, radius), ...(key !== undefined && { attributes: { 'data-piece': key } }) };
}

/** A player's shape, with a number, a letter or an icon in it. */
export function badge({ colour, outline }: Livery, mark: { text: string } | { icon: IconName }): Shape[] {
  const ink = colour ? 'paper' : 'ink';
  const shape = path(outline, colour ? { fill: colour } : { fill: 'paper', stroke: 'ink', weight: 0.12 });
  if ('icon' in mark) return [shape, icon(mark.icon, ORIGIN, 0.62, ink)];
  const { text, style } = squeezed(mark.text, { font: 'bold', size: 1.6, ink }, 1.4, 0.3);
  return [shape, label(text, style, ORIGIN)];
}

export function flag({ colour, letter }: Livery): Shape[] {
  const { text, style } = squeezed(letter, { font: 'bold', size: 1.35, ink: 'paper' }, 1.25, 0.3);
  return [icon('banner', ORIGIN, 1, colour ?? 'ink'), label(text, style, { x: -0.08, y: -0.32 })];
}

export function soulDrop(souls: string): Shape[] {
  const { text, style } = squeezed(souls, { font: 'bold', size: 1.25, ink: 'ink' }, 1.05, 0.3);
  const drop = [icon('soul', ORIGIN, 0.92, 'line'), icon('soul', { x: 0, y: 0.02 }, 0.8, 'paper')];
  return [...drop, label(text, style, { x: 0, y: 0.2 })];
}

function visitor(name: 'sun' | 'moon'): Shape[] {
  return [path(circle(1.05), { fill: 'ink' }), icon(name, ORIGIN, 0.76, 'paper')];
}

function stackToken(piece: Piece, count: number, livery: Livery): Token {
  const owner = piece.owner === NEUTRAL ? (piece.kind === 'hellhound' ? 'wild' : 'neutral') : livery.name;
  if (piece.kind === 'legion') {
    return {
      shapes: badge(livery, { text: String(count) }),
      caption: '',
      words: `${count} ${owner} ${inNumber(count, 'legion')}`,
    };
  }
  const shapes = badge(livery, { icon: KIND_ICONS[piece.kind] });
  const times = count > 1 ? `${count} × ` : '';
  const name = piece.def?.name ?? '';
  if (piece.kind === 'creature')
    return { shapes, caption: times + name, words: `${count} × ${piece.owner === NEUTRAL ? '' : `${owner} `}${name}` };
  if (piece.kind === 'hellhound') {
    const dice = counted(piece.dice, 'die');
    return { shapes, caption: times + dice, words: `${count} ${owner} ${inNumber(count, 'hellhound')} with ${dice}` };
  }
  const pay = piece.extraPay > 0 ? ` with extra pay ${piece.extraPay}` : '';
  return { shapes, caption: name, words: `${owner} lieutenant ${name}${pay}` };
}

export const URIEL: Token = { shapes: visitor('sun'), caption: 'Uriel', words: 'Uriel' };

/** Like pieces make one stack. A handler counts among the legions. */
export function tokensAt(state: State, place: Place, liveries: readonly Livery[]): Token[] {
  const stacks = new Map<string, { piece: Piece; count: number }>();
  for (const piece of state.pieces.filter((each) => each.place === place)) {
    const key = [piece.owner, piece.kind, piece.def?.key, piece.kind === 'hellhound' && piece.dice].join();
    stacks.set(key, { piece, count: (stacks.get(key)?.count ?? 0) + 1 });
  }
  const tokens = [...stacks.values()].map(({ piece, count }): Token => ({
    ...stackToken(piece, count, liveries[piece.owner] ?? INDEPENDENT),
    key: tokenKey(piece),
  }));
  if (state.uriel?.place === place) tokens.push(URIEL);
  if (state.lilith?.place === place) {
    const words = `Lilith as ${capital(state.lilith.aspect)}`;
    tokens.push({ shapes: visitor('moon'), caption: words, words });
  }
  return tokens;
}

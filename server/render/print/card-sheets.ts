/** Cards at their real size, on pages to cut them from. */
import type { FaceKind } from '../card/face.ts';
import { CARD, drawBack, ground } from '../card/frame.ts';
import { line } from '../drawing/outlines.ts';
import { path, placed, type Drawing, type Point, type Shape, type Size } from '../drawing/shapes.ts';
import { PAPERS, type PaperName } from './paper.ts';

export interface PrintedCard {
  readonly kind: FaceKind;
  readonly drawing: Drawing;
  /** Its words, for a search or a tooltip. */
  readonly description: string;
  readonly copies: number;
}

export interface SheetOptions {
  readonly paper: PaperName;
  readonly bleed: boolean;
  readonly backs: boolean;
}

export interface Grid {
  readonly page: Size;
  readonly bleed: number;
  readonly columns: number;
  readonly rows: number;
}

const BLEED: number = 3;
/** Most printers cannot reach nearer to the paper's edge than a quarter of an inch. */
const MARGIN: number = 6.35;
const MARK = { gap: 0.8, length: 5, shortest: 3 } as const;

/** The paper is turned on its side where more cards fit so. */
export function gridFor({ paper, bleed: bleeds }: SheetOptions): Grid {
  const bleed = bleeds ? BLEED : 0;
  const on = (page: Size): Grid => ({
    page,
    bleed,
    columns: Math.floor((page.width - 2 * MARGIN) / (CARD.width + 2 * bleed)),
    rows: Math.floor((page.height - 2 * MARGIN) / (CARD.height + 2 * bleed)),
  });
  const { width, height } = PAPERS[paper];
  const [upright, sideways] = [on({ width, height }), on({ width: height, height: width })];
  return sideways.columns * sideways.rows > upright.columns * upright.rows ? sideways : upright;
}

/** A card's top left corner. The grid is centred, so that a back lies behind its front. */
function cornerOf({ page, bleed, columns, rows }: Grid, column: number, row: number): Point {
  return {
    x: page.width / 2 + (column - columns / 2) * (CARD.width + 2 * bleed) + bleed,
    y: page.height / 2 + (row - rows / 2) * (CARD.height + 2 * bleed) + bleed,
  };
}

function cropMarks(grid: Grid): Shape {
  const { page, bleed, columns, rows } = grid;
  const first = cornerOf(grid, 0, 0);
  const cuts = (count: number, start: number, size: number): number[] =>
    Array.from({ length: count }, (_, at) => start + at * (size + 2 * bleed)).flatMap((edge) => [edge, edge + size]);
  const inMargins = (start: number, whole: number): [number, number][] => {
    const far = Math.max(MARGIN, start - bleed - MARK.gap - MARK.length);
    // Where the cards leave too little room, the mark runs on along the cut.
    const near = Math.max(start - bleed - MARK.gap, far + MARK.shortest);
    return [
      [near, far],
      [whole - near, whole - far],
    ];
  };
  const upright = cuts(columns, first.x, CARD.width).flatMap((x) =>
    inMargins(first.y, page.height).map(([from, to]) => line({ x, y: from }, { x, y: to })),
  );
  const level = cuts(rows, first.y, CARD.height).flatMap((y) =>
    inMargins(first.x, page.width).map(([from, to]) => line({ x: from, y }, { x: to, y })),
  );
  return path([...new Set([...upright, ...level])].join(''), { stroke: 'ink', weight: 0.15 });
}

/** Frames of one colour run together, so a small cross shows each corner. */
function cornerCrosses(): Shape {
  const arms = [0, CARD.width].flatMap((x) =>
    [0, CARD.height].map((y) => line({ x: x + (x ? -1.5 : 1.5), y }, { x, y }, { x, y: y + (y ? -1.5 : 1.5) })),
  );
  return path(arms.join(''), { stroke: 'shade', weight: 0.15 });
}

function drawSide(grid: Grid, cards: readonly PrintedCard[], side: 'front' | 'back'): Drawing {
  const shapes = cards.map(({ kind, drawing }, at) => {
    const column = side === 'front' ? at % grid.columns : grid.columns - 1 - (at % grid.columns);
    const card = (side === 'front' ? drawing : drawBack(kind)).shapes;
    const guides = side === 'front' && grid.bleed === 0 ? [cornerCrosses()] : [];
    return placed(
      [ground(kind, grid.bleed), ...card, ...guides],
      cornerOf(grid, column, Math.floor(at / grid.columns)),
    );
  });
  return { ...grid.page, title: side, shapes: [...shapes, cropMarks(grid)] };
}

export function cardSheets(cards: readonly PrintedCard[], options: SheetOptions): Drawing[] {
  const grid = gridFor(options);
  const perPage = grid.columns * grid.rows;
  const copies = cards.flatMap((card) => Array<PrintedCard>(card.copies).fill(card));
  return Array.from({ length: Math.ceil(copies.length / perPage) }).flatMap((_, page) => {
    const onPage = copies.slice(page * perPage, (page + 1) * perPage);
    return [drawSide(grid, onPage, 'front'), ...(options.backs ? [drawSide(grid, onPage, 'back')] : [])];
  });
}

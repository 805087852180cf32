/** A puzzle on one side of a sheet, and its solution on the other. */
import type { State } from '../../engine/index.ts';
import { drawBoard } from '../board/board.ts';
import { placed, type Drawing, type Size } from '../drawing/shapes.ts';
import { PAGE_MARGIN, paginate, paragraph, roomAfter, space, STYLES, type Strip } from './page-flow.ts';

export interface Entry {
  readonly lead: string;
  readonly text: string;
}

export interface Step {
  readonly text: string;
  /** 0 for a phase, 1 for a move in it, and more under conditions. */
  readonly depth: number;
}

export interface PuzzleSheet {
  readonly name: string;
  readonly state: State;
  readonly task: readonly Entry[];
  /** What the board does not show: hands, the Rank Track, and the cards' text. */
  readonly position: readonly Entry[];
  readonly hints: readonly string[];
  readonly solution: readonly Step[];
  readonly remarks: readonly string[];
}

/** Any smaller, and its labels are too small to read. */
const LEAST_BOARD: number = 140;
const BOARD_GAP: number = 3;

function entries(page: Size, list: readonly Entry[]): Strip[] {
  return list.flatMap(({ lead, text }) =>
    paragraph(page, [
      { text: `${lead}: `, style: STYLES.lead },
      { text, style: STYLES.text },
    ]),
  );
}

function asides(page: Size, texts: readonly string[]): Strip[] {
  return texts.flatMap((text) => paragraph(page, [{ text, style: STYLES.aside }]));
}

function front(page: Size, { name, state, task, position, hints }: PuzzleSheet): Drawing[] {
  const above = [
    ...paragraph(page, [{ text: name, style: STYLES.title }]),
    ...entries(page, task),
    space(BOARD_GAP - 1),
  ];
  const hinted = hints.map((hint) => `Hint: ${hint}`);
  const below = [space(BOARD_GAP), ...entries(page, position), ...asides(page, hinted)];
  const width = page.width - 2 * PAGE_MARGIN;
  const side = Math.min(width, Math.max(LEAST_BOARD, roomAfter(page, [...above, ...below])));
  const board = drawBoard(state);
  const diagram = { height: side, shapes: [placed(board.shapes, { x: (width - side) / 2, y: 0 }, side / board.width)] };
  return paginate(page, name, [...above, diagram, ...below]);
}

function back(page: Size, { name, solution, remarks }: PuzzleSheet): Drawing[] {
  const steps = solution.flatMap(({ text, depth }) =>
    depth === 0
      ? [space(2), ...paragraph(page, [{ text, style: STYLES.heading }])]
      : paragraph(page, [{ text, style: STYLES.text }], Math.min(depth, 10) * 5),
  );
  const title = paragraph(page, [{ text: `Solution: ${name}`, style: STYLES.title }]);
  return paginate(page, name, [...title, ...steps, space(4), ...asides(page, remarks)]);
}

/** Blank pages keep a solution on the back of a sheet, and the next puzzle on the front of a new one. */
export function puzzlePages(page: Size, sheet: PuzzleSheet): Drawing[] {
  const odd = (pages: Drawing[]): Drawing[] => (pages.length % 2 ? pages : [...pages, ...paginate(page, '', [])]);
  return [...odd(front(page, sheet)), ...odd(back(page, sheet))];
}

/** The one layout of a card, for the editor's panel, the PDF and the deck sheet. */
import { icon } from '../drawing/icons.ts';
import { circle, line, rectangle } from '../drawing/outlines.ts';
import { path, placed, type Box, type Drawing, type Point, type Shape, type TextStyle } from '../drawing/shapes.ts';
import { label, missingGlyphWarnings, oneLine, setLine, squeezed, wrap } from '../drawing/typeset.ts';
import type { Alignment, Run } from '../drawing/typeset.ts';
import { clipped, setBody, TEXT_SIZES, type Body } from './body.ts';
import { faceInWords, type CardFace, type Stat } from './face.ts';
import { CARD, emblem, ground } from './frame.ts';

export interface CardWarning {
  readonly code: 'text-overflow' | 'missing-glyph';
  readonly message: string;
}

export interface CardDrawing extends Drawing {
  readonly warnings: readonly CardWarning[];
}

/** A card as it is being laid out. */
interface Sheet {
  readonly face: CardFace;
  readonly shapes: Shape[];
  readonly overflows: string[];
}

const PANEL: Box = { x: 3, y: 3, width: 57, height: 80.6 };
const MIDDLE: number = CARD.width / 2;
const TEXT_LEFT: number = 5.5;
const TEXT_WIDTH: number = 52;
const BAND: Box = { x: 2.5, y: 15, width: 58, height: 4.4 };
const FOOT_TOP: number = 73.6;
const FOOT_MIDDLE: number = 78.6;
const GAP: number = 1.8;
const PICTURE = { most: 32, leastArt: 18, leastEmblem: 15 } as const;

/** The largest space that a card gives its art. */
export const ART_SIZE = { width: PANEL.width, height: PICTURE.most } as const;

function addLine(sheet: Sheet, text: string, style: TextStyle, at: Point, width: number, alignment?: Alignment): void {
  const fitted = squeezed(text, style, width);
  if (fitted.cut) sheet.overflows.push(`A line is too long for the card, and is cut to "${fitted.text}"`);
  sheet.shapes.push(label(fitted.text, fitted.style, at, alignment));
}

function addCoin(sheet: Sheet, value: string, centre: Point, radius: number): void {
  sheet.shapes.push(
    path(circle(radius, centre), { fill: sheet.face.kind }),
    path(circle(radius - 0.5, centre), { stroke: 'parchment', weight: 0.15 }),
  );
  addLine(sheet, value, { font: 'title', size: radius * 1.4, ink: 'paper' }, centre, radius * 1.45);
}

/** At the largest size where two lines hold it with no word split. */
function nameInTwoLines(name: string, width: number): { lines: Run[][]; size: number; cut: boolean } {
  const attempt = (size: number): ReturnType<typeof nameInTwoLines> => {
    const [first, second, third] = wrap([{ text: name, style: { font: 'title', size, ink: 'ink' } }], width);
    return { lines: [first, second].filter((each) => each !== undefined), size, cut: third !== undefined };
  };
  const splitsWord = ([first, second]: Run[][]): boolean => !!second && /[\p{L}\p{N}]$/u.test(first?.[0]?.text ?? '');
  return [4.3, 3.9, 3.5, 3.1].map(attempt).find(({ lines, cut }) => !cut && !splitsWord(lines)) ?? attempt(2.8);
}

function addName(sheet: Sheet, centre: Point, width: number): void {
  const name = oneLine(clipped(sheet.face.name));
  const single = squeezed(name, { font: 'title', size: 5.4, ink: 'ink' }, width, 0.76);
  if (!single.cut) {
    sheet.shapes.push(label(single.text, single.style, centre));
    return;
  }
  const { lines, size, cut } = nameInTwoLines(name, width);
  if (cut) sheet.overflows.push('The name is too long for the card, and is cut short');
  for (const [at, text] of lines.entries()) {
    const y = centre.y + (at - (lines.length - 1) / 2) * size * 1.08;
    sheet.shapes.push(...setLine(text, { x: centre.x, y }, 'centre'));
  }
}

function addHead(sheet: Sheet): void {
  const { kind, badge, typeLine } = sheet.face;
  if (badge) addCoin(sheet, badge.value, { x: 9, y: 9 }, 4.5);
  const width = badge ? 42.7 : TEXT_WIDTH;
  const x = TEXT_LEFT + TEXT_WIDTH - width / 2;
  addName(sheet, { x, y: (PANEL.y + BAND.y) / 2 }, width);
  sheet.shapes.push(path(rectangle(BAND), { fill: kind }));
  const y = BAND.y + BAND.height / 2;
  if (badge) addLine(sheet, badge.label.toUpperCase(), { font: 'bold', size: 2.1, ink: 'shade' }, { x: 9, y }, 10);
  addLine(sheet, typeLine, { font: 'bold', size: 2.9, ink: 'paper' }, { x, y }, width);
}

function addStats(sheet: Sheet, stats: readonly Stat[]): void {
  const width = PANEL.width / stats.length;
  for (const [at, stat] of stats.entries()) {
    const x = PANEL.x + width * (at + 0.5);
    const y = FOOT_MIDDLE - 1.2;
    sheet.shapes.push(icon(stat.icon, { x: x - 2.6, y }, 2.1, sheet.face.kind));
    addLine(sheet, stat.value, { font: 'title', size: 5.4, ink: 'ink' }, { x: x + 0.6, y }, width / 2 - 1, 'left');
    addLine(sheet, stat.label.toUpperCase(), { font: 'bold', size: 2.1, ink: 'faint' }, { x, y: y + 4.1 }, width);
  }
}

/** Returns where the room for text ends. */
function addFoot(sheet: Sheet): number {
  const { kind, stats = [], footer } = sheet.face;
  const bottom = PANEL.y + PANEL.height;
  if (stats.length === 0 && !footer) return bottom;
  const strip = { ...PANEL, y: FOOT_TOP, height: bottom - FOOT_TOP };
  sheet.shapes.push(
    path(rectangle(strip, 1.6), { fill: 'shade' }),
    path(rectangle({ ...strip, height: 2 }), { fill: 'shade' }),
    path(line(strip, { x: strip.x + strip.width, y: strip.y }), { stroke: kind, weight: 0.35 }),
  );
  addStats(sheet, stats);
  if (footer) {
    if (footer.cost) addCoin(sheet, footer.cost, { x: 9, y: FOOT_MIDDLE }, 3.5);
    const [x, width, alignment] = footer.cost ? [14.8, 43, 'left' as const] : [MIDDLE, TEXT_WIDTH, 'centre' as const];
    const small: TextStyle = { font: 'bold', size: 2.1, ink: 'faint' };
    addLine(sheet, footer.label.toUpperCase(), small, { x, y: FOOT_MIDDLE - 2.4 }, width, alignment);
    addLine(
      sheet,
      footer.text,
      { font: 'title', size: 3.9, ink: 'ink' },
      { x, y: FOOT_MIDDLE + 1.1 },
      width,
      alignment,
    );
  }
  return FOOT_TOP;
}

/** Art gives up height before the text gets small, but never all of it. */
function fitBody(face: CardFace, room: number): Body {
  let body: Body = { shapes: [], height: 0, lost: null };
  for (const [step, size] of TEXT_SIZES.entries()) {
    const art = face.art ? Math.max(PICTURE.leastArt, PICTURE.most - step * 3.5) : 0;
    body = setBody(face, { width: TEXT_WIDTH, height: room - art }, size);
    if (body.lost === null) break;
  }
  return body;
}

function addMiddle(sheet: Sheet, bottom: number): void {
  const { kind, art } = sheet.face;
  const top = BAND.y + BAND.height;
  const room = bottom - top - 2 * GAP;
  const body = fitBody(sheet.face, room);
  if (body.lost !== null) {
    sheet.overflows.push(`The text does not fit even at 6 points, and is cut off before "${body.lost}"`);
  }
  const spare = Math.min(PICTURE.most, room - body.height);
  const picture: Box = { ...PANEL, y: top, height: art || spare >= PICTURE.leastEmblem ? spare : 0 };
  if (art) sheet.shapes.push({ kind: 'image', ...picture, bitmap: art });
  else if (picture.height > 0) {
    const centre = { x: MIDDLE, y: body.height === 0 ? (top + bottom) / 2 : top + spare / 2 + 1.2 };
    sheet.shapes.push(emblem(kind, centre, spare / 2 - 1.8, { sign: kind, rings: 'line' }));
  }
  const slack = room - picture.height - body.height;
  sheet.shapes.push(placed(body.shapes, { x: TEXT_LEFT, y: top + picture.height + GAP + slack * 0.4 }));
}

export function drawCard(face: CardFace): CardDrawing {
  const shapes = [ground(face.kind), path(rectangle(PANEL, 1.6), { fill: 'parchment' })];
  const sheet: Sheet = { face, shapes, overflows: [] };
  addHead(sheet);
  addMiddle(sheet, addFoot(sheet));
  if (face.set) addLine(sheet, face.set, { font: 'body', size: 2.1, ink: 'shade' }, { x: MIDDLE, y: 85.2 }, TEXT_WIDTH);
  const warnings = [
    ...sheet.overflows.map((message): CardWarning => ({ code: 'text-overflow', message })),
    ...missingGlyphWarnings(shapes).map((message): CardWarning => ({ code: 'missing-glyph', message })),
  ];
  return { ...CARD, title: face.name, shapes: [{ kind: 'group', title: faceInWords(face), shapes }], warnings };
}

/** Drawings as the pages of a PDF, with real text in embedded fonts. */
import PDFDocument from 'pdfkit';
import { readAsset } from './assets.ts';
import { FONT_FEATURES, withBoxes, type FontName } from './fonts.ts';
import { INKS } from './inks.ts';
import type { Drawing, Image, Path, Shape, Text } from './shapes.ts';

const POINTS_PER_MILLIMETRE: number = 72 / 25.4;
const FONTS: readonly FontName[] = ['title', 'italic', 'body', 'bold'];

function drawPath(document: PDFKit.PDFDocument, { outline, fill, stroke, weight = 1 }: Path): void {
  document.lineWidth(weight).path(outline);
  if (fill && stroke) document.fillAndStroke(INKS[fill], INKS[stroke], 'even-odd');
  else if (fill) document.fill(INKS[fill], 'even-odd');
  else document.stroke(INKS[stroke ?? 'ink']);
}

function drawText(document: PDFKit.PDFDocument, { text, font, size, ink, x, y, turn }: Text): void {
  document.translate(x, y);
  if (turn) document.rotate(turn);
  document.font(font, size).fillColor(INKS[ink]);
  document.text(withBoxes(text, font), 0, 0, {
    lineBreak: false,
    baseline: 'alphabetic',
    features: [...FONT_FEATURES],
  });
}

function drawImage(document: PDFKit.PDFDocument, { x, y, width, height, bitmap }: Image): void {
  document.rect(x, y, width, height).clip();
  document.image(bitmap.address, x, y, { cover: [width, height], align: 'center', valign: 'center' });
}

function draw(document: PDFKit.PDFDocument, shape: Shape): void {
  document.save();
  if (shape.kind === 'path') drawPath(document, shape);
  else if (shape.kind === 'text') drawText(document, shape);
  else if (shape.kind === 'image') drawImage(document, shape);
  else {
    if (shape.at) document.translate(shape.at.x, shape.at.y).scale(shape.scale ?? 1);
    for (const part of shape.shapes) draw(document, part);
  }
  document.restore();
}

const CREATOR: string = 'Antehell';

/** A reader that saves notes in a PDF either adds a second ending, or writes it anew under its own name. */
export function isOwnPdf(contents: string): boolean {
  const isSigned = contents.includes(`obj\n(${CREATOR})\nendobj`) && contents.includes('obj\n(PDFKit)\nendobj');
  return isSigned && contents.indexOf('\n%%EOF') === contents.lastIndexOf('\n%%EOF');
}

/** The edge on which the paper is turned over, or null to print one side. */
export type Flip = 'long' | 'short' | null;

/** PDFKit makes the viewer's preferences for `displayTitle`, and has no option for any other. */
function askViewer(document: PDFKit.PDFDocument, flip: Flip): void {
  const { _root: root } = document as unknown as { _root: { data: { ViewerPreferences: { data: object } } } };
  const duplex = flip === null ? 'Simplex' : flip === 'long' ? 'DuplexFlipLongEdge' : 'DuplexFlipShortEdge';
  Object.assign(root.data.ViewerPreferences.data, { PrintScaling: 'None', Duplex: duplex });
}

export async function toPdf(title: string, pages: Iterable<Drawing>, flip: Flip = null): Promise<Uint8Array> {
  const info = { Title: title, Creator: CREATOR };
  // An empty font name keeps PDFKit from loading Helvetica, which a bundle does not hold.
  const document = new PDFDocument({ autoFirstPage: false, font: '', info, displayTitle: true, pdfVersion: '1.7' });
  askViewer(document, flip);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const ended = new Promise((resolve) =>
    document.on('data', (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk)).on('end', resolve),
  );
  for (const font of FONTS) document.registerFont(font, readAsset(font));
  for (const { width, height, shapes } of pages) {
    document.addPage({ size: [width * POINTS_PER_MILLIMETRE, height * POINTS_PER_MILLIMETRE], margin: 0 });
    document.scale(POINTS_PER_MILLIMETRE).lineJoin('round');
    for (const shape of shapes) draw(document, shape);
  }
  document.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Drawings as the pages of a PDF, with real text in embedded fonts. */
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { readAsset } from './assets.ts';
import { FONT_FEATURES, withBoxes, type FontName } from './fonts.ts';
import { INKS } from './inks.ts';
import type { Bitmap, Drawing, Image, Path, Shape, Text } from './shapes.ts';

const POINTS_PER_MILLIMETRE: number = 72 / 25.4;
const FONTS: readonly FontName[] = ['title', 'italic', 'body', 'bold'];

interface Writer {
  readonly document: PDFKit.PDFDocument;
  /** PDFKit embeds a picture once for each string that names it. */
  readonly addresses: Map<Bitmap, string>;
}

function drawPath({ document }: Writer, { outline, fill, stroke, weight = 1 }: Path): void {
  document.lineWidth(weight).path(outline);
  if (fill && stroke) document.fillAndStroke(INKS[fill], INKS[stroke], 'even-odd');
  else if (fill) document.fill(INKS[fill], 'even-odd');
  else document.stroke(INKS[stroke ?? 'ink']);
}

function drawText({ document }: Writer, { text, font, size, ink, x, y, turn }: Text): void {
  document.translate(x, y);
  if (turn) document.rotate(turn);
  document.font(font, size).fillColor(INKS[ink]);
  document.text(withBoxes(text, font), 0, 0, {
    lineBreak: false,
    baseline: 'alphabetic',
    features: [...FONT_FEATURES],
  });
}

function drawImage({ document, addresses }: Writer, { x, y, width, height, bitmap }: Image): void {
  const address = addresses.get(bitmap) ?? `data:${bitmap.mime};base64,${bitmap.bytes.toString('base64')}`;
  addresses.set(bitmap, address);
  document.rect(x, y, width, height).clip();
  document.image(address, x, y, { cover: [width, height], align: 'center', valign: 'center' });
}

function draw(writer: Writer, shape: Shape): void {
  writer.document.save();
  if (shape.kind === 'path') drawPath(writer, shape);
  else if (shape.kind === 'text') drawText(writer, shape);
  else if (shape.kind === 'image') drawImage(writer, shape);
  else {
    if (shape.at) writer.document.translate(shape.at.x, shape.at.y).scale(shape.scale ?? 1);
    for (const part of shape.shapes) draw(writer, part);
  }
  writer.document.restore();
}

const CREATOR: string = 'Antehell';

/** A reader that saves notes in a PDF either adds a second ending, or writes it anew under its own name. */
export function isOwnPdf(contents: Buffer): boolean {
  const isSigned = contents.includes(`obj\n(${CREATOR})\nendobj`) && contents.includes('obj\n(PDFKit)\nendobj');
  return isSigned && contents.indexOf('\n%%EOF') === contents.lastIndexOf('\n%%EOF');
}

export async function toPdf(title: string, pages: Iterable<Drawing>): Promise<Buffer> {
  // An empty font name keeps PDFKit from loading Helvetica, which a bundle does not hold.
  const document = new PDFDocument({ autoFirstPage: false, font: '', info: { Title: title, Creator: CREATOR } });
  const bytes = buffer(document);
  const writer: Writer = { document, addresses: new Map() };
  for (const font of FONTS) document.registerFont(font, readAsset(font));
  for (const { width, height, shapes } of pages) {
    document.addPage({ size: [width * POINTS_PER_MILLIMETRE, height * POINTS_PER_MILLIMETRE], margin: 0 });
    document.scale(POINTS_PER_MILLIMETRE).lineJoin('round');
    for (const shape of shapes) draw(writer, shape);
  }
  document.end();
  return bytes;
}

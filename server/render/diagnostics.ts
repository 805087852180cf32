/** A diagnostic as text: its place and title, the source line with a caret under it, the explanation and the hint. */
import path from '#path';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import type { Diagnostic, Message, Severity } from '../compiler/diagnostics/diagnostic.ts';
import type { Location } from '../compiler/files/source-text.ts';
import { counted, shortened } from '../text/english.ts';

export interface DiagnosticStyle {
  /** A file's text. Without it no source line is shown. */
  readonly textOf: (file: string) => string | undefined;
  /** Paths are shown from here. The working folder by default. */
  readonly cwd?: string;
  readonly colour?: boolean;
}

type Paint = (text: string) => string;

/** How much of a long line is shown before the place, and in all. */
const LEAD: number = 80;
const WIDTH: number = 160;
/** In characters. A line is a title, a hint or a label, and a passage is an explanation or a hover. */
export const LONGEST = { line: 500, passage: 8_000, related: 20 } as const;
/** A file that is refused as a whole gets one line. */
const REFUSALS: ReadonlySet<string> = new Set(['too-deep', 'file-too-large', 'not-text']);
const COLOURS: Readonly<Record<Severity, 'red' | 'yellow' | 'cyan'>> = {
  error: 'red',
  warning: 'yellow',
  hint: 'cyan',
};

/** A file's own control characters must not reach the terminal. */
export function printable(text: string): string {
  return text
    .replaceAll('\t', '  ')
    .replaceAll('\ufeff', '')
    .replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

/** Names and values come from the file and from play, so a message may otherwise be of any length. */
export function bounded<Told extends Message>(message: Told): Told {
  const { title, explanation, hint, related } = message;
  return {
    ...message,
    title: shortened(title, LONGEST.line),
    explanation: explanation && shortened(explanation, LONGEST.passage),
    hint: hint && shortened(hint, LONGEST.line),
    related: related
      ?.slice(0, LONGEST.related)
      .map((each) => ({ ...each, message: shortened(each.message, LONGEST.line) })),
  };
}

/** From the working folder, unless the file is far outside it. */
export function renderPath(file: string, cwd: string = '.'): string {
  const relative = path.relative(cwd, file);
  return relative.startsWith(`..${path.sep}..`) ? file : relative;
}

/** `cards.hell:14:9` */
export function renderPlace({ file, range }: Location, cwd: string = '.'): string {
  return `${printable(renderPath(file, cwd))}:${range.start.line + 1}:${range.start.character + 1}`;
}

function excerpt(location: Location, style: DiagnosticStyle, paint: Paint, dim: Paint): string[] {
  const text = style.textOf(location.file);
  if (text === undefined) return [];
  const { start, end, range } = location;
  const lead = Math.min(range.start.character, LEAD);
  const before = printable((lead < range.start.character ? '…' : '') + text.slice(start - lead, start));
  const [rest = ''] = text.slice(start, start + WIDTH - lead + 1).split(/[\r\n]/, 1);
  const shown = rest.length > WIDTH - lead ? `${rest.slice(0, WIDTH - lead)}…` : rest;
  const carets = '^'.repeat(Math.max(1, stringWidth(printable(shown.slice(0, end - start)))));
  const number = String(range.start.line + 1);
  return [
    `  ${dim(`${number} |`)} ${before}${printable(shown)}`.trimEnd(),
    `  ${dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(stringWidth(before))}${paint(carets)}`,
  ];
}

/** With no line break at its end. */
export function renderDiagnostic(diagnostic: Diagnostic, style: DiagnosticStyle): string {
  const { code, severity, title, explanation, hint, related = [] } = bounded(diagnostic);
  const colours = picocolors.createColors(style.colour ?? false);
  const paint = colours[COLOURS[severity]];
  const indented = (text: string): string => printable(text).replace(/^/gm, '  ');
  const heading = `${renderPlace(diagnostic, style.cwd)} ${paint(`${severity} ${code}:`)} ${colours.bold(printable(title))}`;
  if (REFUSALS.has(code)) return heading;
  return [
    heading,
    ...excerpt(diagnostic, style, paint, colours.dim),
    ...(explanation ? [indented(explanation)] : []),
    ...related.flatMap(({ location, message }) => [
      indented(`${message}: ${renderPlace(location, style.cwd)}`),
      ...excerpt(location, style, colours.dim, colours.dim),
    ]),
    ...(hint ? [indented(`Hint: ${hint}`)] : []),
  ].join('\n');
}

/** A command's last line, which names its first error, since warnings may stand before and after that. */
export function nothingWritten(errors: number, place: string, title: string): string {
  const which = errors === 1 ? 'It' : 'The first';
  const words = printable(shortened(title, LONGEST.line)).replaceAll('\n', ' ');
  return `Nothing was written, because of ${counted(errors, 'error')}. ${which} is in ${place}: ${words}.`;
}

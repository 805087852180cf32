/** The `dice` and `draws` lines that fix one run of a scenario, and the edits that put them in. */
import type { PhaseLeg } from '../analysis/scenario/itinerary.ts';
import type { LegStretch } from '../analysis/scenario/retelling.ts';
import type { Fix } from '../compiler/diagnostics/diagnostic.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import type { Table } from '../engine/index.ts';
import { writeChoices } from './spelling.ts';
import { indented } from './strategy.ts';

export interface Addition {
  readonly leg: PhaseLeg;
  readonly lines: readonly string[];
}

interface Edit {
  readonly start: number;
  readonly end: number;
  /** After the first, each goes on a new line. */
  readonly lines: readonly string[];
}

const DICE_A_LINE: number = 24;
const DRAWS_A_LINE: number = 4;

function inRows<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}

export function linesOf(table: Table, { dice, draws, drawsMatter }: LegStretch): string[] {
  return [
    ...inRows(dice, DICE_A_LINE).map((faces) => `dice ${faces.join(', ')}`),
    ...inRows(drawsMatter ? draws : [], DRAWS_A_LINE).map((picks) => `draws ${writeChoices(table, picks)}`),
  ];
}

export function blockOf({ leg, lines }: Addition): string[] {
  return [`${leg.phase} phase {`, ...indented(lines), '}'];
}

/** A phase that the scenario only passes through gets a statement of its own. */
export function editOf(source: SourceText, addition: Addition): Edit {
  const { leg, lines } = addition;
  const { start, end } = leg.statement?.location ?? { start: 0, end: 0 };
  if (!leg.isNamed) return { start, end: start, lines: [...blockOf(addition), ''] };
  const afterHeading = start + (leg.statement?.text.length ?? 0);
  const inside = source.text.slice(afterHeading, end).trim().slice(1, -1);
  if (/[\r\n]/.test(inside)) {
    return { start: end - 1 - (inside.length - inside.trimEnd().length), end, lines: ['', ...indented(lines), '}'] };
  }
  return { start: afterHeading, end, lines: [' {', ...indented([inside.trim(), ...lines].filter(Boolean)), '}'] };
}

export function fixOf(source: SourceText, title: string, edits: readonly Edit[], indentAt: number): Fix {
  const start = edits[0]?.start ?? 0;
  const lineBreak = source.lineBreakAt(indentAt);
  let [text, end] = ['', start];
  for (const edit of edits) {
    text += source.text.slice(end, edit.start) + edit.lines.join(lineBreak);
    end = edit.end;
  }
  return { kind: 'replace', title, text, location: source.locate({ start, end }) };
}

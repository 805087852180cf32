/** One run that shows a failure, as lines to paste and as a quick fix that pastes them. */
import type { Case } from '../../analysis/scenario/findings.ts';
import { questionsOf, type PhaseLeg } from '../../analysis/scenario/itinerary.ts';
import type { LegStretch } from '../../analysis/scenario/retelling.ts';
import type { Fix } from '../../compiler/diagnostics/diagnostic.ts';
import type { SourceText } from '../../compiler/files/source-text.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { writeChoices } from '../../source/spelling.ts';
import type { Account } from './account.ts';

export interface Evidence {
  /** A sentence, and the lines under it. Empty where the script has fixed all chance itself. */
  readonly text: string;
  readonly fixes: readonly Fix[];
}

interface Addition {
  readonly leg: PhaseLeg;
  readonly lines: readonly string[];
}

interface Edit {
  readonly start: number;
  readonly end: number;
  /** After the first, each goes on a new line. */
  readonly lines: readonly string[];
}

const NO_EVIDENCE: Evidence = { text: '', fixes: [] };
const DICE_A_LINE: number = 24;
const DRAWS_A_LINE: number = 4;

function inRows<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}

function linesOf({ table }: Account, { dice, draws, drawsMatter }: LegStretch): string[] {
  return [
    ...inRows(dice, DICE_A_LINE).map((faces) => `dice ${faces.join(', ')}`),
    ...inRows(drawsMatter ? draws : [], DRAWS_A_LINE).map((picks) => `draws ${writeChoices(table, picks)}`),
  ];
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function blockOf({ leg, lines }: Addition): string[] {
  return [`${leg.phase} phase {`, ...indented(lines), '}'];
}

/** A phase that the scenario only passes through gets a statement of its own. */
function editOf(source: SourceText, addition: Addition): Edit {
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

function fixOf(source: SourceText, title: string, edits: readonly Edit[], indentAt: number): Fix {
  const start = edits[0]?.start ?? 0;
  const indent = /^\s*/.exec(source.lineText(source.lineAt(indentAt)))?.[0] ?? '';
  const lineBreak = `${/\r\n?|\n/.exec(source.text)?.[0] ?? '\n'}${indent}`;
  let [text, end] = ['', start];
  for (const edit of edits) {
    text += source.text.slice(end, edit.start) + edit.lines.join(lineBreak);
    end = edit.end;
  }
  return { kind: 'replace', title, text, location: source.locate({ start, end }) };
}

/** No lines can fix a deal or the moves of bots as briefly as a seed does. */
function bySeed({ scenario, source, legs }: Account, seed: number): Evidence {
  const weighs = questionsOf(legs).some(({ question }) => question.kind === 'measured');
  const start = scenario.statements[0]?.location.start;
  const advice = weighs ? ', and take out the lines with `odds` or `mean`' : '';
  const edits = start === undefined ? [] : [{ start, end: start, lines: [`seed ${seed}`, ''] }];
  return {
    text: `To see one such run, add this line above the first phase${advice}:\n  seed ${seed}`,
    fixes: weighs || start === undefined ? [] : [fixOf(source, 'Insert the failing seed', edits, start)],
  };
}

export function evidenceOf(
  account: Account,
  { witness, leg: lastLeg }: Case<unknown>,
  question?: QuestionLine,
): Evidence {
  const { legs, findings, source, retell } = account;
  if (findings.method === 'seeded') return NO_EVIDENCE;
  const needsSeed = legs
    .slice(0, lastLeg + 1)
    .some((leg) => leg.kind === 'phase' && (leg.bots !== null || (leg.phase === 'setup' && !leg.isNamed)));
  if (needsSeed && typeof witness === 'number') return bySeed(account, witness);
  const additions = retell(witness, lastLeg, question).flatMap((stretch, at): Addition[] => {
    const [leg, lines] = [legs[at], linesOf(account, stretch)];
    return leg?.kind === 'phase' && lines.length > 0 ? [{ leg, lines }] : [];
  });
  const [first] = additions;
  if (first === undefined) return NO_EVIDENCE;
  const edits = additions.map((addition) => editOf(source, addition));
  return {
    text: ['To see one such run, add these lines:', ...indented(additions.flatMap(blockOf))].join('\n'),
    fixes: [fixOf(source, 'Insert the failing dice', edits, first.leg.statement?.location.start ?? 0)],
  };
}

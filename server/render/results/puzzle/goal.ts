/** What stands beside a puzzle's `goal`: the best chance, a strategy that reaches it, and advice for the author. */
import type { IdleParts, Part } from '../../../analysis/solver/idle.ts';
import { compare, isExact, NEVER } from '../../../analysis/solver/position.ts';
import type { Temptation, Temptations } from '../../../analysis/solver/tempting.ts';
import type { Diagnostic } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Table } from '../../../engine/index.ts';
import { writeMoves } from '../../../source/merge-moves.ts';
import { playerName } from '../../../source/names.ts';
import { capital, counted } from '../../../text/english.ts';
import { chanceText, percent, shortFraction } from '../chances.ts';
import { paragraphs } from '../markdown.ts';
import { asMarkdown, asText, boundsText, partInWords, strategyPassages, unfinished } from './dossier.ts';
import type { Dossier, Entry, Passage } from './dossier.ts';
import { cookPassages } from './cooks.ts';
import { bulkPassages, matchFixes, prospectInBrief, prospectPassages } from './prospect.ts';
import { caveatOf } from './secrets.ts';

function temptationLines(table: Table, { moves, chance, unopposed, refutation }: Temptation): string[] {
  const defence = writeMoves(table, refutation).join(', then ');
  const why =
    compare(unopposed, chance) > 0
      ? `It would be ${percent(unopposed)} with no defence${defence && `, and is refuted by ${defence}`}.`
      : 'It needs no defence: the dice refute it.';
  return [`${writeMoves(table, moves).join(', then ')}  →  ${chanceText(chance)}`, `  ${why}`];
}

function temptationPassages(table: Table, { found, isComplete }: Temptations): Passage[] {
  const lines = found.flatMap((temptation) => temptationLines(table, temptation));
  if (isComplete)
    return [{ lead: lines.length > 0 ? 'Tempting first moves:' : 'No other first move is tempting.', lines }];
  return [
    {
      lead: `Tempting first moves: the search for them ran out of budget${lines.length > 0 ? ' after these:' : '.'}`,
      lines,
    },
  ];
}

function idlePassages(table: Table, { found, unchecked }: IdleParts): Passage[] {
  const listed = (lead: string, parts: readonly Part[]): Passage[] =>
    parts.length === 0 ? [] : [{ lead, lines: parts.map((part) => partInWords(table, part)) }];
  if (found.length + unchecked.length === 0) return [{ lead: 'Every piece, daemon and card plays a part.', lines: [] }];
  return [
    ...listed('These play no part. Take any one away, and the result is the same:', found),
    ...listed('The budget ran out before it was known whether these play a part:', unchecked),
  ];
}

function hopeless({ puzzle, table }: Dossier): Diagnostic {
  const defence = puzzle.opponents === 'best' ? 'the best defence' : 'default answers';
  return {
    ...puzzle.goal.location,
    code: 'no-solution',
    severity: 'error',
    title: `${playerName(table, puzzle.solver)} cannot reach the goal`,
    explanation: `Against ${defence}, no play and no fall of the dice brings it about by the time that play stops.`,
    hint: 'check the `start` and `stop` lines, and that the solver has the souls and Favours that the plan needs.',
  };
}

function openRemark(dossier: Dossier): Omit<Entry, 'kind' | 'location' | 'text'> {
  const { puzzle, findings, table } = dossier;
  const { best, found, bulk } = findings;
  const failure = unfinished(dossier, puzzle.goal.location, `The best chance is ${boundsText(best)}`);
  const isRosy = found?.odds.method === 'exact' && compare(found.odds.chance, best.high) > 0;
  const caution = isRosy ? [{ lead: 'The search has shown that there is a stronger defence.', lines: [] }] : [];
  const passages = [
    ...(found ? prospectPassages(table, puzzle, found) : []),
    ...caution,
    ...(bulk ? bulkPassages(table, bulk) : []),
  ];
  return {
    status: 'unknown',
    label: [`? best is ${boundsText(best)}`, ...(found ? [prospectInBrief(puzzle, found)] : [])].join(' · '),
    hover: asMarkdown(passages),
    details: asText(passages),
    failures: [{ ...failure, fixes: found ? matchFixes(dossier, found) : [] }],
  };
}

function plainGoalEntry(dossier: Dossier): Entry {
  const { puzzle, findings, table } = dossier;
  const { best, strategy, temptations, idle } = findings;
  const { location, text } = puzzle.goal;
  const line = { kind: 'goal', location, text } as const;
  if (!isExact(best)) return { ...line, ...openRemark(dossier) };
  if (compare(best.high, NEVER) === 0)
    return { ...line, status: 'failed', label: '✗ best 0%', failures: [hopeless(dossier)] };
  const play = strategy ? strategyPassages(dossier, 'A best strategy:', strategy) : [];
  const advice = [
    ...(puzzle.solution === null ? cookPassages(dossier) : []),
    ...(temptations ? temptationPassages(table, temptations) : []),
    ...(idle ? idlePassages(table, idle) : []),
  ];
  const defence = puzzle.opponents === 'best' ? 'the best defence' : 'default answers';
  const lead = `Against ${defence}, the best chance is ${boundsText(best)}.`;
  const isLong = best.low.d > 1n && shortFraction(best.low) === null;
  const exactly = isLong ? [{ lead: 'As a fraction it is:', lines: [best.low.toFraction()] }] : [];
  const effort = [{ lead: `The search took ${counted(findings.positions, 'state')}.`, lines: [] }];
  const hover = asMarkdown([{ lead, lines: [] }, ...exactly, ...play, ...advice, ...effort]);
  // The error for a solution that falls short has the strategy in it.
  const details = asText([
    ...exactly,
    ...(findings.solution?.defence ? [] : play),
    ...advice,
    ...(temptations ? effort : []),
  ]);
  return { ...line, status: 'told', label: `best ${boundsText(best)}`, hover, details };
}

export function goalEntry(dossier: Dossier): Entry {
  const [entry, caveat] = [plainGoalEntry(dossier), caveatOf(dossier.findings.openSecrets)];
  if (caveat === null) return entry;
  return { ...entry, label: `${entry.label} · ${caveat}`, hover: paragraphs(`${capital(caveat)}.`, entry.hover) };
}

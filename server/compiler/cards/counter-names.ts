/** What must be known about a declaration's statements before they are compiled. */
import type { CardLine, ChoiceOption, Declaration, Statement, TableRow } from '../../../grammar/syntax/index.ts';

export type CodeLine = CardLine | Statement | ChoiceOption | TableRow;

function linesUnder(line: CodeLine): readonly CodeLine[] {
  if (line.kind === 'chooseOne') return line.options.lines;
  if (line.kind === 'table') return line.rows.lines;
  const otherwise = line.kind === 'if' || line.kind === 'may' ? (line.otherwise?.lines ?? []) : [];
  return 'body' in line ? [...line.body.lines, ...otherwise] : [];
}

/** These lines and all lines in their blocks, in the order that they are written. */
export function allLines(lines: readonly CodeLine[], found: CodeLine[] = []): CodeLine[] {
  for (const line of lines) {
    found.push(line);
    allLines(linesUnder(line), found);
  }
  return found;
}

export function codeLinesIn(declaration: Declaration): CodeLine[] {
  switch (declaration.kind) {
    case 'setup':
    case 'scenario':
    case 'puzzle':
    case 'expansion':
    case 'import':
      return [];
    default:
      return allLines(declaration.body.lines);
  }
}

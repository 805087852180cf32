/** Counts, for each line of a card, the scripts that ran it. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { CARD_LINES, type CardLines, type ScriptOutcome } from '../../server/lsp/protocol.ts';

const DETAILS: WeakMap<vscode.FileCoverage, vscode.FileCoverageDetail[]> = new WeakMap();

export function detailsOf(coverage: vscode.FileCoverage): vscode.FileCoverageDetail[] {
  return DETAILS.get(coverage) ?? [];
}

export async function addCoverage(
  run: vscode.TestRun,
  client: LanguageClient,
  covered: ScriptOutcome['covered'],
): Promise<void> {
  const counts = new Map<string, number>();
  for (const { uri, line } of covered) counts.set(`${line} ${uri}`, (counts.get(`${line} ${uri}`) ?? 0) + 1);
  for (const { uri, cards } of await client.sendRequest<CardLines[]>(CARD_LINES)) {
    const countAt = (line: number): number => counts.get(`${line} ${uri}`) ?? 0;
    const details = cards.flatMap(({ name, range, lines }) => [
      new vscode.DeclarationCoverage(name, lines.some(countAt), client.protocol2CodeConverter.asRange(range)),
      ...lines.map((line) => new vscode.StatementCoverage(countAt(line), new vscode.Position(line, 0))),
    ]);
    const coverage = vscode.FileCoverage.fromDetails(vscode.Uri.parse(uri), details);
    DETAILS.set(coverage, details);
    run.addCoverage(coverage);
  }
}

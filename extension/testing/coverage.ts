/** Counts, for each statement of a card, the scripts that ran it. */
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
  const keyOf = ({ uri, line, character }: (typeof covered)[number]): string => `${line} ${character} ${uri}`;
  for (const key of covered.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const converter = client.protocol2CodeConverter;
  for (const { uri, cards } of await client.sendRequest<CardLines[]>(CARD_LINES)) {
    const countOf = ({ start }: CardLines['cards'][number]['range']): number =>
      counts.get(keyOf({ uri, ...start })) ?? 0;
    const details = cards.flatMap(({ name, range, statements }) => [
      new vscode.DeclarationCoverage(name, statements.some(countOf), converter.asRange(range)),
      ...statements.map((each) => new vscode.StatementCoverage(countOf(each), converter.asRange(each))),
    ]);
    const coverage = vscode.FileCoverage.fromDetails(vscode.Uri.parse(uri), details);
    DETAILS.set(coverage, details);
    run.addCoverage(coverage);
  }
}

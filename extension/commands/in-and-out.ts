/** Import, export and print. Each save dialog asks before a file is changed. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { SETTINGS_SECTION } from '../client.ts';
import { savedFile, type Given } from './chosen-file.ts';
import type { CommandLine, Ran } from './command-line.ts';
import { updateCards } from './update-cards.ts';

interface Printing extends vscode.QuickPickItem {
  readonly options: readonly string[];
  /** What follows the source's name in the name of what is made. */
  readonly ending: string;
}

const PRINTINGS: readonly Printing[] = [
  { label: 'Cards', description: 'a PDF with crop marks', options: ['--format=pdf'], ending: '.pdf' },
  {
    label: 'Cards with backs and bleed',
    description: 'a PDF for both sides of the paper',
    options: ['--format=pdf', '--backs', '--bleed'],
    ending: '.pdf',
  },
  {
    label: 'Puzzles',
    description: 'a PDF with each solution overleaf',
    options: ['--format=puzzles'],
    ending: '-puzzles.pdf',
  },
  {
    label: 'Tabletop Simulator',
    description: 'a folder with deck sheets and a saved object',
    options: ['--format=tts'],
    ending: '-tabletop',
  },
];

function askWhere(
  title: string,
  source: vscode.Uri,
  ending: string,
  filters?: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const { dir, name } = path.parse(source.fsPath);
  return vscode.window.showSaveDialog({ title, filters, defaultUri: vscode.Uri.file(path.join(dir, name + ending)) });
}

async function offerToOpen(commandLine: CommandLine, ran: Ran | null, made: vscode.Uri): Promise<void> {
  // The computer's own programs cannot open a file of a remote workspace.
  const buttons = vscode.env.remoteName === undefined ? ['Open'] : [];
  if (ran && (await commandLine.tell(ran, ...buttons)) === 'Open') await vscode.env.openExternal(made);
}

export async function importCards(commandLine: CommandLine, client: LanguageClient, given: Given): Promise<void> {
  const dialog = { title: 'Import cards', filters: { Spreadsheets: ['csv', 'tsv', 'txt', 'json'] } };
  const sheet = given instanceof vscode.Uri ? given : (await vscode.window.showOpenDialog(dialog))?.[0];
  const target = sheet && (await askWhere('Save the cards', sheet, '.hell', { Antehell: ['hell'] }));
  if (!sheet || !target) return;
  const encoding = vscode.workspace.getConfiguration(SETTINGS_SECTION).get('import.encoding', 'utf-8');
  const openSheet = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === sheet.toString());
  if (openSheet?.isDirty && !(await openSheet.save())) return;
  if (existsSync(target.fsPath)) return updateCards(commandLine, client, sheet, target, encoding);
  const options = [`--output=${target.fsPath}`, `--encoding=${encoding}`];
  const ran = await commandLine.run('Importing cards', 'import', sheet, options);
  if (ran?.succeeded) await vscode.window.showTextDocument(target, { preview: false });
  if (ran) void commandLine.tell(ran);
}

export async function exportCards(commandLine: CommandLine, given: Given): Promise<void> {
  const file = await savedFile(given);
  const target = file && (await askWhere('Export cards', file, '.csv', { CSV: ['csv'], JSON: ['json'] }));
  if (!file || !target) return;
  const ran = await commandLine.run('Exporting cards', 'export', file, [`--output=${target.fsPath}`, '--force']);
  void offerToOpen(commandLine, ran, target);
}

export async function printCards(commandLine: CommandLine, given: Given): Promise<void> {
  const file = await savedFile(given);
  const printing = file && (await vscode.window.showQuickPick(PRINTINGS, { title: 'Print' }));
  if (!file || !printing) return;
  const filters = printing.ending.endsWith('.pdf') ? { PDF: ['pdf'] } : undefined;
  const target = await askWhere('Save for printing', file, printing.ending, filters);
  if (!target) return;
  const paper = vscode.workspace.getConfiguration(SETTINGS_SECTION, file).get('print.paper', 'a4');
  const options = [...printing.options, `--paper=${paper}`, `--output=${target.fsPath}`];
  // The dialog has asked about a PDF, but not about the files in a folder.
  if (filters) options.push('--force');
  void offerToOpen(commandLine, await commandLine.run('Printing', 'print', file, options), target);
}

/** Export, print and publish. Each save dialog asks before a file is changed. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import open from 'open';
import * as vscode from 'vscode';
import { SETTINGS_SECTION } from '../client.ts';
import { askWhere, savedFile, type Given } from './chosen-file.ts';
import type { CommandLine } from './command-line.ts';
import { tell, type Outcome } from './notices.ts';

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

async function offerToOpen({ output }: CommandLine, outcome: Outcome | undefined, made: vscode.Uri): Promise<void> {
  // The computer's own programs cannot open a file of a remote workspace.
  const buttons = outcome?.succeeded && vscode.env.remoteName === undefined ? ['Open'] : [];
  // Not `openExternal`, which encodes the accents of a path so that Windows cannot find it.
  if (outcome && (await tell(outcome, output, ...buttons)) === 'Open') await open(made.fsPath);
}

/** A save dialog cannot name a folder that exists. An earlier print's own folder may be picked, or the one above it. */
async function askForFolder(source: vscode.Uri, ending: string): Promise<vscode.Uri | undefined> {
  const { name } = path.parse(source.fsPath);
  const dialog = { title: `Where to put ${name}${ending}`, canSelectFolders: true, canSelectFiles: false };
  const [folder] =
    (await vscode.window.showOpenDialog({ ...dialog, defaultUri: vscode.Uri.joinPath(source, '..') })) ?? [];
  if (folder === undefined) return undefined;
  const isBeside = folder.fsPath === path.dirname(source.fsPath);
  const isEarlier = !isBeside && existsSync(path.join(folder.fsPath, `${name}.json`));
  return isEarlier ? folder : vscode.Uri.joinPath(folder, name + ending);
}

export async function exportCards(commandLine: CommandLine, given: Given): Promise<void> {
  const file = await savedFile(given);
  const target =
    file &&
    (await askWhere('Export cards', file, '.csv', { CSV: ['csv'], Workbook: ['xlsx'], TSV: ['tsv'], JSON: ['json'] }));
  if (!file || !target) return;
  void offerToOpen(commandLine, await commandLine.run('Exporting cards', 'export', file, target, ['--force']), target);
}

export async function printCards(commandLine: CommandLine, given: Given): Promise<void> {
  const file = await savedFile(given);
  const printing = file && (await vscode.window.showQuickPick(PRINTINGS, { title: 'Print' }));
  if (!file || !printing) return;
  const { ending } = printing;
  const isPdf = ending.endsWith('.pdf');
  const target = await (isPdf
    ? askWhere('Save for printing', file, ending, { PDF: ['pdf'] })
    : askForFolder(file, ending));
  if (!target) return;
  const paper = vscode.workspace.getConfiguration(SETTINGS_SECTION, file).get('print.paper', 'a4');
  // The dialog has asked about a PDF, but not about the files in a folder.
  const options = [...printing.options, `--paper=${paper}`, ...(isPdf ? ['--force'] : [])];
  void offerToOpen(commandLine, await commandLine.run('Printing', 'print', file, target, options), target);
}

export async function publishPage(commandLine: CommandLine, given: Given): Promise<void> {
  const file = await savedFile(given);
  const target = file && (await askWhere('Publish', file, '.html', { 'Web page': ['html'] }));
  if (!file || !target) return;
  void offerToOpen(commandLine, await commandLine.run('Publishing', 'publish', file, target, ['--force']), target);
}

/** Which files a command is about. */
import path from 'node:path';
import * as vscode from 'vscode';
import { LANGUAGE_ID } from '../client.ts';

/** A lens gives a string, a menu gives a Uri, and the Command Palette gives nothing. */
export type Given = string | vscode.Uri | undefined;

async function pickFile(): Promise<vscode.Uri | undefined> {
  const files = await vscode.workspace.findFiles('**/*.hell', '**/node_modules');
  if (files.length === 0) void vscode.window.showInformationMessage('Open a .hell file first.');
  if (files.length <= 1) return files[0];
  const items = files.map((uri) => ({ uri, label: vscode.workspace.asRelativePath(uri) }));
  items.sort((one, other) => one.label.localeCompare(other.label));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which file?' }))?.uri;
}

export async function chosenFile(given: Given): Promise<vscode.Uri | undefined> {
  if (typeof given === 'string') return vscode.Uri.parse(given);
  if (given instanceof vscode.Uri) return given;
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor?.document.languageId === LANGUAGE_ID)?.document.uri ?? pickFile();
}

/** The command line reads the disk, so the file and whatever it may import are saved first. */
export async function savedFile(given: Given): Promise<vscode.Uri | undefined> {
  const file = await chosenFile(given);
  if (file === undefined) return undefined;
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ languageId, isDirty, isUntitled }) => languageId === LANGUAGE_ID && isDirty && !isUntitled,
  );
  const saved = await Promise.all(unsaved.map(async (document) => document.save()));
  if (saved.includes(false)) return undefined;
  return file.scheme === 'untitled' ? vscode.workspace.save(file) : file;
}

/** `ending` follows the source's name in the name that is offered. */
export function askWhere(
  title: string,
  source: vscode.Uri,
  ending: string,
  filters: Record<string, string[]>,
): Thenable<vscode.Uri | undefined> {
  const { dir, name } = path.parse(source.fsPath);
  return vscode.window.showSaveDialog({ title, filters, defaultUri: vscode.Uri.file(path.join(dir, name + ending)) });
}

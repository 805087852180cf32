import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { expansionFileName, expansionNameFault, newExpansion } from '../../server/source/new-expansion.ts';

function exists(file: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(file).then(
    () => true,
    () => false,
  );
}

/** In the open folder. The user is asked only where that is not plain, and the dialog asks before it replaces. */
async function placeFor(fileName: string): Promise<vscode.Uri | undefined> {
  const [folder, ...others] = vscode.workspace.workspaceFolders ?? [];
  const file = folder && vscode.Uri.joinPath(folder.uri, fileName);
  if (file && others.length === 0 && !(await exists(file))) return file;
  const defaultUri = file ?? vscode.Uri.file(path.join(homedir(), fileName));
  return vscode.window.showSaveDialog({ title: 'New expansion', defaultUri, filters: { Antehell: ['hell'] } });
}

export async function createExpansion(): Promise<void> {
  const name = await vscode.window.showInputBox({
    title: 'New expansion',
    prompt: 'What is it called?',
    placeHolder: 'Winter in Hell',
    validateInput: expansionNameFault,
  });
  const file = name === undefined ? undefined : await placeFor(expansionFileName(name));
  if (name === undefined || file === undefined) return;
  await vscode.workspace.fs.writeFile(file, Buffer.from(newExpansion(name)));
  await vscode.window.showTextDocument(file, { preview: false });
}

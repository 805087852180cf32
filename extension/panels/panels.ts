/** The panels' commands, and what keeps the panels in step with the editor. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { LANGUAGE_ID } from '../client.ts';
import type { Cursor } from './asker.ts';
import { BoardPanel } from './board-panel.ts';
import { CardPanel } from './card-panel.ts';

/** In milliseconds. An edit also moves the cursor, and the two make one request. */
const SETTLING_TIME: number = 40;

function cursorIn(editor: vscode.TextEditor | undefined): Cursor | null {
  if (editor?.document.languageId !== LANGUAGE_ID) return null;
  const { line, character } = editor.selection.active;
  return { textDocument: { uri: editor.document.uri.toString() }, position: { line, character } };
}

/** A lens gives a place. The palette and the menus mean the cursor. */
function cursorOf(uri?: unknown, position?: Cursor['position']): Cursor | null {
  if (typeof uri === 'string' && position) return { textDocument: { uri }, position };
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.map(cursorIn).find((cursor) => cursor !== null) ?? null;
}

export function registerPanels(context: vscode.ExtensionContext, client: LanguageClient): void {
  const board = new BoardPanel(context, client);
  const card = new CardPanel(context, client);
  const watcher = vscode.workspace.createFileSystemWatcher(
    '**/*.{[hH][eE][lL][lL],[pP][nN][gG],[jJ][pP][gG],[jJ][pP][eE][gG]}',
  );
  let timer: NodeJS.Timeout | undefined;
  let moved: Cursor | null = null;
  let hasChanged = false;
  let last = '';

  const catchUp = (): void => {
    void (moved && !hasChanged ? board.follow(moved) : board.refresh(moved));
    void card.refresh(moved);
    [moved, hasChanged, timer] = [null, false, undefined];
  };
  const onChange = (): void => {
    hasChanged = true;
    timer ??= setTimeout(catchUp, SETTLING_TIME);
  };
  // Coming back to an editor whose cursor has not moved leaves the timeline where it was stepped to.
  const onCursor = (editor: vscode.TextEditor | undefined): void => {
    const cursor = cursorIn(editor);
    if (cursor === null || JSON.stringify(cursor) === last) return;
    [moved, last] = [cursor, JSON.stringify(cursor)];
    timer ??= setTimeout(catchUp, SETTLING_TIME);
  };
  const command = (name: string, open: (cursor: Cursor | null) => Promise<void>): vscode.Disposable =>
    vscode.commands.registerCommand(name, (uri?: unknown, position?: Cursor['position']) => {
      // A click on a lens may first have brought its editor forward, and that cursor is not the one that is meant.
      moved = null;
      return open(cursorOf(uri, position));
    });

  context.subscriptions.push(
    watcher,
    command('antehell.showBoard', (cursor) => board.open('timeline', cursor)),
    command('antehell.playByHand', (cursor) => board.open('play', cursor)),
    command('antehell.showCard', (cursor) => card.open(cursor)),
    vscode.window.onDidChangeActiveTextEditor(onCursor),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => onCursor(textEditor)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.languageId === LANGUAGE_ID && contentChanges.length > 0) onChange();
    }),
    // A picture outside the workspace is changed in another program, and no watcher sees it.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && void card.refresh(null)),
    watcher.onDidChange(onChange),
    watcher.onDidCreate(onChange),
    watcher.onDidDelete(onChange),
    new vscode.Disposable(() => clearTimeout(timer)),
  );
}

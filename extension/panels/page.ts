/** A webview beside the editor. It may run its own script and nothing else, and loads nothing from outside. */
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { boardStyles } from '../../server/render/board/themes.ts';
import { READY } from '../webview/messages.ts';

type PageName = 'board' | 'card';

const TITLES: Readonly<Record<PageName, string>> = { board: 'Board', card: 'Card' };
const SHEETS: Readonly<Record<PageName, readonly string[]>> = {
  board: ['controls', 'position', 'log', 'play', 'board'],
  card: ['card'],
};

function htmlOf(name: PageName, webview: vscode.Webview, root: vscode.Uri): string {
  const nonce = randomUUID();
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const sheets = ['panels', ...SHEETS[name]].map(
    (sheet) => `<link rel="stylesheet" nonce="${nonce}" href="${address(`extension/media/${sheet}.css`)}">`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TITLES[name]}</title>
${sheets.join('\n')}
<style nonce="${nonce}">${boardStyles('.inked')}</style>
<script defer nonce="${nonce}" src="${address(`dist/webview/${name}-page.js`)}"></script>
</head>
<body></body>
</html>`;
}

export class Page<Screen, Action = never> {
  #panel: vscode.WebviewPanel | undefined;
  #screen: Screen | undefined;

  constructor(
    readonly name: PageName,
    readonly root: vscode.Uri,
    readonly listener: { readonly onAction?: (action: Action) => void; readonly onVisibility: () => void },
  ) {}

  get isVisible(): boolean {
    return this.#panel?.visible ?? false;
  }

  open(takesFocus: boolean): void {
    if (this.#panel) return this.#panel.reveal(undefined, !takesFocus);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: !takesFocus };
    this.#adopt(vscode.window.createWebviewPanel(`antehell.${this.name}`, TITLES[this.name], place));
  }

  /** Takes up the tab that a reload of the window has left, and then calls `onRestored`. */
  restoreWith(onRestored: () => Promise<void>): vscode.Disposable {
    return vscode.window.registerWebviewPanelSerializer(`antehell.${this.name}`, {
      deserializeWebviewPanel: async (panel) => {
        if (this.#panel) return void panel.dispose();
        this.#adopt(panel);
        await onRestored();
      },
    });
  }

  #adopt(panel: vscode.WebviewPanel): void {
    const localResourceRoots = ['dist/webview', 'extension/media'].map((folder) =>
      vscode.Uri.joinPath(this.root, folder),
    );
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots };
    this.#panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.root, 'extension/media/icon.svg');
    panel.webview.onDidReceiveMessage((message: Action | string) => {
      if (message !== READY) this.listener.onAction?.(message as Action);
      else if (this.#screen) this.show(this.#screen);
    });
    let wasVisible = true;
    panel.onDidChangeViewState(() => {
      if (panel.visible === wasVisible) return;
      wasVisible = panel.visible;
      this.listener.onVisibility();
    });
    panel.onDidDispose(() => {
      this.#panel = undefined;
      this.listener.onVisibility();
    });
    panel.webview.html = htmlOf(this.name, panel.webview, this.root);
  }

  show(screen: Screen): void {
    this.#screen = screen;
    void this.#panel?.webview.postMessage(screen);
  }
}

/** The card under the cursor, as it will print. */
import type * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { CardParams, PrintedCard } from '../../server/app/panels/requests.ts';
import type { CardScreen } from '../webview/messages.ts';
import { Asker, type Cursor } from './asker.ts';
import { Page } from './page.ts';
import { serverAnswerer } from './server-answerer.ts';

const MEMORY: string = 'card';

export class CardPanel {
  readonly #page: Page<CardScreen>;
  readonly #asker: Asker;
  readonly #memento: vscode.Memento;
  #cursor: Cursor | null = null;
  #card: PrintedCard | null = null;

  constructor({ extensionUri, workspaceState, subscriptions }: vscode.ExtensionContext, client: LanguageClient) {
    this.#memento = workspaceState;
    this.#page = new Page('card', extensionUri, { onVisibility: () => void this.refresh(null) });
    this.#asker = new Asker(serverAnswerer(client), (notice) => this.#page.show({ card: this.#card, notice }));
    subscriptions.push(this.#page.restoreWith(() => this.refresh(null)));
  }

  async open(cursor: Cursor | null): Promise<void> {
    this.#page.open(false);
    await this.refresh(cursor);
  }

  /** `cursor` is null where it has not moved. While it is in no card, the last one is drawn afresh, if it is still there. */
  async refresh(cursor: Cursor | null): Promise<void> {
    this.#cursor = cursor ?? this.#cursor;
    if (!this.#page.isVisible) return;
    for (const params of [this.#cursor, this.#memento.get<CardParams>(MEMORY)]) {
      const card = params && (await this.#asker.ask('card', params));
      if (params && card === undefined) return;
      this.#card = card ?? null;
      if (!params || !card) continue;
      const position = { name: card.name, kind: card.kind };
      void this.#memento.update(MEMORY, { textDocument: params.textDocument, position } satisfies CardParams);
      break;
    }
    this.#page.show({ card: this.#card, notice: '' });
  }
}

/** The card under the cursor, as it will print. */
import type * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { PrintedCard } from '../../server/app/panels/requests.ts';
import type { CardScreen } from '../webview/messages.ts';
import { Asker, type Cursor } from './asker.ts';
import { Page } from './page.ts';

export class CardPanel {
  readonly #page: Page<CardScreen>;
  readonly #asker: Asker;
  #cursor: Cursor | null = null;
  /** It stays up while the cursor is in no card. */
  #card: PrintedCard | null = null;

  constructor(root: vscode.Uri, client: LanguageClient) {
    this.#page = new Page('card', root, { onVisibility: () => void this.refresh(null) });
    this.#asker = new Asker(client, (notice) => this.#page.show({ card: this.#card, notice }));
  }

  async open(cursor: Cursor | null): Promise<void> {
    this.#page.open(false);
    await this.refresh(cursor);
  }

  /** `cursor` is null where it has not moved. */
  async refresh(cursor: Cursor | null): Promise<void> {
    this.#cursor = cursor ?? this.#cursor;
    if (!this.#page.isVisible) return;
    const card = this.#cursor && (await this.#asker.ask('card', this.#cursor));
    if (card === undefined) return;
    this.#card = card ?? this.#card;
    this.#page.show({ card: this.#card, notice: '' });
  }

  dispose(): void {
    this.#page.dispose();
  }
}

/** Finds out from the cursor, or by asking, which card or version a question about balance is about. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { LIST_CARDS, type CardsParams, type ListedCard, type Question } from '../../server/lsp/protocol.ts';

export interface Asking {
  readonly client: LanguageClient;
  readonly file: vscode.Uri;
  /** Where the lens stands. */
  readonly position: { readonly line: number } | undefined;
}

/** Undefined if the user has backed out. */
export type Ask = (asking: Asking) => Promise<Question | undefined>;

function cardsIn({ client, file }: Asking): Promise<ListedCard[]> {
  return client.sendRequest<ListedCard[]>(LIST_CARDS, { uri: file.toString() } satisfies CardsParams);
}

async function picked(cards: readonly ListedCard[], placeHolder: string): Promise<ListedCard | undefined> {
  if (cards.length === 0) return void vscode.window.showInformationMessage('This file has no card for that.');
  const items = cards.map((card) => ({ card, label: card.name, description: card.kind }));
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.card;
}

async function cardOf(asking: Asking, kind?: string): Promise<ListedCard | undefined> {
  const editor = vscode.window.activeTextEditor;
  const cursor = editor?.document.uri.toString() === asking.file.toString() ? editor.selection.active : undefined;
  const { line = -1 } = asking.position ?? cursor ?? {};
  const cards = (await cardsIn(asking)).filter((card) => kind === undefined || card.kind === kind);
  return (
    cards.find(({ range }) => range !== null && range.start.line <= line && line <= range.end.line) ??
    picked(cards, 'Which card?')
  );
}

/** By the names of their commands. */
export const QUESTIONS: Readonly<Record<string, Ask>> = {
  validate: () => Promise.resolve({ kind: 'validate' }),
  async validateCard(asking) {
    const card = await cardOf(asking);
    return card && { kind: 'validate', card: card.name };
  },
  async priceCard(asking) {
    const card = await cardOf(asking, 'arcana');
    return card && { kind: 'price', card: card.name };
  },
  async compareCards(asking) {
    const card = await cardOf(asking);
    if (card === undefined) return undefined;
    const others = (await cardsIn(asking)).filter(({ name, kind }) => kind === card.kind && name !== card.name);
    const other = await picked(others, `Compare ${card.name} with which card?`);
    return other && { kind: 'compare cards', cards: [other.name, card.name] };
  },
  async compareVersions({ file }) {
    const dialog = {
      title: 'The earlier version',
      filters: { Antehell: ['hell'] },
      defaultUri: vscode.Uri.joinPath(file, '..'),
    };
    const [old] = (await vscode.window.showOpenDialog(dialog)) ?? [];
    return old && { kind: 'compare sets', oldUri: old.toString() };
  },
};

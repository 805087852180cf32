/** What the user can tell an import that has not understood a sheet. */
import * as vscode from 'vscode';
import type { CardUpdate, UpdateCardsParams } from '../../server/lsp/protocol.ts';

/** Undefined if the user backs out. */
type Remedy = () => Promise<Partial<UpdateCardsParams> | undefined>;

async function askEncoding(readings: NonNullable<CardUpdate['readings']>): ReturnType<Remedy> {
  const items = readings.map(({ encoding, name, sample }) => ({
    encoding,
    label: name,
    description: encoding,
    detail: sample,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Which of these reads rightly?',
    matchOnDescription: true,
  });
  return picked && { encoding: picked.encoding };
}

/** By the words of their buttons. */
export function remediesFor({ readings }: CardUpdate): Map<string, Remedy> {
  const remedies = new Map<string, Remedy>();
  if (readings) remedies.set('Read in Another Encoding…', () => askEncoding(readings));
  return remedies;
}

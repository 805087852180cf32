/** What the user can tell an import that has not understood a sheet. */
import * as vscode from 'vscode';
import type { CardUpdate, UpdateCardsParams } from '../../server/lsp/protocol.ts';
import { COLUMN_NAMES } from '../../server/sheets/columns.ts';
import { excerpt, type Choices, type SheetColumn } from '../../server/sheets/sheet.ts';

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

const USUAL_PARTS: readonly Choices[string][] = ['name', 'effect', 'cost', 'copies', 'flavour', 'art', 'comments'];

async function askPart({ heading, key }: SheetColumn): Promise<Choices[string] | undefined> {
  const items = [...new Set([...USUAL_PARTS, ...COLUMN_NAMES])].map((label) => ({
    label,
    description: { effect: 'the rules, as prose or code', comments: 'no part of a card' }[label as string],
  }));
  return (await vscode.window.showQuickPick(items, { title: `What does ${excerpt(heading || key)} hold?` }))?.label;
}

/** The list comes back after each answer, until the user imports or backs out. */
async function askColumns(columns: readonly SheetColumn[], earlier: Choices = {}): ReturnType<Remedy> {
  const choices = { ...earlier };
  const distinct = [...new Map(columns.map((column) => [column.key, column])).values()];
  for (;;) {
    const items = distinct.map((column) => ({
      column,
      label: column.heading || `Column ${column.key}`,
      description: `→ ${choices[column.key] ?? column.column ?? 'comments'}`,
      detail: column.samples.slice(0, 3).map(excerpt).join(', '),
    }));
    const done = { label: '$(check) Import', column: null };
    const picked = await vscode.window.showQuickPick([done, ...items], { title: 'Pick a column to say what it holds' });
    if (!picked?.column) return picked && { columns: choices };
    const part = await askPart(picked.column);
    if (part) choices[picked.column.key] = part;
  }
}

async function askTabs(tabs: NonNullable<CardUpdate['tabs']>): ReturnType<Remedy> {
  const items = tabs.map(({ name, isRead }) => ({ label: name, picked: isRead }));
  const picked = await vscode.window.showQuickPick(items, { title: 'Which sheets hold cards?', canPickMany: true });
  return picked?.length ? { tabs: picked.map(({ label }) => label) } : undefined;
}

/** By the words of their buttons. */
export function remediesFor({ readings, columns, tabs }: CardUpdate, params: UpdateCardsParams): Map<string, Remedy> {
  const remedies = new Map<string, Remedy>();
  if (readings) remedies.set('Read in Another Encoding…', () => askEncoding(readings));
  if (columns) remedies.set('Choose Columns…', () => askColumns(columns, params.columns));
  if (tabs) remedies.set('Choose Sheets…', () => askTabs(tabs));
  return remedies;
}

/** What the server and its own extension say to each other beyond standard LSP. The extension imports nothing else of it. */
import type { Diagnostic } from 'vscode-languageserver/node';
import type { CardImport, ImportOrder } from '../app/import-job.ts';
import type { TextPosition, Range } from '../compiler/files/source-text.ts';
import type { Verdict } from '../render/results/report.ts';

export interface InitializationOptions {
  /** The client has the panels, the Testing view and the commands that go with them. */
  readonly workbench?: boolean;
  /** As under `antehell` in a change of configuration. */
  readonly settings?: unknown;
}

/** What a lens hands to its command: the file, and a place in the declaration. */
export type Whereabouts = [uri: string, position: TextPosition];

/** On one line. A notification would make a link of `[text](address)` in a card's or a file's name. */
export function asText(message: string): string {
  return message
    .trim()
    .replace(/\s*\n\s*/g, ' ')
    .replaceAll('](', '] (');
}

export const SCRIPTS_CHANGED = 'antehell/scriptsChanged';
export const RUN_SCRIPT = 'antehell/runScript';
export const CARD_LINES = 'antehell/cardLines';
export const VALIDATE = 'antehell/validate';
export const VALIDATION_PROGRESS = 'antehell/validationProgress';
export const STOP_VALIDATION = 'antehell/stopValidation';
export const LIST_CARDS = 'antehell/listCards';
export const SHOW_FINDING = 'antehell.showFinding';
export const INSERT_FINDING = 'antehell.insertFinding';
export const UPDATE_CARDS = 'antehell/updateCards';

export interface ListedScript {
  readonly kind: 'scenario' | 'puzzle';
  readonly name: string;
  readonly range: Range;
}

/** Sent when a file with scripts has changed, or anything that it sees. A file that has gone has none. */
export interface ScriptsChanged {
  readonly uri: string;
  readonly scripts: readonly ListedScript[];
}

export interface RunScriptParams {
  readonly uri: string;
  readonly name: string;
  readonly coverage: boolean;
}

export interface ScriptFailure {
  readonly uri: string;
  readonly range: Range;
  readonly message: string;
  readonly expected?: string;
  readonly actual?: string;
}

export interface ScriptOutcome {
  readonly verdict: Verdict;
  /** Lines of plain text that tell the run. */
  readonly output: readonly string[];
  /** If it was not run, the errors that kept it from running. */
  readonly failures: readonly ScriptFailure[];
  /** Where each statement that ran starts. */
  readonly covered: readonly (TextPosition & { readonly uri: string })[];
}

/** The statements of one file that coverage counts. Each reaches to the next, or to the end of its line. */
export interface CardLines {
  readonly uri: string;
  readonly cards: readonly { readonly name: string; readonly range: Range; readonly statements: readonly Range[] }[];
}

/** Cards go by their names. */
export type Question =
  | { readonly kind: 'validate'; readonly card?: string }
  | { readonly kind: 'price'; readonly card: string }
  | { readonly kind: 'compare cards'; readonly cards: readonly [old: string, next: string] }
  | { readonly kind: 'compare sets'; readonly oldUri: string };

export interface ValidateParams {
  readonly uri: string;
  /** By default, the whole set is validated. */
  readonly question?: Question;
  /** Tells it from others that run beside it, in its progress, its links and the order to stop. */
  readonly job?: number;
}

export interface CardsParams {
  readonly uri: string;
}

export interface ListedCard {
  readonly name: string;
  readonly kind: string;
  /** Null for a card that the file imports. */
  readonly range: Range | null;
}

export interface ValidationProgress {
  readonly job?: number;
  readonly stage: string;
  /** From 0 to 1. */
  readonly share: number;
}

export interface PageFinding {
  readonly uri: string;
  readonly diagnostic: Diagnostic;
  /** The names of the cards that it is laid to, and the lines of the one that it points into. */
  readonly cards: readonly string[];
  readonly lines: readonly [first: number, last: number];
  readonly scenario: string | null;
}

/** Its links run `SHOW_FINDING` and `INSERT_FINDING`, with the numbers of one of the findings and of the job. */
export interface ValidationPage {
  readonly title: string;
  readonly html: string;
  readonly findings: readonly PageFinding[];
}

export interface UpdateCardsParams extends Omit<ImportOrder, 'sheet' | 'path'> {
  readonly sheet: string;
  readonly uri: string;
}

export interface CardUpdate extends Omit<CardImport, 'files'> {
  readonly files: readonly (CardImport['files'][number] & { readonly uri: string })[];
}

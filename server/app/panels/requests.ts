/** The requests behind the panels. Each holds all that its answer depends on, so the server remembers nothing. */
import type { Answer } from '../../analysis/timeline/hand-play.ts';
import type { Luck } from '../../analysis/timeline/luck.ts';
import type { PlayOptions } from '../../analysis/timeline/play-options.ts';
import type { TextPosition, Range } from '../../compiler/files/source-text.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { MoveView, PlayView, TimelineView } from '../../render/board/views.ts';

/** A setup, a scenario or a puzzle. */
export interface Subject {
  readonly kind: 'setup' | 'scenario' | 'puzzle';
  readonly name: string;
  /** Of a scenario that varies: which case, such as "n = 3", and all that it has. */
  readonly case?: string;
  readonly cases?: readonly string[];
  /** Such as "2 of 5" in its file, by which it is known while its name is being changed. */
  readonly ordinal?: string;
}

export function sameSubject(one: Subject | null | undefined, other: Subject | null | undefined): boolean {
  return one?.kind === other?.kind && one?.name === other?.name && one?.case === other?.case;
}

interface InFile {
  readonly textDocument: { readonly uri: string };
}

export interface BoardParams extends InFile {
  /** The cursor, or a subject wherever it stands now. */
  readonly target: TextPosition | Subject;
  /** What was shown last. While the cursor stays in it, so does its case. */
  readonly last?: Subject;
  /** Without one, the moment at the cursor's line. */
  readonly moment?: number;
  /** Counts only for the subject that it names. */
  readonly luck?: Luck & { readonly subject: Subject };
}

export interface PlayParams extends InFile {
  readonly target: TextPosition | Subject;
  readonly options: PlayOptions;
  readonly answers: readonly Answer[];
}

/** A card as a file sees it. */
export interface CardName {
  readonly name: string;
  readonly kind: CardSymbol['kind'];
}

export interface CardParams extends InFile {
  readonly position: TextPosition | CardName;
}

/** `view` is null while the subject has an error. */
export interface Shown<View> {
  readonly subject: Subject;
  readonly view: View | null;
}

export interface PrintedCard extends CardName {
  readonly svg: string;
  /** "63 × 88 mm · 2 copies" */
  readonly caption: string;
  readonly problems: readonly string[];
}

/** Each gives null where the target is nothing of its kind. */
export interface PanelRequests {
  board: { params: BoardParams; result: Shown<TimelineView> | null };
  /** The answers that come back are those that were used, with the automatic ones added. */
  play: { params: PlayParams; result: (Shown<PlayView> & { readonly answers: readonly Answer[] }) | null };
  playAsScenario: { params: PlayParams; result: { readonly range: Range; readonly newText: string } | null };
  /** Null too where no player is being asked. */
  suggest: { params: PlayParams; result: MoveView | null };
  card: { params: CardParams; result: PrintedCard | null };
}

export type PanelRequest = keyof PanelRequests;

/** A request as a job, and its answer. */
export type Input<Request extends PanelRequest> = PanelRequests[Request]['params'] & { readonly path: string };
export type Result<Request extends PanelRequest> = PanelRequests[Request]['result'];

export function methodOf(request: PanelRequest): string {
  return `antehell/${request}`;
}

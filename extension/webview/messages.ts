/** What passes between the extension and the panels' pages. */
import type { PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { PrintedCard, Subject } from '../../server/app/panels/requests.ts';
import type { MoveView, PlayView, TimelineView } from '../../server/render/board/views.ts';

export type Mode = 'timeline' | 'play';

/** The last view that could be drawn stays up, under a notice that says what is wrong now. */
export interface Screen<View> {
  readonly subject: Subject | null;
  readonly view: View | null;
  readonly notice: string;
  /** The view no longer follows its file, so nothing can be done in it. */
  readonly isStale: boolean;
}

export interface Playing {
  readonly options: PlayOptions;
  readonly canUndo: boolean;
  /** For the open question. Null until it is asked for. */
  readonly suggestion: MoveView | 'thinking' | null;
}

export type BoardScreen = { readonly isBusy: boolean } & (
  (Screen<TimelineView> & { readonly mode: 'timeline' }) | (Screen<PlayView> & Playing & { readonly mode: 'play' })
);

export interface CardScreen {
  readonly card: PrintedCard | null;
  readonly notice: string;
}

export type TimelineAction =
  | { readonly do: 'go'; readonly to: number }
  | { readonly do: 'step'; readonly by: number }
  | { readonly do: 'pick'; readonly value: number }
  | { readonly do: 'reroll' };

export type PlayAction =
  /** Null rolls the die, or goes on. `after` is how many answers came before the question. */
  | { readonly do: 'answer'; readonly value: string | number | null; readonly after: number }
  | { readonly do: 'set'; readonly options: Partial<PlayOptions> }
  | { readonly do: 'restart'; readonly options?: Partial<PlayOptions> }
  | { readonly do: 'undo' }
  | { readonly do: 'suggest' };

export type BoardAction =
  | { readonly to: 'panel'; readonly mode: Mode }
  /** Writes the game down as a scenario. */
  | { readonly to: 'scenario' }
  | { readonly to: 'case'; readonly name: string }
  | { readonly to: 'timeline'; readonly action: TimelineAction }
  | { readonly to: 'play'; readonly action: PlayAction };

/** A page says this once it can be drawn on. */
export const READY: string = 'ready';

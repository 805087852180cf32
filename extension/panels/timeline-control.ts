/** Which run, and which moment of it, the board shows. */
import { sameSubject, type BoardParams } from '../../server/app/panels/requests.ts';
import type { TimelineView } from '../../server/render/board/views.ts';
import type { Screen, TimelineAction } from '../webview/messages.ts';
import { Asker, EMPTY_SCREEN, nextScreen, type Answerer, type Cursor } from './asker.ts';

export class TimelineControl {
  screen: Screen<TimelineView> = EMPTY_SCREEN;
  /** What gives the screen again, wherever the cursor has gone since. */
  shown: BoardParams | undefined;
  /** Whether the timeline has been moved away from the cursor. */
  hasStepped: boolean = false;
  readonly asker: Asker;

  constructor(
    answerer: Answerer,
    readonly onChange: () => void,
  ) {
    this.asker = new Asker(answerer, (notice) => this.#show({ ...this.screen, notice }), onChange);
  }

  /** Where the cursor is in nothing that has a board, the last one stays, and follows edits to its cards. */
  async follow({ textDocument, position }: Cursor): Promise<void> {
    this.hasStepped = false;
    const isSameFile = this.shown?.textDocument.uri === textDocument.uri;
    const [luck, last] = isSameFile ? [this.shown?.luck, this.screen.subject ?? undefined] : [];
    if ((await this.#load({ textDocument, target: position, last, luck })) === null) await this.refresh();
  }

  async start({ textDocument, target, moment, luck }: BoardParams): Promise<void> {
    this.hasStepped = false;
    this.shown = { textDocument, target, moment, luck };
    await this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.shown && (await this.#load(this.shown)) === null) this.shown = undefined;
    if (!this.shown) this.#show(EMPTY_SCREEN);
  }

  async act(action: TimelineAction): Promise<void> {
    const { subject, view, isStale } = this.screen;
    if (!this.shown || !subject || !view || isStale) return;
    const { moment = 0, luck = { subject, seed: 0, picks: {} } } = this.shown;
    const moved = (to: number): Partial<BoardParams> => ({ moment: Math.max(0, Math.min(view.count - 1, to)) });
    const change = (): Partial<BoardParams> => {
      if (action.do === 'go') return moved(action.to);
      if (action.do === 'step') return moved(moment + action.by);
      if (action.do === 'reroll') return { luck: { subject, seed: luck.seed + 1, picks: {} } };
      const index = view.fork?.index ?? 0;
      const earlier = Object.entries(luck.picks).filter(([fork]) => Number(fork) < index);
      return { moment: view.at, luck: { ...luck, picks: { ...Object.fromEntries(earlier), [index]: action.value } } };
    };
    this.hasStepped = true;
    this.shown = { ...this.shown, ...change() };
    await this.refresh();
  }

  async #load(params: BoardParams): Promise<unknown> {
    const result = await this.asker.ask('board', params);
    if (!result) return result;
    const { subject, view } = result;
    const luck = sameSubject(params.luck?.subject, subject) ? params.luck : undefined;
    this.shown = { textDocument: params.textDocument, target: subject, moment: view?.at ?? this.shown?.moment, luck };
    this.#show(nextScreen(this.screen, result));
    return result;
  }

  #show(screen: Screen<TimelineView>): void {
    this.screen = screen;
    this.onChange();
  }
}

/** The board panel, which either follows the cursor or is played on. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { sameSubject } from '../../server/app/panels/requests.ts';
import type { BoardAction, BoardScreen, Mode } from '../webview/messages.ts';
import type { Cursor } from './asker.ts';
import { Page } from './page.ts';
import { PlayControl } from './play-control.ts';
import { TimelineControl } from './timeline-control.ts';

export class BoardPanel {
  readonly #page: Page<BoardScreen, BoardAction>;
  readonly #timeline: TimelineControl;
  readonly #play: PlayControl;
  /** Marks the line that the timeline has been stepped to. */
  readonly #highlight: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.rangeHighlightBackground'),
    borderColor: new vscode.ThemeColor('focusBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 3px',
  });
  #mode: Mode = 'timeline';
  #cursor: Cursor | null = null;

  constructor(root: vscode.Uri, client: LanguageClient) {
    this.#timeline = new TimelineControl(client, () => this.#draw());
    this.#play = new PlayControl(client, () => this.#draw());
    this.#page = new Page('board', root, {
      onAction: (action) => void this.#act(action),
      onVisibility: () => (this.#page.isVisible ? void this.refresh(this.#cursor) : this.#draw()),
    });
  }

  async open(mode: Mode, cursor: Cursor | null): Promise<void> {
    this.#mode = mode;
    this.#cursor = cursor;
    this.#page.open(mode === 'play');
    const loaded =
      cursor &&
      (mode === 'play' ? this.#play.start({ ...cursor, target: cursor.position }) : this.#timeline.follow(cursor));
    this.#draw();
    await loaded;
  }

  /** After an edit or a change on disk. `cursor` is null where it has not moved. */
  async refresh(cursor: Cursor | null): Promise<void> {
    this.#cursor = cursor ?? this.#cursor;
    if (!this.#page.isVisible) return;
    if (this.#mode === 'play') return this.#play.refresh();
    await (cursor ? this.#timeline.follow(cursor) : this.#timeline.refresh());
  }

  async follow(cursor: Cursor): Promise<void> {
    this.#cursor = cursor;
    if (!this.#page.isVisible) return;
    if (this.#mode === 'timeline') await this.#timeline.follow(cursor);
    else if (!this.#play.game && !this.#play.asker.isBusy)
      await this.#play.start({ ...cursor, target: cursor.position });
  }

  dispose(): void {
    this.#page.dispose();
    this.#highlight.dispose();
  }

  async #act(message: BoardAction): Promise<void> {
    if (message.to === 'timeline') return this.#timeline.act(message.action);
    if (message.to === 'play') return this.#play.act(message.action);
    if (message.to === 'case') return this.#showCase(message.name);
    if (message.mode === this.#mode) return;
    this.#mode = message.mode;
    const { shown, screen } = this.#timeline;
    const isSame =
      shown?.textDocument.uri === this.#play.game?.textDocument.uri &&
      sameSubject(screen.subject, this.#play.screen.subject);
    const other = message.mode === 'play' ? shown : this.#play.game;
    const control = message.mode === 'play' ? this.#play : this.#timeline;
    // Either mode takes up what the other was showing.
    const loaded = other && !isSame ? control.start(other) : this.refresh(other ? null : this.#cursor);
    this.#draw();
    await loaded;
  }

  async #showCase(name: string): Promise<void> {
    const [control, shown] =
      this.#mode === 'play' ? [this.#play, this.#play.game] : [this.#timeline, this.#timeline.shown];
    const { subject } = control.screen;
    if (shown && subject) await control.start({ textDocument: shown.textDocument, target: { ...subject, case: name } });
  }

  #draw(): void {
    const [play, timeline] = [this.#play, this.#timeline];
    const { isBusy } = (this.#mode === 'timeline' ? timeline : play).asker;
    if (this.#mode === 'timeline') this.#page.show({ mode: 'timeline', isBusy, ...timeline.screen });
    else this.#page.show({ mode: 'play', isBusy, ...play.screen, ...play.playing });
    const line =
      this.#page.isVisible && this.#mode === 'timeline' && timeline.hasStepped ? timeline.screen.view?.line : null;
    for (const editor of vscode.window.visibleTextEditors) {
      const isShown = line != null && editor.document.uri.toString() === timeline.shown?.textDocument.uri;
      const ranges = isShown ? [new vscode.Range(line, 0, line, 0)] : [];
      editor.setDecorations(this.#highlight, ranges);
      for (const range of ranges) editor.revealRange(range);
    }
  }
}

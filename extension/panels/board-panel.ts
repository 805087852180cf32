/** The board panel, which either follows the cursor or is played on. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { sameSubject, type BoardParams } from '../../server/app/panels/requests.ts';
import type { BoardAction, BoardScreen, Mode } from '../webview/messages.ts';
import type { Answerer, Cursor } from './asker.ts';
import { insertPlay } from './insert-play.ts';
import { isBegun, shelfKey, type KeptGame } from './kept-games.ts';
import { Page } from './page.ts';
import { PlayControl } from './play-control.ts';
import { serverAnswerer } from './server-answerer.ts';
import { TimelineControl } from './timeline-control.ts';

/** What the panel showed, for after a reload. The games themselves are kept each under a key of its own. */
interface Memory {
  readonly mode: Mode;
  readonly timeline?: BoardParams;
  readonly game?: Pick<KeptGame, 'textDocument' | 'target'>;
}

const MEMORY: string = 'board';

export class BoardPanel {
  readonly #page: Page<BoardScreen, BoardAction>;
  readonly #answerer: Answerer;
  readonly #timeline: TimelineControl;
  readonly #play: PlayControl;
  readonly #memento: vscode.Memento;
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
  #lastGame: Memory['game'];

  constructor(
    { extensionUri, workspaceState, subscriptions }: vscode.ExtensionContext,
    readonly client: LanguageClient,
  ) {
    [this.#answerer, this.#memento] = [serverAnswerer(client), workspaceState];
    this.#timeline = new TimelineControl(this.#answerer, () => this.#draw());
    this.#play = new PlayControl(this.#answerer, workspaceState, () => this.#draw());
    this.#page = new Page('board', extensionUri, {
      onAction: (action) => void this.#act(action),
      onVisibility: () => (this.#page.isVisible ? void this.refresh(this.#cursor) : this.#draw()),
    });
    const memory = workspaceState.get<Memory>(MEMORY);
    this.#lastGame = memory?.game;
    subscriptions.push(
      this.#highlight,
      this.#page.restoreWith(() => this.#restore(memory)),
      vscode.workspace.onDidRenameFiles(({ files }) => files.forEach((file) => this.#moveGames(file))),
    );
  }

  async open(mode: Mode, cursor: Cursor | null): Promise<void> {
    this.#mode = mode;
    this.#cursor = cursor;
    this.#page.open(mode === 'play');
    const loaded = mode === 'play' ? this.#playAt(cursor) : cursor && this.#timeline.follow(cursor);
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
    else if (!this.#play.game && !this.#play.asker.isBusy) await this.#playAt(cursor);
  }

  /** Where the cursor is in nothing that can be played, the last game comes back. */
  async #playAt(cursor: Cursor | null): Promise<void> {
    if (cursor) await this.#play.start({ ...cursor, target: cursor.position });
    if (!this.#play.game && !this.#play.asker.isBusy && this.#lastGame) await this.#play.start(this.#lastGame);
  }

  async #restore({ mode, timeline, game }: Memory = { mode: 'timeline' }): Promise<void> {
    this.#mode = mode;
    const loaded = [game && this.#play.start(game), timeline && this.#timeline.start(timeline)];
    this.#draw();
    await Promise.all(loaded.flatMap((each) => each ?? []));
  }

  #moveGames({ oldUri, newUri }: vscode.FileRenameEvent['files'][number]): void {
    const [from, current] = [oldUri.toString(), this.#play.game && shelfKey(this.#play.game)];
    for (const key of this.#memento.keys()) {
      const game = this.#memento.get<Partial<KeptGame>>(key);
      const uri = game?.textDocument?.uri;
      if (!game?.answers || !uri || !`${uri}/`.startsWith(`${from}/`)) continue;
      const moved = { ...(game as KeptGame), textDocument: { uri: newUri.toString() + uri.slice(from.length) } };
      void this.#memento.update(key, undefined);
      void this.#memento.update(shelfKey(moved), moved);
      if (key === current) void this.#play.start(moved);
    }
  }

  async #act(message: BoardAction): Promise<void> {
    if (message.to === 'timeline') return this.#timeline.act(message.action);
    if (message.to === 'play') return this.#play.act(message.action);
    if (message.to === 'case') return this.#showCase(message.name);
    if (message.to === 'panel') return this.#switchTo(message.mode);
    const game = this.#play.shownGame;
    if (game && !this.#play.screen.isStale) await insertPlay(game, this.#answerer, this.client);
  }

  /** Either mode takes up what the other was showing, but a game that has begun is come back to. */
  async #switchTo(mode: Mode): Promise<void> {
    if (mode === this.#mode) return;
    this.#mode = mode;
    const [{ shown, screen }, { game }] = [this.#timeline, this.#play];
    const isSame =
      shown?.textDocument.uri === game?.textDocument.uri && sameSubject(screen.subject, this.#play.screen.subject);
    const other = mode === 'play' ? shown : game;
    const control = mode === 'play' ? this.#play : this.#timeline;
    const stays = isSame || (mode === 'play' && isBegun(game?.answers ?? []));
    const loaded = other && !stays ? control.start(other) : this.refresh(other ? null : this.#cursor);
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
    const [play, timeline, mode] = [this.#play, this.#timeline, this.#mode];
    const { isBusy } = (mode === 'timeline' ? timeline : play).asker;
    if (mode === 'timeline') this.#page.show({ mode, isBusy, ...timeline.screen });
    else this.#page.show({ mode, isBusy, ...play.screen, ...play.playing });
    if (play.game) this.#lastGame = { textDocument: play.game.textDocument, target: play.game.target };
    void this.#memento.update(MEMORY, { mode, timeline: timeline.shown, game: this.#lastGame } satisfies Memory);
    const line = this.#page.isVisible && mode === 'timeline' && timeline.hasStepped ? timeline.screen.view?.line : null;
    for (const editor of vscode.window.visibleTextEditors) {
      const isShown = line != null && editor.document.uri.toString() === timeline.shown?.textDocument.uri;
      const ranges = isShown ? [new vscode.Range(line, 0, line, 0)] : [];
      editor.setDecorations(this.#highlight, ranges);
      for (const range of ranges) editor.revealRange(range);
    }
  }
}

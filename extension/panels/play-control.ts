/** A game played by hand. It is the list of answers so far, which the server replays. */
import { randomInt } from 'node:crypto';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { PlayParams } from '../../server/app/panels/requests.ts';
import type { PlayView } from '../../server/render/board/views.ts';
import type { PlayAction, Playing, Screen } from '../webview/messages.ts';
import { Asker, EMPTY_SCREEN, nextScreen } from './asker.ts';

function freshSeed(): number {
  return randomInt(2 ** 31);
}

export class PlayControl {
  screen: Screen<PlayView> = EMPTY_SCREEN;
  game: PlayParams | undefined;
  readonly asker: Asker;
  /** A click that is still on its way, which neither a refresh nor the next click may drop. */
  #wanted: PlayParams | undefined;
  readonly #writer: Asker;
  readonly #adviser: Asker;
  #suggestion: Playing['suggestion'] = null;

  constructor(
    readonly client: LanguageClient,
    readonly onChange: () => void,
  ) {
    const onFailure = (notice: string): void => this.#show({ ...this.screen, notice });
    this.asker = new Asker(client, onFailure, onChange);
    this.#writer = new Asker(client, onFailure);
    this.#adviser = new Asker(client, onFailure);
  }

  get #options(): PlayOptions {
    return (this.#wanted ?? this.game)?.options ?? { bots: [], rollsDice: false, seed: 0 };
  }

  get playing(): Playing {
    const canUndo = this.game?.answers.some(({ byHand }) => byHand) ?? false;
    return { options: this.#options, canUndo, suggestion: this.#suggestion };
  }

  async start({ textDocument, target }: Pick<PlayParams, 'textDocument' | 'target'>): Promise<void> {
    const options = { rollsDice: this.#options.rollsDice, bots: [], seed: freshSeed() };
    // The last game's buttons must not stay up while the new one is set out.
    [this.screen, this.game] = [EMPTY_SCREEN, undefined];
    await this.#load({ textDocument, target, options, answers: [] });
  }

  async refresh(): Promise<void> {
    const game = this.#wanted ?? this.game;
    if (game) await this.#load(game);
  }

  async act(action: PlayAction): Promise<void> {
    const latest = this.#wanted ?? this.game;
    if (!latest) return;
    // A new seed makes each roll a real one, even after an undo.
    const game = { ...latest, options: { ...latest.options, seed: freshSeed() } };
    const { answers, options } = game;
    const lastByHand = answers.findLastIndex(({ byHand }) => byHand);
    switch (action.do) {
      case 'answer':
        // A second click on a question that has been answered is not meant for the next one.
        if (action.after !== answers.length) return;
        return this.#load({ ...game, answers: [...answers, { value: action.value, byHand: true }] });
      case 'undo':
        return this.#load({ ...game, answers: answers.slice(0, Math.max(0, lastByHand)) });
      case 'restart':
        return this.#load({ ...game, answers: [] });
      case 'set':
        return this.#load({
          ...game,
          options: { ...options, ...action.options },
          answers: action.options.start ? [] : answers,
        });
      case 'insert':
        return this.#insert(game);
      case 'suggest':
        return this.#suggest(latest);
    }
  }

  /** `cues` follow the game's answers in this request alone. */
  async #load(game: PlayParams, ...cues: PlayParams['answers']): Promise<void> {
    this.#wanted = game;
    this.#adviser.cancel();
    this.#suggestion = null;
    const result = await this.asker.ask('play', { ...game, answers: [...game.answers, ...cues] });
    if (this.#wanted === game) this.#wanted = undefined;
    if (result === undefined) return;
    if (result !== null) {
      this.game = { ...game, target: result.subject, answers: result.answers };
      this.#show(nextScreen(this.screen, result));
      if (result.view?.prompt.kind !== 'thinking') return;
      // Not awaited, since a command that opens the panel would wait for all the bots.
      return void this.#load(this.game, { value: null, byHand: false });
    }
    const notice = 'name' in game.target ? `“${game.target.name}” is no longer in its file.` : '';
    this.#show({ ...this.screen, notice });
  }

  async #suggest(game: PlayParams): Promise<void> {
    // While a click is on its way, the question on the screen is not the open one.
    if (this.#wanted || this.#suggestion !== null) return;
    this.#suggestion = 'thinking';
    this.onChange();
    const move = await this.#adviser.ask('suggest', game);
    if (move === undefined && this.#adviser.isBusy) return;
    this.#suggestion = move ?? null;
    this.onChange();
  }

  async #insert(game: PlayParams): Promise<void> {
    const uri = vscode.Uri.parse(game.textDocument.uri);
    const document = await vscode.workspace.openTextDocument(uri);
    const { version } = document;
    const insertion = await this.#writer.ask('playAsScenario', game);
    if (!insertion) return;
    if (document.version !== version) return this.#insert(game);
    const range = this.client.protocol2CodeConverter.asRange(insertion.range);
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, range, insertion.newText);
    if (!(await vscode.workspace.applyEdit(edit)))
      return this.#show({ ...this.screen, notice: 'The file cannot be changed.' });
    const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    const editor = await vscode.window.showTextDocument(document, { viewColumn: viewColumn ?? vscode.ViewColumn.One });
    const heading = range.start.translate(2).with({ character: 0 });
    editor.selection = new vscode.Selection(heading, heading);
    editor.revealRange(new vscode.Range(heading, heading.translate(insertion.newText.split('\n').length)));
  }

  #show(screen: Screen<PlayView>): void {
    this.screen = screen;
    this.onChange();
  }
}

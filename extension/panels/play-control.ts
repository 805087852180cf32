/** A game played by hand. It is the list of answers so far, which are replayed for each view of it. */
import type { Answer } from '../../server/analysis/timeline/hand-play.ts';
import type { PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { PlayParams, Subject } from '../../server/app/panels/requests.ts';
import type { PlayView } from '../../server/render/board/views.ts';
import type { PlayAction, Playing, Screen } from '../webview/messages.ts';
import { Asker, EMPTY_SCREEN, nextScreen, type Answerer } from './asker.ts';
import { gamesInPlaceOf, isBegun, setAside, shelfKey, undone, type KeptGame, type Shelf } from './kept-games.ts';

type Where = Pick<PlayParams, 'textDocument' | 'target'>;

/** Lets the bot that is next think. */
const CUE: Answer = { value: null, byHand: false };

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export class PlayControl {
  screen: Screen<PlayView> = EMPTY_SCREEN;
  game: KeptGame | undefined;
  readonly asker: Asker;
  readonly #adviser: Asker;
  /** The answers behind the screen: those that fit, and those that dice and bots have added. */
  #shown: readonly Answer[] = [];
  /** A click is still on its way, so the question on the screen is not the open one. */
  #isBehind: boolean = false;
  #starting: readonly [Where, Partial<PlayOptions>] | undefined;
  #suggestion: Playing['suggestion'] = null;

  constructor(
    answerer: Answerer,
    readonly shelf: Shelf,
    readonly onChange: () => void,
  ) {
    const onFailure = (notice: string): void => this.#show({ ...this.screen, notice });
    this.asker = new Asker(answerer, onFailure, onChange);
    this.#adviser = new Asker(answerer, onFailure);
  }

  get #isRewound(): boolean {
    return !this.#isBehind && Boolean(this.screen.view?.remark);
  }

  get playing(): Playing {
    const options = this.game?.options ?? { bots: [], rollsDice: false, seed: 0 };
    const canUndo = isBegun(this.#shown) || (!this.#isRewound && this.game?.earlier.at(-1)?.at === -1);
    return { options, canUndo, suggestion: this.#suggestion };
  }

  /** The game as far as it is on the screen. */
  get shownGame(): PlayParams | undefined {
    const { game } = this;
    return (
      game && { textDocument: game.textDocument, target: game.target, options: game.options, answers: this.#shown }
    );
  }

  /** Takes up the game that is kept for this place, if there is one. `wanted` are the options of a new one. */
  async start(where: Where, wanted: Partial<PlayOptions> = {}): Promise<void> {
    const { textDocument, target } = where;
    const options = { rollsDice: this.playing.options.rollsDice, bots: [], seed: freshSeed(), ...wanted };
    // The last game's buttons must not stay up while the new one is set out.
    [this.screen, this.#starting] = [EMPTY_SCREEN, [where, wanted]];
    const found = await this.asker.ask('play', { textDocument, target, options, answers: [] });
    if (found === undefined) return;
    if (found !== null) {
      const fresh = { textDocument, target: found.subject, options, answers: found.answers, earlier: [] };
      const game = this.shelf.get(shelfKey(fresh)) ?? (await this.#renamedTo(fresh));
      if (game === undefined) return;
      this.game = game;
    }
    this.#starting = undefined;
    await (this.game ? this.#load(this.game.answers) : this.#show(EMPTY_SCREEN));
  }

  /** The game whose subject has since been given this name, or else `fresh`. Undefined if a later request has come. */
  async #renamedTo(fresh: KeptGame): Promise<KeptGame | undefined> {
    for (const game of gamesInPlaceOf(fresh, this.shelf)) {
      const { textDocument, target, options } = game;
      const now = await this.asker.ask('play', { textDocument, target, options, answers: [] });
      if (now === undefined) return undefined;
      if (now?.subject.name === fresh.target.name) return game;
    }
    return fresh;
  }

  /** After an edit. It never changes what is kept, since the next edit may make all of it fit again. */
  async refresh(): Promise<void> {
    if (this.#starting) await this.start(...this.#starting);
    else if (this.game) await this.#load(this.game.answers);
  }

  async act(action: PlayAction): Promise<void> {
    if (!this.game || this.#starting || this.screen.isStale) return;
    if (action.do === 'suggest') return this.#suggest();
    // A second click on a question that has been answered is not meant for the next one.
    if (action.do === 'answer' && (this.#isBehind || action.after !== this.#shown.length)) return;
    const game = this.#after(this.game, action);
    // A new seed makes each roll a real one, even after an undo.
    this.#keep({ ...game, options: { ...game.options, seed: freshSeed() } });
    [this.#isBehind, this.#shown] = [true, game.answers];
    await this.#load(game.answers);
  }

  #after(game: KeptGame, action: Exclude<PlayAction, { do: 'suggest' }>): KeptGame {
    const shown = this.#shown;
    if (action.do === 'undo') return undone(game, shown, this.#isRewound);
    if (action.do === 'answer') {
      const answers = [...shown, { value: action.value, byHand: true }];
      return { ...(this.#isRewound ? setAside(game, shown.length) : game), answers };
    }
    const options = { ...game.options, ...action.options };
    return action.do === 'set' ? { ...game, options } : { ...setAside(game, -1), options, answers: [] };
  }

  #keep(game: KeptGame): void {
    this.game = game;
    void this.shelf.update(shelfKey(game), game);
  }

  /** A game follows its subject to a new name. One that a deleted subject has left there is set aside. */
  #named(game: KeptGame, target: Subject): KeptGame {
    const named = { ...game, target };
    const isRenamed = shelfKey(named) !== shelfKey(game);
    if (!isRenamed && target.ordinal === game.target.ordinal) return (this.game = named);
    const other = isRenamed ? this.shelf.get(shelfKey(named)) : undefined;
    const kept = { ...named, earlier: [...(other ? setAside(other, -1).earlier : []), ...game.earlier] };
    void this.shelf.update(shelfKey(game), undefined);
    this.#keep(kept);
    return kept;
  }

  async #load(answers: readonly Answer[], isKept: boolean = false): Promise<void> {
    const { game } = this;
    if (!game) return;
    this.#adviser.cancel();
    this.#suggestion = null;
    const { textDocument, target, options } = game;
    const result = await this.asker.ask('play', { textDocument, target, options, answers });
    if (result === undefined) return void (this.#isBehind &&= this.asker.isBusy);
    if (result === null) {
      const notice = `“${target.name}” is no longer in its file. Its game is kept.`;
      return this.#show({ ...this.screen, notice, isStale: true });
    }
    const [named, { view }] = [this.#named(game, result.subject), result];
    if (view !== null) {
      if ((isKept || this.#isBehind) && view.remark === '') this.#keep({ ...named, answers: result.answers });
      [this.#isBehind, this.#shown] = [false, result.answers];
    }
    const isCue = answers.at(-1) === CUE;
    const remark = (isCue && this.screen.view?.remark) || (view?.remark ?? '');
    this.#show(nextScreen(this.screen, { ...result, view: view && { ...view, remark } }));
    // Not awaited, since a command that opens the panel would wait for all the bots.
    if (view?.prompt.kind === 'thinking') void this.#load([...result.answers, CUE], remark === '');
  }

  async #suggest(): Promise<void> {
    const game = this.shownGame;
    if (!game || this.#isBehind || this.#suggestion !== null) return;
    this.#suggestion = 'thinking';
    this.onChange();
    const move = await this.#adviser.ask('suggest', game);
    if (move === undefined && this.#adviser.isBusy) return;
    this.#suggestion = move ?? null;
    this.onChange();
  }

  #show(screen: Screen<PlayView>): void {
    this.screen = screen;
    this.onChange();
  }
}

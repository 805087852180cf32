/** The state of a published page: where the reader is, and the games there. */
import type { PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { BoardParams } from '../../server/app/panels/requests.ts';
import { PLAYTEST, type Edition, type PublishedPuzzle, type Venue } from '../../server/app/publish/edition.ts';
import { asComments } from '../../server/source/comments.ts';
import type { Answerer } from '../panels/asker.ts';
import { shelfKey, type KeptGame, type Shelf } from '../panels/kept-games.ts';
import { freshSeed, PlayControl } from '../panels/play-control.ts';
import { TimelineControl } from '../panels/timeline-control.ts';
import type { BoardAction } from '../webview/messages.ts';
import { Memory } from './memory.ts';

export type Route =
  | { readonly page: 'cards' | 'puzzles' | 'playtest' | 'new-game' | 'about' }
  | { readonly page: 'puzzle' | 'solution'; readonly puzzle: PublishedPuzzle; readonly number: number };

/** The playtest as a scenario, which outlasts the version of the set that it was played with. */
export interface Transcript {
  readonly version: string;
  readonly text: string;
}

/** In milliseconds: the pause after which the playtest is written down. */
const PAUSE: number = 1_000;
const PLAYTEST_NOTES: string = 'notes';

export function routeOf({ puzzles, cards }: Edition, hash: string): Route {
  const [page, number] = hash.slice(1).split('/');
  const puzzle = puzzles[Number(number) - 1];
  if ((page === 'puzzle' || page === 'solution') && puzzle) return { page, puzzle, number: Number(number) };
  const plain = (['cards', 'puzzles', 'playtest', 'new-game', 'about'] as const).find((each) => each === page);
  return { page: plain ?? (cards.length > 0 ? 'cards' : 'puzzles') };
}

function whereIs({ path }: Venue, kind: 'setup' | 'puzzle', name: string): Pick<KeptGame, 'textDocument' | 'target'> {
  return { textDocument: { uri: path }, target: { kind, name } };
}

export class Reader {
  route: Route = { page: 'cards' };
  readonly memory: Memory;
  readonly play: PlayControl;
  readonly timeline: TimelineControl;
  readonly #shelf: Shelf;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly edition: Edition,
    readonly answerer: Answerer,
    readonly onChange: () => void,
  ) {
    const memory = (this.memory = new Memory(edition));
    // A game of another version is not replayed: its answers might fit, and mean something else.
    this.#shelf = {
      get: (key): KeptGame | undefined => {
        const kept = memory.get<{ version: string; game?: KeptGame }>(key);
        return kept?.version === edition.version ? kept.game : undefined;
      },
      update: (key, game): void => memory.update(key, game && { version: edition.version, game }),
    };
    this.play = new PlayControl(answerer, this.#shelf, () => this.#played());
    this.timeline = new TimelineControl(answerer, onChange);
    const last = memory.get<Transcript>('transcript');
    if (last === undefined || last.version === edition.version) return;
    memory.update('outdated', { ...last, text: this.#withNotes(last.text, PLAYTEST_NOTES) });
    for (const key of ['transcript', 'players', PLAYTEST_NOTES]) memory.update(key, undefined);
  }

  /** That of the playtest that is under way. */
  get table(): Edition['tables'][number] | undefined {
    const table = this.edition.tables.find(({ players }) => players.length === this.memory.get('players'));
    return table && this.#shelf.get(shelfKey(whereIs(table, 'setup', PLAYTEST))) && table;
  }

  get #venue(): Venue | undefined {
    return 'puzzle' in this.route ? this.route.puzzle : this.table;
  }

  get notesKey(): string {
    return 'puzzle' in this.route ? `notes on ${this.route.puzzle.name}` : PLAYTEST_NOTES;
  }

  isSolved({ version }: PublishedPuzzle): boolean {
    return this.memory.get(`solved ${version}`) === true;
  }

  go(route: Route): void {
    const { table } = this;
    this.memory.isChangedElsewhere = false;
    this.route = route.page === 'playtest' && !table ? { page: 'new-game' } : route;
    if (route.page === 'playtest' && table) void this.play.start(whereIs(table, 'setup', PLAYTEST));
    if (route.page === 'puzzle')
      void this.play.start(whereIs(route.puzzle, 'puzzle', route.puzzle.name), { rollsDice: true });
    if (route.page === 'solution') {
      const where = whereIs(route.puzzle, 'puzzle', route.puzzle.name);
      const luck: BoardParams['luck'] = { subject: where.target, seed: route.puzzle.seed, picks: {} };
      this.timeline.screen = { ...this.timeline.screen, view: null };
      void this.timeline.start({ ...where, luck });
    }
    this.onChange();
  }

  /** Has the worker load the engine and the set before anyone waits for it. */
  warmUp(): void {
    const [table] = this.edition.tables;
    if (table)
      this.answerer('board', whereIs(table, 'setup', PLAYTEST), new AbortController().signal).catch(() => null);
  }

  /** In place of the game that is under way. */
  deal(players: number, options: Pick<PlayOptions, 'bots'>): void {
    const table = this.edition.tables.find((each) => each.players.length === players);
    if (table === undefined) return;
    const where = whereIs(table, 'setup', PLAYTEST);
    const seed = freshSeed();
    this.#shelf.update(shelfKey(where), {
      ...where,
      answers: [],
      earlier: [],
      options: { ...options, rollsDice: true, hands: 'asked', seed },
    });
    this.memory.update('players', players);
    for (const key of ['transcript', PLAYTEST_NOTES]) this.memory.update(key, undefined);
  }

  act(message: BoardAction): void {
    if (message.to === 'play') void this.play.act(message.action);
    if (message.to === 'timeline') void this.timeline.act(message.action);
  }

  #played(): void {
    const { route } = this;
    const prompt = this.play.screen.view?.prompt;
    if (
      route.page === 'puzzle' &&
      prompt?.kind === 'over' &&
      (prompt.grade === 'best' || (prompt.grade === 'unknown' && route.puzzle.flaw !== null && prompt.passed))
    )
      this.memory.update(`solved ${route.puzzle.version}`, true);
    clearTimeout(this.#timer);
    if (route.page === 'playtest' && prompt) this.#timer = setTimeout(() => void this.#writeDown(), PAUSE);
    this.onChange();
  }

  async #scenario(): Promise<string | null> {
    const [game, venue] = [this.play.shownGame, this.#venue];
    if (!game || game.textDocument.uri !== venue?.path) return null;
    const written = await this.answerer('playAsScenario', game, new AbortController().signal);
    return written && `${venue.preamble}${written.newText}\n`;
  }

  async #writeDown(): Promise<void> {
    const text = this.play.game?.target.kind === 'setup' && (await this.#scenario().catch(() => null));
    if (text) this.memory.update('transcript', { version: this.edition.version, text } satisfies Transcript);
  }

  #withNotes(scenario: string, notesKey: string): string {
    const { title, source } = this.edition;
    const notes = this.memory.get<string>(notesKey)?.trim();
    const heading = [
      `Played on the page of ${title}. Put this file beside ${source}.`,
      ...(notes ? ['', 'Notes:', notes] : []),
    ];
    return `${asComments(heading.join('\n')).join('\n')}\n\n${scenario}`;
  }

  /** The game on the screen, as a file for the designer. */
  async savedGame(): Promise<string | null> {
    const { notesKey } = this;
    const scenario = await this.#scenario();
    return scenario && this.#withNotes(scenario, notesKey);
  }
}

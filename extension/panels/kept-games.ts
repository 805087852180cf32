/** Games by hand as they are kept: one for each setup, scenario and puzzle, with the play that it has set aside. */
import type { Answer } from '../../server/analysis/timeline/hand-play.ts';
import type { PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { PlayParams, Subject } from '../../server/app/panels/requests.ts';

/** Play that gave way. Undo brings it back in place of answer number `at`, or at -1 once no answer is left. */
interface SetAside {
  readonly at: number;
  readonly answers: readonly Answer[];
  readonly options: PlayOptions;
}

/** Its answers are all that were given, whether or not they fit the file as it is now. */
export interface KeptGame extends PlayParams {
  readonly target: Subject;
  readonly earlier: readonly SetAside[];
}

/** The editor's memory for a workspace, or a browser's storage. */
export interface Shelf {
  get(key: string): KeptGame | undefined;
  update(key: string, game: KeptGame | undefined): unknown;
  /** Only where names can change. Some may hold things that are no game. */
  keys?(): readonly string[];
}

const MOST_SET_ASIDE: number = 10;

export function shelfKey({ textDocument, target }: Pick<KeptGame, 'textDocument' | 'target'>): string {
  return JSON.stringify([textDocument.uri, target.kind, target.name, target.case]);
}

/** Those that were played at this place of the file, under other names. */
export function gamesInPlaceOf({ textDocument, target }: KeptGame, shelf: Shelf): KeptGame[] {
  const isThere = (key: string, game: Partial<KeptGame> | undefined): game is KeptGame =>
    game?.target?.ordinal === target.ordinal &&
    key === shelfKey({ textDocument, target: { ...target, name: game?.target?.name ?? '' } });
  return (shelf.keys?.() ?? []).flatMap((key) => {
    const game = shelf.get(key);
    return isThere(key, game) && isBegun(game.answers) ? [game] : [];
  });
}

export function isBegun(answers: readonly Answer[]): boolean {
  return answers.some(({ byHand }) => byHand);
}

export function setAside(game: KeptGame, at: number): KeptGame {
  const { answers, options, earlier } = game;
  return isBegun(answers) ? { ...game, earlier: [...earlier, { at, answers, options }].slice(-MOST_SET_ASIDE) } : game;
}

/** `shown` are the answers that fit. */
export function undone(game: KeptGame, shown: readonly Answer[], isRewound: boolean): KeptGame {
  const last = shown.findLastIndex(({ byHand }) => byHand);
  const aside = game.earlier.at(-1);
  if (aside?.at === last && !isRewound)
    return { ...game, answers: aside.answers, options: aside.options, earlier: game.earlier.slice(0, -1) };
  return last < 0 ? game : { ...(isRewound ? setAside(game, -1) : game), answers: shown.slice(0, last) };
}

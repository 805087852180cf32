/** Gathers a set's cards, puzzles and rules for its page. */
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import path from 'node:path';
import { quote } from '../../../grammar/quoting.ts';
import { SEAT_NAMES } from '../../analysis/games/series.ts';
import { importPath } from '../../compiler/checks/import-checks.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import { faceLines } from '../../render/card/face.ts';
import { KINDS } from '../../render/card/frame.ts';
import { copiesOf } from '../../render/card/from-record.ts';
import { sharedLettersSvg, toSvg, type Letters } from '../../render/drawing/svg.ts';
import { figure, listed } from '../../text/english.ts';
import { withImports, type Input } from '../inputs.ts';
import { WorkerPool } from '../pool/pool.ts';
import { drawWithArt } from '../print/art.ts';
import { MAX_PRINTED_CARDS, puzzlesOf } from '../print/print.ts';
import { Stop } from '../stop.ts';
import { PLAYTEST, type Edition, type Library, type PublishedCard } from './edition.ts';
import { textsOf, type Texts } from './texts.ts';

export interface Publishing extends Input {
  /** The file or folder that was named. */
  readonly given: string;
}

export interface PublishOptions {
  readonly budget?: number;
  readonly signal?: AbortSignal;
  /** How many puzzles are done. */
  readonly onProgress?: (done: number) => void;
}

export function digestOf(...parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('base64url').slice(0, 12);
}

/** A file that only gathers expansions and puzzles is no set itself, so the puzzles' own cards are not dealt. */
function setsOf(input: Input): CompiledFile[] {
  const { file } = input;
  const expansions = withImports(input).filter(({ expansion }) => expansion !== null);
  return file.cards.length > 0 || file.expansion !== null || expansions.length === 0 ? [file] : expansions;
}

export async function drawSet(input: Input): Promise<Pick<Edition, 'cards' | 'letters'> & { problems: Diagnostic[] }> {
  const homes = new Map(setsOf(input).flatMap((home) => home.expansionCards.map((symbol) => [symbol, home] as const)));
  if (homes.size > MAX_PRINTED_CARDS)
    throw new Stop(1, `That is ${figure(homes.size)} cards, and the limit is ${figure(MAX_PRINTED_CARDS)}.`);
  const letters: Letters = new Map();
  const [cards, problems]: [PublishedCard[], Diagnostic[]] = [[], []];
  for (const [symbol, home] of [...homes].filter(([each]) => copiesOf(each) > 0)) {
    const { face, drawing, problems: own } = await drawWithArt(symbol, home);
    const cost = face.badge?.label === 'Cost' ? face.badge.value : null;
    const lines = faceLines({ ...face, name: '' });
    cards.push({
      name: face.name,
      kind: KINDS[face.kind].name,
      cost,
      copies: copiesOf(symbol),
      lines,
      svg: toSvg(drawing, letters),
    });
    problems.push(...own);
  }
  return { cards, letters: sharedLettersSvg(letters), problems };
}

function tablesOf(input: Publishing, { texts, pathOf }: Texts): Edition['tables'] {
  const given = input.workspace.nameOf(input.given);
  // A deal takes in the imported cards only where there is an expansion.
  const expansion = setsOf(input).some((each) => each.expansion !== null) ? [] : [`expansion ${quote(PLAYTEST)} { }`];
  return SEAT_NAMES.slice(1).map((_, at) => {
    const players = SEAT_NAMES.slice(0, at + 2);
    const importing = (file: string): string =>
      [`import ${quote(file)}`, ...expansion, `setup ${quote(PLAYTEST)} { deal ${players.join(', ')} }`].join('\n\n');
    const table = `/table for ${players.length}.hell`;
    texts[table] = importing(pathOf(given));
    return { path: table, preamble: importing(path.basename(given)), players };
  });
}

export async function gather(
  input: Publishing,
  set: Pick<Edition, 'cards' | 'letters'>,
  { budget, signal, onProgress }: PublishOptions,
): Promise<{ edition: Omit<Edition, 'version'>; library: Library; doubts: string[] }> {
  const published = textsOf(input);
  const { texts, pathOf } = published;
  const tables = tablesOf(input, published);
  const given = input.workspace.nameOf(input.given);
  const pool = new WorkerPool(input.workspace);
  if (signal) setMaxListeners(0, signal);
  let done = 0;
  const studies = await Promise.all(
    puzzlesOf(input).map(async ({ name, home }) => {
      const order = { texts, path: pathOf(home.path), name, budget };
      const study = await pool.run('study', order, { signal });
      onProgress?.(++done);
      return { ...study, path: order.path, name, preamble: `import ${quote(importPath(given, home.path))}` };
    }),
  ).finally(() => pool.close());
  const expansions = setsOf(input).flatMap(({ expansion }) => expansion ?? []);
  const credits = expansions.flatMap(({ author, version }) => [
    author && `by ${author}`,
    version && `version ${version}`,
  ]);
  const edition = {
    title:
      listed(
        expansions.map(({ name }) => name),
        'and',
      ) || path.basename(given).replace(/\.hell$/i, ''),
    credits: credits.filter(Boolean).join(', '),
    source: path.basename(given),
    removed: [
      ...new Set(withImports(input).flatMap(({ expansion }) => expansion?.removes.map(({ name }) => name) ?? [])),
    ],
    cards: set.cards,
    letters: set.letters,
    puzzles: studies.map(({ book, solved, doubt, sheet, ...puzzle }) => ({
      ...puzzle,
      version: digestOf(puzzle.name, sheet),
    })),
    tables,
  };
  const library = {
    texts,
    studies: studies.map(({ path: file, name, book, solved }) => ({ path: file, name, book, solved })),
  };
  return { edition, library, doubts: studies.flatMap(({ doubt }) => doubt ?? []) };
}

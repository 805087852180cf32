/** Rounds of self-play and fitting. This file is also each thread that plays. */
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { ROW, ROW_NAMES, type Weights } from '../../server/analysis/judge/network.ts';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { deriveSeed, seededChance, type Content } from '../../server/engine/index.ts';
import { firstGuess } from './first-guess.ts';
import { fit, surpriseAt } from './fit.ts';
import { selfPlay, type Lesson } from './self-play.ts';

interface Order {
  readonly weights: Weights;
  readonly seeds: readonly number[];
}

/** A fit looks back over this share of the games so far, since the earliest were played badly. */
const MEMORY: number = 0.7;
const DRAWS_A_GAME: number = 300;
const RATE: number = 0.01;
const GAMES_AN_ORDER: number = 10;

function contents(): Content[] {
  const workspace = openWorkspace();
  const file = packagePath('tools', 'training', 'exercises.hell');
  const contentOf = (text: string): Content => workspace.tryOut(file, text).fullContent;
  const [base, more] = [contentOf(''), contentOf(readFileSync(file, 'utf8'))];
  return [base, base, more];
}

async function playAll(threads: readonly Worker[], weights: Weights, seeds: readonly number[]): Promise<Lesson[]> {
  const lessons: Lesson[][] = [];
  let next = 0;
  const work = async (thread: Worker): Promise<void> => {
    for (let at = next++; at * GAMES_AN_ORDER < seeds.length; at = next++) {
      thread.postMessage({
        weights,
        seeds: seeds.slice(at * GAMES_AN_ORDER, (at + 1) * GAMES_AN_ORDER),
      } satisfies Order);
      [lessons[at]] = (await once(thread, 'message')) as [Lesson[]];
    }
  };
  await Promise.all(threads.map(work));
  return lessons.flat();
}

function written(weights: Weights): string {
  const rows = ROW_NAMES.map((name, at) => {
    const row = Array.from(weights.subarray(at * ROW, (at + 1) * ROW), (weight) => Number(weight.toFixed(3)));
    return `  ${JSON.stringify(name)}: [${row.join(', ')}]`;
  });
  return `{\n${rows.join(',\n')}\n}\n`;
}

async function train(): Promise<void> {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      rounds: { type: 'string', default: '10' },
      games: { type: 'string', default: '800' },
      out: { type: 'string', default: packagePath('server', 'analysis', 'judge', 'weights.json') },
    },
  });
  const [seed, rounds, games] = [Number(values.seed), Number(values.rounds), Number(values.games)];
  const threads = Array.from({ length: availableParallelism() }, () => new Worker(new URL(import.meta.url)));
  const { below } = seededChance(seed);
  const lessons: Lesson[] = [];
  let weights = firstGuess(seed);
  for (let round = 1; round <= rounds; round++) {
    // Three parts make a seed that no run of `simulate` or of a benchmark is given.
    const seeds = Array.from({ length: games }, (_, game) => deriveSeed(seed, round, game, 0));
    const fresh = await playAll(threads, weights, seeds);
    const unwon = fresh.filter(({ winner }) => winner === null).length;
    console.log(`Round ${round}: surprise ${surpriseAt(weights, fresh).toFixed(3)} on new games, ${unwon} unfinished`);
    lessons.push(...fresh);
    lessons.splice(0, lessons.length - Math.max(games, Math.ceil(MEMORY * round * games)));
    for (let pass = 0; pass < 2; pass++) weights = fit(weights, lessons, (DRAWS_A_GAME * games) / 2, RATE, below);
    writeFileSync(values.out, written(weights));
  }
  await Promise.all(threads.map((thread) => thread.terminate()));
}

if (isMainThread) await train();
else {
  const sets = contents();
  parentPort?.on('message', ({ weights, seeds }: Order) => {
    const lessons = seeds.map((seed) => selfPlay(sets, weights, seed));
    parentPort?.postMessage(
      lessons,
      lessons.map(({ positions }) => positions.buffer),
    );
  });
}

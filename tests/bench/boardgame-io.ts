/** The same battle on boardgame.io, which is installed under .cache on first use and is no dependency. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { packagePath } from '../../server/app/package-root.ts';
import type { State } from '../../server/engine/model/state.ts';

const VERSION = '0.50.2';
const FOLDER = packagePath('.cache', `boardgame.io-${VERSION}`);

function load(module: string) {
  if (!existsSync(path.join(FOLDER, 'node_modules', '.package-lock.json'))) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path.join(FOLDER, 'package.json'), JSON.stringify({ dependencies: { 'boardgame.io': VERSION } }));
    execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel error', { cwd: FOLDER, stdio: 'inherit' });
  }
  return createRequire(path.join(FOLDER, 'package.json'))(module);
}

/** The position as the plain data that a boardgame.io game would keep. */
function plainPosition({ players, pieces, track, controllers, arcanaDeck, hellDeck }: State) {
  const titles = (cards) => cards.map(({ def }) => def.name);
  return {
    players: players.map(({ souls, favours, disfavours, hand }) => ({
      souls,
      favours,
      disfavours,
      hand: titles(hand),
    })),
    pieces: pieces.map(({ id, kind, owner, place }) => ({ id, kind, owner, place: place.index })),
    track: track.map(({ def, owner, onEarth, incapacitated }) => ({ name: def.name, owner, onEarth, incapacitated })),
    controllers: [...controllers],
    arcanaDeck: titles(arcanaDeck.bag),
    hellDeck: titles(hellDeck.bag),
    survivors: null,
  };
}

/** Gives a function that fights the battle at `place`, one move a round, and gives each side's survivors. */
export function boardgameIoBattle(state: State, place: number, roll: () => number): () => number[] {
  const { CreateGameReducer, InitializeGame } = load('boardgame.io/internal');
  const game = {
    setup: () => plainPosition(state),
    disableUndo: true,
    moves: {
      round({ G }) {
        const sides = [0, 1].map((seat) => G.pieces.filter((piece) => piece.place === place && piece.owner === seat));
        const hits = sides.flatMap((side, seat) => {
          const targets = sides[1 - seat];
          return side.flatMap((_, attacker) => (roll() === 6 ? [targets[attacker % targets.length].id] : []));
        });
        const lost = new Set();
        for (const id of hits) if (!lost.has(id) && roll() !== 1) lost.add(id);
        if (lost.size > 0) G.pieces = G.pieces.filter(({ id }) => !lost.has(id));
        const left = sides.map((side) => side.filter(({ id }) => !lost.has(id)).length);
        if (left.includes(0)) G.survivors = left;
      },
    },
  };
  const reducer = CreateGameReducer({ game });
  const initial = InitializeGame({ game, numPlayers: state.players.length });
  const round = { type: 'MAKE_MOVE', payload: { type: 'round', args: [], playerID: '0' } };
  return () => {
    let now = initial;
    while (now.G.survivors === null) now = reducer(now, round);
    return now.G.survivors;
  };
}

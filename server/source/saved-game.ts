/** A game between bots, as a file whose scenario plays it again. */
import { quote } from '../../grammar/quoting.ts';
import type { RecordedGame } from '../analysis/games/record-game.ts';
import { sectionsControlledBy, type State } from '../engine/index.ts';
import { writeRun } from './recorded-run.ts';
import { writePlayer } from './spelling.ts';

export interface Provenance {
  /** The file or folder of cards, as seen from the saved file. */
  readonly imports: string | null;
  /** The setup that the game started from. With none it was dealt. */
  readonly setup: string | null;
}

function finalExpectations(state: State): string[] {
  const { table, winner, players, pieces } = state;
  const holdings = players.flatMap(({ souls, favours }, seat) => {
    const player = writePlayer(table, seat);
    return [
      `expect ${player}.souls == ${souls} and ${player}.favours == ${favours}`,
      `expect count(sections of ${player}) == ${sectionsControlledBy(state, seat).length}`,
      `expect count(pieces of ${player}) == ${pieces.filter(({ owner }) => owner === seat).length}`,
    ];
  });
  return [`expect winner == ${winner === null ? 'none' : writePlayer(table, winner)}`, ...holdings];
}

export function writeSavedGame(game: RecordedGame, { imports, setup }: Provenance): string {
  const { start, events, state, fault, seed } = game;
  const players = start.players.map((_, seat) => writePlayer(start.table, seat));
  const scenario = writeRun({
    name: `The game of seed ${seed}`,
    start,
    from: setup ?? undefined,
    setup: setup === null ? [`deal ${players.join(', ')}`] : [],
    events,
    closing: fault === null ? finalExpectations(state) : [],
  });
  if (imports === null) return scenario;
  const dealsImports = `// A deal takes in the imported cards only where there is an expansion.\nexpansion "Cards of seed ${seed}" { }\n\n`;
  return `import ${quote(imports)}\n\n${setup === null ? dealsImports : ''}${scenario}`;
}

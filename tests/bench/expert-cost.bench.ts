/** A turn of four experts, beside a turn of four greedy bots in the first release. */
import { PACKAGE_ROOT } from '../../server/app/package-root.ts';
import { besideFirstRelease } from './first-release.ts';
import { report, reportRatio } from './measure.ts';

const [GAMES, ROUNDS] = [200, 3];

const [first, today] = await besideFirstRelease(
  `${GAMES} games`,
  ({ compileText, dealtSetup, playGame, root }) => {
    const setup = dealtSetup(compileText('').content, ['Red', 'Blue', 'Green', 'Yellow']);
    const bots = [root === PACKAGE_ROOT ? 'expert' : 'greedy'];
    let [seed, turns, games] = [0, 0, 0];
    return () => {
      for (const last = games + GAMES; games < last; games++)
        turns += playGame(setup, { seed: ++seed, bots, turnCap: 30 }).turns;
      return (GAMES * turns) / games;
    };
  },
  { warmUps: 1, rounds: ROUNDS },
);
const [greedy, expert] = [first, today].map(({ seconds, result }) => seconds / result);
report('ms a turn, first greedy and expert', `${(1e3 * greedy).toFixed(1)}, ${(1e3 * expert).toFixed(1)}`);
reportRatio("a turn's cost, expert / first greedy", expert / greedy, { atMost: 4 });

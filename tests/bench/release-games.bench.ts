/** Random four-player games of ten turns, beside the first release. */
import { besideFirstRelease } from './first-release.ts';
import { report, reportRatio } from './measure.ts';

const [GAMES, TURNS] = [50, 10];

const [first, today] = await besideFirstRelease(
  `${GAMES} games`,
  ({ compileText, dealtSetup, playGame }) => {
    const setup = dealtSetup(compileText('').content, ['Red', 'Blue', 'Green', 'Yellow']);
    return () => {
      let turns = 0;
      for (let seed = 1; seed <= GAMES; seed++)
        turns += playGame(setup, { seed, bots: ['random'], turnCap: TURNS }).turns;
      return turns;
    };
  },
  { warmUps: 8 },
);
report('turns played', `${first.result}, ${today.result}`);
reportRatio('turns a second, today / first', today.result / today.seconds / (first.result / first.seconds), {
  atLeast: 2,
});

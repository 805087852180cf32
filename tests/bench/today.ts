/** What the comparisons call in today's code. `first-release.ts` gives the same names from the first release. */
export { playGame } from '../../server/analysis/games/play-game.ts';
export { investigate } from '../../server/analysis/scenario/investigate.ts';
export { compileText } from '../support/compile-text.ts';
export { dealtSetup } from '../../server/compiler/setups/dealt-setup.ts';
export { openWorkspace } from '../../server/app/disk.ts';
export { runScript } from '../../server/app/run-script.ts';

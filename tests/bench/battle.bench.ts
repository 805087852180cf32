/** A battle of 4 legions against 4 in a mid-game position: a bare loop, the engine and boardgame.io, on the same dice. */
import assert from 'node:assert/strict';
import { playGame } from '../../server/analysis/games/play-game.ts';
import { SEAT_NAMES } from '../../server/analysis/games/series.ts';
import { compileText } from '../support/compile-text.ts';
import { dealtSetup } from '../../server/compiler/setups/dealt-setup.ts';
import { setLasting } from '../../server/engine/cards/lasting.ts';
import { seededChance } from '../../server/engine/chance/seeded.ts';
import { createPieces } from '../../server/engine/changes/pieces.ts';
import { defaultMove } from '../../server/engine/legality.ts';
import { SECTIONS } from '../../server/engine/model/board.ts';
import { piecesAt } from '../../server/engine/model/pieces.ts';
import { copyState } from '../../server/engine/model/state.ts';
import { Play } from '../../server/engine/play.ts';
import { boardgameIoBattle } from './boardgame-io.ts';
import { report, reportRatio, sideBySide } from './measure.ts';

const LEGIONS = 4;
const CHECKED_BATTLES = 300;

// The dice are rolled beforehand, so that no case pays for a generator.
const chance = seededChance(1);
const DICE = Uint8Array.from({ length: 2 ** 16 }, () => chance.below(6) + 1);
let rolled = 0;
const roll = () => DICE[rolled++ & (DICE.length - 1)];
const driver = { die: roll, pick: () => 0 };
/** As in greedy's trials. The other two cases ask for no decisions either. */
const quietDriver = { ...driver, fightsByDefault: true };

/** Four greedy bots have played four turns. Cards in play are put to sleep, so that all cases have one set of rules. */
function midGame() {
  const setup = dealtSetup(compileText('').content, SEAT_NAMES.slice(0, 4));
  for (let seed = 1; ; seed++) {
    const { state, winner } = playGame(setup, { seed, bots: ['greedy'], turnCap: 4 });
    const place = SECTIONS.find((section) => piecesAt(state, section).length === 0);
    if (winner !== null) continue;
    setLasting(state, []);
    for (const owner of [0, 1])
      new Play(state, driver).intervene((game) =>
        createPieces(game, { kind: 'legion', owner, place }, LEGIONS, 'rules'),
      );
    return { state, place };
  }
}

const { state, place } = midGame();

function engineBattle(answering) {
  const play = new Play(copyState(state), answering);
  play.begin('combat');
  play.finishPhase(defaultMove);
  return [0, 1].map((seat) => piecesAt(play.state, place, seat).length);
}

function bareBattle() {
  let [red, blue] = [LEGIONS, LEGIONS];
  const hits = bareBattle.hits;
  while (red > 0 && blue > 0) {
    let count = 0;
    for (let attacker = 0; attacker < red; attacker++) if (roll() === 6) hits[count++] = LEGIONS + (attacker % blue);
    for (let attacker = 0; attacker < blue; attacker++) if (roll() === 6) hits[count++] = attacker % red;
    for (let hit = 0, lost = 0; hit < count; hit++) {
      if (lost & (1 << hits[hit]) || roll() === 1) continue;
      lost |= 1 << hits[hit];
      if (hits[hit] < LEGIONS) red--;
      else blue--;
    }
  }
  return [red, blue];
}
bareBattle.hits = new Uint8Array(2 * LEGIONS);

const cases = {
  'bare loop': bareBattle,
  'the engine, with a copy of the position': () => engineBattle(quietDriver),
  'the same, asking each player for targets and flight': () => engineBattle(driver),
  'boardgame.io, production mode, no undo': boardgameIoBattle(state, place.index, roll),
};

const checksums = Object.values(cases).map((battle) => {
  rolled = 0;
  let sum = 0;
  for (let count = 0; count < CHECKED_BATTLES; count++) {
    const [red, blue] = battle();
    sum = (Math.imul(sum, 31) + red * 5 + blue) >>> 0;
  }
  return sum.toString(16);
});
assert.equal(new Set(checksums).size, 1, `The cases disagree: ${checksums}`);
report(`checksum of ${CHECKED_BATTLES} battles, the same for all`, checksums[0]);
report('pieces on the board', String(state.pieces.length));

// Long rounds give V8 time to optimise every case.
const [bare, engine, asking, framework] = await sideBySide(cases, { secondsPerRound: 1, clock: 'processor' });
reportRatio('engine / bare loop', engine.seconds / bare.seconds);
reportRatio('boardgame.io / engine, asking', framework.seconds / asking.seconds);
reportRatio('boardgame.io / engine', framework.seconds / engine.seconds, { atLeast: 100 });

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { crowdsOf } from '../../../server/analysis/solver/relevance/crowds.ts';
import { leewayAt } from '../../../server/analysis/solver/relevance/leeway.ts';
import { overlap, regionOf } from '../../../server/analysis/solver/relevance/regions.ts';
import { copyState, createState, legalMoves, Play, seededChance } from '../../../server/engine/index.ts';
import { puzzleIn } from './support.ts';

const PLACES = ['Wrathful', 'Greedy', 'Gluttonous'].flatMap((circle) => [`${circle}.A`, `${circle}.B`, `${circle}.C`]);
const place = fc.constantFrom(...PLACES, 'Fraud.D', 'Limbo.E', 'Antehell');
const army = (lieutenant) =>
  fc
    .array(fc.tuple(fc.constantFrom('1 legion', '1 legion', '1 legion', '2 legions'), place), { maxLength: 2 })
    .chain((stacks) =>
      fc.option(place, { freq: 2 }).map((at) => [...stacks, ...(at && stacks.length === 1 ? [[lieutenant, at]] : [])]),
    )
    .map((stacks) => stacks.map(([what, at]) => `place ${what} at ${at}`).join('\n'));

const boards = fc
  .tuple(
    army('Sulla'),
    fc.constantFrom('', '', 'daemons Xaphan', 'daemons Balban', 'daemons Xaphan, Balban'),
    army('Verin'),
    fc.constantFrom('', '', 'daemons Pruflas'),
    army('Dabriel'),
  )
  .map(
    ([red, blues, blue, greens, green]) => `puzzle "Crowds" {
player Red { ${red} }
player Blue { souls 9\n${blues}\n${blue} }
player Green { souls 9\n${greens}\n${green} }
solver Red
start action phase
stop after combat phase
goal true
}`,
  );

/** Any move is as likely as another, but for doing nothing. Each survey on the way must hold until the game's end. */
function playOut(start, seed, isFree) {
  const luck = seededChance(seed);
  const play = new Play(copyState(start), luck, ({ phase }) =>
    phase === null ? 'action' : phase === 'action' ? 'combat' : null,
  );
  const surveys = [];
  for (let point = play.point; point.kind !== 'end'; point = play.point) {
    const { state } = play;
    const decision = point.kind === 'decision' ? point.decision : null;
    const isAsked =
      ['action', 'march', 'route'].includes(decision?.kind) || (decision?.kind === 'flee' && state.battle);
    if (isAsked || point.kind === 'phase end') {
      const phase = point.kind === 'phase end' ? point.next : state.phase;
      const crowds = crowdsOf([...state.pieces], leewayAt({ state, phase, decision }, isFree, []));
      surveys.push(new Map(crowds.flatMap((crowd) => crowd.pieces.map(({ id }) => [id, crowd]))));
    }
    if (point.kind === 'phase end') play.begin(point.next);
    else if (decision === null) play.step();
    else {
      const moves = legalMoves(state, decision);
      const eager = moves.filter((move, at) => at > 0 && !('bribe' in move && (move.bribe < 5 || luck.below(3) > 0)));
      play.answer(
        isFree(decision.seat) && eager.length > 0 && luck.below(8) > 0 ? eager[luck.below(eager.length)] : moves[0],
      );
    }
    for (const crowds of surveys) {
      for (const piece of state.pieces) {
        const crowd = crowds.get(piece.id);
        assert.ok(overlap(crowd.range, regionOf([piece.place])), 'A piece has left the range of its crowd.');
        const met = state.pieces.filter((other) => other.place === piece.place && other.owner !== piece.owner);
        assert.ok(
          met.every(({ id }) => crowds.get(id) === crowd),
          'Two crowds have met.',
        );
      }
    }
  }
}

describe('the crowds that a search sees', () => {
  it('never meet, and never leave their range, however the players march, flee and sway', () => {
    const property = fc.property(boards, fc.boolean(), (text, isRedFree) => {
      const start = createState(puzzleIn(text).setup);
      for (let seed = 0; seed < 12; seed++) playOut(start, seed, (seat) => seat > 0 || isRedFree);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

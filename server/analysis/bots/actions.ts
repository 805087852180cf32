/** What greedy does with a daemon's action. */
import {
  daemonsOf,
  daemonStat,
  defaultMove,
  describePiece,
  findDaemon,
  isLegal,
  NEUTRAL,
  playerAt,
  SIDES,
} from '../../engine/index.ts';
import type { Daemon, Decision, DecisionOf, Move } from '../../engine/index.ts';
import { WORTH } from './appraisal.ts';
import type { WarMap } from './war-map.ts';
import { bestSpell, LEAST_GAIN } from './card-play.ts';
import { chanceToPrevail, marchPlans } from './marching.ts';
import type { PhaseNotes } from './notes.ts';
import { bestFirst, type Plan } from './plans.ts';
import type { RandomBelow } from './random.ts';

/** The part of a section's stake that is won by standing in it with no Favour to pay for it. */
const UNPAID_CLAIM: number = 0.5;

/** The Skulls of the daemons in Hell that have yet to act. */
function movesToCome({ state, seat }: WarMap, acting: Daemon['def']): number {
  return daemonsOf(state, seat)
    .filter(({ def, onEarth, incapacitated, spent }) => def !== acting && !onEarth && !incapacitated && !spent)
    .reduce((sum, { def }) => sum + daemonStat(state, def, 'skulls'), 0);
}

function bestLegal({ state }: WarMap, decision: Decision, plans: readonly Plan[]): Plan {
  const plan = bestFirst(plans).find(({ move, worth }) => worth > LEAST_GAIN && isLegal(state, decision, move));
  return plan ?? { move: defaultMove(state, decision), worth: LEAST_GAIN };
}

export function nextMarch(warMap: WarMap, decision: DecisionOf<'march'>): Move {
  const moves = decision.movesLeft + movesToCome(warMap, decision.daemon);
  return bestLegal(warMap, decision, marchPlans(warMap, decision.moved, moves)).move;
}

/** A march is worth its best move, and something for those that its other Skulls can make. */
function marches(warMap: WarMap, { def }: Daemon): Plan[] {
  const skulls = daemonStat(warMap.state, def, 'skulls');
  const plans = bestFirst(marchPlans(warMap, [], skulls + movesToCome(warMap, def)));
  const more = plans.slice(1, skulls).reduce((sum, { worth }) => sum + 0.3 * worth, 0);
  return plans.map(({ move, worth }) => ({ move, worth: worth + more }));
}

/** A convert fights where it stands, and a bribe can make it sure. */
function conversion(warMap: WarMap, hearts: number): Plan[] {
  const { state, seat } = warMap;
  const { souls, favours } = playerAt(state, seat);
  const bribe = Math.max(0, Math.min(SIDES - hearts, souls));
  const chance = Math.min(1, (hearts + bribe) / SIDES) ** 2;
  const plans: Plan[] = [];
  for (const { owner, place, first } of warMap.forces) {
    const piece = state.pieces[first];
    if (owner === seat || piece?.kind !== 'legion') continue;
    const [own, foes] = [warMap.own(place), warMap.foes(place)];
    const after = chanceToPrevail(own + 1, Math.max(0, foes - 1));
    const legions = WORTH.legion * (after + (owner === NEUTRAL ? 0 : 0.5));
    // With no enemy left there is no battle to win, and only a Favour can take the section.
    const held = foes <= 1 && favours === 0 && warMap.wants(place) ? UNPAID_CLAIM * after : after;
    const worth = chance * (legions + warMap.stake(place) * (held - chanceToPrevail(own, foes))) - 0.6 * bribe;
    if (worth > LEAST_GAIN)
      plans.push({ move: { verb: 'convert', target: describePiece([piece], piece), bribe }, worth });
  }
  return plans;
}

/** Favours come from Earth, but someone has to stay behind and march. */
function worthOfEarth(warMap: WarMap, { def }: Daemon, hearts: number): number {
  const others = daemonsOf(warMap.state, warMap.seat).filter((other) => other.def !== def && !other.incapacitated);
  const walking = others.filter(({ onEarth }) => onEarth).length;
  if (walking === 0) return WORTH.walking + 2 * hearts - def.skulls + (warMap.spareFavours < 0 ? 10 : 0);
  return walking < others.length ? 4 + 2 * hearts - def.skulls : 0;
}

function minorSpells({ state, seat }: WarMap, kind: 'walk' | 'pass', worth: number): Plan[] {
  return playerAt(state, seat).hand.flatMap(({ def: card }) =>
    card.minor?.kind === kind ? { move: { verb: kind, card }, worth: worth - card.minor.cost - WORTH.card } : [],
  );
}

export function chooseAction(
  warMap: WarMap,
  decision: DecisionOf<'action'>,
  luck: RandomBelow,
  notes: PhaseNotes,
): Move {
  const { state, seat } = warMap;
  const daemon = findDaemon(state, decision.daemon);
  if (daemon === null || daemon.incapacitated) return defaultMove(state, decision);
  const { disfavours, hand } = playerAt(state, seat);
  const hearts = daemonStat(state, daemon.def, 'hearts');
  const earth = worthOfEarth(warMap, daemon, hearts);

  const inHell = [...marches(warMap, daemon), ...conversion(warMap, hearts)];
  if (disfavours > 0) inHell.push({ move: { verb: 'atone' }, worth: (hearts > 2 ? 2 : 1) * disfavours - 1 });
  const plans = daemon.onEarth ? inHell.map(({ move, worth }) => ({ move, worth: worth - earth })) : inHell;
  if (daemon.onEarth) {
    const favour = warMap.spareFavours > 2 ? 1 : WORTH.favour;
    plans.push({ move: { verb: 'do' }, worth: (favour * hearts) / SIDES });
    plans.push({ move: { verb: 'conspire', playing: null }, worth: 0.2 * hearts });
  } else plans.push(...minorSpells(warMap, 'walk', earth));

  const plain = bestLegal(warMap, decision, plans);
  const spell = bestSpell(warMap, decision, luck, notes, plain.worth);
  const { move } = spell !== undefined && spell.worth > plain.worth ? spell : plain;

  // It is better to march after the others have, and a full hand has a card to spare for that.
  const isEarly = state.track.indexOf(daemon) < state.track.length / 2;
  if (move.verb !== 'march' || !isEarly || hand.length < state.table.house.hand_limit) return move;
  const pass = bestLegal(warMap, decision, minorSpells(warMap, 'pass', 2 * WORTH.card)).move;
  return pass.verb === 'pass' ? pass : move;
}

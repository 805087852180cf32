/** Effects on daemons, Uriel and Lilith. */
import type { Expression } from '../../../../grammar/syntax/index.ts';
import {
  changeAspect,
  dismissLilith,
  dismissUriel,
  eliminate,
  incapacitate,
  moveLilith,
  moveUriel,
  recover,
  sendToEarth,
  steerLilith,
  summonLilith,
  summonUriel,
  updateDaemon,
} from '../../../engine/effects.ts';
import {
  ASPECTS,
  isA,
  sendToHell,
  shiftRank,
  SLOT,
  type Cause,
  type DaemonDef,
  type Game,
} from '../../../engine/index.ts';
import { order, states, type Clause } from '../../../text/clauses.ts';
import { amountText } from '../../../text/phrases.ts';
import type { Operands } from '../../cards/operands.ts';
import type { Speaker } from '../speaker.ts';
import { causeOf, effect, type Run } from './effect-word.ts';

function toAll(
  subject: Expression,
  operands: Operands,
  change: (game: Game, defs: readonly DaemonDef[], cause: Cause) => void,
): Run {
  const daemons = operands.daemons(subject);
  return (game, scope) => change(game, daemons(scope), causeOf(scope));
}

function toEach(
  subject: Expression,
  operands: Operands,
  change: (game: Game, def: DaemonDef, cause: Cause) => void,
): Run {
  const daemons = operands.daemons(subject);
  return (game, scope) => daemons(scope).forEach((def) => change(game, def, causeOf(scope)));
}

function shifting({ subject, by }: { subject: Expression; by: Expression }, operands: Operands, down: 1 | -1): Run {
  const [daemons, places] = [operands.daemons(subject), operands.amount(by)];
  return (game, scope) => {
    const [movers, distance] = [daemons(scope), places(scope)];
    // Those in front go first, so that the daemons keep their order among themselves.
    for (const def of down === 1 ? movers.toReversed() : movers)
      if (distance > 0) shiftRank(game, def, down * distance);
  };
}

function toEndOfTrack(subject: Expression, operands: Operands, down: 1 | -1): Run {
  const daemons = operands.daemons(subject);
  return (game, scope) => {
    const named = daemons(scope);
    const movers = game.state.track.map(({ def }) => def).filter((def) => named.includes(def));
    // Each passes those that went before it, so that the daemons keep their order among themselves.
    for (const def of down === 1 ? movers : movers.toReversed()) shiftRank(game, def, down * game.state.track.length);
  };
}

function saidShift({ subject, by }: { subject: Expression; by: Expression }, say: Speaker, way: string): Clause {
  const [who, places] = [say.subject(subject), say.amount(by, 'place')];
  const [far, track] = [amountText(places), `${way} the Rank Track`];
  return states(who, 'move', places.rest === '' ? `${far} ${track}` : `${track} by ${far}`);
}

export function movingVisitor(subject: Expression, to: Expression, operands: Operands): Run {
  const [move, place] = [operands.visitor(subject) === 'uriel' ? moveUriel : moveLilith, operands.one(to, 'place')];
  return (game, scope) => {
    const destination = place(scope);
    if (isA('place', destination)) move(game, destination);
  };
}

export const DAEMON_EFFECTS = {
  incapacitate: effect({
    form: 'incapacitate <subject:D>',
    example: 'incapacitate rival',
    help: 'Incapacitates a daemon, or each of a list. One on Earth returns to Hell.',
    rule: 'G6',
    stirs: ['incapacitated'],
    isTame: true,
    compile: ({ subject }, operands) => toAll(subject, operands, incapacitate),
    english: ({ subject }, say) => say.suffers(subject, 'incapacitate', 'incapacitated'),
  }),
  recover: effect({
    form: 'recover <subject:D>',
    example: 'recover caster',
    help: 'Makes an incapacitated daemon able again.',
    rule: 'E3',
    stirs: ['recovered'],
    compile: ({ subject }, operands) => toEach(subject, operands, recover),
    english: ({ subject }, say) => states(say.subject(subject), 'recover'),
  }),
  rouse: effect({
    form: 'rouse <subject:D>',
    example: 'rouse caster',
    help: 'A daemon that has had its action in this Action Phase gets another, when it is next on the Rank Track.',
    rule: 'A1',
    stirs: ['action'],
    compile: ({ subject }, operands) =>
      toEach(subject, operands, (game, def) => updateDaemon(game.state, def, { spent: false })),
    english: ({ subject }, say) => states(say.subject(subject), 'may', 'act again this turn'),
  }),
  eliminate: effect({
    form: 'eliminate <subject:D>',
    example: 'eliminate rival',
    help: 'Takes a daemon out of the game.',
    rule: 'H1',
    stirs: ['eliminated'],
    isTame: true,
    compile: ({ subject }, operands) => toAll(subject, operands, eliminate),
    english: ({ subject }, say) => say.suffers(subject, 'eliminate', 'eliminated'),
  }),
  send: effect({
    form: 'send <subject:D> to <to=earth|hell>',
    example: 'send caster to earth',
    help: 'Moves a daemon to Earth, with no Walk the Earth card, or back to Hell.',
    rule: 'G6',
    stirs: ['walked'],
    compile: ({ subject, to }, operands) => toEach(subject, operands, to === 'earth' ? sendToEarth : sendToHell),
    english: ({ subject, to }, say) => states(say.subject(subject), to === 'earth' ? 'go to Earth' : 'return to Hell'),
  }),
  promote: effect({
    form: 'promote <subject:D> by <by:N>',
    example: 'promote caster by 2',
    help: 'Moves a daemon up the Rank Track.',
    rule: 'G5',
    isTame: true,
    compile: (node, operands) => shifting(node, operands, -1),
    english: (node, say) => saidShift(node, say, 'up'),
  }),
  demote: effect({
    form: 'demote <subject:D> by <by:N>',
    example: 'demote rival by 2',
    help: 'Moves a daemon down the Rank Track.',
    rule: 'G5',
    isTame: true,
    compile: (node, operands) => shifting(node, operands, 1),
    english: (node, say) => saidShift(node, say, 'down'),
  }),
  promoteToTop: effect({
    form: 'promote <subject:D> to top',
    example: 'promote caster to top',
    help: 'Moves a daemon to the top of the Rank Track. Several keep their order.',
    rule: 'G5',
    isTame: true,
    compile: ({ subject }, operands) => toEndOfTrack(subject, operands, -1),
    english: ({ subject }, say) => states(say.subject(subject), 'move', 'to the top of the Rank Track'),
  }),
  demoteToBottom: effect({
    form: 'demote <subject:D> to bottom',
    example: 'demote rival to bottom',
    help: 'Moves a daemon to the bottom of the Rank Track. Several keep their order.',
    rule: 'G5',
    isTame: true,
    compile: ({ subject }, operands) => toEndOfTrack(subject, operands, 1),
    english: ({ subject }, say) => states(say.subject(subject), 'move', 'to the bottom of the Rank Track'),
  }),
  summon: effect({
    form: 'summon <subject:Uriel|Lilith>',
    example: 'summon Uriel',
    help: 'Brings Uriel onto Earth, or Lilith into Antehell. Uriel leaves when the permanent that summoned him is discarded.',
    rule: 'M1',
    stirs: ['summoned'],
    compile({ subject }, operands) {
      if (operands.visitor(subject) === 'lilith') return (game) => summonLilith(game);
      operands.card.summonsUriel = true;
      return (game, scope) => summonUriel(game, scope.locals[SLOT.card] ?? null);
    },
    english: ({ subject }, say) => order('summon', say.noun(subject)),
  }),
  dismiss: effect({
    form: 'dismiss <subject:Uriel|Lilith>',
    example: 'dismiss Uriel',
    help: 'Takes Uriel or Lilith out of play.',
    rule: 'M5',
    isTame: true,
    compile: ({ subject }, operands) => (operands.visitor(subject) === 'lilith' ? dismissLilith : dismissUriel),
    english: ({ subject }, say) => states(say.subject(subject), 'leave', 'play'),
  }),
  change: effect({
    form: 'change <subject:Lilith> to <aspect:ASPECT>',
    example: 'change Lilith to Crone',
    help: 'Gives Lilith an aspect until she next rolls for one, as her moves begin. `keep Lilith as` outlasts the roll.',
    rule: 'M6',
    compile({ subject, aspect }, operands) {
      if (operands.visitor(subject) === 'uriel')
        operands.refuse(subject, 'Only Lilith has an aspect', 'write `change Lilith to Crone`.');
      const named = operands.one(aspect, 'aspect');
      return (game, scope) => {
        const value = named(scope);
        const wanted = ASPECTS.find((each) => each === value);
        if (wanted !== undefined) changeAspect(game, wanted);
      };
    },
    english: ({ subject, aspect }, say) => states(say.subject(subject), 'become', say.noun(aspect)),
  }),
  steer: effect({
    form: 'steer <subject:Lilith> by <by:P>',
    example: 'steer Lilith by you',
    help: "Lets a player choose Lilith's next moves, without courting her.",
    rule: 'M6',
    compile({ subject, by }, operands) {
      if (operands.visitor(subject) === 'uriel')
        operands.refuse(subject, 'Only Lilith can be steered', 'write `steer Lilith by you`.');
      const player = operands.seat(by);
      return (game, scope) => {
        const seat = player(scope);
        if (seat !== null) steerLilith(game, seat);
      };
    },
    english: ({ subject, by }, say) => states(say.subject(by), 'steer', `${say.noun(subject)} the next time she moves`),
  }),
};

/** Effects on pieces and sections. */
import type { Creation } from '../../../../grammar/syntax/index.ts';
import {
  convertDaemon,
  convertPieces,
  createPieces,
  destroyPieces,
  exposedDaemons,
  exposedPieces,
  grantSections,
  movePieces,
  moveRandomly,
  routPieces,
  swapPieces,
  swapRanks,
} from '../../../engine/effects.ts';
import { controllerOf, isA, NEUTRAL, sectionAt, withinLimit } from '../../../engine/index.ts';
import { does, order, states, type Clause } from '../../../text/clauses.ts';
import { withArticle } from '../../../text/english.ts';
import { amountText } from '../../../text/phrases.ts';
import { compileCreation } from '../../cards/creation.ts';
import { placesIn, thingsIn } from '../readers.ts';
import type { Speaker } from '../speaker.ts';
import { movingVisitor } from './daemons.ts';
import { causeOf, effect, type EffectWord } from './effect-word.ts';
import { RECRUIT } from './recruit.ts';

function saidCreation(node: Creation, say: Speaker): Clause {
  const { word, text } = node.what;
  const dice = node.dice === undefined ? '' : ` with ${say.counted(node.dice, 'die')}`;
  const isNeutral = node.neutral || (node.for !== undefined && say.isA(node.for, 'none'));
  const player = isNeutral ? undefined : node.for;
  const what =
    word === 'hellhound'
      ? `${player ? 'tame' : 'wild'} hellhound`
      : `${isNeutral ? 'neutral ' : ''}${word === 'legion' ? word : text}`;
  const [who, place, amount] = [say.subject(player), say.at(node.at), say.amount(node.count, what)];
  const isRate = typeof amount.count === 'number' || amount.count === 'a';
  const pieces = amount.count === 1 ? withArticle(what) : amountText(isRate ? { ...amount, rest: '' } : amount);
  return does(who, 'put', `${pieces}${dice}`, `${place}${isRate ? amount.rest : ''}`);
}

const CREATE: EffectWord<Creation> = {
  form: 'create N [neutral] legions [for P] at PLACE, create [N] hellhound with N dice [for P] at PLACE, create [N] [neutral] UNIT [for P] at PLACE',
  help: 'Puts new pieces on the board, for free. At a circle or a list, each place gets that many. A new hellhound is wild, unless it is for a player with a legion there to handle it. A unit that players can own is created as a legion is, and any other is independent.',
  stirs: ['created'],
  compile(node, operands) {
    const blueprints = compileCreation(node, operands);
    const count = node.count
      ? operands.amount(node.count, { limit: 'pieces', what: 'pieces on the board' })
      : (): number => 1;
    const places = operands.places(node.at);
    return (game, scope) => {
      const [each, kinds, where] = [count(scope), blueprints(scope), places(scope)];
      withinLimit('pieces', each * kinds.length * where.length);
      for (const place of where) for (const kind of kinds) createPieces(game, { ...kind, place }, each, causeOf(scope));
    };
  },
  english: saidCreation,
};

export const PIECE_EFFECTS = {
  create: CREATE,
  recruit: RECRUIT,
  destroy: effect({
    form: 'destroy <subject:X>',
    example: 'destroy victim',
    help: 'Destroys a piece, or each of a list. There is no save.',
    stirs: ['destroyed'],
    isTame: true,
    compile({ subject }, operands) {
      const pieces = operands.pieces(subject);
      return (game, scope) => destroyPieces(game, pieces(scope), causeOf(scope));
    },
    english: ({ subject }, say) => ({ ...say.suffers(subject, 'destroy', 'destroyed'), active: 'destroy' }),
  }),
  convert: effect({
    form: 'convert <subject:X> to <to:P>',
    example: 'convert victim to you',
    help: 'Gives pieces or daemons to a player. A hellhound changes owner with its handler.',
    rule: 'A7',
    stirs: ['converted'],
    compile({ subject, to }, operands) {
      const [things, player] = [operands.things(subject, 'piece', 'daemon'), operands.seat(to)];
      const isToNobody = operands.isNobody(to);
      return (game, scope) => {
        const [converts, seat] = [[...new Set(things(scope))], player(scope)];
        const pieces = converts.filter((thing) => isA('piece', thing));
        const daemons = exposedDaemons(
          game,
          converts.filter((thing) => isA('daemon', thing)),
          causeOf(scope),
        );
        if (seat !== null || isToNobody) convertPieces(game, pieces, seat ?? NEUTRAL, causeOf(scope));
        if (seat !== null) for (const daemon of daemons) convertDaemon(game, daemon, seat);
      };
    },
    english: ({ subject, to }, say) =>
      states(say.subject(subject), say.isA(to, 'none') ? 'turn neutral' : `join ${say.noun(to)}`),
  }),
  neutralize: effect({
    form: 'neutralize <subject:X>',
    example: 'neutralize victim',
    help: "Makes pieces neutral. A handler's hellhound turns wild.",
    rule: 'A7',
    stirs: ['converted'],
    compile({ subject }, operands) {
      const pieces = operands.pieces(subject);
      return (game, scope) => convertPieces(game, pieces(scope), NEUTRAL, causeOf(scope));
    },
    english: ({ subject }, say) => states(say.subject(subject), 'turn', 'neutral'),
  }),
  move: effect({
    form: 'move <subject:X> to <to:PLACE>',
    example: 'move victim to spot',
    help: 'Puts pieces straight into a place, where enemies may flee. Moved to a circle, each keeps its spoke. Uriel and Lilith can be moved too, and do there what they do on any move.',
    rule: 'F1',
    stirs: ['entered'],
    compile({ subject, to }, operands) {
      if (subject.kind === 'name' && operands.isVisitor(subject)) return movingVisitor(subject, to, operands);
      const [pieces, destination] = [operands.pieces(subject), operands.one(to, 'area')];
      return (game, scope) => {
        const [movers, area] = [exposedPieces(game, pieces(scope), causeOf(scope)), destination(scope)];
        for (const place of placesIn(area)) {
          const group = isA('circle', area)
            ? movers.filter((piece) => sectionAt(area.depth, piece.place.spoke) === place)
            : movers;
          if (group.length > 0) movePieces(game, group, place, causeOf(scope));
        }
      };
    },
    english: ({ subject, to }, say) => order('move', `${say.noun(subject)} to ${say.noun(to)}`),
  }),
  moveRandomly: effect({
    form: 'move <subject:X> randomly <places:N> places',
    example: 'move victim randomly 2 places',
    help: 'Moves pieces by the compass, as a wild hellhound roams.',
    rule: 'B3',
    stirs: ['entered'],
    compile({ subject, places }, operands) {
      const pieces = operands.pieces(subject);
      const steps = operands.amount(places, { limit: 'repeats', what: 'places in one random move' });
      return (game, scope) => moveRandomly(game, pieces(scope), steps(scope), causeOf(scope));
    },
    english: ({ subject, places }, say) => states(say.subject(subject), 'make', say.counted(places, 'random move')),
  }),
  rout: effect({
    form: 'rout <subject:X>',
    example: 'rout victim',
    help: 'Forces pieces to try to flee.',
    rule: 'F2',
    stirs: ['fled', 'entered'],
    compile({ subject }, operands) {
      const pieces = operands.pieces(subject);
      return (game, scope) => routPieces(game, pieces(scope), causeOf(scope));
    },
    english: ({ subject }, say) => states(say.subject(subject), 'must', 'flee'),
  }),
  swap: effect({
    form: 'swap <first:A> and <second:B>',
    example: 'swap caster and rival',
    help: 'Two sections swap controllers, two daemons their positions on the Rank Track, or two pieces their places.',
    stirs: ['entered'],
    compile({ first, second }, operands) {
      const [left, right] = operands.pair(first, second, ['section', 'daemon', 'piece']);
      return (game, scope) => {
        const [[one], [other]] = [thingsIn(game.state, left(scope)), thingsIn(game.state, right(scope))];
        if (isA('piece', one) && isA('piece', other)) swapPieces(game, one, other, causeOf(scope));
        if (isA('daemon', one) && isA('daemon', other)) swapRanks(game, one, other);
        if (isA('place', one) && isA('place', other) && one.circle !== null && other.circle !== null) {
          const [holder, otherHolder] = [controllerOf(game.state, one), controllerOf(game.state, other)];
          grantSections(
            game,
            [
              [one, otherHolder],
              [other, holder],
            ],
            causeOf(scope),
          );
        }
      };
    },
    english({ first, second }, say) {
      const what = say.isA(first, 'area')
        ? 'controllers'
        : say.isA(first, 'daemon')
          ? 'positions on the Rank Track'
          : 'places';
      return states(say.pair(first, second), 'swap', what);
    },
  }),
  grant: effect({
    form: 'grant <subject:SECTION> to <to:P>',
    example: 'grant spot to you',
    help: 'Gives a player control of a section, or of each in a circle or a list.',
    stirs: ['captured'],
    compile({ subject, to }, operands) {
      const [sections, player] = [operands.sections(subject), operands.seat(to)];
      const isToNobody = operands.isNobody(to);
      return (game, scope) => {
        const [granted, seat] = [sections(scope), player(scope)];
        if (seat !== null || isToNobody)
          grantSections(
            game,
            granted.map((section) => [section, seat]),
            causeOf(scope),
          );
      };
    },
    english: ({ subject, to }, say) =>
      say.isA(to, 'none')
        ? states(say.subject(subject), 'become', 'uncontrolled')
        : does(say.subject(to), 'take', `control of ${say.noun(subject)}`),
  }),
  release: effect({
    form: 'release <subject:SECTION>',
    example: 'release spot',
    help: 'Leaves a section with no controller.',
    stirs: ['captured'],
    isTame: true,
    compile({ subject }, operands) {
      const sections = operands.sections(subject);
      return (game, scope) =>
        grantSections(
          game,
          sections(scope).map((section) => [section, null]),
          causeOf(scope),
        );
    },
    english: ({ subject }, say) => states(say.subject(subject), 'become', 'uncontrolled'),
  }),
};

/** Each reason for which the engine refuses a move: what is wrong, and what to do about it. */
import type { Reason } from '../../engine/index.ts';
import { counted } from '../../text/english.ts';

/** A refusal's particulars, in words. Each is empty or undefined where the refusal has none. */
export interface Facts {
  readonly player: string;
  /** The daemon that makes the move, or else the player. */
  readonly mover: string;
  readonly about: string;
  /** The card that the move plays, or the action that it uses. */
  readonly card: string;
  /** The card that built a wall. */
  readonly by?: string;
  /** What marches: "legion", or a lieutenant's name. */
  readonly marcher: string;
  readonly isUnit: boolean;
  readonly have?: number;
  readonly need?: number;
  readonly protector?: string;
}

/** The sentence has no full stop, since the rule follows it. */
type Wording = (facts: Facts) => readonly [sentence: string, hint: string];

function price(noun: string, { player, have, need }: Facts): string {
  if (have === undefined || need === undefined) return `${player} cannot pay for it`;
  return `It costs ${counted(need, noun)}, and ${player} has ${have}`;
}

// prettier-ignore
export const REFUSAL_WORDS: Readonly<Record<Reason, Wording>> = {
  'cost': (facts) => [price('soul', facts), `give ${facts.player} more \`souls\` in the setup, or spend fewer before this move.`],
  'no favour': (facts) => [price('Favour', facts), `give ${facts.player} more \`favours\` in the setup.`],
  'requires': ({ card }) => [`The \`requires\` line of ${card} does not hold here`, 'change the position so that it holds.'],
  'target': ({ card, about, protector }) => protector ? [`${card} does not take ${about} as a target, since ${protector} protects it`, 'pick another target, or wait until the protection ends.'] : [about ? `${card} does not take ${about} as a target` : `${card} has no legal target here`, 'check the card\'s `target` lines, and that the target is there and not protected.'],
  'too many targets': ({ card, have, need = 0 }) => [`${card} takes ${counted(need, 'target')}, and the move names ${have}`, 'name one value for each `target` line of the card, in their order.'],
  'forbid': ({ about }) => [`${about || 'A card in play'} forbids this move`, 'make the move before that effect begins, or after it ends.'],
  'protected': ({ about, protector = 'A card' }) => [`${protector} protects ${about || 'the target'} from this`, 'pick another target, or wait until the protection ends.'],
  'not in hand': ({ player, about }) => [`${player} does not hold ${about || 'that card'}`, `add it to ${player}'s \`hand\`. A card can be played only once.`],
  'wrong minor spell': ({ about }) => [`${about} does not have that minor spell`, 'the card\'s `minor` line says whether it can pass, walk or recruit.'],
  'wrong timing': ({ about, card }) => [`${about || card} cannot be played at this moment`, 'the card\'s `timing` line says when it can.'],
  'apart': ({ mover, about }) => [`${mover} and ${about} are not both in Hell or both on Earth`, 'cast it with a daemon that is where the target is.'],
  'no such action': ({ mover, card }) => [`Nothing in play grants ${mover} the action ${card}`, 'put the card that grants it into play.'],
  'used this turn': ({ card }) => [`${card} can be used once a turn, and has been`, 'use it again next turn.'],
  'not your daemon': ({ player, about, mover }) => [`${about || mover} is not one of ${player}'s daemons`, `name a daemon that ${player} has in play.`],
  'incapacitated': ({ about, mover }) => [`${about || mover} is incapacitated`, 'it can only pass for good, until it recovers in an End Phase.'],
  'resting': ({ about, mover }) => [`${about || mover} was sent back by Uriel, and takes no action this turn`, 'act with another daemon.'],
  'on earth': ({ about, mover }) => [`${about || mover} is on Earth, and this needs a daemon in Hell`, 'use a daemon that is in Hell.'],
  'in hell': ({ about, mover }) => [`${about || mover} is in Hell, and this needs a daemon on Earth`, 'have it `walk with` a card first, or write `on earth` after its name in the setup.'],
  'not controlled': ({ player, about }) => [`${player} does not control ${about || 'that section'}`, `name a section that ${player} \`controls\`.`],
  'enemies there': ({ about }) => [`Enemy pieces stand in ${about || 'that place'}`, 'pick a place with no enemy piece, or clear this one first.'],
  'spread first': ({ about }) => [`New legions are spread evenly, and ${about || 'another section'} has had fewer in this phase`, 'raise a legion there first.'],
  'no lieutenant': () => ['No lieutenant is left in the boxes or out of play', 'add one to the setup, as in `box 1 Verin`.'],
  'no tamer': ({ player }) => [`${player} has no legion in Antehell that can still try to tame`, 'each legion there that has no hellhound tries once a phase.'],
  'kennel empty': () => ['No hellhound is left to tame', 'add one to the `kennel` line.'],
  'nothing': () => ['This move would do nothing', 'give it a number of 1 or more, or remove the line.'],
  'no such piece': ({ about }) => [`There is no ${about || 'such piece'} that this move could mean`, 'check the piece\'s owner and place at this point of play.'],
  'not an enemy': ({ player, about }) => [`${about || 'That piece'} is ${player}'s own`, 'name a piece of another owner, as in `legion of Blue at Limbo.A`.'],
  'not influenced': ({ about }) => [`Only legions, lieutenants and units that players can own can be influenced, and ${about || 'this piece'} is none of these`, 'a tame hellhound changes sides with its handler.'],
  'already neutral': ({ about }) => [`${about || 'That piece'} is neutral already`, 'disband or convert it instead.'],
  'costs nothing': ({ about }) => [`${about || 'That piece'} needs no pay of its own`, 'name a piece that costs a soul.'],
  'too few skulls': ({ mover, have = 0, need }) => [`Each move takes a Skull. This takes ${need}, and ${mover} has ${have} left`, 'a lieutenant carries several legions in one move.'],
  'too few pieces': ({ player, about, have = 0, need }) => [`The move needs ${counted(need ?? 1, 'such piece')}${about && ` at ${about}`}, and ${player} has ${have} there`, 'check where the pieces stand at this point of play.'],
  'moved already': ({ about }) => [`That piece at ${about} has already moved in this action`, 'move it again with another daemon.'],
  'route too long': ({ marcher, isUnit, have = 0, need }) => [`${marcher} moves at most ${counted(have, 'place')}, and this route has ${need}`, isUnit ? 'a lieutenant moves 3, and can carry legions.' : 'shorten the route, and go on with another daemon.'],
  'not adjacent': ({ about }) => [`${about || 'These places'} do not touch`, 'name each place on the way. A section touches its two neighbours, and those straight inward and outward.'],
  'wall': ({ about, by }) => [`${by ?? 'A card in play'} has put a wall between ${about || 'these places'}`, 'go round the wall, or make the move while it does not stand.'],
  'pentagram': () => ['No piece enters the Pentagram', 'go round by the sections of the ninth circle.'],
  'uriel': ({ about }) => [`No piece enters ${about || 'the place'} while Uriel is there`, 'take another way.'],
  'over capacity': ({ marcher, have = 0, need }) => [`${marcher} carries at most ${counted(have, 'legion')} at once, and this would be ${need}`, '`drop` some before he takes more.'],
  'carries nobody': () => ['Only a lieutenant carries legions', 'march each legion by itself.'],
  'not carried': ({ marcher, have = 0, need }) => [`${marcher} would drop ${need ?? 'more'}, and carries only ${have} of that kind`, 'drop only what he set out `with`, or has taken on the way.'],
  'pinned': ({ about }) => [`No piece marches out of ${about || 'a place'} while enemies stand there`, 'win the battle there first, or flee from it.'],
  'not a legion': () => ['A lieutenant carries only legions', 'march any other unit by itself.'],
  'not for sale': ({ about }) => [`${about || 'That unit'} cannot be raised`, 'give the unit a line such as `cost 5`.'],
  'follows handler': () => ['A hellhound goes only where its handler goes', 'name the `handler` instead.'],
  'not permanent': ({ about, card }) => [`${about || card} is not a permanent`, 'a conspiracy can put only a permanent into play.'],
  'not drawn': ({ about, card }) => [`${about || card} is not among the cards drawn`, 'put it near the top with `deck hell`, or fix the draw with `draws`.'],
  'antehell': () => ['Nobody flees from Antehell', 'remove the line.'],
  'had its chance': ({ about }) => [`${about || 'That piece'} has had its one chance to flee from there`, 'it gets another in the next action, random move or round.'],
  'must flee': ({ about }) => [`${about || 'That piece'} must try to flee`, 'remove the line, and it flees by itself.'],
  'not rolled': ({ about }) => [`Neither of the lieutenant's dice leads to ${about || 'that place'}`, 'the compass is 1 inward, 2 clockwise, 3 outward and 4 anticlockwise.'],
  'no such faction': () => ['Neither faction of this battle is the one named', 'name a player who leads a faction, or write 1 or 2.'],
  'fought already': ({ about, mover }) => [`${about || mover} has been to a battle in this phase`, 'send another daemon.'],
  'too many cards': ({ mover, have = 0, need }) => [`A daemon brings one card for each Heart. ${mover} has ${counted(have, 'Heart')}, and this is ${need} cards`, 'bring fewer cards.'],
  'not in battle': ({ about, mover }) => [`${about || mover} is not in this battle`, 'send it first, with `join battle at`.'],
  'not brought': ({ mover, about, card }) => [`${mover} did not bring ${about || card} to this battle`, 'name the card after `with` in its `join battle` line.'],
  'targeted twice': ({ about }) => [`${about || 'That unit'} is a target already, while another enemy unit is not`, 'target each enemy unit once before any is targeted twice.'],
  'not a section': ({ about }) => [`${about || 'That place'} is not a section, so nobody controls it`, 'name a section, such as Limbo.A.'],
  'already yours': ({ player, about }) => [`${player} controls ${about || 'that section'} already`, 'remove the line.'],
  'no unit': ({ player, about }) => [`${player} has no unit in ${about || 'that section'}`, 'a lieutenant is not enough: march a legion there first.'],
  'petition failed': ({ player, about }) => [`After the victory at ${about || 'that section'}, ${player} petitions by a roll and cannot pay instead`, 'pay a Favour for it next turn.'],
  'too few disfavours': ({ player, have = 0, need }) => [`${player} has ${counted(have, 'Disfavour')}, and this would discard ${need}`, 'redeem fewer.'],
  'not an option': ({ about }) => [about ? `The options are ${about}` : 'That is not one of the options', 'choose one of the options.'],
};

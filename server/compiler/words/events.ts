/** What a trigger, a reaction or an `until` can wait for, besides the start or end of something. */
import type { Happening } from '../../engine/index.ts';
import type { BaseType } from './types.ts';
import { byKey, type Word } from './word.ts';

export type EventName = 'cause' | 'culprit' | 'origin' | 'destination' | 'spell' | 'here';

export interface EventWord extends Word {
  readonly name: Happening;
  readonly subject: BaseType;
  /** What its subject does, with the verb in its bare form. */
  readonly english: string;
  /** The same event as it is about to happen, if it can be prevented. */
  readonly before?: Happening;
  /** The names that it gives to the code under it, besides its subject. */
  readonly gives?: readonly EventName[];
}

// prettier-ignore
export const EVENT_WORDS: readonly EventWord[] = [
  { name: 'destroyed', subject: 'piece', gives: ['cause', 'culprit'], english: 'be destroyed', before: 'before destroyed', help: 'A piece is destroyed. It keeps its last owner and place.' },
  { name: 'created', subject: 'piece', gives: ['cause', 'culprit'], english: 'come into play', help: 'A piece is raised, recruited, tamed or created.' },
  { name: 'entered', subject: 'piece', gives: ['cause', 'culprit', 'origin', 'destination'], english: 'enter a place', before: 'before entered', help: 'A piece enters a place, by march, flight or any other move. Before that it still stands at `origin`, so ask about `destination`.', rule: 'A3' },
  { name: 'fled', subject: 'piece', gives: ['cause', 'culprit', 'origin', 'destination'], english: 'flee', before: 'before fled', help: 'A piece has fled. `before` comes ahead of the roll, when `destination` is none, and a flight that is prevented fails.', rule: 'F1' },
  { name: 'converted', subject: 'piece', gives: ['cause', 'culprit'], english: 'change sides', before: 'before converted', help: 'A piece gets another owner, or turns neutral.', rule: 'A7' },
  { name: 'captured', subject: 'section', gives: ['cause', 'culprit'], english: 'change hands', before: 'before captured', help: 'A section gets another controller, or loses its own.', rule: 'P1' },
  { name: 'cast', subject: 'card', gives: ['spell', 'culprit'], english: 'be cast', before: 'before cast', help: "An Arcana card's spell is cast.", rule: 'A5' },
  { name: 'played', subject: 'card', gives: ['spell', 'culprit'], english: 'be played', help: 'An Arcana card is played in any way, as a minor spell too.', rule: 'A6' },
  { name: 'incapacitated', subject: 'daemon', gives: ['cause', 'culprit'], english: 'be incapacitated', before: 'before incapacitated', help: 'A daemon is incapacitated.', rule: 'A8' },
  { name: 'recovered', subject: 'daemon', gives: ['cause', 'culprit'], english: 'recover', help: 'An incapacitated daemon recovers.', rule: 'E3' },
  { name: 'eliminated', subject: 'daemon', gives: ['cause', 'culprit'], english: 'be eliminated', before: 'before eliminated', help: 'A daemon is eliminated.', rule: 'M1' },
  { name: 'walked', subject: 'daemon', gives: ['cause', 'culprit'], english: 'go to Earth', help: 'A daemon goes to Earth.', rule: 'A4' },
  { name: 'action', subject: 'daemon', gives: ['cause'], english: 'act', before: 'before action', help: 'A daemon has its action. If that is prevented, the action is lost. Afterwards, `cause` says which it was.', rule: 'A1' },
  { name: 'passed', subject: 'daemon', english: 'Pass for Good', help: 'A daemon that could act Passes for Good, which is no `action`.', rule: 'A1' },
  { name: 'finished', subject: 'daemon', english: 'finish its turn to act', help: "A daemon's turn to act is over: it has acted, Passed for Good, lost its action or been unable. After Pass N, that turn is still to come.", rule: 'A1' },
  { name: 'drew', subject: 'player', english: 'draw a card', before: 'before drew', help: 'A player draws an Arcana card.', rule: 'H4' },
  { name: 'discarded', subject: 'player', gives: ['culprit'], english: 'discard a card', help: 'A player discards a card from the hand, without playing it.', rule: 'H4' },
  { name: 'collected', subject: 'player', english: 'collect souls', help: 'A player collects souls in the Soul Phase.', rule: 'O2' },
  { name: 'favoured', subject: 'player', gives: ['culprit'], english: 'gain Favours', before: 'before favoured', help: 'A player gains one or more Favours.' },
  { name: 'disfavoured', subject: 'player', gives: ['culprit'], english: 'gain Disfavours', before: 'before disfavoured', help: 'A player gains one or more Disfavours.' },
  { name: 'won', subject: 'player', gives: ['here'], english: 'win a battle', help: 'A player wins a battle, whose place is `here`.', rule: 'C10' },
  { name: 'lost', subject: 'player', gives: ['here', 'culprit'], english: 'lose a battle', help: 'The other faction wins a battle that a player was in. Its place is `here`.', rule: 'C10' },
  { name: 'crowned', subject: 'player', english: 'win the game', before: 'before crowned', help: 'A player wins the game.', rule: 'E4' },
  { name: 'event', subject: 'card', english: 'take effect as an event', before: 'before event', help: "A Hell card's event takes effect. If that is prevented, the card is discarded.", rule: 'H2' },
  { name: 'phenomenon', subject: 'card', english: 'strike as a phenomenon', before: 'before phenomenon', help: "A Hell card's phenomenon strikes.", rule: 'H3' },
  { name: 'summoned', subject: 'visitor', english: 'be summoned', help: 'Uriel or Lilith comes into play, as in `on summoned where it == Lilith`.', rule: 'M1' },
  { name: 'rolled', subject: 'die', english: 'be rolled', help: 'A die is rolled, for any purpose. It can still be rerolled or set.' },
];

export const EVENTS = byKey(EVENT_WORDS);

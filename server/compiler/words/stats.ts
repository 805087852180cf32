/** What `modify` can change. */
import type { Stat } from '../../engine/index.ts';
import type { Topic } from './topics.ts';
import type { BaseType } from './types.ts';
import { byKey, type Word } from './word.ts';

export interface StatWord extends Word {
  readonly name: Stat;
  readonly of: BaseType;
  /** What its subject does. `{signed}` is "+2", `{n}` is "2", and `{a|b}` is a when the stat rises and b when it falls. */
  readonly english: string;
  /** What a change of it can make happen more often. */
  readonly stirs?: readonly Topic[];
}

// prettier-ignore
export const STAT_WORDS: readonly StatWord[] = [
  { name: 'income', of: 'area', stirs: ['souls'], english: 'yield {n} {more|fewer} soul(s)', help: 'The souls that a section yields. A circle stands for its sections.', rule: 'O1' },
  { name: 'upkeep', of: 'piece', stirs: ['souls'], english: 'cost {n} soul(s) {more|less} in upkeep', help: 'The souls that a piece is paid each turn.', rule: 'O3' },
  { name: 'attack', of: 'piece', stirs: ['destroyed', 'won'], english: 'get {signed} to attack', help: 'Added to each attack die, so more is better.', rule: 'C7' },
  { name: 'save', of: 'piece', english: 'get {signed} to save', help: 'Added to the highest face that saves, so more is better.', rule: 'C8' },
  { name: 'move', of: 'piece', stirs: ['entered'], english: 'move {n} place(s) {farther|less}', help: 'The places that a piece goes in one move.', rule: 'A3' },
  { name: 'capacity', of: 'piece', english: 'command {n} {more|fewer} legion(s)', help: 'The legions that a lieutenant commands or carries.', rule: 'C4' },
  { name: 'bonus', of: 'piece', english: 'get {signed} bonus', help: 'What a lieutenant adds to the attacks of his legions.', rule: 'C7' },
  { name: 'dice', of: 'piece', stirs: ['destroyed', 'won'], english: 'attack with {n} {more|fewer} die(s)', help: 'The dice that a unit attacks with. A legion has 1, and a handler never attacks.', rule: 'C7' },
  { name: 'skulls', of: 'daemon', english: 'get {signed} Skull(s)', help: "A daemon's Skulls.", rule: 'G2' },
  { name: 'stars', of: 'daemon', english: 'get {signed} Star(s)', help: "A daemon's Stars." },
  { name: 'hearts', of: 'daemon', english: 'get {signed} Heart(s)', help: "A daemon's Hearts.", rule: 'G2' },
  { name: 'spell_cost', of: 'daemon', stirs: ['cast', 'played'], english: 'pay {n} soul(s) {more|less} for each spell', help: 'What each spell costs this daemon.', rule: 'A5' },
  { name: 'legion_cost', of: 'player', stirs: ['created'], english: 'pay {n} soul(s) {more|less} to raise a legion', help: 'What a new legion costs this player.', rule: 'U1' },
  { name: 'arcana_cost', of: 'player', stirs: ['drew'], english: 'pay {n} soul(s) {more|less} to buy a card', help: 'What an Arcana card costs this player to buy.', rule: 'U4' },
  { name: 'hand_limit', of: 'player', english: 'keep {n} {more|fewer} card(s) in the Hell Phase', help: 'The cards that this player keeps in the Hell Phase.', rule: 'H4' },
];

export const STATS = byKey(STAT_WORDS);

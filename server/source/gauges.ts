import { playerAt, sectionsControlledBy, type Seat, type State } from '../engine/index.ts';
import { writePlayer } from './spelling.ts';

type Gauge = 'souls' | 'favours' | 'disfavours' | 'pieces' | 'sections' | 'hand';

/** What a player has: each as a question in the language, with its answer in this position. */
export function gaugesOf(state: State, seat: Seat): Record<Gauge, [question: string, answer: number]> {
  const [name, player] = [writePlayer(state.table, seat), playerAt(state, seat)];
  return {
    souls: [`${name}.souls`, player.souls],
    favours: [`${name}.favours`, player.favours],
    disfavours: [`${name}.disfavours`, player.disfavours],
    pieces: [`count(pieces of ${name})`, state.pieces.filter(({ owner }) => owner === seat).length],
    sections: [`count(sections of ${name})`, sectionsControlledBy(state, seat).length],
    hand: [`count(${name}.hand)`, player.hand.length],
  };
}

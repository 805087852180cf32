/** What a run of games came to. Its size does not grow with the number of games. */
import type { Outcome } from './series.ts';

export interface FaultCount {
  /** The number of the first game that it stopped. */
  readonly first: number;
  games: number;
}

export class Tally {
  games: number = 0;
  unfinished: number = 0;
  /** By seat. */
  readonly wins: number[];
  /** By place in rank order at the start, of the games that say it. */
  readonly winsByRank: number[];
  /** How many games were won in each number of turns. */
  readonly lengths: Map<number, number> = new Map();
  readonly faults: Map<string, FaultCount> = new Map();

  constructor(players: number) {
    this.wins = new Array<number>(players).fill(0);
    this.winsByRank = [...this.wins];
  }

  /** Games must come in order. */
  add({ winner, turns, fault, winnerRank }: Outcome): void {
    if (fault !== null) {
      const count = this.faults.get(fault) ?? { first: this.games, games: 0 };
      count.games++;
      this.faults.set(fault, count);
    } else if (winner === null) this.unfinished++;
    else {
      this.wins[winner] = (this.wins[winner] ?? 0) + 1;
      if (winnerRank !== undefined) this.winsByRank[winnerRank] = (this.winsByRank[winnerRank] ?? 0) + 1;
      this.lengths.set(turns, (this.lengths.get(turns) ?? 0) + 1);
    }
    this.games++;
  }

  get finished(): number {
    return this.wins.reduce((sum, wins) => sum + wins, 0);
  }

  get stopped(): number {
    return this.games - this.finished - this.unfinished;
  }

  get meanLength(): number {
    return [...this.lengths].reduce((sum, [turns, games]) => sum + turns * games, 0) / this.finished;
  }

  /** The fewest turns within which this share of the finished games ended. */
  lengthAt(share: number): number {
    let seen = 0;
    const rising = [...this.lengths].sort(([one], [other]) => one - other);
    return rising.find(([, games]) => (seen += games) >= share * this.finished)?.[0] ?? 0;
  }
}

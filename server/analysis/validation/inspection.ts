/** What a validation does, in order, and what it has found so far. */
import { Tally } from '../games/tally.ts';
import { Account } from './balance/account.ts';
import { measuredAs } from './balance/entrants.ts';
import { FEWEST_PAIRS } from './balance/ledger.ts';
import { BASE_FIGURES } from './balance/yardsticks.ts';
import type { Exercise } from './faults/exercise.ts';
import { isManual, subjectOf } from './faults/subject.ts';
import type { Meeting, Progress, Runner, Settings, WholeGames } from './jobs.ts';
import type { Roster } from './roster.ts';
import { Stages } from './stages.ts';
import { idlenessOf, waiversOf, type Idleness } from './verdicts.ts';
import { Weighing } from './weighing.ts';

/** Faults are shrunk after each round, so that a large set has some to show if it is interrupted. */
const CARDS_A_ROUND: number = 12;
/** The share of a usual run that has passed as each stage ends. */
const ENDS = {
  exercise: 0.05,
  loners: 0.06,
  met: 0.1,
  crowded: 0.12,
  full: 0.17,
  base: 0.18,
  alone: 0.9,
  together: 0.99,
} as const;

export class Inspection {
  /** By the cards' numbers. A card that was not reached has none. */
  readonly exercises: (Exercise | undefined)[] = [];
  readonly tallies: Readonly<Record<WholeGames['decks'], Tally>>;
  /** For each card, in how many whole games its code ran. */
  readonly appearances: Map<number, number> = new Map();
  readonly judged: readonly number[];
  readonly stages: Stages;
  readonly weighing: Weighing;
  /** How many pairs of cards bear on each other, and how many of them were tried for a loop. */
  readonly meetings: { found: number; tried: number } = { found: 0, tried: 0 };
  /** No stage has been cut short, and the last is over. */
  isComplete: boolean = false;

  /** With `only`, just those cards are tried, and the set as a whole is not. */
  constructor(
    readonly roster: Roster,
    readonly settings: Settings,
    runner: Runner,
    onProgress: (progress: Progress) => void,
    readonly only: readonly number[] | null = null,
  ) {
    this.judged = only ?? [...roster.expansion.keys()];
    this.stages = new Stages(roster, runner, onProgress);
    this.weighing = new Weighing(this.stages, settings);
    const tally = (): Tally => new Tally(settings.players);
    this.tallies = { base: tally(), full: tally(), crowded: tally() };
  }

  idleness(id: number): Idleness | null {
    const [card, exercise] = [this.roster.cards[id], this.exercises[id]];
    if (card === undefined || exercise === undefined || this.stages.benched.includes(id) || isManual(subjectOf(card)))
      return null;
    return idlenessOf(card.kind === 'arcana', exercise, this.appearances.get(id) ?? 0);
  }

  async #exercise(): Promise<void> {
    const { judged } = this;
    for (let first = 0; first < judged.length; first += CARDS_A_ROUND) {
      const cards = judged.slice(first, first + CARDS_A_ROUND);
      const end = (ENDS.exercise * (first + cards.length)) / judged.length;
      await this.stages.stage(['exercise', end], cards, cards.length, (exercise, index) => {
        const card = cards[index] ?? 0;
        this.exercises[card] = exercise;
        for (const { signature, genes } of exercise.sightings)
          this.stages.sight(signature, { in: 'position', card, genes });
      });
      await this.stages.reproduce();
    }
  }

  async #meet(meetings: readonly Meeting[], end: number): Promise<void> {
    await this.stages.stage(['meetings', end], meetings, meetings.length, (sightings, index) => {
      const [card = 0, partner = 0] = meetings[index] ?? [];
      this.meetings.tried += Number(card !== partner);
      for (const { signature, genes } of sightings)
        this.stages.sight(signature, { in: 'position', card, partner, genes });
    });
    await this.stages.reproduce();
  }

  /** A card that loops alone is found first, so that no partner is blamed with it. */
  async #findLoops(): Promise<void> {
    await this.#meet(this.stages.pairingsOf(this.judged).loners, ENDS.loners);
    const { all, meetings } = this.stages.pairingsOf(this.judged);
    this.meetings.found = all.length;
    await this.#meet(meetings, ENDS.met);
  }

  async #wholeGames(decks: WholeGames['decks']): Promise<void> {
    const games = { decks, benched: this.stages.benched };
    await this.stages.stage(['wholeGames', ENDS[decks]], games, this.settings.games, (outcome, index) => {
      this.tallies[decks].add(outcome);
      for (const id of outcome.ran) this.appearances.set(id, (this.appearances.get(id) ?? 0) + 1);
      if (outcome.fault !== null && decks !== 'base') this.stages.sight(outcome.fault, { in: 'game', games, index });
    });
    await this.stages.reproduce();
  }

  /** The base set's games are shipped for the usual number of players. */
  async #baseGames(): Promise<void> {
    const { games, players } = this.settings;
    if (games === 0 || players !== BASE_FIGURES.players) return this.#wholeGames('base');
    for (const { count, ...outcome } of BASE_FIGURES.games)
      for (let added = 0; added < count; added++) this.tallies.base.add({ ...outcome, fault: null });
  }

  #accountOf(id: number): Account[] {
    const [card, def] = [this.roster.cards[id], this.roster.entrantAt(id)];
    if (card === undefined || def === null || this.stages.benched.includes(id) || isManual(subjectOf(card))) return [];
    const idleness = def.type === 'arcana' ? this.idleness(id) : null;
    const isSound = idleness === null || waiversOf(card, idleness).length > 0;
    return isSound ? [new Account({ cards: [id] }, measuredAs(def.type))] : [];
  }

  async run(): Promise<void> {
    const { roster, settings, judged } = this;
    const isWhole = this.only === null;
    await this.#exercise();
    await this.#findLoops();
    if (isWhole) {
      await this.#wholeGames('crowded');
      await this.#wholeGames('full');
      if (!roster.isBaseSet) await this.#baseGames();
    }
    await this.weighing.weighAlone(
      judged.flatMap((id) => this.#accountOf(id)),
      ENDS.alone,
    );
    if (isWhole && settings.games >= FEWEST_PAIRS) await this.weighing.weighTogether(judged, ENDS.together);
    await this.weighing.show();
    this.isComplete = !this.stages.isCutShort;
  }
}

/** The stages of a validation. A card found faulty in one sits out the later ones, so that it cannot spoil them. */
import { Tally } from '../games/tally.ts';
import { measuredAs } from './balance/entrants.ts';
import { Ledger, type Entry } from './balance/ledger.ts';
import type { Exercise } from './faults/exercise.ts';
import { isManual, subjectOf } from './faults/subject.ts';
import type { Jobs, PairedGames, PlayFault, Progress, Runner, Settings, Sighting, WholeGames } from './jobs.ts';
import type { Roster } from './roster.ts';
import { idlenessOf, waiversOf, type Idleness } from './verdicts.ts';

const SIGHTINGS_EACH: number = 3;
/** Faults are shrunk after each round, so that a large set has some to show if it is interrupted. */
const CARDS_A_ROUND: number = 12;
/** A card that may be an outlier gets as many games again, up to this many times. */
export const MORE_LOOKS: number = 5;

/** The share of a usual run that has passed as each stage ends. */
const ENDS = { exercise: 0.12, crowded: 0.17, full: 0.22, base: 0.27, paired: 0.8 } as const;

export class Inspection {
  /** By the cards' numbers. A card that was not reached has none. */
  readonly exercises: Exercise[] = [];
  readonly faults: PlayFault[] = [];
  readonly tallies: Readonly<Record<WholeGames['decks'], Tally>>;
  /** For each card, in how many whole games its code ran. */
  readonly appearances: Map<number, number> = new Map();
  ledger: Ledger = new Ledger([]);
  /** No stage has been cut short, and the last is over. */
  isComplete: boolean = false;
  #isCutShort: boolean = false;
  readonly #sightings: Map<string, Sighting[]> = new Map();
  #share: number = 0;

  constructor(
    readonly roster: Roster,
    readonly settings: Settings,
    private readonly runner: Runner,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    const tally = (): Tally => new Tally(settings.players);
    this.tallies = { base: tally(), full: tally(), crowded: tally() };
  }

  /** The expansion's cards that are to blame, or else those that led a base card into the fault. */
  answerable({ cards, involved }: PlayFault): number[] {
    const own = (ids: readonly number[]): number[] => ids.filter((id) => id < this.roster.expansion.length);
    return own(own(cards).length > 0 ? cards : involved);
  }

  /** The cards that have failed in play. */
  get benched(): number[] {
    return [...new Set(this.faults.flatMap((fault) => this.answerable(fault)))];
  }

  idleness(id: number): Idleness | null {
    const [card, exercise] = [this.roster.cards[id], this.exercises[id]];
    if (card === undefined || exercise === undefined || this.benched.includes(id) || isManual(subjectOf(card)))
      return null;
    return idlenessOf(card.kind === 'arcana', exercise, this.appearances.get(id) ?? 0);
  }

  async #stage<Name extends keyof Jobs>(
    [stage, end]: readonly [Name, number],
    task: Jobs[Name]['task'],
    count: number,
    onResult: (result: Jobs[Name]['result'], index: number) => void,
  ): Promise<void> {
    const start = this.#share;
    if (count > 0) this.onProgress({ stage, share: start });
    const done = await this.runner(stage, task, count, (result, index) => {
      onResult(result, index);
      this.onProgress({ stage, share: start + ((end - start) * (index + 1)) / count });
    });
    this.#isCutShort ||= done < count;
    this.#share = end;
  }

  #sight(signature: string, sighting: Sighting): void {
    if (this.faults.some((fault) => fault.signature === signature)) return;
    this.#sightings.set(signature, [...(this.#sightings.get(signature) ?? []), sighting].slice(0, SIGHTINGS_EACH));
  }

  async #reproduce(): Promise<void> {
    const sightings = [...this.#sightings.values()];
    this.#sightings.clear();
    await this.#stage(['reproduce', this.#share], sightings, sightings.length, (fault) => {
      if (fault !== null && this.faults.every(({ signature }) => signature !== fault.signature))
        this.faults.push(fault);
    });
  }

  async #exercise(): Promise<void> {
    const count = this.roster.expansion.length;
    for (let first = 0; first < count; first += CARDS_A_ROUND) {
      const end = Math.min(count, first + CARDS_A_ROUND);
      await this.#stage(['exercise', (ENDS.exercise * end) / count], first, end - first, (exercise, index) => {
        this.exercises.push(exercise);
        for (const { signature, genes } of exercise.sightings)
          this.#sight(signature, { in: 'position', card: first + index, genes });
      });
      await this.#reproduce();
    }
  }

  async #wholeGames(decks: WholeGames['decks']): Promise<void> {
    const games = { decks, benched: this.benched };
    await this.#stage(['wholeGames', ENDS[decks]], games, this.settings.games, (outcome, index) => {
      this.tallies[decks].add(outcome);
      for (const id of outcome.ran) this.appearances.set(id, (this.appearances.get(id) ?? 0) + 1);
      if (outcome.fault !== null && decks !== 'base') this.#sight(outcome.fault, { in: 'game', games, index });
    });
    await this.#reproduce();
  }

  #entries(): Entry[] {
    const { roster, benched } = this;
    return roster.cards.flatMap((card, id): Entry[] => {
      const def = roster.entrantAt(id);
      if (def === null || benched.includes(id) || isManual(subjectOf(card))) return [];
      const kind = measuredAs(def.type);
      const idleness = kind === 'arcana' ? this.idleness(id) : null;
      const isSound = idleness === null || waiversOf(card, idleness).length > 0;
      return isSound ? [{ id, kind, isBase: card.module.isBase, isJudged: id < roster.expansion.length }] : [];
    });
  }

  async #pairedGames(
    entries: readonly Entry[],
    ids: readonly number[],
    firstDeal: number,
    deals: number,
    end: number,
  ): Promise<void> {
    const kinds = new Set(entries.filter(({ id }) => ids.includes(id)).map(({ kind }) => kind));
    const heats = [...kinds].map((kind): PairedGames['heats'][number] => {
      const alike = entries.filter((entry) => entry.kind === kind);
      const always = alike.map(({ id }) => id).filter((id) => ids.includes(id));
      return { kind, always, inTurn: alike.flatMap(({ id, isBase }) => (isBase && !ids.includes(id) ? [id] : [])) };
    });
    const { benched } = this;
    await this.#stage(
      ['pairedGames', end],
      { benched, firstDeal, heats },
      heats.length > 0 ? deals : 0,
      (results, index) => {
        for (const { blank, endings, faults } of results) {
          this.ledger.add(blank, endings);
          for (const [card, signature] of faults)
            this.#sight(signature, { in: 'pair', benched, deal: firstDeal + index, card });
        }
      },
    );
    await this.#reproduce();
  }

  async run(): Promise<void> {
    const { roster, settings } = this;
    await this.#exercise();
    await this.#wholeGames('crowded');
    await this.#wholeGames('full');
    if (!roster.isBaseSet) await this.#wholeGames('base');

    const entries = this.#entries();
    const judged = entries.filter(({ isJudged }) => isJudged).map(({ id }) => id);
    this.ledger = new Ledger(entries);
    await this.#pairedGames(entries, judged, 0, settings.games, ENDS.paired);
    for (let look = 1; look <= MORE_LOOKS; look++) {
      const suspects = this.ledger.suspects;
      const end = ENDS.paired + ((1 - ENDS.paired) * look) / MORE_LOOKS;
      await this.#pairedGames(entries, suspects, look * settings.games, settings.games, end);
    }
    this.isComplete = !this.#isCutShort;
  }
}

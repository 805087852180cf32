/** Runs the stages of a validation, and keeps the faults that they meet. A faulty card sits out the later ones. */
import { entrantsOf } from './balance/entrants.ts';
import type { Jobs, PlayFault, Progress, Runner, Sighting } from './jobs.ts';
import { Pairings } from './pairing.ts';
import type { Roster } from './roster.ts';

const SIGHTINGS_EACH: number = 3;

export class Stages {
  readonly faults: PlayFault[] = [];
  isCutShort: boolean = false;
  /** Of the whole run, as the last stage ended. */
  share: number = 0;
  readonly #sightings: Map<string, Sighting[]> = new Map();

  constructor(
    readonly roster: Roster,
    private readonly runner: Runner,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  /** The expansion's cards that are to blame, or else those that led a base card into the fault. */
  answerable({ cards, involved }: PlayFault): number[] {
    const own = (ids: readonly number[]): number[] => ids.filter((id) => id < this.roster.expansion.length);
    return own(own(cards).length > 0 ? cards : involved);
  }

  /** The cards that have failed in play. */
  get benched(): number[] {
    return [...new Set(this.faults.flatMap((fault) => this.answerable(fault)))];
  }

  pairingsOf(judged: readonly number[]): Pairings {
    const { roster, benched } = this;
    const dealt = new Set<unknown>(entrantsOf(roster.file.fullContent));
    const isFit = (id: number): boolean =>
      !benched.includes(id) && (id < roster.expansion.length || dealt.has(roster.entrantAt(id)));
    return new Pairings(
      roster.cards,
      roster.expansion.length,
      judged.filter(isFit),
      [...roster.cards.keys()].filter(isFit),
    );
  }

  async stage<Name extends keyof Jobs>(
    [stage, end]: readonly [Name, number],
    task: Jobs[Name]['task'],
    count: number,
    onResult: (result: Jobs[Name]['result'], index: number) => void,
  ): Promise<boolean> {
    const start = this.share;
    if (count > 0) this.onProgress({ stage, share: start });
    const done = await this.runner(stage, task, count, (result, index) => {
      onResult(result, index);
      this.onProgress({ stage, share: start + ((end - start) * (index + 1)) / count });
    });
    this.isCutShort ||= done < count;
    this.share = end;
    return done === count;
  }

  sight(signature: string, sighting: Sighting): void {
    if (this.faults.some((fault) => fault.signature === signature)) return;
    this.#sightings.set(signature, [...(this.#sightings.get(signature) ?? []), sighting].slice(0, SIGHTINGS_EACH));
  }

  async reproduce(): Promise<void> {
    const sightings = [...this.#sightings.values()];
    this.#sightings.clear();
    await this.stage(['reproduce', this.share], sightings, sightings.length, (fault) => {
      if (fault !== null && this.faults.every(({ signature }) => signature !== fault.signature))
        this.faults.push(fault);
    });
  }
}

/** What each player's sections give. */
import {
  LEGION,
  SECTIONS,
  sectionsControlledBy,
  yieldOf,
  type Place,
  type Seat,
  type State,
} from '../../engine/index.ts';

interface Estate {
  /** By index. */
  readonly sections: readonly number[];
  readonly souls: number;
  /** For each section, the share of new legions that could march to it. They are spread evenly (U1). */
  readonly outposts: readonly number[];
}

interface Ranges {
  inRange(from: Place, steps: number): Uint8Array;
}

const NOWHERE: readonly number[] = SECTIONS.map(() => 0);

export class Estates {
  /** What each section pays, or would pay a new controller. */
  readonly yields: readonly number[];
  readonly #estates: (Estate | undefined)[] = [];

  constructor(
    private readonly state: State,
    private readonly ranges: Ranges,
  ) {
    const printed = state.table.content.sections;
    this.yields = SECTIONS.map((section) =>
      state.controllers[section.index] === null ? (printed[section.index]?.souls ?? 0) : yieldOf(state, section),
    );
  }

  of(seat: Seat): Estate {
    return (this.#estates[seat] ??= this.#survey(seat));
  }

  #survey(seat: Seat): Estate {
    const own = sectionsControlledBy(this.state, seat);
    const outposts = NOWHERE.slice();
    for (const section of own)
      for (const to of this.ranges.inRange(section, LEGION.move)) outposts[to] = (outposts[to] ?? 0) + 1 / own.length;
    const sections = own.map(({ index }) => index);
    return { sections, souls: sections.reduce((sum, index) => sum + (this.yields[index] ?? 0), 0), outposts };
  }
}

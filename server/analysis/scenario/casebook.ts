/** Gathers what runs come to, with like cases as one. Each keeps the first run that showed it. */
import type { QuestionLine, Scenario } from '../../compiler/scripts/model.ts';
import type { Driver, Program } from '../../engine/index.ts';
import type { Fault } from './faults.ts';
import type { Case, Findings, Witness } from './findings.ts';
import { Oversights } from './oversights.ts';
import { keyOf, type Reading } from './readings.ts';

function entry<Key, Found>(map: Map<Key, Found>, key: Key, create: () => Found): Found {
  const found = map.get(key) ?? create();
  map.set(key, found);
  return found;
}

export class Casebook {
  readonly onInstruction: Driver['onInstruction'];
  readonly oversights: Oversights;
  readonly #readings: Map<QuestionLine, Map<string, Case<Reading>>> = new Map();
  readonly #faults: Map<string, Case<Fault>> = new Map();
  readonly #outcomes: Map<number, Case<null>[]> = new Map();
  readonly #covered: Map<Program, Set<number>> = new Map();

  constructor(scenario: Scenario, coverage: boolean = false) {
    this.oversights = new Oversights(scenario);
    if (coverage) {
      this.onInstruction = (program, position): void => {
        entry(this.#covered, program, () => new Set<number>()).add(position);
      };
    }
  }

  get hasFaults(): boolean {
    return this.#faults.size > 0;
  }

  reading(line: QuestionLine, what: Reading, leg: number, witness: Witness): Case<Reading> {
    const cases = entry(this.#readings, line, () => new Map<string, Case<Reading>>());
    return entry(cases, keyOf(what), () => ({ what, weight: 0n, witness, leg }));
  }

  /** A line such as `choose 1, 2` is several moves, which count as one here. */
  faults(faults: readonly Fault[], leg: number, witness: Witness): Case<Fault>[] {
    const cases = faults.map((what) => {
      const where = what.kind === 'play-error' ? [what.error.fault, what.error.origin] : what.line?.location.start;
      return entry(this.#faults, JSON.stringify([what.kind, where]), () => ({ what, weight: 0n, witness, leg }));
    });
    return [...new Set(cases)];
  }

  outcome(leg: number, witness: Witness): Case<null> {
    const found = { what: null, weight: 0n, witness, leg };
    entry(this.#outcomes, leg, () => []).push(found);
    return found;
  }

  findings(how: Pick<Findings, 'method' | 'cause' | 'total' | 'states'>): Findings {
    const readings = new Map([...this.#readings].map(([line, cases]) => [line, [...cases.values()]]));
    return {
      ...how,
      oversights: this.oversights.all,
      readings,
      faults: [...this.#faults.values()],
      outcomes: this.#outcomes,
      covered: this.#covered,
    };
  }
}

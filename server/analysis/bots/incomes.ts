import { incomeOf, SECTIONS, type Lasting, type Place, type State } from '../../engine/index.ts';

function effectsOnIncome({ effects }: State): Lasting[] {
  return effects.list.filter(({ def }) => def.modifiers.some(({ stat }) => stat === 'income'));
}

/** The sections' incomes, which are dear to work out. They serve for nearby positions with the same effects on income. */
export class Incomes {
  readonly #souls: (number | null)[] = SECTIONS.map(() => null);
  readonly #effects: readonly Lasting[];

  constructor(readonly state: State) {
    this.#effects = effectsOnIncome(state);
  }

  at(section: Place): number {
    return (this.#souls[section.index] ??= incomeOf(this.state, section, this.#effects.length === 0));
  }

  serves(state: State): boolean {
    if (state.effects === this.state.effects) return true;
    const effects = effectsOnIncome(state);
    return effects.length === this.#effects.length && effects.every((each, at) => each === this.#effects[at]);
  }
}

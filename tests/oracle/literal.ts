/** A state written out in full. Each piece keeps its id and each card its identity, so no two things are alike. */
import { partsOf } from './engine.ts';

/** Every other tagged thing, such as a card, a place or a definition, is only ever equal to itself. */
const PLAIN_DATA = new Set([undefined, 'piece', 'die', 'query', 'nth card']);

export class Literal {
  readonly #names = new Map<unknown, string>();
  readonly #abbreviations = new Map<string, string>();

  ofState(state): string {
    const words = [];
    for (const parts of partsOf(state)) {
      for (const part of parts) words.push(this.of(part));
      words.push(';');
    }
    return words.join();
  }

  /** `value` must never change afterwards. */
  of(value): string {
    if (typeof value !== 'object' && typeof value !== 'function' && typeof value !== 'string') return String(value);
    let name = this.#names.get(value);
    if (name === undefined) this.#names.set(value, (name = this.#name(value)));
    return name;
  }

  #name(value): string {
    if (typeof value !== 'object' || value === null || !PLAIN_DATA.has(value.type)) return `@${this.#names.size}`;
    const text =
      Symbol.iterator in value
        ? `[${[...value].map((item) => this.of(item))}]`
        : `{${Object.keys(value).map((key) => (key === 'chain' ? '' : `${key}:${this.of(value[key])}`))}}`;
    if (!this.#abbreviations.has(text)) this.#abbreviations.set(text, `#${this.#abbreviations.size}`);
    return this.#abbreviations.get(text);
  }
}

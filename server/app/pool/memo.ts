import type { CompiledFile } from '../../compiler/compiled-file.ts';

/** Holds what a thread last made from a file and some plain data, for the next job that asks for the same. */
export class Memo<Value> {
  #last: { readonly file: CompiledFile; readonly key: string; readonly value: Value } | undefined;

  of(file: CompiledFile, data: unknown, make: () => Value): Value {
    const key = JSON.stringify(data);
    if (this.#last?.file !== file || this.#last.key !== key) this.#last = { file, key, value: make() };
    return this.#last.value;
  }
}

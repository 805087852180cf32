/** What a reader has played and solved. Where the browser will not store it, it lasts until the page is closed. */
import type { Edition } from '../../server/app/publish/edition.ts';

export class Memory {
  isRefused: boolean = false;
  /** Another tab has played, or written notes. */
  isChangedElsewhere: boolean = false;
  /** Only what storage has refused. The rest is read anew each time, as another tab may have changed it. */
  readonly #held: Map<string, unknown> = new Map();
  /** All pages that are opened from a disk share one storage. */
  readonly #prefix: string;

  constructor({ title }: Edition) {
    this.#prefix = `antehell ${JSON.stringify([location.pathname, title])} `;
    this.update('visited', true);
    window.addEventListener(
      'storage',
      ({ key }) => (this.isChangedElsewhere ||= key?.startsWith(this.#prefix) ?? true),
    );
  }

  get<Value>(key: string): Value | undefined {
    if (this.#held.has(key)) return this.#held.get(key) as Value | undefined;
    try {
      return (JSON.parse(localStorage.getItem(this.#prefix + key) ?? 'null') as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  update(key: string, value: unknown): void {
    try {
      if (value === undefined) localStorage.removeItem(this.#prefix + key);
      else localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      this.#held.delete(key);
    } catch {
      this.#held.set(key, value);
      this.isRefused = true;
    }
  }
}

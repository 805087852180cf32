/** All that a list of imports brings into sight. Files that import the same things share one of these. */
import type { Import } from '../files/file-store.ts';
import { UnreadableFile } from '../files/file-system.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import type { Module } from '../module.ts';
import { isOfKind, kindsInFamily, NAMEABLE_KINDS } from './kinds.ts';
import { NameTable } from './name-table.ts';
import type { GlobalSymbol } from './symbols.ts';

export interface Arrival {
  readonly module: Module;
  /** 1 for a file that is imported directly. */
  readonly distance: number;
  /** The index of the import line, and the directly imported file, that it comes through. */
  readonly line: number;
  readonly through: string;
}

export interface Overrun {
  readonly limit: 'importedFiles' | 'importDepth' | 'folderEntries';
  readonly line: number;
}

export type Clash = readonly [GlobalSymbol, GlobalSymbol];

export class Imported {
  /** By path, nearest first. */
  readonly arrivals: Map<string, Arrival> = new Map();
  /** Every file that was reached, readable or not. A change to one makes this stale. */
  readonly reached: Set<string> = new Set();
  /** The modules that were compiled with it. */
  readonly users: Set<string> = new Set();
  readonly unreadable: { readonly error: UnreadableFile; readonly line: number }[] = [];
  readonly names: NameTable;
  overrun: Overrun | null = null;
  /** False if some import led nowhere, so that a name which is unknown may not be a mistake. */
  complete: boolean = true;
  #clashes: Clash[] | undefined;

  constructor(imports: readonly Import[], load: (path: string) => Module | UnreadableFile) {
    const follow = (entry: Import, from: Arrival | null, line: number): void => {
      const distance = (from?.distance ?? 0) + 1;
      if (entry.followed.found === null) this.complete = false;
      if (!entry.complete) this.overrun ??= { limit: 'folderEntries', line };
      const fresh = entry.files.filter((file) => !this.reached.has(file));
      if (fresh.length > 0 && distance > COMPILE_LIMITS.importDepth) this.overrun ??= { limit: 'importDepth', line };
      if (this.reached.size + fresh.length > COMPILE_LIMITS.importedFiles) {
        this.overrun ??= { limit: 'importedFiles', line };
      }
      if (this.overrun) return;
      for (const file of fresh) {
        this.reached.add(file);
        const module = load(file);
        if (module instanceof UnreadableFile) this.unreadable.push({ error: module, line });
        else this.arrivals.set(file, { module, distance, line, through: from?.through ?? file });
      }
    };
    imports.forEach((entry, line) => follow(entry, null, line));
    for (const arrival of this.arrivals.values()) {
      if (this.overrun) break;
      if (arrival.module.syntax.refused) this.complete = false;
      for (const entry of arrival.module.imports) follow(entry, arrival, arrival.line);
    }
    if (this.overrun) this.arrivals.clear();
    if (this.overrun || this.unreadable.length > 0) this.complete = false;
    const modules = [...this.arrivals.values()].map(({ module }) => module).filter((module) => !module.isBase);
    this.names = new NameTable(modules.flatMap((module) => module.names.symbols));
  }

  /** Those that tie for nearest. Among them, a file's declaration hides that of a file which it imports. */
  nearest<Found extends GlobalSymbol>(found: Found[]): Found[] {
    if (found.length < 2) return found;
    const distances = found.map((symbol) => this.arrivals.get(symbol.source.path)?.distance);
    const tied = found.filter((_, index) => distances[index] === distances[0]);
    const hides = (one: Found, other: Found): boolean =>
      one.module.sees(other.module) && (!other.module.sees(one.module) || replacesAlone(one, other));
    const winner = tied.find((one) => tied.every((other) => other === one || hides(one, other)));
    return winner ? [winner] : tied;
  }

  /** Many files may each keep a setup of one name for themselves, so setups clash only where one is used. */
  get clashes(): readonly Clash[] {
    this.#clashes ??= this.names.symbols.flatMap((symbol): Clash[] => {
      if (symbol.kind === 'setup' || !isOfKind(symbol, NAMEABLE_KINDS)) return [];
      if (this.names.firstOfFamily(symbol) !== symbol) return [];
      const [first, ...others] = this.nearest(this.names.named(symbol.key, kindsInFamily(symbol.kind)));
      return first ? others.map((other) => [first, other]) : [];
    });
    return this.#clashes;
  }
}

function replacesAlone(one: GlobalSymbol, other: GlobalSymbol): boolean {
  return one.declaration.replaces !== undefined && other.declaration.replaces === undefined;
}

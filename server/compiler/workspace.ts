/** The compiler's front door: files in, compiled files out. A change redoes only that file and its importers. */
import { CompiledFile } from './compiled-file.ts';
import { FileNames } from './files/file-names.ts';
import { FileStore, parseFile, type ParsedFile } from './files/file-store.ts';
import { UnreadableFile, type FileSystem } from './files/file-system.ts';
import { isInside, Overlay } from './files/overlay.ts';
import { Module, type Surroundings } from './module.ts';
import { Imported } from './names/imported.ts';
import { NameTable } from './names/name-table.ts';

function asCompiled(module: Module): CompiledFile {
  return new CompiledFile(module);
}

export class Workspace {
  readonly files: Overlay;
  readonly #names: FileNames;
  readonly #store: FileStore;
  readonly #modules: Map<string, Module> = new Map();
  /** By what the imports lead to. */
  readonly #imported: Map<string, Imported> = new Map();
  #baseNames: NameTable | undefined;

  readonly #surroundings: Surroundings = {
    importsOf: (file) => this.#store.importsOf(file),
    importedBy: (module) => this.#importedBy(module),
    baseNames: () => (this.#baseNames ??= this.#loadBase()),
  };

  constructor(
    disk: FileSystem,
    readonly baseFolder: string,
  ) {
    this.files = new Overlay(disk);
    this.#names = new FileNames(disk, baseFolder);
    this.#store = new FileStore(this.files, this.#names);
  }

  /** The whole path by which a file or a folder is known here. */
  nameOf(entry: string): string {
    return this.#names.of(entry);
  }

  /** Throws UnreadableFile. The result is the same object for as long as nothing that it sees has changed. */
  compile(file: string): CompiledFile {
    const module = this.#load(this.nameOf(file));
    if (module instanceof UnreadableFile) throw module;
    return module.once(asCompiled);
  }

  /** Null if it cannot be read. */
  compileIfThere(file: string): CompiledFile | null {
    const module = this.#load(this.nameOf(file));
    return module instanceof UnreadableFile ? null : module.once(asCompiled);
  }

  /** Compiles another text in a file's place, and leaves the workspace as it was. */
  tryOut(file: string, text: string): CompiledFile {
    return new CompiledFile(this.#moduleFor(parseFile(this.nameOf(file), text)));
  }

  textOf(file: string): string | undefined {
    const parsed = this.#store.load(this.nameOf(file));
    return parsed instanceof UnreadableFile ? undefined : parsed.source.text;
  }

  /** A file itself, or the `.hell` files under a folder, in order. Throws UnreadableFile. */
  filesUnder(fileOrFolder: string): string[] {
    const root = this.nameOf(fileOrFolder);
    if (this.files.kindOf(root) === null) throw new UnreadableFile(root, 'no such file or folder');
    const { files, complete } = this.#store.listing(root);
    if (!complete) throw new UnreadableFile(root, 'it holds too many files and folders to search');
    return [...files];
  }

  /** As far as a search gets, which suits an editor that has a huge folder open. */
  filesFoundUnder(folder: string): readonly string[] {
    return this.files.kindOf(folder) === 'folder' ? this.#store.listing(folder).files : [];
  }

  /** Lays unsaved text over a file, which need not exist. */
  setText(file: string, text: string): void {
    const resolved = this.nameOf(file);
    const existed = this.files.kindOf(resolved) === 'file';
    this.files.open(resolved, text);
    if (existed) this.#textChanged(resolved);
    else this.#entryChanged(resolved);
  }

  closeText(file: string): void {
    this.files.close(this.nameOf(file));
    this.changedOnDisk(file);
  }

  /** For a file or a folder that was created, changed or deleted. */
  changedOnDisk(fileOrFolder: string): void {
    const resolved = this.nameOf(fileOrFolder);
    const known = this.#store.cached(resolved);
    const isStillAFile = known && !(known instanceof UnreadableFile) && this.files.kindOf(resolved) === 'file';
    if (isStillAFile) this.#textChanged(resolved);
    else this.#entryChanged(resolved);
  }

  #textChanged(file: string): void {
    for (const each of [file, ...this.#store.aliasesOf(file)]) this.#forgetText(each);
  }

  #forgetText(file: string): void {
    const known = this.#store.cached(file);
    if (known && !(known instanceof UnreadableFile) && known.source.text === this.files.texts.get(file)) return;
    this.#store.forgetText(file);
    this.#modules.delete(file);
    if (isInside(this.baseFolder, file)) return this.#forgetModules(true);
    for (const [key, imported] of this.#imported) {
      imported.users.delete(file);
      if (!imported.reached.has(file)) continue;
      this.#imported.delete(key);
      // A module that has not looked at its imports yet is no user, and has nothing stale.
      for (const user of imported.users) {
        if (isInside(this.baseFolder, user)) return this.#forgetModules(true);
        this.#modules.delete(user);
      }
    }
  }

  #entryChanged(entry: string): void {
    for (const alias of this.#store.aliasesOf(entry)) this.#store.forgetText(alias);
    this.#store.forgetEntry(entry);
    this.#forgetModules(
      entry === this.baseFolder || isInside(this.baseFolder, entry) || isInside(entry, this.baseFolder),
    );
  }

  isBase(file: string): boolean {
    return isInside(this.baseFolder, file);
  }

  #forgetModules(baseToo: boolean): void {
    this.#imported.clear();
    if (baseToo) this.#baseNames = undefined;
    for (const [file, module] of this.#modules) if (baseToo || !module.isBase) this.#modules.delete(file);
  }

  #moduleFor(parsed: ParsedFile): Module {
    return new Module(parsed, isInside(this.baseFolder, parsed.source.path), this.#surroundings);
  }

  #load(file: string): Module | UnreadableFile {
    const known = this.#modules.get(file);
    if (known) return known;
    const parsed = this.#store.load(file);
    if (parsed instanceof UnreadableFile) return parsed;
    const module = this.#moduleFor(parsed);
    this.#modules.set(file, module);
    return module;
  }

  #loadBase(): NameTable {
    const modules = this.#store.listing(this.baseFolder).files.map((file) => this.#load(file));
    return new NameTable(modules.flatMap((module) => (module instanceof Module ? module.names.symbols : [])));
  }

  #importedBy(module: Module): Imported {
    const key = JSON.stringify(module.imports.map(({ followed }) => followed.found));
    const imported = this.#imported.get(key) ?? new Imported(module.imports, (file) => this.#load(file));
    this.#imported.set(key, imported);
    if (this.#modules.get(module.source.path) === module) imported.users.add(module.source.path);
    return imported;
  }
}

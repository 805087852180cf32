/** Reads and parses each file once, and remembers where imports lead. */
import type { ParseResult } from '../../../grammar/parse.ts';
import type { ImportDeclaration } from '../../../grammar/syntax/index.ts';
import { parse } from '../syntax.ts';
import { UnreadableFile, type FileSystem } from './file-system.ts';
import type { FileNames } from './file-names.ts';
import { followPath, hellFilesUnder, type Followed, type Listing } from './folders.ts';
import { isInside } from './overlay.ts';
import { SourceText } from './source-text.ts';

export interface ParsedFile {
  readonly source: SourceText;
  readonly syntax: ParseResult;
}

export interface Import extends Listing {
  readonly declaration: ImportDeclaration;
  readonly followed: Followed;
}

export function parseFile(path: string, text: string): ParsedFile {
  return { source: new SourceText(path, text), syntax: parse(text) };
}

export class FileStore {
  readonly #parsed: Map<string, ParsedFile | UnreadableFile> = new Map();
  readonly #listings: Map<string, Listing> = new Map();

  constructor(
    readonly files: FileSystem,
    private readonly names: FileNames,
  ) {}

  /** The other files that have been read, and that links make one with this. */
  aliasesOf(path: string): string[] {
    const identity = this.names.identityOf(path);
    return [...this.#parsed.keys()].filter((known) => known !== path && this.names.identityOf(known) === identity);
  }

  cached(path: string): ParsedFile | UnreadableFile | undefined {
    return this.#parsed.get(path);
  }

  load(path: string): ParsedFile | UnreadableFile {
    let parsed = this.#parsed.get(path);
    if (parsed === undefined) {
      try {
        parsed = parseFile(path, this.files.read(path));
      } catch (error) {
        if (!(error instanceof UnreadableFile)) throw error;
        parsed = error;
      }
      this.#parsed.set(path, parsed);
    }
    return parsed;
  }

  /** A file stands for itself. */
  listing(path: string): Listing {
    let listing = this.#listings.get(path);
    if (listing === undefined) {
      const isFolder = this.files.kindOf(path) === 'folder';
      const { files, complete } = isFolder ? hellFilesUnder(this.files, path) : { files: [path], complete: true };
      listing = { files: files.map((file) => this.names.of(file)), complete };
      this.#listings.set(path, listing);
    }
    return listing;
  }

  importsOf({ source, syntax }: ParsedFile): Import[] {
    return syntax.file.declarations
      .filter((declaration) => declaration.kind === 'import')
      .map((declaration): Import => {
        const way = followPath(this.files, source.path, declaration.path.text, '.hell');
        const followed = way.found === null ? way : { found: this.names.of(way.found) };
        const listing = followed.found === null ? { files: [], complete: true } : this.listing(followed.found);
        return { declaration, followed, ...listing };
      });
  }

  forgetText(path: string): void {
    this.#parsed.delete(path);
  }

  /** A file or folder has come or gone. */
  forgetEntry(path: string): void {
    this.#listings.clear();
    this.names.forget();
    for (const known of this.#parsed.keys()) if (known === path || isInside(path, known)) this.#parsed.delete(known);
  }
}

/** A stretch of the original text, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A word or a quoted name. One that the writer left out has empty `text`, and its line is `broken`. */
export interface Name extends Span {
  /** As written, without its quotes. The span includes them. */
  text: string;
  /** `nameKey(text)`: compare users' names by this. */
  key: string;
  /** `wordKey(text)`: compare the language's own words, and counters, by this. */
  word: string;
  quoted: boolean;
}

/** Quoted prose, such as flavour or a path. */
export interface Text extends Span {
  text: string;
}

/** What every statement has. Its span includes its blocks. */
export interface Line extends Span {
  /** The line's first word. */
  keyword: Span;
  /** The line itself (not a line within its blocks) has a reported syntax problem, so parts may be missing. */
  broken: boolean;
}

/** The span includes the braces. A block that was left out is empty, and has an empty span. */
export interface Block<Item> extends Span {
  kind: 'block';
  lines: Item[];
  /** Some text in this block, or the block itself, could not be read: `lines` may lack what the writer meant. */
  incomplete: boolean;
}

/** `section`, or `list of section`. */
export interface TypeName extends Span {
  kind: 'type';
  name: Name;
  list: boolean;
}

/** `spot: section` */
export interface Binding extends Span {
  kind: 'binding';
  name: Name;
  type: TypeName;
}

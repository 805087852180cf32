import { continuesLine, keywordOf, matches, type Terminal, type Token } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type { Block, Line } from '../syntax/index.ts';
import { closestWord } from './suggest.ts';
import type { Rule } from './token-parser.ts';
import { WordParser } from './word-parser.ts';

/** A node without the fields that every line has. */
export type Body<Node, Common = Line> = Node extends unknown ? Omit<Node, keyof Common> : never;

/** One way to write a line. Its rule starts after the keyword. */
export interface Form<Result> {
  keyword: string;
  example: string;
  rule: Rule<Result>;
}

export type Forms<Result> = Map<Terminal, Form<Result>>;

/** The lines that one kind of block may hold. */
export interface LineTable<Item> {
  /** Completes "this line does not belong …". */
  place: string;
  forms: Forms<Body<Item>>;
  /** Lines that start with no keyword, such as `Baal: atone`. Their rule reads the whole line. */
  other?: {
    startsAt: (index: number) => boolean;
    example: string;
    rule: Rule<Body<Item>>;
    starts?: { keyword: string; example: string }[];
  };
}

/** Reads blocks line by line, so that a mistake spoils only its own statement. */
export abstract class LineParser extends WordParser {
  private readonly tables: LineTable<unknown>[] = [];
  private current: LineTable<unknown> | undefined;
  private ruleCount = 0;

  /** Makes a rule of each entry. Its key is an example of the line, for hints, and starts with the keyword. */
  protected forms<Result>(rules: Record<string, () => Result>): Forms<Result> {
    const forms: Forms<Result> = new Map();
    for (const [example, body] of Object.entries(rules)) {
      const [keyword = ''] = example.split(' ');
      const terminal = keywordOf(keyword);
      if (!terminal) throw new Error(`${keyword} is not in the vocabulary`);
      forms.set(terminal, { keyword, example, rule: this.RULE(`${keyword}${this.ruleCount++}`, body) });
    }
    return forms;
  }

  protected table<Item>(place: string, forms: Forms<Body<Item>>[], other?: LineTable<Item>['other']): LineTable<Item> {
    const table = { place, forms: new Map(forms.flatMap((group) => [...group])), other };
    this.tables.push(table);
    return table;
  }

  protected startsStatement(index: number): boolean {
    const token = this.tokens[index];
    if (!token || !this.current) return false;
    return this.current.forms.has(token.terminal) || this.current.other?.startsAt(index) === true;
  }

  protected block<Item extends Line>(table: LineTable<Item>): Block<Item> {
    if (!this.RECORDING_PHASE && !this.at('{')) {
      this.failExpecting('`{`');
      while (this.state.retryAt === undefined && !this.atLineEnd() && !this.at('{')) this.take();
    }
    if (!this.at('{') || this.state.retryAt !== undefined)
      return { kind: 'block', ...this.gap(), lines: [], incomplete: true };
    this.state.openBrackets = 0;
    this.state.continuedAt = undefined;
    const { start } = this.take();
    const { lines, incomplete } = this.nested(() => this.lines(table));
    return { kind: 'block', start, end: this.take('}').end, lines, incomplete };
  }

  /** Reads statements up to a closing brace, or the end of the file. */
  protected lines<Item extends Line>(table: LineTable<Item>): { lines: Item[]; incomplete: boolean } {
    const outer = this.current;
    this.current = table;
    const result = { lines: [] as Item[], incomplete: false };
    while (this.next.terminal !== '}' && this.next.terminal !== 'EndOfFile') {
      if (this.next.terminal === 'LineBreak') {
        this.SKIP_TOKEN();
        continue;
      }
      const line = this.line(table);
      if (line) result.lines.push(line);
      // A broken line may have lost its end, where a name was used or a second statement stood.
      if (!line || line.broken) result.incomplete = true;
    }
    this.current = outer;
    return result;
  }

  protected line<Item extends Line>(table: LineTable<Item>, cutAt?: number): Item | undefined {
    const { state: outer, currIdx: before, next: first } = this;
    this.state = { failed: false, openBrackets: 0, cutAt };
    first.startsStatement = true;
    const body = this.statement(table);
    const end = this.endFrom(first.end);
    if (!this.atLineEnd() && this.previous.terminal !== '}') {
      this.fail(messages.unexpectedText(this.next, table.forms.has(this.next.terminal), this.state.example));
    }
    const { failed, retryAt } = this.state;
    const broken = failed || this.problems.hasProblemOn(first.line);
    if (failed && retryAt === undefined) this.skipRestOfStatement(first);
    this.state = outer;
    if (retryAt !== undefined) {
      this.currIdx = before;
      this.lastGap = 0;
      return this.line(table, retryAt);
    }
    const common: Line = { start: first.start, end, keyword: { start: first.start, end: first.end }, broken };
    return body && (Object.assign(body, common) as unknown as Item);
  }

  protected readForm<Result>(form: Form<Result>): Result {
    this.state.example = form.example;
    this.keyword();
    return this.call(form.rule);
  }

  /** The form that a mistyped keyword was meant to start. */
  protected guessForm<Result>(forms: Forms<Result>): Form<Result> | undefined {
    if (this.problems.full) return undefined;
    const byKeyword = new Map([...forms.values()].map((form) => [form.keyword, form]));
    const meant = closestWord(this.next, byKeyword.keys());
    if (meant) this.fail(messages.mistypedWord(this.next, meant));
    return byKeyword.get(meant ?? '');
  }

  protected keywordsOf(forms: Forms<unknown>): string[] {
    return this.problems.full ? [] : [...forms.values()].map((form) => form.keyword).sort();
  }

  protected offerForms(forms: Iterable<{ keyword: string; example: string }>): void {
    if (this.isListening) for (const { keyword, example } of forms) this.listener?.offer(keyword, example);
  }

  private statement<Item>(table: LineTable<Item>): Body<Item> | undefined {
    if (this.isListening) this.offerForms([...table.forms.values(), ...(table.other?.starts ?? [])]);
    if (table.other?.startsAt(this.currIdx + 1)) {
      this.state.example = table.other.example;
      return this.call(table.other.rule);
    }
    const form = table.forms.get(this.next.terminal) ?? this.reportUnknownLine(table);
    return form && this.readForm(form);
  }

  private reportUnknownLine<Item>(table: LineTable<Item>): Form<Body<Item>> | undefined {
    const first = this.next;
    const homes = this.homesOfLine();
    const hint = this.hintForLine();
    if (homes.length > 0 && !hint) {
      this.fail(messages.misplacedLine(first, table.place, homes));
      return undefined;
    }
    const guess = hint ? undefined : this.guessForm(table.forms);
    if (!guess)
      this.fail(messages.unknownLine(first, table.place, this.keywordsOf(table.forms), table.other?.example, hint));
    return guess;
  }

  /** The places that do take the line that is next. */
  private homesOfLine(): string[] {
    const byShape = this.tables.filter((home) => home.other?.startsAt(this.currIdx + 1));
    const homes = byShape.length > 0 ? byShape : this.tables.filter((home) => home.forms.has(this.next.terminal));
    return homes.map((home) => home.place);
  }

  private hintForLine(): string | undefined {
    if (this.at('else')) return '`else` must follow the `}` of an `if` or a `may`.';
    if (this.at('Name', '=')) return 'write `let x = 1` to name a value, or `set x to 1` to change it.';
    return undefined;
  }

  /** Skips to the end of the line, over any blocks, and over the indented lines that carry the statement on. */
  private skipRestOfStatement(first: Token): void {
    let braces = 0;
    for (;;) {
      const { terminal } = this.next;
      if (terminal === 'EndOfFile' || (terminal === '}' && braces === 0)) return;
      if (terminal === 'LineBreak' && braces === 0 && !this.carriesOn(first)) return;
      braces += Number(terminal === '{') - Number(terminal === '}');
      if (terminal === '{') this.state.openBrackets = 0;
      this.take();
    }
  }

  private carriesOn(first: Token): boolean {
    const index = this.currIdx + 2;
    const below = this.tokens[index];
    if (!below || this.startsStatement(index)) return false;
    if (this.previous.terminal === '}') return matches(below, 'else') && first.terminal !== 'Number';
    if (this.state.openBrackets > 0 && matches(below, ')')) return true;
    return below.indent > first.indent && (this.state.openBrackets > 0 || continuesLine(this.previous));
  }
}

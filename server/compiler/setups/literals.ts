/** The plain numbers and words of setups and scripts. */
import { wordKey } from '../../../grammar/keys.ts';
import type { Block, Line, Name, NumberLiteral, Span } from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS } from '../../engine/index.ts';
import type { DiagnosticCode } from '../diagnostics/catalogue.ts';
import type { Context } from '../names/context.ts';
import { figure, listed } from '../../text/english.ts';
import type { WordSymbol } from '../names/symbols.ts';
import { fitting } from '../names/unknown-names.ts';

export interface Bounds {
  /** It starts a sentence: "A box". */
  readonly what: string;
  readonly least: number;
  readonly most?: number;
  readonly code?: DiagnosticCode;
}

/** After a report it gives the least, so that checking can go on. */
export function wholeNumber(literal: NumberLiteral, bounds: Bounds, context: Context): number {
  const { what, least, most = PLAY_LIMITS.amount, code = 'bad-number' } = bounds;
  const { value, percent } = literal;
  if (Number.isInteger(value) && !percent && value >= least && value <= most) return value;
  const rule =
    value > most ? `at most ${figure(most)}` : value < least ? `at least ${figure(least)}` : 'a whole number';
  context.report(code, literal, {
    title: `${what} must be ${rule}`,
    hint: `write a whole number from ${figure(least)} to ${figure(most)}.`,
  });
  return least;
}

/** A fixed set of the language's words, each with its help. */
export class WordSet<Word extends string> {
  readonly #symbols: Map<string, WordSymbol & { readonly name: Word }> = new Map();

  constructor(
    readonly what: string,
    help: Readonly<Record<Word, string>>,
  ) {
    for (const name of Object.keys(help) as Word[]) {
      this.#symbols.set(wordKey(name), { kind: 'word', name, help: help[name], detail: what });
    }
  }

  get symbols(): WordSymbol[] {
    return [...this.#symbols.values()];
  }

  find(name: Name, context: Context): Word | null {
    const symbol = this.#symbols.get(name.word);
    if (symbol) context.refer(name, symbol);
    return symbol?.name ?? null;
  }

  require(name: Name, context: Context, hint?: string): Word | null {
    const word = this.find(name, context);
    if (word !== null) return word;
    const words = this.symbols.map((symbol) => `\`${symbol.name}\``);

    context.unknown(name, {
      what: this.what,
      candidates: () => fitting(this.symbols),
      hint: hint ?? `write ${listed(words, 'or')}.`,
    });
    return null;
  }
}

/** Lines that a declaration may hold only once. */
export class OnceOnly {
  readonly #seen: Map<string, Span> = new Map();

  constructor(readonly context: Context) {}

  /** `what` starts a sentence. */
  add(what: string, span: Span): void {
    const earlier = this.#seen.get(what);
    if (earlier === undefined) return void this.#seen.set(what, span);
    this.context.report('repeated-line', span, {
      title: `${what} is given twice`,
      hint: 'keep one of the two lines.',
      related: [{ location: this.context.source.locate(earlier), message: 'It is first given here' }],
    });
  }
}

/** Whether the parser dropped a whole line of this block, which might have been any line. */
export function lostLine(block: Block<Line>, context: Context): boolean {
  if (!block.incomplete) return false;
  const isBetweenLines = ({ start }: Span): boolean =>
    start > block.start && start < block.end && !block.lines.some((line) => line.start <= start && start <= line.end);
  return block.start === block.end || context.symbol.module.syntax.problems.some(isBetweenLines);
}

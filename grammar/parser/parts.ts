/**
 * The notation of the rules. RULE, OR, OPTION, MANY and GATE are Chevrotain's own. Here they are values, so that a rule
 * can be made from an effect's form and no call is numbered by hand, and they go on after a mistake.
 */
import { tokenMatcher, type IOrAlt, type ParserMethod } from 'chevrotain';
import { tokenType, type Terminal, type Token } from '../lexer/vocabulary.ts';
import type { Cursor } from './cursor.ts';
import type { Form, Table } from './lines.ts';

export type Gate = (cursor: Cursor) => boolean;

/** One parser in the making. */
export interface Site {
  cursor: Cursor;
  effects: Form<unknown>[];
  /** Where a misplaced line may belong. */
  tables: Table<unknown>[];
  rules: Map<string, { method?: ParserMethod<[], unknown> }>;
  /** How often the rule in hand has used each method, token or rule. Chevrotain tells the uses apart by number. */
  uses: Map<string, number>;
  /** The rule in hand is a long OR of forms. */
  isLong?: boolean;
}

function numberOf(what: string, { uses }: Site): number {
  const count = uses.get(what) ?? 0;
  uses.set(what, count + 1);
  return count;
}

/** A piece of grammar, which reads to a `Result`. */
export class Part<Result> {
  constructor(
    readonly build: (site: Site) => () => Result,
    /** The keywords that open it, for completion. */
    readonly lead: readonly Terminal[] = [],
    readonly gate?: Gate,
  ) {}

  /** An action around the part. Like all actions, it is left out while Chevrotain records the grammar. */
  around<Other>(action: (cursor: Cursor, read: () => Result) => Other): Part<Other> {
    const build = (site: Site): (() => Other) => {
      const [{ cursor }, read] = [site, this.build(site)];
      return () => (cursor.parser.RECORDING_PHASE ? (read() as never) : action(cursor, read));
    };
    return new Part(build, this.lead, this.gate);
  }

  /** An action after the part, which is told where it started. */
  map<Other>(action: (result: Result, cursor: Cursor, start: number) => Other): Part<Other> {
    const build = (site: Site): (() => Other) => {
      const [{ cursor }, read] = [site, this.build(site)];
      return () => {
        const { start } = cursor;
        const result = read();
        return cursor.parser.RECORDING_PHASE ? (result as never) : action(result, cursor, start);
      };
    };
    return new Part(build, this.lead, this.gate);
  }

  as<const Value>(value: Value): Part<Value> {
    return this.map(() => value);
  }
}

/** A keyword, or any other part. */
type Item = Terminal | Part<unknown>;
export type ResultOf<Each> = Each extends Part<infer Result> ? Result : Each;
type FirstResult<Items> = Items extends [infer First, ...infer Rest]
  ? First extends Part<infer Result>
    ? Result
    : FirstResult<Rest>
  : true;

/** A named rule. A function stands for a body that refers to rules further down, or to itself. */
export function RULE<Result>(
  name: string,
  body: Part<Result> | ((site: Site) => Part<Result>),
  isLong = false,
): Part<Result> {
  const build = (site: Site): (() => Result) => {
    const { parser } = site.cursor;
    const rule = site.rules.get(name) ?? {};
    if (!site.rules.has(name)) {
      site.rules.set(name, rule);
      const read = (body instanceof Part ? body : body(site)).build({ ...site, uses: new Map(), isLong });
      rule.method = parser.RULE(name, read);
    }
    const index = numberOf(name, site);
    return () => parser.subrule(index, rule.method as ParserMethod<[], Result>);
  };
  return body instanceof Part ? new Part(build, body.lead, body.gate) : new Part(build);
}

/** One token, if it is there. `missing` may mend the text and try again. */
export function CONSUME<Missing = never>(
  terminal: Terminal,
  role?: Token['role'],
  missing?: (cursor: Cursor, again: () => Token | Missing) => Token | Missing,
): Part<Token | Missing> {
  const build = (site: Site): (() => Token | Missing) => {
    const [{ cursor }, type] = [site, tokenType(terminal)];
    const [{ parser }, index] = [cursor, numberOf(type.name, site)];
    const read = (): Token | Missing => {
      if (parser.RECORDING_PHASE) return parser.consume(index, type, { LABEL: terminal }) as Token;
      if (missing && !tokenMatcher(cursor.next, type)) return missing(cursor, read);
      return cursor.took(parser.consume(index, type) as Token, role);
    };
    return read;
  };
  return new Part(build, role === 'keyword' ? [terminal] : []);
}

export function keyword(word: Terminal): Part<unknown> {
  return CONSUME<undefined>(word, 'keyword', (cursor, again) => cursor.failExpectingOneOf([word], again));
}

/** Keywords and parts in a row. It reads to what its first part does, or to `true` if it has only keywords. */
export function seq<Items extends Item[]>(...items: Items): Part<FirstResult<Items>> {
  const parts = items.map((item) => (item instanceof Part ? item : keyword(item)));
  const kept = items.findIndex((item) => item instanceof Part);
  if (kept === 0 && items.length === 1) return parts[0] as Part<never>;
  const build = (site: Site): (() => never) => {
    const reads = parts.map((part) => part.build(site));
    return () => {
      let result: unknown = true;
      for (let index = 0; index < reads.length; index++) {
        const each = reads[index]?.();
        if (index === kept) result = each;
      }
      return result as never;
    };
  };
  return new Part(build, parts[0]?.lead, parts[0]?.gate);
}

/** A test, or the tokens that must be next, which alone decides whether an OR, an OPTION or a MANY takes this. */
export function GATE<Items extends Item[]>(gate: Gate | Terminal[], ...items: Items): Part<FirstResult<Items>> {
  return new Part(seq(...items).build, [], Array.isArray(gate) ? (cursor): boolean => cursor.sees(...gate) : gate);
}

let partsApart = 0;

/** Chevrotain walks a whole rule for each OPTION and MANY in it, so in a long one they get a rule of their own. */
function apart<Result>(build: Part<Result>['build']): Part<Result> {
  const rule = RULE(`_${partsApart++}`, new Part(build));
  return new Part((site) => (site.isLong ? rule.build(site) : build(site)));
}

export function OPTION<Items extends Item[]>(...items: Items): Part<FirstResult<Items> | undefined> {
  const { build, lead, gate } = seq(...items);
  return apart((site) => {
    const [{ cursor }, index, DEF] = [site, numberOf('OPTION', site), build(site)];
    let isOpen = false;
    const option = gate ? { GATE: (): boolean => (isOpen = gate(cursor)), DEF } : DEF;
    return () => {
      cursor.offer(lead);
      // Behind an open gate, a part whose first token is wrong is read all the same, and says what it misses.
      return cursor.parser.option(index, option) ?? (isOpen ? DEF() : undefined);
    };
  });
}

export function MANY<Items extends Item[]>(...items: Items): Part<FirstResult<Items>[]> {
  const { build, lead, gate } = seq(...items);
  return apart((site) => {
    const [{ cursor }, index, read] = [site, numberOf('MANY', site), build(site)];
    let results: FirstResult<Items>[] = [];
    const DEF = (): unknown => results.push(read());
    const many = gate ? { GATE: (): boolean => gate(cursor), DEF } : DEF;
    return () => {
      const outer = results;
      const own = (results = []);
      cursor.parser.many(index, many);
      cursor.offer(lead);
      results = outer;
      return own;
    };
  });
}

type Recovery<Result> = (cursor: Cursor, alternatives: (() => Result)[], again: () => Result) => Result;

/** An OR that recovers in a last, empty alternative when no other fits. Without `recover`, one must be known to fit. */
export function choice<Result>(alternatives: Part<Result>[], recover?: Recovery<Result>): Part<Result> {
  const lead = alternatives.flatMap((each) => each.lead);
  return new Part((site) => {
    const [{ cursor }, index] = [site, numberOf('OR', site)];
    const reads = alternatives.map((each) => each.build(site));
    const choices = alternatives.map(({ gate }, at): IOrAlt<Result> => {
      const ALT = reads[at] as () => Result;
      return gate ? { GATE: () => gate(cursor), ALT } : { ALT };
    });
    const ALT = (): Result => {
      if (cursor.parser.RECORDING_PHASE) return undefined as never;
      const gated = choices.find((choice) => choice.GATE?.());
      return gated ? gated.ALT() : (recover?.(cursor, reads, read) as Result);
    };
    if (recover) choices.push({ ALT, IGNORE_AMBIGUITIES: true });
    const read = (): Result => {
      cursor.offer(lead);
      return cursor.parser.or<Result>(index, choices);
    };
    return read;
  }, lead);
}

/** When none fits, the last is read, and says what it misses. */
export function OR<Parts extends Part<unknown>[]>(...alternatives: Parts): Part<ResultOf<Parts[number]>> {
  return choice(alternatives, (_, reads) => reads.at(-1)?.()) as Part<never>;
}

/** An OR whose alternatives each open with a keyword. When none fits, all are named, and the first stands in. */
export function branch<Parts extends Part<unknown>[]>(...alternatives: Parts): Part<ResultOf<Parts[number]>> {
  const words = alternatives.flatMap(({ lead }) => lead);
  const recover: Recovery<unknown> = (cursor, [first], again) => cursor.failExpectingOneOf(words, again) ?? first?.();
  return choice(alternatives, recover) as Part<never>;
}

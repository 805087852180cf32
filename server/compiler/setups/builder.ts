/** What the readers of a setup's lines share. */
import type { Expression, Name, Span } from '../../../grammar/syntax/index.ts';
import { PENTAGRAM, type Place } from '../../engine/index.ts';
import type { Message } from '../diagnostics/diagnostic.ts';
import type { DiagnosticCode } from '../diagnostics/catalogue.ts';
import type { Context } from '../names/context.ts';
import type { GlobalSymbol, SymbolKind } from '../names/symbols.ts';
import type { Claim, SetupDraft } from './draft.ts';
import { OnceOnly } from './literals.ts';
import { ValueReader } from './value-reader.ts';

/** A reader for the values of a setup, and of the script that follows it. */
export function readerFor(draft: SetupDraft, context: Context): ValueReader {
  const players = draft.players.map((player) => player.symbol);
  return new ValueReader(context, players, draft.complete);
}

export class SetupBuilder {
  readonly read: ValueReader;
  readonly once: OnceOnly;
  /** Checks that wait until every line has been read, since lines may come in any order. */
  readonly finalChecks: (() => void)[] = [];

  constructor(
    readonly draft: SetupDraft,
    readonly context: Context,
  ) {
    this.read = readerFor(draft, context);
    this.once = new OnceOnly(context);
  }

  /** Takes something that exists only once. If it is taken already, reports that with both places. */
  claim(key: string, span: Span, by: string, code: DiagnosticCode, message: (earlier: Claim) => Message): boolean {
    const earlier = this.draft.claims.get(key);
    if (earlier === undefined) {
      this.draft.claims.set(key, { location: this.context.source.locate(span), by });
      return true;
    }
    const related = [{ location: earlier.location, message: 'The other is here' }];
    this.context.report(code, span, { ...message(earlier), related });
    return false;
  }

  /** A daemon or a lieutenant can be in one place only. `where` ends a sentence: "in box 1". */
  claimFigure(symbol: Pick<GlobalSymbol, 'kind' | 'name' | 'key'>, span: Span, where: string): boolean {
    return this.claim(`${symbol.kind} ${symbol.key}`, span, where, 'listed-twice', (earlier) => ({
      title: `${symbol.name} is already ${earlier.by}`,
      explanation: `The game has only one of each ${symbol.kind}.`,
      hint: `remove one of the two, or name another ${symbol.kind}.`,
    }));
  }

  /** The declarations that these names stand for, less any that is unknown. */
  each<Kind extends SymbolKind>(names: readonly Name[], kind: Kind): [GlobalSymbol<Kind>, Name][] {
    return names.flatMap((name): [GlobalSymbol<Kind>, Name][] => {
      const symbol = this.context.require(name, [kind]);
      return symbol ? [[symbol, name]] : [];
    });
  }

  /** A place where something can stand. */
  standing(value: Expression): Place | null {
    const place = this.read.place(value);
    if (place !== PENTAGRAM) return place;
    this.context.report('impossible-place', value, {
      title: 'Nothing can stand in the Pentagram',
      explanation: 'No piece enters it, and Uriel and Lilith leave play there (rules B1, M5 and M8).',
      hint: 'the innermost places are the sections of the ninth circle.',
    });
    return null;
  }

  section(value: Expression): Place | null {
    const place = this.read.place(value);
    if (place === null || place.circle !== null) return place;
    this.context.report('impossible-place', value, {
      title: `${place === PENTAGRAM ? 'The Pentagram' : 'Antehell'} is not a section`,
      explanation: 'Only the sections of the nine circles can be controlled (rules B1 and B2).',
      hint: 'name a section, such as Limbo.A.',
    });
    return null;
  }
}

/** What a card's declaration compiles to: the engine's definition, and what the tools around it need. */
import type { CardDeclaration, DefineDeclaration, SectionDeclaration, Span } from '../../../grammar/syntax/index.ts';
import type { Cause, LastingDef, Program } from '../../engine/index.ts';
import type { Meanings } from '../expressions/environment.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import type { Topic } from '../words/topics.ts';
import type { ValueType } from '../words/types.ts';
import type { Wording } from './wording.ts';

export interface NamedValue {
  readonly name: string;
  readonly type: ValueType;
}

/** An `until`, `attach` or `at next` block, as a setup can put it in force. */
export interface LastingPart {
  readonly def: LastingDef;
  readonly span: Span;
  /** What belongs in `SLOT.source`. */
  readonly source: Cause;
  /** The outer names that it reads, given names too. */
  readonly names: readonly (NamedValue & { readonly key: string; readonly slot: number })[];
  /** It is among `names`, under its own name or as `bearer`. */
  readonly bearer: { readonly slot: number; readonly type: ValueType } | null;
}

/** What is gathered while a declaration's code is compiled. */
export interface CodeFacts {
  /** In the order that they are written. */
  readonly parts: LastingPart[];
  /** Those that it declares, gives or takes, by `wordKey`. */
  readonly counters: string[];
  readonly actions: { readonly name: string; readonly key: string; readonly targets: readonly NamedValue[] }[];
  /** `value` is what a `choose` move carries. */
  readonly options: { readonly label: string; readonly value: string }[];
  /** What is printed, but never simulated. */
  readonly manual: { readonly text: string; readonly span: Span }[];
  readonly programs: Program[];
  /** The `define` that each `do` runs. */
  readonly calls: Map<Span, GlobalSymbol<'define'>>;
  /** By the `worded` block or the `define`. */
  readonly wordings: Map<Span, Wording>;
  /** Those of its effects. */
  readonly stirs: Set<Topic>;
  summonsUriel: boolean;
}

export interface Waiver {
  readonly finding: string;
  readonly reason: string;
  readonly span: Span;
}

export interface CardRecord<Def = unknown> extends Readonly<CodeFacts> {
  readonly kind: 'arcana' | 'hell' | 'variant' | 'daemon' | 'lieutenant' | 'unit' | 'section';
  readonly name: string;
  readonly declaration: CardDeclaration | SectionDeclaration;
  readonly def: Def;
  readonly flavour: string | null;
  /** The writer's own rules text. */
  readonly text: string | null;
  readonly art: string | null;
  readonly artSpan: Span | null;
  readonly waivers: readonly Waiver[];
  /** Of an Arcana card's spell. */
  readonly targets: readonly NamedValue[];
  readonly meanings: Meanings;
}

export interface DefineRecord extends Readonly<CodeFacts> {
  readonly kind: 'define';
  readonly name: string;
  readonly declaration: DefineDeclaration;
  /** Its parameters are in the slots from `SLOT.firstFree` on. */
  readonly program: Program;
  readonly meanings: Meanings;
}

import type { Binding, Block, Line, Name, Span, Text } from './basics.ts';
import type { GameEvent, LastingEffect, SpellLine, Statement } from './effects.ts';
import type { Expression, NumberLiteral } from './expressions.ts';
import type { PuzzleLine, ScenarioLine } from './scripts.ts';
import type { SetupLine } from './setups.ts';

export type CardStat =
  | 'copies'
  | 'rank'
  | 'skulls'
  | 'stars'
  | 'hearts'
  | 'bonus'
  | 'capacity'
  | 'souls'
  | 'depth'
  | 'attack'
  | 'save'
  | 'cost'
  | 'upkeep'
  | 'move';

/** The parser lets a card hold only the lines of its kind, and any lasting effect. It does not look for repeats. */
export type CardLine =
  | SpellLine
  | LastingEffect
  | (Line &
      (
        | { kind: 'stat'; stat: CardStat; value: NumberLiteral }
        | { kind: 'flavour' | 'text' | 'art'; text: Text }
        | { kind: 'minor'; spell: Name; amount?: NumberLiteral; cost?: NumberLiteral }
        // `reaction to E` and `reaction before E` have `event`.
        | { kind: 'timing'; timing: Name; before: boolean; event?: GameEvent }
        // `event permanent hell { }` has `area`.
        | { kind: 'event'; area?: Name; body: Block<Statement> }
        | { kind: 'phenomenon'; body: Block<Statement> }
        | { kind: 'cardPlace'; place: Expression }
        | { kind: 'house'; name: Name; value: Expression }
        | { kind: 'tags'; tags: Name[] }
        | { kind: 'skill'; name: Name; body: Block<Statement> }
        | { kind: 'waive'; finding: Name; reason: Text }
      ));

/** Wherever it was written: before the keyword, after the name, or as a line of the block. */
export interface Replaces extends Span {
  kind: 'replaces';
  name?: Name;
}

interface Named extends Line {
  name: Name;
  replaces?: Replaces;
}

export type CardKind = 'arcana' | 'hell' | 'variant' | 'daemon' | 'lieutenant' | 'unit' | 'circle';

export interface CardDeclaration extends Named {
  kind: CardKind;
  body: Block<CardLine>;
}

/** `section Limbo.D "The Wise Men" { }`. `name` is the whole `Limbo.D`. */
export interface SectionDeclaration extends Named {
  kind: 'section';
  circle: Name;
  letter: Name;
  label?: Name;
  body: Block<CardLine>;
}

export interface DefineDeclaration extends Named {
  kind: 'define';
  parameters: Binding[];
  body: Block<Statement>;
}

export interface SetupDeclaration extends Named {
  kind: 'setup';
  from?: Name;
  body: Block<SetupLine>;
}

export interface ScenarioDeclaration extends Named {
  kind: 'scenario';
  from?: Name;
  body: Block<ScenarioLine>;
}

export interface PuzzleDeclaration extends Named {
  kind: 'puzzle';
  from?: Name;
  body: Block<PuzzleLine>;
}

export type ExpansionLine = Line & ({ kind: 'author' | 'version'; text: Text } | { kind: 'removes'; names: Name[] });

export interface ExpansionDeclaration extends Named {
  kind: 'expansion';
  body: Block<ExpansionLine>;
}

export interface ImportDeclaration extends Line {
  kind: 'import';
  path: Text;
}

export type Declaration =
  | CardDeclaration
  | SectionDeclaration
  | DefineDeclaration
  | SetupDeclaration
  | ScenarioDeclaration
  | PuzzleDeclaration
  | ExpansionDeclaration
  | ImportDeclaration;

export interface SourceFile extends Span {
  kind: 'file';
  declarations: Declaration[];
}

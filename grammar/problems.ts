import type { Span } from './syntax/index.ts';

export type SyntaxProblemCode =
  | 'unknown-keyword'
  | 'misplaced-line'
  | 'missing-part'
  | 'unexpected-text'
  | 'reserved-word'
  | 'wrong-operator'
  | 'unknown-character'
  | 'unclosed-brace'
  | 'unclosed-bracket'
  | 'unclosed-quote'
  | 'unclosed-comment'
  | 'stray-brace'
  | 'too-many-problems'
  | 'too-deep'
  | 'file-too-large'
  | 'not-text';

/** Always an error. A refusal of the whole file has a title only. */
export interface SyntaxProblem extends Span {
  code: SyntaxProblemCode;
  title: string;
  explanation?: string;
  hint?: string;
  /** Text that mends the problem when it takes the span's place. */
  replacement?: string;
}

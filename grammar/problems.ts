import { MAX_PROBLEMS } from './limits.ts';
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
  | 'wrong-quotes'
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

/** Ends the parse of a file that is past a limit. */
export class Refusal extends Error {
  constructor(readonly problem: SyntaxProblem) {
    super(problem.title);
  }
}

/** Keeps one problem for each line of text, since further ones mostly follow from the first. */
export class ProblemList {
  private readonly problems: SyntaxProblem[] = [];
  private readonly faultyLines = new Set<number>();

  get full(): boolean {
    return this.problems.length > MAX_PROBLEMS;
  }

  /** `line` is a token's `line`. Without it the problem stands beside any other. */
  add(problem: SyntaxProblem, line?: number): void {
    if (line !== undefined && this.faultyLines.has(line)) return;
    if (line !== undefined) this.faultyLines.add(line);
    if (!this.full) this.problems.push(problem);
  }

  hasProblemOn(line: number): boolean {
    return this.faultyLines.has(line);
  }

  inOrder(): SyntaxProblem[] {
    const sorted = this.problems.toSorted((a, b) => a.start - b.start);
    const last = sorted[MAX_PROBLEMS];
    if (!last) return sorted;
    return sorted.with(MAX_PROBLEMS, {
      code: 'too-many-problems',
      start: last.start,
      end: last.end,
      title: `This file has more than ${MAX_PROBLEMS} syntax problems, and the rest are not shown`,
    });
  }
}

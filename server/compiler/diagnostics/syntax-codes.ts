/** Text that the parser cannot read. */
import type { SyntaxProblemCode } from '../../../grammar/problems.ts';
import type { CodeEntry } from './diagnostic.ts';

export const SYNTAX_CODES = {
  'unknown-keyword': {
    severity: 'error',
    summary: 'A line starts with a word that starts no line.',
    example: 'arcana "Gift" {\n  efect { give 1 soul to you }\n}',
  },
  'misplaced-line': {
    severity: 'error',
    summary: 'A line stands in a block that cannot hold it.',
    example: 'arcana "Gift" {\n  rank 3\n  effect { give 1 soul to you }\n}',
  },
  'missing-part': {
    severity: 'error',
    summary: 'A line ends before it is complete.',
    example: 'arcana "Gift" {\n  effect { give 1 soul to }\n}',
  },
  'unexpected-text': {
    severity: 'error',
    summary: 'A line goes on after it is complete, or has a word out of place.',
    example: 'setup "Table" {\n  turn 3 4\n}',
  },
  'reserved-word': {
    severity: 'error',
    summary: 'One of the few reserved words is used as a name.',
    example: 'setup "Table" {\n  player enemy { }\n}',
  },
  'wrong-operator': {
    severity: 'error',
    summary: 'An operator is written as in another language.',
    example: 'scenario "Sum" {\n  expect 1 + 1 = 2\n}',
  },
  'unknown-character': {
    severity: 'error',
    summary: 'A character has no meaning outside quotes and comments.',
    example: 'scenario "Sum" {\n  show 1 § 2\n}',
  },
  'unclosed-brace': {
    severity: 'error',
    summary: 'A `{` has no `}`.',
    example: 'setup "Table" {\n  player Red {\n    souls 3\n}',
  },
  'unclosed-bracket': {
    severity: 'error',
    summary: 'A `(` or a `[` is never closed.',
    example: 'scenario "Sum" {\n  show (1 + 2\n}',
  },
  'unclosed-quote': {
    severity: 'error',
    summary: 'A quote is not closed on its line.',
    example: 'expansion "Winter" {\n  version "1.0\n}',
  },
  'unclosed-comment': {
    severity: 'error',
    summary: 'A `/*` has no `*/`.',
    example: '/* Ideas for later',
  },
  'wrong-quotes': {
    severity: 'error',
    summary: 'A name stands in single quotes.',
    example: "setup 'Table' { }",
  },
  'stray-brace': {
    severity: 'error',
    summary: 'A `}` closes nothing.',
    example: 'setup "Table" { }\n}',
  },
  'too-many-problems': {
    severity: 'error',
    summary: 'A file has so many syntax problems that the rest are left out.',
  },
  'too-deep': {
    severity: 'error',
    summary: 'Blocks, brackets or a chain of operators pass the limit on nesting. The file is refused.',
  },
  'file-too-large': {
    severity: 'error',
    summary: 'A file passes the limit on size, and is refused.',
  },
  'not-text': {
    severity: 'error',
    summary: 'A file is not UTF-8 text, and is refused.',
  },
} as const satisfies Record<SyntaxProblemCode, CodeEntry>;

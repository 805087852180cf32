/** Mistakes in imports, names and the make-up of any declaration. */
import type { CodeEntry } from './diagnostic.ts';

export const NAME_CODES = {
  'unknown-name': {
    severity: 'error',
    summary: 'A name means nothing where it stands.',
    example: 'setup "Table" {\n  player Red { daemons Ball }\n}',
  },
  'wrong-kind': {
    severity: 'error',
    summary: 'A name stands for another kind of thing than the line needs.',
    example: 'setup "Table" {\n  player Red { daemons Sulla }\n}',
  },
  'duplicate-name': {
    severity: 'error',
    summary: 'One file declares a name twice.',
    example: 'setup "Table" { }\nsetup "table" { }',
  },
  'name-clash': {
    severity: 'error',
    summary: 'Two imported files declare one name, and neither is nearer.',
    example: 'import "mine.hell"\nimport "yours.hell"',
    beside: {
      'mine.hell': 'arcana "Gift" { effect { give 1 soul to you } }',
      'yours.hell': 'arcana "Gift" { effect { give 1 soul to you } }',
    },
  },
  'hides-name': {
    severity: 'hint',
    summary: 'A declaration hides one in an import or the base set, and does not say `replaces`.',
    example: 'lieutenant Sulla {\n  bonus 2\n  capacity 3\n}',
  },
  'nothing-replaced': {
    severity: 'warning',
    summary: 'A declaration says `replaces`, and nothing in sight has that name.',
    example: 'replaces lieutenant Sula {\n  bonus 2\n  capacity 3\n}',
  },
  'missing-file': {
    severity: 'error',
    summary: 'An import names a file or folder that is not there, or cannot be read.',
    example: 'import "crads.hell"',
    beside: { 'cards.hell': 'arcana "Gift" { effect { give 1 soul to you } }' },
  },
  'empty-import': {
    severity: 'warning',
    summary: 'An imported folder holds no `.hell` file.',
    example: 'import "cards"',
    beside: { 'cards/ideas.txt': 'A toll bridge' },
  },
  'import-cycle': {
    severity: 'error',
    summary: 'A file imports itself, through others or directly. Importing its own folder is no cycle.',
    example: 'import "cards.hell"',
    beside: { 'cards.hell': 'import "example.hell"' },
  },
  'import-limit': {
    severity: 'error',
    summary: 'Imports pass the limit on files, on depth, or on the size of a folder.',
  },
  'recursive-define': {
    severity: 'error',
    summary: 'A `define` does itself, through others or directly.',
    example: 'define ping { do pong }\ndefine pong { do ping }',
  },
  'repeated-line': {
    severity: 'error',
    summary: 'A line that a block takes once is given twice.',
    example: 'setup "Table" {\n  turn 3\n  turn 4\n}',
  },
  'missing-line': {
    severity: 'error',
    summary: 'A declaration lacks a line or a part that it needs.',
    example: 'puzzle "No aim" {\n  player Red { }\n  solver Red\n  start action phase\n  stop after end phase\n}',
  },
  'bad-number': {
    severity: 'error',
    summary: 'A plain number is not whole, or is out of range.',
    example: 'setup "Table" {\n  box 4 Sulla\n}',
  },
} as const satisfies Record<string, CodeEntry>;

/** The columns of a sheet of cards, and the headings that people give them. */
import { wordKey } from '../../grammar/keys.ts';

export const ROW_KINDS = [
  'arcana',
  'hell',
  'variant',
  'daemon',
  'lieutenant',
  'unit',
  'section',
  'circle',
  'define',
  'expansion',
] as const;
export type RowKind = (typeof ROW_KINDS)[number];

const CARDS: readonly RowKind[] = ['arcana', 'hell', 'variant', 'daemon', 'lieutenant', 'unit', 'section'];

interface ColumnDef {
  /** The kinds of row that may fill it. */
  readonly kinds: readonly RowKind[];
  /** Other headings, the likeliest first. */
  readonly also: readonly string[];
}

function column(kinds: readonly RowKind[], ...also: string[]): ColumnDef {
  return { kinds, also };
}

/** In the order that an export writes them. */
export const COLUMNS = {
  kind: column(ROW_KINDS, 'card kind', 'type', 'card type', 'deck'),
  name: column(ROW_KINDS, 'card name', 'title', 'card title', 'card'),
  label: column(['section']),
  parameters: column(['define']),
  replaces: column(ROW_KINDS),
  cost: column(['arcana', 'unit'], 'spell cost', 'soul cost', 'cost in souls', 'price'),
  copies: column(CARDS, 'quantity', 'qty', 'count', 'number of copies', 'no of copies', 'amount'),
  minor: column(['arcana'], 'minor spell'),
  'minor cost': column(['arcana'], 'minor spell cost', 'minor price'),
  timing: column(['arcana']),
  rank: column(['daemon']),
  skulls: column(['daemon']),
  stars: column(['daemon']),
  hearts: column(['daemon']),
  bonus: column(['lieutenant']),
  capacity: column(['lieutenant']),
  attack: column(['unit'], 'attack dice'),
  save: column(['unit']),
  upkeep: column(['unit']),
  move: column(['unit']),
  souls: column(['section'], 'income'),
  tags: column(['daemon', 'lieutenant']),
  requires: column(['arcana'], 'requirement'),
  target: column(['arcana']),
  effect: column([...CARDS, 'define'], 'spell', 'ability', 'skill', 'script'),
  permanent: column(['hell'], 'area', 'permanent area'),
  event: column(['hell']),
  phenomenon: column(['hell']),
  place: column(['hell'], 'location'),
  code: column(ROW_KINDS),
  manual: column(CARDS),
  text: column(CARDS, 'rules text', 'card text', 'rules', 'effect text', 'description'),
  flavour: column(CARDS, 'flavour text', 'quote'),
  art: column(CARDS, 'artwork', 'image', 'picture', 'illustration'),
  notes: column(ROW_KINDS, 'comments', 'remarks'),
  printed: column(ROW_KINDS),
} as const;

export type Column = keyof typeof COLUMNS;
export const COLUMN_NAMES: readonly Column[] = Object.keys(COLUMNS) as Column[];

export const STAT_COLUMNS = [
  'copies',
  'rank',
  'skulls',
  'stars',
  'hearts',
  'bonus',
  'capacity',
  'attack',
  'save',
  'upkeep',
  'move',
  'souls',
] as const satisfies readonly Column[];

/** These hold words, not code. */
export const PROSE_COLUMNS: readonly Column[] = ['name', 'label', 'flavour', 'text', 'manual', 'art', 'notes'];
/** These say what a card does. */
export const RULES_COLUMNS: readonly Column[] = ['effect', 'event', 'phenomenon', 'code', 'manual', 'text'];

/** What `Minor_Cost`, `minorCost` and `Minor cost (souls):` have in common. */
export function headingKey(heading: string): string {
  const words = heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map(wordKey).join('');
}

const HEADINGS = new Map(
  COLUMN_NAMES.flatMap((name) =>
    [name, ...COLUMNS[name].also].map((heading, rank) => [headingKey(heading), { column: name, rank }] as const),
  ),
);

const LONGEST_HEADING: number = 60;

/** Where two headings mean one column, the lower `rank` is the better claim. */
export function columnHeaded(heading: string): { column: Column; rank: number } | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const bare = heading.replace(/[([].*/s, '').toLowerCase();
  return HEADINGS.get(headingKey(heading)) ?? HEADINGS.get(headingKey(bare));
}

/** Under this heading people put rules, flavour or notes to the artist. */
export function isDescription(heading: string): boolean {
  return columnHeaded(heading) === columnHeaded('description');
}

/** How each player is told apart: by colour, and without it by shape and letter. */
import { circle, ORIGIN, rectangle, regular } from '../drawing/outlines.ts';
import { oneLine } from '../drawing/typeset.ts';

const COLOURS = ['red', 'blue', 'green', 'gold', 'purple', 'teal'] as const;
export type PlayerColour = (typeof COLOURS)[number];

const OTHER_NAMES = new Map<string, PlayerColour>([
  ['yellow', 'gold'],
  ['orange', 'gold'],
  ['violet', 'purple'],
  ['cyan', 'teal'],
]);

export interface Livery {
  readonly name: string;
  /** The name's first letter, with a second where an earlier player has that one. */
  readonly letter: string;
  /** Null for independents, whose tokens are hollow. */
  readonly colour: PlayerColour | null;
  /** About 1 in radius. */
  readonly outline: string;
}

const OUTLINES: readonly string[] = [
  circle(1, ORIGIN),
  rectangle({ x: -0.88, y: -0.88, width: 1.76, height: 1.76 }, 0.12),
  regular(4, [1.17]),
  'M-.95 -.9L.95 -.9L.95 .3L0 1.1L-.95 .3Z',
  'M-.55 -.9L.55 -.9L1.1 .9L-1.1 .9Z',
  'M-1 -.92L1 -.92L.62 0L1 .92L-1 .92L-.62 0Z',
];

export const INDEPENDENT: Livery = { name: 'Independent', letter: '', colour: null, outline: regular(6, [1.05], 30) };

function marksFor(name: string): string[] {
  const [first = '', ...rest] = oneLine(name).match(/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/gu) ?? [];
  return first === '' ? [] : ['', ...rest].map((second) => first.toUpperCase() + second.toLowerCase());
}

function colourNamed(name: string): PlayerColour | undefined {
  const word = name.toLowerCase();
  return COLOURS.find((colour) => colour === word) ?? OTHER_NAMES.get(word);
}

/** By seat. A player who is named after a colour gets it. */
export function liveriesOf(names: readonly string[]): Livery[] {
  const wanted = names.map(colourNamed);
  const granted = wanted.map((colour, seat) => (wanted.indexOf(colour) === seat ? colour : undefined));
  const spare = COLOURS.filter((colour) => !granted.includes(colour));
  const taken = new Set<string>();
  return names.map((name, seat) => {
    const letter = marksFor(name).find((mark) => !taken.has(mark)) ?? `#${seat + 1}`;
    taken.add(letter);
    return { name, letter, colour: granted[seat] ?? spare.shift() ?? null, outline: OUTLINES[seat] ?? '' };
  });
}

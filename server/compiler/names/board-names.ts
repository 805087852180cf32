/** Which circle or section a name stands for. */
import type { Name } from '../../../grammar/syntax/index.ts';
import { CIRCLES, sectionAt, SECTIONS, SPOKE_COUNT, type Circle, type Place } from '../../engine/index.ts';
import type { Module } from '../module.ts';
import type { Context } from './context.ts';
import type { Candidate, GlobalSymbol } from './symbols.ts';

export const SPOKES: string = 'ABCDE';

export interface Board {
  /** The nearest declaration of each, by depth and by `Place.index`. */
  readonly circles: readonly (GlobalSymbol<'circle'> | undefined)[];
  readonly sections: readonly (GlobalSymbol<'section'> | undefined)[];
}

export function circleOf({ declaration }: GlobalSymbol<'circle'>): Circle | null {
  const line = declaration.body.lines.find((each) => each.kind === 'stat' && each.stat === 'depth');
  return (line?.kind === 'stat' && CIRCLES[line.value.value - 1]) || null;
}

function spokeOf(letter: Name): number {
  return letter.key.length === 1 ? SPOKES.indexOf(letter.key.toUpperCase()) : -1;
}

export function placeOf({ declaration, module }: GlobalSymbol<'section'>): Place | null {
  const symbol = module.lookup(declaration.circle.key, ['circle']);
  const circle = symbol && circleOf(symbol);
  const spoke = spokeOf(declaration.letter);
  return circle && spoke >= 0 ? sectionAt(circle.depth, spoke) : null;
}

function findBoard(module: Module): Board {
  const circles = module.visible(['circle']);
  const sections: (GlobalSymbol<'section'> | undefined)[] = SECTIONS.map(() => undefined);
  for (const symbol of module.visible(['section'])) {
    const place = placeOf(symbol);
    if (place) sections[place.index] ??= symbol;
  }
  return { circles: CIRCLES.map((circle) => circles.find((symbol) => circleOf(symbol) === circle)), sections };
}

/** Most files leave the board alone, and so share the base set's. */
export function boardOf(module: Module): Board {
  const changesBoard = [module.names, module.imported.names].some(
    (names) => names.ofKind('section').length + names.ofKind('circle').length > 0,
  );
  const home = changesBoard ? module : (module.base.ofKind('circle')[0]?.module ?? module);
  return home.once(findBoard);
}

function letterCandidates(circle: Circle, board: Board): Candidate[] {
  return Array.from({ length: SPOKE_COUNT }, (_, spoke): Candidate => {
    const detail = board.sections[sectionAt(circle.depth, spoke).index]?.declaration.label?.text;
    return { target: { kind: 'property', name: SPOKES.charAt(spoke), help: '', detail }, fits: true };
  });
}

export function sectionIn(circle: Circle, letter: Name, context: Context): Place | null {
  const board = context.symbol.module.once(boardOf);
  const spoke = spokeOf(letter);
  if (spoke < 0) {
    context.unknown(letter, {
      what: `section of ${board.circles[circle.depth]?.name ?? 'this circle'}`,
      candidates: () => letterCandidates(circle, board),
      hint: 'the sections of a circle are A, B, C, D and E.',
    });
    return null;
  }
  const place = sectionAt(circle.depth, spoke);
  const symbol = board.sections[place.index];
  if (symbol && symbol !== context.symbol) context.refer(letter, symbol);
  return place;
}

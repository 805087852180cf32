/** The drawn board, with places that can be clicked, and walked with the arrow keys. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { compass, PLACES } from '../../server/engine/index.ts';
import { useKeptFocus } from './kept-focus.ts';

export interface BoardProps {
  readonly svg: string;
  /** Places by index: where something is happening, those that a click would use, and those clicked so far. */
  readonly marked: readonly number[];
  readonly offered?: readonly number[];
  readonly selected?: readonly number[];
  /** `piece` is the `data-piece` of the token that was clicked, if one was. */
  readonly onPlace?: (index: number, piece?: string) => void;
}

/** In the order of the compass: inward, clockwise, outward, anticlockwise. */
const ARROWS: readonly string[] = ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];

function placeIn(board: Element | null, index: number): SVGElement | null {
  return board?.querySelector(`.place[data-index="${index}"]`) ?? null;
}

function indexOf({ target }: Event): number | null {
  const index = (target as Element).closest<SVGElement>('.place')?.dataset.index;
  return index !== undefined && Number(index) < PLACES.length ? Number(index) : null;
}

/** Outlines go on top of the whole drawing, since a place's neighbours would cover half of its own. */
function outline(board: Element, rings: Readonly<Record<string, readonly (number | null)[]>>): void {
  for (const old of board.querySelectorAll('.ring')) old.remove();
  for (const [name, indexes] of Object.entries(rings)) {
    for (const place of indexes.flatMap((index) => (index === null ? [] : (placeIn(board, index) ?? [])))) {
      const ring = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      ring.setAttribute('d', place.querySelector('path')?.getAttribute('d') ?? '');
      ring.setAttribute('class', `ring ${name}`);
      board.querySelector('.lettering')?.before(ring);
    }
  }
}

export function Board({ svg, marked, offered = [], selected = [], onPlace }: BoardProps): ComponentChild {
  const board = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState<number | null>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const [hasFocus, setFocus] = useState(false);
  const caption = useRef<HTMLElement>(null);
  const entry = current ?? offered[0] ?? 0;

  useLayoutEffect(() => {
    if (board.current === null || caption.current === null) return;
    for (const { index } of PLACES) {
      const place = placeIn(board.current, index);
      place?.setAttribute('tabindex', index === entry ? '0' : '-1');
      place?.setAttribute('role', offered.includes(index) ? 'button' : 'img');
    }
    outline(board.current, { marked, offered, selected, focused: [hasFocus ? current : null] });
    const described = hovered ?? (hasFocus ? current : null) ?? selected.at(-1) ?? marked.at(-1) ?? -1;
    caption.current.textContent = placeIn(board.current, described)?.getAttribute('aria-label') ?? '';
  });

  useKeptFocus(board, () => placeIn(board.current, entry));

  const onKeyDown = (event: KeyboardEvent): void => {
    const from = PLACES[indexOf(event) ?? -1];
    if (from === undefined) return;
    const to = compass(from)[ARROWS.indexOf(event.key)];
    if (to !== undefined) placeIn(board.current, to.index)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onPlace?.(from.index);
    else return;
    event.preventDefault();
    // The caption follows the keys now, wherever the mouse was left.
    setHovered(null);
  };
  const drawing = h('div', {
    ref: board,
    class: 'drawing inked',
    dangerouslySetInnerHTML: { __html: svg },
    onKeyDown,
    onClick: (event: Event) => {
      const index = indexOf(event);
      if (index !== null)
        onPlace?.(index, (event.target as Element).closest<SVGElement>('[data-piece]')?.dataset.piece);
    },
    onMouseMove: (event: Event) => setHovered(indexOf(event)),
    onMouseLeave: () => setHovered(null),
    onFocusIn: (event: Event) => {
      setCurrent(indexOf(event));
      setFocus(true);
    },
    onFocusOut: ({ relatedTarget }: FocusEvent) => setFocus(relatedTarget === null),
  });
  return h('figure', { class: 'board' }, drawing, h('figcaption', { class: 'quiet' }, h('span', { ref: caption })));
}

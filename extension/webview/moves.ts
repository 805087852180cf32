/** The legal moves as buttons. Where they are many, each click picks a part: the kind of move, a place, an amount. */
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { MoveView } from '../../server/render/board/views.ts';
import { AmountPicker } from './amount.ts';
import { familiesOf, groupedBy, type Selection } from './selection.ts';

/** With more moves than this, like moves stand behind one button. */
const MOST_LISTED: number = 8;
/** So few are quicker to click than an amount is to set. */
const FEW: number = 3;

export interface MovesProps {
  /** Those that fit the selection. */
  readonly moves: readonly MoveView[];
  readonly places: readonly string[];
  readonly selection: Selection;
  readonly onSelect: (selection: Selection) => void;
  readonly onPlace: (place: number) => void;
  readonly onMove: (key: string) => void;
  /** The places of the move that is under the mouse, or has the focus. */
  readonly onPoint: (places: readonly number[]) => void;
}

/** What makes a button show its places on the board. */
export function pointingAt(places: readonly number[], onPoint: MovesProps['onPoint']): Record<string, () => void> {
  const [point, leave] = [(): void => onPoint(places), (): void => onPoint([])];
  return { onMouseEnter: point, onFocus: point, onMouseLeave: leave, onBlur: leave };
}

function buttonsFor(props: MovesProps, moves: readonly MoveView[], isSearch: boolean): ComponentChild[] {
  const { selection, places, onSelect, onPlace, onMove, onPoint } = props;
  const button = (label: string, onClick: () => void, clicks: readonly number[], help?: string): ComponentChild =>
    h(
      'button',
      { key: label, class: 'move', title: help || undefined, onClick, ...pointingAt(clicks, onPoint) },
      label,
    );
  const ofFamily = ([move, other]: readonly MoveView[]): ComponentChild => {
    if (move === undefined) return null;
    const { key, label, clicks, help, amount } = move;
    if (other === undefined) return button(label, () => onMove(key), clicks, help);
    return button(`${label}…`, () => onSelect({ ...selection, family: amount?.family }), clicks, help);
  };
  const families = moves.length <= (isSearch ? MOST_LISTED : FEW) ? moves.map((move) => [move]) : familiesOf(moves);
  if (families.length <= MOST_LISTED || isSearch) return families.map(ofFamily);
  const orSingle = (some: readonly MoveView[], several: () => ComponentChild): ComponentChild =>
    familiesOf(some).length === 1 ? ofFamily(some) : several();
  const groups = groupedBy(moves, ({ group }) => group);
  if (groups.size > 1) {
    return [...groups].map(([group, some]) =>
      orSingle(some, () => button(`${group}…`, () => onSelect({ ...selection, group }), [], some[0]?.help)),
    );
  }
  return [...groupedBy(moves, ({ clicks }) => clicks[selection.clicked.length])].map(([place, some]) => {
    if (place === undefined) return familiesOf(some).map(ofFamily);
    const label = `${some[0]?.group} ${some[0]?.clicks.length === selection.clicked.length + 1 ? 'at' : 'from'} ${places[place]}…`;
    return orSingle(some, () => button(label, () => onPlace(place), [place]));
  });
}

export function Moves(props: MovesProps): ComponentChild {
  const { moves, selection, onMove } = props;
  const [typed, setTyped] = useState('');
  if (selection.family !== undefined) return h(AmountPicker, { key: selection.family, moves, onMove });
  const words = typed.toLowerCase().split(/\s+/);
  const found = moves.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const search = {
    type: 'search' as const,
    placeholder: 'Find a move',
    'aria-label': 'Find a move',
    value: typed,
    onInput: ({ target }: Event): void => setTyped((target as HTMLInputElement).value),
  };
  return h(
    'div',
    { class: 'choices', role: 'group', 'aria-label': 'Legal moves' },
    buttonsFor(props, found, typed.trim() !== ''),
    found.length === 0 && h('span', { class: 'quiet', role: 'status' }, 'No legal move has those words.'),
    (moves.length > MOST_LISTED || typed !== '') && h('input', search),
  );
}

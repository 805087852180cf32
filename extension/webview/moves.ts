/** The legal moves as buttons, which clicks on the board and a few typed letters narrow down. */
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { MoveView } from '../../server/render/board/views.ts';

/** With more moves than this, like moves fold away under one heading. */
const MOST_UNFOLDED: number = 8;

/** The moves that start with these clicks on the board. */
export function movesAfter(moves: readonly MoveView[], clicked: readonly number[]): MoveView[] {
  return moves.filter(({ clicks }) => clicked.every((place, at) => clicks[at] === place));
}

export interface MovesProps {
  readonly moves: readonly MoveView[];
  readonly onMove: (key: string) => void;
  /** The places of the move that is under the mouse, or has the focus. */
  readonly onPoint: (places: readonly number[]) => void;
}

/** What makes a move's button show the move's places on the board. */
export function pointingAt({ clicks }: MoveView, onPoint: MovesProps['onPoint']): Record<string, () => void> {
  const [point, leave] = [(): void => onPoint(clicks), (): void => onPoint([])];
  return { onMouseEnter: point, onFocus: point, onMouseLeave: leave, onBlur: leave };
}

export function Moves({ moves, onMove, onPoint }: MovesProps): ComponentChild {
  const moveButton = (move: MoveView): ComponentChild => {
    const { key, label, help } = move;
    return h(
      'button',
      { key, class: 'move', title: help || undefined, onClick: () => onMove(key), ...pointingAt(move, onPoint) },
      label,
    );
  };
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const found = moves.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const groups = [...new Set(found.map(({ group }) => group))].map((name) => {
    const members = found.filter(({ group }) => group === name);
    if (found.length <= MOST_UNFOLDED || members.length === 1) return members.map(moveButton);
    const summary = h('summary', null, name, h('span', { class: 'quiet' }, members.length));
    return h('details', { key: name }, summary, h('div', { class: 'choices' }, members.map(moveButton)));
  });
  const onInput = ({ target }: Event): void => setTyped((target as HTMLInputElement).value);
  const search = {
    type: 'search' as const,
    placeholder: 'Find a move',
    'aria-label': 'Find a move',
    value: typed,
    onInput,
  };
  return h(
    'div',
    { class: 'choices', role: 'group', 'aria-label': 'Legal moves' },
    groups,
    (moves.length > MOST_UNFOLDED || typed !== '') && h('input', search),
  );
}

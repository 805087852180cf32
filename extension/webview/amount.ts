/** Sets a bribe or another number, for moves that differ in nothing else. */
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { MoveView } from '../../server/render/board/views.ts';

export interface AmountProps {
  readonly moves: readonly MoveView[];
  readonly onMove: (key: string) => void;
}

export function AmountPicker({ moves, onMove }: AmountProps): ComponentChild {
  const sorted = moves.toSorted((one, other) => (one.amount?.value ?? 0) - (other.amount?.value ?? 0));
  const usual = moves[0]?.amount?.startsHigh
    ? sorted.length - 1
    : sorted.findIndex(({ amount }) => amount?.value === 0);
  const [at, setAt] = useState(Math.max(0, usual));
  const move = sorted[at];
  if (move?.amount === undefined) return null;
  const { noun, value, note } = move.amount;
  const step = (label: string, mark: string, to: number): ComponentChild => {
    const isSpent = sorted[to] === undefined;
    const props = { 'aria-label': label, 'aria-disabled': isSpent, 'data-repeats': true };
    return h('button', { ...props, onClick: () => isSpent || setAt(to) }, mark);
  };
  const slider = {
    type: 'range' as const,
    'aria-label': noun,
    'aria-valuetext': String(value),
    min: 0,
    max: sorted.length - 1,
    value: at,
    onInput: ({ target }: Event): void => setAt((target as HTMLInputElement).valueAsNumber),
    onKeyDown: ({ key }: KeyboardEvent): unknown => key === 'Enter' && onMove(move.key),
  };
  return h(
    'div',
    { class: 'amount' },
    h('p', null, `${noun}: `, h('b', null, value), note && '. ', h('span', { class: 'quiet', role: 'status' }, note)),
    h('div', null, step('Less', '−', at - 1), h('input', slider), step('More', '+', at + 1)),
    h('button', { class: 'primary move', onClick: () => onMove(move.key) }, move.label),
  );
}

/** The board as it follows the cursor, with the run's events to step through. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogRow, TimelineView } from '../../server/render/board/views.ts';
import { Board } from './board.ts';
import { inTimeline } from './host.ts';
import { useKeptFocus } from './kept-focus.ts';
import type { TimelineAction } from './messages.ts';
import { outcomes, rowContent, sign, type Sign } from './parts.ts';
import { beside } from './position.ts';

const KEYS: Readonly<Record<string, TimelineAction>> = {
  ArrowUp: { do: 'step', by: -1 },
  ArrowDown: { do: 'step', by: 1 },
  Home: { do: 'go', to: 0 },
  End: { do: 'go', to: Number.MAX_SAFE_INTEGER },
};

function transport({ at, count, hasForks }: TimelineView): ComponentChild {
  const button = (name: Sign, label: string, action: TimelineAction, isSpent: boolean): ComponentChild => {
    const props = { class: 'icon', title: label, 'aria-label': label, 'aria-disabled': isSpent, 'data-repeats': true };
    return h('button', { ...props, onClick: () => inTimeline(action) }, sign(name));
  };
  const onInput = ({ target }: Event): void => inTimeline({ do: 'go', to: (target as HTMLInputElement).valueAsNumber });
  return h(
    'div',
    { class: 'toolbar' },
    button('first', 'To the start', { do: 'go', to: 0 }, at === 0),
    button('back', 'Step back', { do: 'step', by: -1 }, at === 0),
    button('forward', 'Step forward', { do: 'step', by: 1 }, at === count - 1),
    button('last', 'To the end', { do: 'go', to: count - 1 }, at === count - 1),
    h('input', { type: 'range', 'aria-label': 'Timeline', min: 0, max: count - 1, value: at, onInput }),
    h('span', { class: 'quiet count' }, `${at + 1} of ${count}`),
    hasForks &&
      h(
        'button',
        { title: 'This is one run of several. Roll its free dice again.', onClick: () => inTimeline({ do: 'reroll' }) },
        'Another run',
      ),
  );
}

function Log({ rows, first, at, fork }: TimelineView): ComponentChild {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!list.current || !current?.parentElement) return;
    const { offsetTop, offsetHeight } = current.parentElement;
    const { scrollTop, clientHeight } = list.current;
    const margin = Math.max(0, (clientHeight - offsetHeight) / 4);
    list.current.scrollTop = Math.min(
      offsetTop - margin,
      Math.max(scrollTop, offsetTop + offsetHeight + margin - clientHeight),
    );
    if (
      document.hasFocus() &&
      list.current.contains(document.activeElement) &&
      document.activeElement?.matches('.row')
    ) {
      current.focus({ preventScroll: true });
    }
  }, [at, rows]);
  useKeptFocus(list, () => list.current?.querySelector<HTMLElement>('[aria-current]'));
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = KEYS[event.key];
    if (action === undefined) return;
    event.preventDefault();
    list.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    inTimeline(action);
  };
  const item = (row: LogRow, index: number): ComponentChild => {
    const isCurrent = index === at;
    const props = {
      class: `row ${row.kind}`,
      tabIndex: isCurrent ? 0 : -1,
      'aria-current': isCurrent ? ('step' as const) : undefined,
    };
    return h(
      'li',
      { key: index, class: index > at ? 'ahead' : '' },
      h(
        'button',
        { ...props, onClick: () => inTimeline({ do: 'go', to: index }) },
        rowContent(row),
        row.forks && h('span', { class: 'tag' }, 'chance'),
      ),
      isCurrent && fork && outcomes(fork, fork.taken, (value) => inTimeline({ do: 'pick', value })),
    );
  };
  return h(
    'ol',
    { ref: list, class: 'log', 'aria-label': 'Events', onKeyDown },
    rows.map((row, offset) => item(row, first + offset)),
  );
}

export function Timeline(
  view: TimelineView & { readonly isStale?: boolean; readonly heading?: ComponentChild },
): ComponentChild {
  const { position, rows, at, first } = view;
  return h(
    'main',
    { class: 'table' },
    h(Board, { svg: position.board, marked: position.marked }),
    beside(position, null, view.heading),
    h(
      'fieldset',
      { class: 'console', 'aria-label': 'Timeline', disabled: view.isStale },
      transport(view),
      h('p', { class: 'spoken', 'aria-live': 'polite' }, rows[at - first]?.text),
      h(Log, view),
    ),
  );
}

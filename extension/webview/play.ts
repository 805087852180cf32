/** Play by hand. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlayOptions } from '../../server/analysis/timeline/hand-play.ts';
import type { Phase } from '../../server/engine/model/state.ts';
import type { MoveView, PlayView } from '../../server/render/board/views.ts';
import { Board } from './board.ts';
import { inPlay } from './host.ts';
import { Moves, movesAfter } from './moves.ts';
import { badge, notice, outcomes, rowContent, sign } from './parts.ts';
import { beside } from './position.ts';

export interface PlayProps {
  readonly view: PlayView;
  readonly options: PlayOptions;
  readonly canUndo: boolean;
}

function answer(value: string | number | null): void {
  inPlay({ do: 'answer', value });
}

function checkbox(label: string, checked: boolean, options: Partial<PlayOptions>): ComponentChild {
  return h(
    'label',
    null,
    h('input', { type: 'checkbox', checked, onChange: () => inPlay({ do: 'set', options }) }),
    label,
  );
}

function settings({ view, options: { bots, rollsDice } }: PlayProps): ComponentChild {
  const onChange = ({ target }: Event): void =>
    inPlay({ do: 'set', options: { start: (target as HTMLSelectElement).value as Phase } });
  const phases = view.starts.map(({ phase, name }) => h('option', { value: phase }, name));
  const seats = view.position.players.map(({ livery }, seat) => {
    const others = bots.filter((each) => each !== seat);
    return checkbox(`Bot plays ${livery.name}`, bots.includes(seat), {
      bots: bots.includes(seat) ? others : [...bots, seat],
    });
  });
  return h(
    'div',
    { class: 'settings' },
    phases.length > 0 && h('label', null, 'Start with', h('select', { value: view.start, onChange }, phases)),
    checkbox('Roll dice for me', rollsDice, { rollsDice: !rollsDice }),
    view.puzzle === null && seats,
  );
}

function toolbar(props: PlayProps): ComponentChild {
  const button = (label: string, action: 'undo' | 'restart' | 'insert'): ComponentChild => {
    const isSpent = action === 'undo' && !props.canUndo;
    return h('button', { 'aria-disabled': isSpent, onClick: () => isSpent || inPlay({ do: action }) }, label);
  };
  const more = h('details', { class: 'menu' }, h('summary', null, 'Options'), settings(props));
  return h(
    'div',
    { class: 'toolbar' },
    button('Undo', 'undo'),
    button('Restart', 'restart'),
    button('Insert as scenario', 'insert'),
    more,
  );
}

function question(
  { prompt, position }: PlayView,
  moves: readonly MoveView[],
  clear: (() => void) | null,
): ComponentChild[] {
  const primary = (label: string): ComponentChild =>
    h('button', { class: 'primary', onClick: () => answer(null) }, label);
  const heading = (mark: ComponentChild): ComponentChild => h('h2', { tabIndex: -1 }, mark, prompt.title);
  switch (prompt.kind) {
    case 'decision': {
      const livery = position.players[prompt.seat]?.livery;
      const onBoard = moves.some(({ clicks }) => clicks.length > 0);
      return [
        heading(livery && badge(livery)),
        h(Moves, { key: moves.map(({ key }) => key).join(), moves }),
        clear
          ? h('button', { class: 'link', onClick: clear }, 'Show all moves')
          : onBoard && h('p', { class: 'quiet' }, 'Or click a dashed place on the board.'),
      ];
    }
    case 'chance':
      return [
        heading(null),
        h('div', { class: 'rolling' }, primary(prompt.isDie ? 'Roll' : 'At random'), outcomes(prompt, null, answer)),
      ];
    case 'turn':
      return [heading(null), primary('Next turn')];
    case 'over':
      return [
        heading(
          prompt.passed !== null &&
            h('span', { class: prompt.passed ? 'passed' : 'failed' }, sign(prompt.passed ? 'passed' : 'failed')),
        ),
        h('p', null, prompt.detail),
      ];
  }
}

function task({ puzzle }: PlayView): ComponentChild {
  const hints = puzzle?.hints.map((hint, at) => h('details', null, h('summary', null, `Hint ${at + 1}`), hint));
  return (
    puzzle &&
    h(
      'section',
      { class: 'task', 'aria-label': 'Puzzle' },
      puzzle.task.map((line) => h('p', null, line)),
      hints,
    )
  );
}

export function Play(props: PlayProps): ComponentChild {
  const { view } = props;
  const { position, prompt, rows } = view;
  const [selection, select] = useState({ view, clicked: [] as number[] });
  const clicked = selection.view === view ? selection.clicked : [];
  const all = prompt.kind === 'decision' ? prompt.moves : [];
  const moves = movesAfter(all, clicked);
  const clear = (): void => select({ view, clicked: [] });
  const onPlace = (place: number): void => {
    const next =
      [[...clicked, place], ...(clicked.includes(place) ? [] : [[place]])].find(
        (each) => movesAfter(all, each).length > 0,
      ) ?? [];
    const [only, other] = movesAfter(all, next);
    if (next.length > 0 && other === undefined && only?.clicks.length === next.length) answer(only.key);
    else select({ view, clicked: next });
  };

  const asked = useRef<HTMLElement>(null);
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    // The button that was pressed has gone with its question, so the keyboard goes on from the next one.
    if (document.hasFocus() && document.activeElement === document.body) asked.current?.querySelector('h2')?.focus();
  }, [view]);

  const offered = [...new Set(moves.flatMap(({ clicks }) => clicks[clicked.length] ?? []))];
  return h(
    'main',
    { class: 'table', onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && clear() },
    h(Board, { svg: position.board, marked: position.marked, offered, selected: clicked, onPlace }),
    beside(position, prompt.kind === 'decision' ? prompt.seat : null),
    h(
      'section',
      { class: 'console', 'aria-label': 'Play by hand' },
      toolbar(props),
      h(
        'div',
        { class: 'playing' },
        h(
          'section',
          { ref: asked, class: 'prompt' },
          notice(view.remark),
          question(view, moves, clicked.length > 0 ? clear : null),
        ),
        h(
          'div',
          { class: 'story' },
          task(view),
          h(
            'ol',
            { ref: log, class: 'log', tabIndex: 0, 'aria-label': 'Events' },
            rows.map((row) => h('li', { class: `row ${row.kind}` }, rowContent(row))),
          ),
        ),
      ),
    ),
  );
}

/** Play by hand. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlayView } from '../../server/render/board/views.ts';
import { Board } from './board.ts';
import { inPlay } from './host.ts';
import { Moves, movesAfter, type MovesProps } from './moves.ts';
import { badge, notice, outcomes, rowContent, sign } from './parts.ts';
import { toolbar, type PlayProps } from './play-toolbar.ts';
import { beside } from './position.ts';
import { suggested } from './suggestion.ts';

/** The places that have been clicked, and those of the move that is pointed at, for one question. */
interface Selection {
  readonly question: string;
  readonly clicked: readonly number[];
  readonly pointed: readonly number[];
}

function answerTo({ answered }: PlayView): (value: string | number | null) => void {
  return (value) => inPlay({ do: 'answer', value, after: answered });
}

function question(
  props: PlayProps,
  { moves, onPoint }: Omit<MovesProps, 'onMove'>,
  clear: (() => void) | null,
): ComponentChild[] {
  const [{ prompt, position }, answer] = [props.view, answerTo(props.view)];
  const primary = (label: string): ComponentChild =>
    h('button', { class: 'primary', onClick: () => answer(null) }, label);
  const heading = (mark: ComponentChild): ComponentChild => h('h2', { tabIndex: -1 }, mark, prompt.title);
  const livery = 'seat' in prompt && position.players[prompt.seat]?.livery;
  switch (prompt.kind) {
    case 'decision': {
      const onBoard = moves.some(({ clicks }) => clicks.length > 0);
      return [
        heading(livery && badge(livery)),
        suggested(props, { onPoint, onMove: answer }),
        h(Moves, { key: moves.map(({ key }) => key).join(), moves, onPoint, onMove: answer }),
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
    case 'thinking':
      return [heading(livery && badge(livery))];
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
      puzzle.task.map(({ lead, text }) => h('p', null, h('b', null, lead), ` ${text}`)),
      hints,
    )
  );
}

export function Play(props: PlayProps): ComponentChild {
  const { view } = props;
  const { position, prompt, rows } = view;
  const all = prompt.kind === 'decision' ? prompt.moves : [];
  // The same question comes again after every edit, and keeps its selection.
  const fresh: Selection = { question: [view.answered, prompt.title, all.length].join(), clicked: [], pointed: [] };
  const [selection, select] = useState(fresh);
  if (selection.question !== fresh.question) select(fresh);
  const { clicked, pointed } = selection.question === fresh.question ? selection : fresh;
  const onPoint = (places: readonly number[]): void => select((last) => ({ ...last, pointed: places }));
  const moves = movesAfter(all, clicked);
  const clear = (): void => select(fresh);
  const onPlace = (place: number): void => {
    const next =
      [[...clicked, place], ...(clicked.includes(place) ? [] : [[place]])].find(
        (each) => movesAfter(all, each).length > 0,
      ) ?? [];
    const [only, other] = movesAfter(all, next);
    if (next.length > 0 && other === undefined && only?.clicks.length === next.length) answerTo(view)(only.key);
    else select({ ...fresh, clicked: next });
  };

  const asked = useRef<HTMLElement>(null);
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    // The button that was pressed has gone with its question, so the keyboard goes on from the next one.
    if (document.hasFocus() && document.activeElement === document.body) asked.current?.querySelector('h2')?.focus();
  }, [fresh.question, clicked]);

  const offered = [...new Set(moves.flatMap(({ clicks }) => clicks[clicked.length] ?? []))];
  return h(
    'main',
    { class: 'table', onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && clear() },
    h(Board, { svg: position.board, marked: position.marked, offered, selected: [...clicked, ...pointed], onPlace }),
    beside(position, 'seat' in prompt ? prompt.seat : null, task(view)),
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
          question(props, { moves, onPoint }, clicked.length > 0 ? clear : null),
        ),
        h(
          'ol',
          { ref: log, class: 'log story', tabIndex: 0, 'aria-label': 'Events' },
          rows.map((row) => h('li', { class: `row ${row.kind}` }, rowContent(row))),
        ),
      ),
    ),
  );
}

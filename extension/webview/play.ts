/** Play by hand. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DecisionView, PlayView } from '../../server/render/board/views.ts';
import { Board } from './board.ts';
import { inPlay } from './host.ts';
import { useKeptFocus } from './kept-focus.ts';
import { Moves, type MovesProps } from './moves.ts';
import { badge, notice, outcomes, rowContent, sign } from './parts.ts';
import type { PlayProps } from './play-toolbar.ts';
import { beside, purse } from './position.ts';
import { afterClick, isNarrowed, movesIn, NOTHING_SELECTED, type Selection } from './selection.ts';
import { suggested } from './suggestion.ts';

interface Surroundings {
  readonly toolbar: ComponentChild;
  /** Stands in the place of the log, where it covers no question. */
  readonly sheet?: ComponentChild;
  /** What can be done once play is over. */
  readonly ending?: ComponentChild;
}

type Choosing = Omit<MovesProps, 'places' | 'onMove'>;

function answerTo({ answered }: PlayView): (value: string | number | null) => void {
  return (value) => inPlay({ do: 'answer', value, after: answered });
}

function whyNot({ refusals }: DecisionView): ComponentChild {
  const reasons = refusals.moves.map(({ label, why }) => h('li', null, h('b', null, label), `: ${why}`));
  return (
    reasons.length > 0 && h('details', { class: 'refused' }, h('summary', null, 'Why not…?'), h('ul', null, reasons))
  );
}

function guidance(prompt: DecisionView, { moves, selection, onSelect }: Choosing): ComponentChild {
  const { clicked } = selection;
  const back = h('button', { class: 'link', onClick: () => onSelect(NOTHING_SELECTED) }, 'Show all moves');
  const goesOn = selection.family === undefined && moves.some(({ clicks }) => clicks.length > clicked.length);
  const words = clicked.length > 0 ? 'Or click where it goes.' : 'Or click a piece or a dashed place.';
  return h(
    'div',
    { class: 'guidance quiet' },
    isNarrowed(selection) && back,
    goesOn && h('span', null, words),
    !isNarrowed(selection) && whyNot(prompt),
  );
}

function question(props: PlayProps, choosing: Choosing): ComponentChild[] {
  const [{ prompt, position }, answer] = [props.view, answerTo(props.view)];
  const primary = (label: string): ComponentChild =>
    h('button', { class: 'primary', onClick: () => answer(null) }, label);
  const heading = (mark: ComponentChild): ComponentChild => h('h2', { tabIndex: -1 }, mark, prompt.title);
  const player = 'seat' in prompt ? position.players[prompt.seat] : undefined;
  const livery = player?.livery;
  switch (prompt.kind) {
    case 'decision': {
      const { moves, selection, onPoint } = choosing;
      const help = isNarrowed(selection) && moves.every(({ help: text }) => text === moves[0]?.help) && moves[0]?.help;
      return [
        heading(livery && badge(livery)),
        player && purse(player),
        notice(selection.refusal ?? ''),
        suggested(props, { onPoint, onMove: answer }),
        h(Moves, { key: `${props.view.answered} ${moves.length}`, ...choosing, places: prompt.places, onMove: answer }),
        help && h('p', { class: 'quiet help' }, help),
        guidance(prompt, choosing),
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
        h('p', { role: 'status' }, prompt.detail),
      ];
  }
}

/** Each is inside the one before, so that they come one at a time. */
export function hintsFrom(hints: readonly string[], number: number = 1): ComponentChild {
  const [hint, ...later] = hints.filter((each) => each.trim() !== '');
  return (
    hint && h('details', null, h('summary', null, `Hint ${number}`), h('p', null, hint), hintsFrom(later, number + 1))
  );
}

function task({ puzzle }: PlayView): ComponentChild {
  return (
    puzzle &&
    h(
      'section',
      { class: 'task', 'aria-label': 'Puzzle' },
      puzzle.task.map(({ lead, text }) => h('p', null, h('b', null, lead), ` ${text}`)),
      hintsFrom(puzzle.hints),
    )
  );
}

function Story({ rows }: Pick<PlayView, 'rows'>): ComponentChild {
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [rows.length, rows.at(-1)?.text]);
  return h(
    'ol',
    { ref: log, class: 'log story', tabIndex: 0, 'aria-label': 'Events' },
    rows.map((row) => h('li', { class: `row ${row.kind}${row.isNews ? ' news' : ''}` }, rowContent(row))),
  );
}

export function Play(props: PlayProps & Surroundings): ComponentChild {
  const { view, toolbar, sheet, isStale } = props;
  const { position, prompt, rows } = view;
  const all = prompt.kind === 'decision' && !isStale ? prompt.moves : [];
  // The same question comes again after every edit, and keeps its selection.
  const asking = [view.answered, prompt.title, 'moves' in prompt && prompt.moves.length].join();
  const [held, hold] = useState({ asking, selection: NOTHING_SELECTED, pointed: [] as readonly number[] });
  if (held.asking !== asking) hold({ asking, selection: NOTHING_SELECTED, pointed: [] });
  const { selection, pointed } = held.asking === asking ? held : { selection: NOTHING_SELECTED, pointed: [] };
  const onSelect = (next: Selection): void => hold({ asking, selection: next, pointed: [] });
  const onPoint = (places: readonly number[]): void => hold((last) => ({ ...last, pointed: places }));
  const onPlace = (place: number, piece?: string): void => {
    if (prompt.kind !== 'decision' || isStale) return;
    const next = afterClick(prompt, selection, place, piece);
    if ('key' in next) answerTo(view)(next.key);
    else onSelect(next);
  };
  const asked = useRef<HTMLElement>(null);
  useKeptFocus(asked, () => asked.current?.querySelector('h2'));

  const { clicked } = selection;
  const moves = movesIn(prompt.kind === 'decision' ? prompt.moves : [], selection);
  const offered = [...new Set(movesIn(all, selection).flatMap(({ clicks }) => clicks[clicked.length] ?? []))];
  return h(
    'main',
    { class: 'table', onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && onSelect(NOTHING_SELECTED) },
    h(Board, { svg: position.board, marked: position.marked, offered, selected: [...clicked, ...pointed], onPlace }),
    h(
      'fieldset',
      { class: 'console', 'aria-label': 'Play by hand', disabled: isStale },
      toolbar,
      h(
        'div',
        { class: 'playing' },
        h(
          'section',
          { ref: asked, class: 'prompt' },
          notice(view.remark),
          question(props, { moves, selection, onSelect, onPlace, onPoint }),
          prompt.kind === 'over' && props.ending,
        ),
        sheet || h(Story, { rows }),
      ),
    ),
    beside(position, 'seat' in prompt ? prompt.seat : null, task(view)),
  );
}

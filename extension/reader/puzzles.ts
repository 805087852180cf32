/** The list of puzzles, one of them in play, and its solution. */
import { Fragment, h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { PublishedPuzzle } from '../../server/app/publish/edition.ts';
import { inPlay } from '../webview/host.ts';
import { notice, sign, welcome } from '../webview/parts.ts';
import { toggle, tool, undoTool } from '../webview/play-toolbar.ts';
import { hintsFrom, Play } from '../webview/play.ts';
import { Timeline } from '../webview/timeline.ts';
import type { Reader } from './reader.ts';
import { Notes, SaveButton } from './saving.ts';

interface PuzzleProps {
  readonly reader: Reader;
  readonly puzzle: PublishedPuzzle;
  readonly number: number;
}

function link(href: string, label: string, isPrimary: boolean = false): ComponentChild {
  return h('a', { href, class: isPrimary ? 'button primary' : 'button' }, label);
}

export function PuzzleList({ reader }: Pick<PuzzleProps, 'reader'>): ComponentChild {
  const { puzzles } = reader.edition;
  const items = puzzles.map((puzzle, at) =>
    h(
      'li',
      null,
      h('a', { href: `#puzzle/${at + 1}` }, puzzle.name),
      reader.isSolved(puzzle) && h('span', { class: 'tag passed' }, sign('passed'), ' solved'),
      puzzle.flaw && h('span', { class: 'tag' }, puzzle.flaw),
      h('p', { class: 'quiet' }, puzzle.goal),
    ),
  );
  const solved = puzzles.filter((each) => reader.isSolved(each)).length;
  return h(
    'main',
    { class: 'sheet' },
    h('h2', { tabIndex: -1 }, 'Puzzles ', h('span', { class: 'quiet' }, `${solved} of ${puzzles.length} solved`)),
    h('p', null, 'A puzzle is solved by the best plan, whatever the dice make of it.'),
    h('ol', { class: 'puzzles' }, items),
  );
}

function heading({ name, goal, standing }: PublishedPuzzle, when: string | undefined): ComponentChild {
  return h(
    'div',
    { class: 'heading' },
    h('h2', { tabIndex: -1 }, name, ' ', h('span', { class: 'quiet when' }, when)),
    h('p', null, goal, ' ', h('span', { class: 'quiet' }, standing)),
  );
}

export function PuzzlePlay({ reader, puzzle, number }: PuzzleProps): ComponentChild {
  const [open, setOpen] = useState<'hints' | 'notes' | null>(null);
  const { screen, playing } = reader.play;
  const top = [heading(puzzle, screen.view?.position.when), notice(screen.notice)];
  if (!screen.view?.puzzle) return [top, screen.notice === '' && welcome('flame', 'Setting out the board…')];
  const { hints, task } = screen.view.puzzle;
  const props = { ...playing, isStale: false, view: { ...screen.view, puzzle: { task, hints: [] } } };
  const again = (): void => inPlay({ do: 'restart' });
  const solution = puzzle.solution.length > 0 && link(`#solution/${number}`, 'Solution');
  const toolbar = h(
    'div',
    { class: 'toolbar' },
    undoTool(props),
    tool('Try again', again),
    hints.length > 0 && toggle('Hints', open === 'hints', (isOn) => setOpen(isOn ? 'hints' : null)),
    solution,
    toggle('Notes', open === 'notes', (isOn) => setOpen(isOn ? 'notes' : null)),
  );
  const notes = [h(Notes, { reader }), h('div', null, h(SaveButton, { reader, label: 'Save game' }))];
  const sheet = open && h('div', { class: 'leaflet' }, open === 'hints' ? hintsFrom(hints) : notes);
  const isLast = number === reader.edition.puzzles.length;
  const onward = link(
    isLast ? '#puzzles' : `#puzzle/${number + 1}`,
    isLast ? 'All puzzles' : 'Next puzzle',
    reader.isSolved(puzzle),
  );
  return [top, h(Play, { ...props, toolbar, sheet, ending: h('div', { class: 'choices' }, onward) })];
}

export function Solution({ reader, puzzle, number }: PuzzleProps): ComponentChild {
  const { view, notice: words } = reader.timeline.screen;
  const steps = puzzle.solution.map(({ text, depth }) => h('li', { style: { marginLeft: `${depth}em` } }, text));
  const written = h(
    'section',
    { class: 'task', 'aria-label': 'Solution' },
    h('ol', null, steps),
    puzzle.remarks.map((remark) => h('p', null, remark)),
  );
  return h(
    Fragment,
    null,
    h(
      'div',
      { class: 'heading' },
      h(
        'h2',
        { tabIndex: -1 },
        `The solution of ${puzzle.name} `,
        h('span', { class: 'quiet when' }, view?.position.when),
      ),
      h('p', null, 'Step through it with the arrows. ', h('a', { href: `#puzzle/${number}` }, 'Back to the puzzle')),
    ),
    notice(words),
    view ? h(Timeline, { ...view, heading: written }) : welcome('flame', 'Setting out the board…'),
  );
}

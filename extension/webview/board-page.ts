import { Fragment, h, type ComponentChild } from 'preact';
import { send } from './host.ts';
import type { BoardScreen, Mode } from './messages.ts';
import { showScreens } from './panel.ts';
import { notice, welcome } from './parts.ts';
import { PlayWithOptions } from './play-options.ts';
import { Timeline } from './timeline.ts';

const MODES: readonly (readonly [Mode, string])[] = [
  ['timeline', 'Timeline'],
  ['play', 'Play by hand'],
];

function casePicker(subject: BoardScreen['subject']): ComponentChild {
  const onChange = ({ target }: Event): void => send({ to: 'case', name: (target as HTMLSelectElement).value });
  const options = subject?.cases?.map((name) => h('option', { value: name }, name)) ?? [];
  return options.length > 0 && h('select', { 'aria-label': 'Case', value: subject?.case, onChange }, options);
}

function header({ mode, subject, view, isBusy }: BoardScreen): ComponentChild {
  const switches = MODES.map(([each, label]) =>
    h('button', { 'aria-pressed': each === mode, onClick: () => send({ to: 'panel', mode: each }) }, label),
  );
  return h(
    'header',
    null,
    h(
      'div',
      { class: 'title' },
      h('h1', null, subject?.name ?? 'Board'),
      h('p', { class: 'quiet when' }, view?.position.when),
    ),
    casePicker(subject),
    h('nav', { 'aria-label': 'Mode' }, switches),
    isBusy && h('div', { class: 'busy', role: 'progressbar', 'aria-label': 'Working' }),
  );
}

function content(screen: BoardScreen): ComponentChild {
  if (screen.view === null) {
    const advice = screen.subject
      ? 'The board is drawn once the error is mended.'
      : 'Put the cursor in a setup, a scenario or a puzzle.';
    return welcome('flame', screen.isBusy ? 'Setting out the board…' : advice);
  }
  if (screen.mode === 'timeline') return h(Timeline, { ...screen.view, isStale: screen.isStale });
  return h(PlayWithOptions, { ...screen, view: screen.view });
}

showScreens((screen: BoardScreen) => h(Fragment, null, header(screen), notice(screen.notice), content(screen)));

import { Fragment, h, type ComponentChild } from 'preact';
import { send, showScreens } from './host.ts';
import type { BoardScreen, Mode } from './messages.ts';
import { notice, welcome } from './parts.ts';
import { Play } from './play.ts';
import { Timeline } from './timeline.ts';

const MODES: readonly (readonly [Mode, string])[] = [
  ['timeline', 'Timeline'],
  ['play', 'Play by hand'],
];

function header({ mode, subject, view }: BoardScreen): ComponentChild {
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
    h('nav', { 'aria-label': 'Mode' }, switches),
  );
}

function content(screen: BoardScreen): ComponentChild {
  if (screen.view === null) return welcome('flame', 'Put the cursor in a setup, a scenario or a puzzle.');
  return screen.mode === 'timeline' ? h(Timeline, screen.view) : h(Play, { ...screen, view: screen.view });
}

showScreens((screen: BoardScreen) => h(Fragment, null, header(screen), notice(screen.notice), content(screen)));

/** A published page: a set's cards, its puzzles and a table to play it on. */
import { Fragment, h, render, type ComponentChild } from 'preact';
import type { Edition } from '../../server/app/publish/edition.ts';
import { connect } from '../webview/host.ts';
import { notice } from '../webview/parts.ts';
import { About } from './about.ts';
import { Cards } from './cards.ts';
import { pageAnswerer } from './engine.ts';
import { openParcel } from './parcels.ts';
import { NewGame, Playtest } from './playtest.ts';
import { PuzzleList, PuzzlePlay, Solution } from './puzzles.ts';
import { Reader, routeOf, type Route } from './reader.ts';

const TABS: readonly (readonly [label: string, ...pages: Route['page'][]])[] = [
  ['Cards', 'cards'],
  ['Puzzles', 'puzzles', 'puzzle', 'solution'],
  ['Playtest', 'playtest', 'new-game'],
  ['About', 'about'],
];

/** In milliseconds: when the first cards are up, and the engine may load. */
const WARM_UP: number = 1_000;

function content(reader: Reader): ComponentChild {
  const { route, edition } = reader;
  if ('puzzle' in route)
    return h(route.page === 'puzzle' ? PuzzlePlay : Solution, { key: route.number, reader, ...route });
  if (route.page === 'cards') return h(Cards, edition);
  return h({ puzzles: PuzzleList, playtest: Playtest, 'new-game': NewGame, about: About }[route.page], { reader });
}

function page(reader: Reader): ComponentChild {
  const { edition, route, memory, play } = reader;
  const counts: Partial<Record<string, number>> = { Cards: edition.cards.length, Puzzles: edition.puzzles.length };
  const tabs = TABS.filter(([label]) => counts[label] !== 0).map(([label, ...pages]) =>
    h('a', { href: `#${pages[0]}`, 'aria-current': pages.includes(route.page) ? 'page' : undefined }, label),
  );
  return h(
    Fragment,
    null,
    h(
      'header',
      { class: 'masthead' },
      h('h1', null, edition.title),
      h('nav', { 'aria-label': 'Pages' }, tabs),
      play.asker.isBusy && h('div', { class: 'busy', role: 'progressbar', 'aria-label': 'Working' }),
    ),
    memory.isRefused &&
      route.page !== 'cards' &&
      notice(
        'This browser will not store your play, so a reload loses it. You can still play, and save a game as a file.',
      ),
    content(reader),
  );
}

async function start(): Promise<void> {
  const root = document.body.appendChild(document.createElement('div'));
  root.id = 'reader';
  // The board's inks go by the class that the editor gives a dark panel.
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  const shade = (): boolean => document.body.classList.toggle('vscode-dark', darkness.matches);
  darkness.addEventListener('change', shade);
  shade();
  const edition = (await openParcel('edition').json()) as Edition;
  const reader: Reader = new Reader(edition, pageAnswerer(), () => render(page(reader), root));
  connect((action) => reader.act(action));
  const follow = (): void => reader.go(routeOf(edition, location.hash));
  window.addEventListener('hashchange', () => {
    follow();
    if (document.activeElement === document.body) root.querySelector<HTMLElement>('h2')?.focus();
  });
  // Only the tab in front catches up, or two would let the same bot think.
  const catchUp = (): unknown => reader.memory.isChangedElsewhere && document.hasFocus() && follow();
  for (const event of ['storage', 'focus']) window.addEventListener(event, catchUp);
  follow();
  if (reader.route.page === 'cards') setTimeout(() => reader.warmUp(), WARM_UP);
}

void start();

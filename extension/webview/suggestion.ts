/** The answer to "Suggest a move", which is played only by a click of its own. */
import { h, type ComponentChild } from 'preact';
import { pointingAt, type MovesProps } from './moves.ts';
import type { PlayProps } from './play-toolbar.ts';

export function suggested(
  { view, suggestion }: PlayProps,
  { onMove, onPoint }: Pick<MovesProps, 'onMove' | 'onPoint'>,
): ComponentChild {
  if (suggestion === null) return null;
  const box = (...content: ComponentChild[]): ComponentChild =>
    h('div', { class: 'suggestion', role: 'status' }, ...content);
  if (suggestion === 'thinking') return box(h('p', null, 'The master bot is thinking…'));
  const { key, label, help } = suggestion;
  const caveat =
    view.puzzle && h('span', { class: 'quiet' }, ' It plays to win the game, and does not know the puzzle’s goal.');
  return box(
    h('p', null, 'The master bot suggests: ', h('b', { title: help || undefined }, label), '.', caveat),
    h('button', { class: 'primary', onClick: () => onMove(key), ...pointingAt(suggestion.clicks, onPoint) }, 'Play it'),
  );
}

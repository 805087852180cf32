import { h } from 'preact';
import type { CardScreen } from './messages.ts';
import { showScreens } from './panel.ts';
import { notice, welcome } from './parts.ts';

showScreens(({ card, notice: words }: CardScreen) => {
  if (card === null)
    return welcome('spark', words || 'Put the cursor in a card, or on its name, to see it as it will print.');
  return h(
    'main',
    { class: 'card-page' },
    notice(words),
    h('div', { class: 'card', dangerouslySetInnerHTML: { __html: card.svg } }),
    h('h1', null, card.name),
    h('p', { class: 'quiet' }, card.caption),
    h(
      'ul',
      { class: 'problems', 'aria-live': 'polite' },
      card.problems.map((problem) => h('li', null, notice(problem))),
    ),
  );
});

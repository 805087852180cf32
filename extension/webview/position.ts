/** What lies beside the board: the players, the Rank Track and the cards in play. */
import { h, type ComponentChild } from 'preact';
import type { CardView, DaemonView, PlayerView, PositionView } from '../../server/render/board/views.ts';
import { badge, sign, type Sign } from './parts.ts';

/** Past this, hands fold away, and the Rank Track stays near. */
const MOST_CARDS_SHOWN: number = 8;

function card({ name, note, text }: CardView): ComponentChild {
  const summary = h('summary', null, h('span', { class: 'name' }, name), h('span', { class: 'quiet' }, note));
  return h('details', { class: 'held' }, summary, h('p', null, text));
}

function amount(count: number, one: string): ComponentChild {
  return h('span', null, h('b', null, count), ` ${one}${count === 1 ? '' : 's'} `);
}

function wealth({ souls, favours, disfavours, hand, cardsHeld }: PlayerView): ComponentChild {
  return h(
    'p',
    { class: 'wealth' },
    amount(souls, 'soul'),
    amount(favours, 'Favour'),
    disfavours > 0 && amount(disfavours, 'Disfavour'),
    hand === null && amount(cardsHeld, 'card'),
  );
}

/** For a narrow panel, in which the players are out of sight. */
export function purse(view: PlayerView): ComponentChild {
  const { hand } = view;
  const cards =
    hand?.length && h('details', null, h('summary', { class: 'wealth' }, amount(hand.length, 'card')), hand.map(card));
  return h('div', { class: 'purse' }, wealth(view), cards || null);
}

function estimate({ share, words }: NonNullable<PlayerView['chance']>): ComponentChild {
  const bar = h('span', { class: 'bar', 'aria-hidden': 'true' }, h('span', { style: { width: `${100 * share}%` } }));
  return h(
    'p',
    { class: 'chance', title: 'An estimate, learned from bots’ games, from what all players can see.' },
    bar,
    `${words} to win`,
  );
}

function player(view: PlayerView, isToPlay: boolean, isCrowded: boolean): ComponentChild {
  const { livery, hand, hasWon, chance } = view;
  const tag = hasWon ? 'winner' : isToPlay && 'to play';
  return h(
    'section',
    { class: 'player', 'aria-label': livery.name },
    h('h3', null, badge(livery), h('span', { class: 'name' }, livery.name), tag && h('span', { class: 'tag' }, tag)),
    wealth(view),
    chance && estimate(chance),
    isCrowded && hand?.length
      ? h(
          'details',
          { class: 'hand', open: isToPlay },
          h('summary', { class: 'wealth' }, amount(hand.length, 'card')),
          hand.map(card),
        )
      : hand?.map(card),
  );
}

function stat(name: Sign, label: string, value: number): ComponentChild {
  return h('span', { class: 'stat', role: 'img', 'aria-label': `${label} ${value}`, title: label }, sign(name), value);
}

function daemon(
  { name, owner, skulls, stars, hearts, note }: DaemonView,
  players: readonly PlayerView[],
): ComponentChild {
  const livery = players[owner]?.livery;
  return h(
    'li',
    null,
    livery && h('span', { role: 'img', 'aria-label': livery.name, title: livery.name }, badge(livery)),
    h('span', { class: 'name' }, name, note && h('span', { class: 'detail' }, note)),
    stat('skull', 'Skulls', skulls),
    stat('star', 'Stars', stars),
    stat('heart', 'Hearts', hearts),
  );
}

function part(title: string, content: readonly ComponentChild[]): ComponentChild {
  return content.length > 0 && h('section', { 'aria-label': title }, h('h2', null, title), content);
}

export function beside(
  { players, track, inPlay, figures, counters, decks }: PositionView,
  toPlay: number | null,
  heading?: ComponentChild,
): ComponentChild {
  const lines = (texts: readonly string[]): ComponentChild[] => texts.map((text) => h('p', { class: 'quiet' }, text));
  const isCrowded = players.flatMap(({ hand }) => hand ?? []).length > MOST_CARDS_SHOWN;
  const caveats = players.some(({ chance }) => chance) ? ['Chances are estimates.'] : [];
  const ranks = track.map((each) => daemon(each, players));
  return h(
    'aside',
    { class: 'beside' },
    heading,
    part('Players', [...lines(caveats), ...players.map((each, seat) => player(each, seat === toPlay, isCrowded))]),
    part('Rank Track', ranks.length > 0 ? [h('ol', { class: 'track' }, ranks)] : []),
    part('In play', [...inPlay.map(card), ...lines(counters)]),
    part('Rules of their own', figures.map(card)),
    part('Decks', lines(decks)),
  );
}

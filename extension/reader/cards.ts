/** The set as it prints, each card with its words beneath it. */
import { h, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameKey } from '../../grammar/keys.ts';
import type { Edition, PublishedCard } from '../../server/app/publish/edition.ts';
import { UNOFFICIAL } from './about.ts';

/** The first few come at once, and the rest so many at a time. */
const [FIRST, BATCH]: readonly [number, number] = [8, 100];

function card({ name, lines, copies, svg }: PublishedCard): ComponentChild {
  return h(
    'li',
    { key: `${name} ${lines[0]}` },
    h('div', { class: 'print', 'aria-hidden': 'true', dangerouslySetInnerHTML: { __html: svg } }),
    h('h3', null, name, copies > 1 && h('span', { class: 'quiet' }, ` × ${copies}`)),
    lines.map((line) => h('p', null, line)),
  );
}

function filter(label: string, values: readonly string[], onPick: (value: string) => void): ComponentChild {
  const options = [...new Set(values)].sort(new Intl.Collator('en', { numeric: true }).compare);
  const onChange = ({ target }: Event): void => onPick((target as HTMLSelectElement).value);
  const any = h('option', { value: '' }, `Any ${label.toLowerCase()}`);
  return (
    options.length > 0 &&
    h(
      'select',
      { 'aria-label': label, onChange },
      any,
      options.map((each) => h('option', null, each)),
    )
  );
}

function variantRules({ cards, removed }: Edition): ComponentChild {
  const variants = cards.filter(({ kind }) => kind === 'Variant');
  const rules = variants.map(({ name, lines }) => h('p', null, h('b', null, `${name}. `), lines.slice(1).join(' ')));
  const out = removed.length > 0 && h('p', null, h('b', null, 'Left out of the game: '), removed.join(', '));
  return (rules.length > 0 || out) && h('section', { class: 'task' }, h('h3', null, 'Variant rules'), rules, out);
}

function searchable(text: string): string {
  return nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
}

export function Cards(edition: Edition): ComponentChild {
  const { cards, letters, credits, title } = edition;
  const [[typed, setTyped], [kind, setKind], [cost, setCost]] = [useState(''), useState(''), useState('')];
  const [most, setMost] = useState(FIRST);
  useEffect(() => setMost(BATCH), []);
  const words = searchable(typed).split(/\s+/);
  const found = cards.filter((each) => {
    const text = searchable([each.name, ...each.lines].join(' '));
    return (
      [each.kind, ''].includes(kind) && [each.cost, ''].includes(cost) && words.every((word) => text.includes(word))
    );
  });
  const onInput = ({ target }: Event): void => setTyped((target as HTMLInputElement).value);
  return h(
    'main',
    { class: 'sheet wide' },
    h('div', { class: 'spoken', 'aria-hidden': 'true', dangerouslySetInnerHTML: { __html: letters } }),
    h('h2', { tabIndex: -1 }, title, credits && h('span', { class: 'quiet' }, ` ${credits}`)),
    variantRules(edition),
    h(
      'div',
      { class: 'filters', role: 'search' },
      h('input', { type: 'search', placeholder: 'Search', 'aria-label': 'Search the cards', onInput }),
      filter(
        'Kind',
        cards.map((each) => each.kind),
        setKind,
      ),
      filter(
        'Cost',
        cards.flatMap((each) => each.cost ?? []),
        setCost,
      ),
      h('span', { class: 'quiet', role: 'status' }, `${found.length} of ${cards.length}`),
    ),
    h('ul', { class: 'cards' }, found.slice(0, most).map(card)),
    most >= BATCH && found.length > most && h('button', { onClick: () => setMost(most + BATCH) }, 'Show more'),
    h('p', { class: 'quiet' }, UNOFFICIAL),
  );
}

import { h, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whenRead } from './parcels.ts';
import type { Reader } from './reader.ts';

export const UNOFFICIAL: string =
  'This page is unofficial. The HellGame is by Anders Fager and Lars Johansson, and is published by Udo Grebe Gamedesign; they have no part in it.';

export function About({ reader: { edition } }: { readonly reader: Reader }): ComponentChild {
  const [notices, setNotices] = useState('');
  useEffect(() => void whenRead().then(() => setNotices(document.getElementById('notices')?.textContent ?? '')), []);
  return h(
    'main',
    { class: 'sheet' },
    h('h2', { tabIndex: -1 }, [edition.title, edition.credits].filter(Boolean).join(', ')),
    h('p', null, UNOFFICIAL),
    h(
      'p',
      null,
      'It was made with Antehell. The publisher’s cards are not included: a playtest deals this set together with Antehell’s own starter cards. Some rules are played by Antehell’s rulings.',
    ),
    h('p', null, 'It loads nothing and sends nothing. Your games stay in this browser.'),
    h('details', null, h('summary', null, 'Licences of the code and the fonts'), h('pre', null, notices)),
  );
}

/** Small pieces that the pages share. */
import { h, type ComponentChild, type ComponentChildren } from 'preact';
import type { Livery } from '../../server/render/board/liveries.ts';
import type { ChanceView, LogRow } from '../../server/render/board/views.ts';
import { ICONS } from '../../server/render/drawing/icons.ts';
import { circle } from '../../server/render/drawing/outlines.ts';

const SIGNS = {
  ...ICONS,
  first: 'M-.8 -.8H-.5V.8H-.8ZM.8 -.8V.8L-.4 0Z',
  back: 'M.6 -.8V.8L-.7 0Z',
  forward: 'M-.6 -.8V.8L.7 0Z',
  last: 'M.8 -.8H.5V.8H.8ZM-.8 -.8V.8L.4 0Z',
  passed: 'M-1 .1L-.7 -.2L-.3 .2L.7 -.8L1 -.5L-.3 .8Z',
  failed: 'M-.85 -.55L-.55 -.85L0 -.3L.55 -.85L.85 -.55L.3 0L.85 .55L.55 .85L0 .3L-.55 .85L-.85 .55L-.3 0Z',
  warning: 'M0 -1L1.1 .9H-1.1ZM-.11 -.35V.3H.11V-.35ZM-.11 .45V.68H.11V.45Z',
} as const;

export type Sign = keyof typeof SIGNS;

/** For each face, the cells of a grid of nine that hold a pip. */
const PIPS: readonly string[] = ['4', '26', '246', '0268', '02468', '023568'];

function picture(className: string, ...content: ComponentChildren[]): ComponentChild {
  return h('svg', { class: className, viewBox: '-1.2 -1.2 2.4 2.4', 'aria-hidden': 'true' }, ...content);
}

export function sign(name: Sign): ComponentChild {
  return picture('sign', h('path', { d: SIGNS[name] }));
}

/** The shape and letter that the player's pieces have on the board. */
export function badge({ colour, outline, letter }: Livery): ComponentChild {
  return picture(
    'badge inked',
    h('path', { d: outline, class: `fill-${colour ?? 'ink'}` }),
    h('text', { class: 'fill-paper', y: 0.38 }, letter),
  );
}

function die(face: number): ComponentChild {
  const pips = [...(PIPS[face - 1] ?? '')].map(Number).map((cell) => {
    return circle(0.2, { x: ((cell % 3) - 1) * 0.55, y: (Math.floor(cell / 3) - 1) * 0.55 });
  });
  const marks = pips.length > 0 ? h('path', { d: pips.join('') }) : h('text', { y: 0.38 }, face);
  return picture('face', h('rect', { x: -1.1, y: -1.1, width: 2.2, height: 2.2, rx: 0.4 }), marks);
}

export function notice(words: string): ComponentChild {
  return words && h('p', { class: 'notice', role: 'status' }, sign('warning'), words);
}

export function welcome(name: Sign, words: string): ComponentChild {
  return h('div', { class: 'welcome' }, sign(name), h('p', null, words));
}

export function rowContent({ kind, text, detail, face }: LogRow): ComponentChild[] {
  const mark = face === undefined ? (kind === 'passed' || kind === 'failed') && sign(kind) : die(face);
  return [
    h(
      'span',
      kind === 'passed' || kind === 'failed' ? { class: 'mark', role: 'img', 'aria-label': kind } : { class: 'mark' },
      mark,
    ),
    h('span', { class: 'words' }, text, detail && h('span', { class: 'detail' }, detail)),
  ];
}

/** A button for each way that chance can fall. Those with one future stand together, over their chance. */
export function outcomes(
  { isDie, groups }: ChanceView,
  taken: number | null,
  pick: (value: number) => void,
): ComponentChild {
  const buttons = groups.map(({ chance, outcomes: alike }) =>
    h(
      'div',
      { class: 'alike' },
      h(
        'div',
        null,
        alike.map(({ value, label }) => {
          const pressed = taken === null ? undefined : value === taken;
          const props = { 'aria-label': label, 'aria-pressed': pressed, onClick: () => pick(value) };
          return h('button', props, isDie ? die(value) : label);
        }),
      ),
      h('span', { class: 'quiet' }, chance),
    ),
  );
  return h('div', { class: isDie ? 'outcomes dice' : 'outcomes', role: 'group', 'aria-label': 'Outcomes' }, buttons);
}

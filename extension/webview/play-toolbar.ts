/** Undo, restart and insert, and the options of play by hand. */
import { h, type ComponentChild } from 'preact';
import type { PlayOptions } from '../../server/analysis/timeline/hand-play.ts';
import type { Phase } from '../../server/engine/index.ts';
import type { PlayView } from '../../server/render/board/views.ts';
import { inPlay } from './host.ts';

export interface PlayProps {
  readonly view: PlayView;
  readonly options: PlayOptions;
  readonly canUndo: boolean;
}

function checkbox(label: string, checked: boolean, options: Partial<PlayOptions>): ComponentChild {
  return h(
    'label',
    null,
    h('input', { type: 'checkbox', checked, onChange: () => inPlay({ do: 'set', options }) }),
    label,
  );
}

function settings({ view, options: { bots, rollsDice } }: PlayProps): ComponentChild {
  const onChange = ({ target }: Event): void =>
    inPlay({ do: 'set', options: { start: (target as HTMLSelectElement).value as Phase } });
  const phases = view.starts.map(({ phase, name }) => h('option', { value: phase }, name));
  const seats = view.position.players.map(({ livery }, seat) => {
    const others = bots.filter((each) => each !== seat);
    return checkbox(`Bot plays ${livery.name}`, bots.includes(seat), {
      bots: bots.includes(seat) ? others : [...bots, seat],
    });
  });
  return h(
    'div',
    { class: 'settings' },
    phases.length > 0 && h('label', null, 'Start with', h('select', { value: view.start, onChange }, phases)),
    checkbox('Roll dice for me', rollsDice, { rollsDice: !rollsDice }),
    view.puzzle === null && seats,
  );
}

export function toolbar(props: PlayProps): ComponentChild {
  const button = (label: string, action: 'undo' | 'restart' | 'insert'): ComponentChild => {
    const isSpent = action === 'undo' && !props.canUndo;
    return h('button', { 'aria-disabled': isSpent, onClick: () => isSpent || inPlay({ do: action }) }, label);
  };
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key !== 'Escape' || !(currentTarget instanceof HTMLDetailsElement)) return;
    currentTarget.open = false;
    currentTarget.querySelector('summary')?.focus();
  };
  const more = h('details', { class: 'menu', onKeyDown }, h('summary', null, 'Options'), settings(props));
  return h(
    'div',
    { class: 'toolbar' },
    button('Undo', 'undo'),
    button('Restart', 'restart'),
    button('Insert as scenario', 'insert'),
    more,
  );
}

/** Undo, restart and insert, and the options of play by hand. */
import { h, type ComponentChild } from 'preact';
import type { BotName } from '../../server/analysis/bots/names.ts';
import { botAt, type PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { Phase } from '../../server/engine/index.ts';
import type { PlayView } from '../../server/render/board/views.ts';
import { inPlay } from './host.ts';
import type { Playing } from './messages.ts';

export interface PlayProps extends Playing {
  readonly view: PlayView;
}

const PLAYERS: readonly (readonly [BotName | '', string])[] = [
  ['', 'You'],
  ['greedy', 'Greedy bot (simple)'],
  ['expert', 'Expert bot (strong)'],
  ['master', 'Master bot (strongest, slow)'],
];

function checkbox(label: string, checked: boolean, options: Partial<PlayOptions>): ComponentChild {
  return h(
    'label',
    null,
    h('input', { type: 'checkbox', checked, onChange: () => inPlay({ do: 'set', options }) }),
    label,
  );
}

function seatPickers({ view, options }: PlayProps): ComponentChild[] {
  const { players } = view.position;
  return players.map(({ livery }, seat) => {
    const onChange = ({ target }: Event): void => {
      const bots = players.flatMap((_, each) => {
        const bot = each === seat ? ((target as HTMLSelectElement).value as BotName | '') : botAt(options, each);
        return bot ? { seat: each, bot } : [];
      });
      inPlay({ do: 'set', options: { bots } });
    };
    const choices = PLAYERS.map(([value, label]) => h('option', { value }, label));
    const picker = h('select', { value: botAt(options, seat) ?? '', onChange }, choices);
    return h('label', null, `Who plays ${livery.name}`, picker);
  });
}

function settings(props: PlayProps): ComponentChild {
  const [{ view }, { rollsDice }] = [props, props.options];
  const onChange = ({ target }: Event): void =>
    inPlay({ do: 'set', options: { start: (target as HTMLSelectElement).value as Phase } });
  const phases = view.starts.map(({ phase, name }) => h('option', { value: phase }, name));
  return h(
    'div',
    { class: 'settings' },
    phases.length > 0 && h('label', null, 'Start with', h('select', { value: view.start, onChange }, phases)),
    checkbox('Roll dice for me', rollsDice, { rollsDice: !rollsDice }),
    view.puzzle === null && seatPickers(props),
  );
}

export function toolbar(props: PlayProps): ComponentChild {
  const button = (
    label: string,
    action: 'undo' | 'restart' | 'insert' | 'suggest',
    isSpent: boolean = false,
  ): ComponentChild =>
    h('button', { 'aria-disabled': isSpent, onClick: () => isSpent || inPlay({ do: action }) }, label);
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key !== 'Escape' || !(currentTarget instanceof HTMLDetailsElement)) return;
    currentTarget.open = false;
    currentTarget.querySelector('summary')?.focus();
  };
  const more = h('details', { class: 'menu', onKeyDown }, h('summary', null, 'Options'), settings(props));
  return h(
    'div',
    { class: 'toolbar' },
    button('Undo', 'undo', !props.canUndo),
    button('Restart', 'restart'),
    button('Insert as scenario', 'insert'),
    button('Suggest a move', 'suggest', props.view.prompt.kind !== 'decision' || props.suggestion !== null),
    more,
  );
}

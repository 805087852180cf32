/** Play by hand as the editor has it, with its tools and its options. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BotName } from '../../server/analysis/bots/names.ts';
import { botAt, type PlayOptions } from '../../server/analysis/timeline/play-options.ts';
import type { Phase } from '../../server/engine/index.ts';
import { inPlay, send } from './host.ts';
import { suggestTool, tool, undoTool, type PlayProps } from './play-toolbar.ts';
import { Play } from './play.ts';

const PLAYERS: readonly (readonly [BotName | '', string])[] = [
  ['', 'You'],
  ['greedy', 'Greedy bot (simple)'],
  ['expert', 'Expert bot (strong)'],
  ['master', 'Master bot (strongest, slow)'],
];

function checkbox(label: string, checked: boolean, options: Partial<PlayOptions>): ComponentChild {
  const onChange = (): void => inPlay({ do: 'set', options });
  return h('label', null, h('input', { type: 'checkbox', checked, onChange }), label);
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
    const picker = { 'aria-label': `Who plays ${livery.name}`, value: botAt(options, seat) ?? '', onChange };
    return h('label', null, livery.name, h('select', picker, choices));
  });
}

function settings(props: PlayProps): ComponentChild[] {
  const [{ view }, { rollsDice, picksDeal = false, hands, bots }] = [props, props.options];
  const onStart = ({ target }: Event): void =>
    inPlay({ do: 'restart', options: { start: (target as HTMLSelectElement).value as Phase } });
  const onDeal = (): void => inPlay({ do: 'restart', options: { picksDeal: !picksDeal } });
  const phases = view.starts.map(({ phase, name }) => h('option', { value: phase }, name));
  return [
    phases.length > 0 && h('label', null, 'Start with', h('select', { value: view.start, onChange: onStart }, phases)),
    checkbox('Roll dice for me', rollsDice, { rollsDice: !rollsDice }),
    view.start === 'setup' &&
      h('label', null, h('input', { type: 'checkbox', checked: picksDeal, onChange: onDeal }), 'Deal again, by hand'),
    view.puzzle === null && seatPickers(props),
    bots.length > 0 && checkbox('Show bots’ hands', hands === 'open', { hands: hands === 'open' ? 'people' : 'open' }),
  ];
}

export function PlayWithOptions(props: PlayProps): ComponentChild {
  const [isOpen, setOpen] = useState(false);
  const [opener, sheet] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    sheet.current?.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    const onClick = (event: Event): void => {
      if (!event.composedPath().some((each) => each === sheet.current || each === opener.current)) setOpen(false);
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      opener.current?.focus();
      setOpen(false);
    };
    document.addEventListener('click', onClick, listening);
    document.addEventListener('keydown', onKey, listening);
    return (): void => listening.abort();
  }, [isOpen]);
  const toolbar = h(
    'div',
    { class: 'toolbar' },
    undoTool(props),
    tool('Restart', () => inPlay({ do: 'restart' })),
    tool('Insert as scenario', () => send({ to: 'scenario' })),
    suggestTool('Suggest a move', props),
    h('button', { ref: opener, class: 'menu', 'aria-expanded': isOpen, onClick: () => setOpen(!isOpen) }, 'Options'),
  );
  const options = { ref: sheet, class: 'settings', role: 'group' as const, 'aria-label': 'Options' };
  return h(Play, { ...props, toolbar, sheet: isOpen && h('div', options, settings(props)) });
}

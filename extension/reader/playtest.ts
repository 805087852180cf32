/** A whole game with the set, against experts or with friends at one screen. */
import { h, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { botAt } from '../../server/analysis/timeline/play-options.ts';
import type { PlayView } from '../../server/render/board/views.ts';
import { Board } from '../webview/board.ts';
import { notice, welcome } from '../webview/parts.ts';
import { suggestTool, toggle, undoTool } from '../webview/play-toolbar.ts';
import { Play } from '../webview/play.ts';
import type { Reader, Transcript } from './reader.ts';
import { download, Notes, SaveButton } from './saving.ts';

interface Props {
  readonly reader: Reader;
}

type Sitter = 'person' | 'expert' | 'nobody';

const SITTERS: readonly (readonly [Sitter, string])[] = [
  ['person', 'A person at this screen'],
  ['expert', 'An expert bot'],
  ['nobody', 'Nobody'],
];

const FIRST_SITTERS: readonly Sitter[] = ['person', 'expert', 'expert'];

function outdated(reader: Reader): ComponentChild {
  const old = reader.memory.get<Transcript>('outdated');
  const save = (): unknown => old && download(reader, old.text);
  const words = 'You played a game with an earlier version of this set. It cannot go on with this one.';
  const forget = (): void => {
    reader.memory.update('outdated', undefined);
    reader.onChange();
  };
  const buttons = [
    h('button', { onClick: save }, 'Save that game'),
    ' ',
    h('button', { onClick: forget }, 'Delete it'),
  ];
  return old && h('div', { class: 'task' }, h('p', null, words), h('p', null, buttons));
}

export function NewGame({ reader }: Props): ComponentChild {
  const names = reader.edition.tables.at(-1)?.players ?? [];
  const [sitters, setSitters] = useState(reader.memory.get<readonly Sitter[]>('sitters') ?? FIRST_SITTERS);
  const seats = names.slice(0, sitters.length + 1).map((name, seat) => {
    const onChange = ({ target }: Event): void => {
      const sitter = (target as HTMLSelectElement).value as Sitter;
      setSitters(sitters.toSpliced(seat, 1, ...(sitter === 'nobody' ? [] : [sitter])));
    };
    const isNeeded = seat < sitters.length && sitters.length <= 2;
    const options = SITTERS.filter(([value]) => value !== 'nobody' || !isNeeded).map(([value, label]) =>
      h('option', { value }, label),
    );
    return h(
      'label',
      { key: `${name} ${sitters.length}` },
      h('span', null, name),
      h('select', { value: sitters[seat] ?? 'nobody', onChange }, options),
    );
  });
  const deal = (): void => {
    reader.memory.update('sitters', sitters);
    reader.deal(sitters.length, {
      bots: sitters.flatMap((each, seat) => (each === 'expert' ? { seat, bot: each } : [])),
    });
    if (location.hash === '#playtest') reader.go({ page: 'playtest' });
    else location.hash = '#playtest';
  };
  const warning =
    reader.table &&
    h(
      'p',
      null,
      'A new game takes the place of ',
      h('a', { href: '#playtest' }, 'the one that you have'),
      ', and of its notes. Save that first, if you want to keep them.',
    );
  return h(
    'main',
    { class: 'sheet' },
    h('h2', { tabIndex: -1 }, 'A new game'),
    outdated(reader),
    h(
      'p',
      null,
      'The set is dealt together with the starter cards. Dice and routine steps play themselves, and the log tells what happened.',
    ),
    h('div', { class: 'seats' }, seats),
    warning,
    h('p', null, h('button', { class: 'primary', onClick: deal }, 'Deal')),
  );
}

/** Hides the next person's hand until the screen has been handed over. */
function Curtain({
  view: { position },
  name,
  onLift,
}: {
  view: PlayView;
  name: string;
  onLift: () => void;
}): ComponentChild {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [name]);
  const lift = h('button', { ref: button, class: 'primary', onClick: onLift }, `I am ${name}`);
  return h(
    'main',
    { class: 'table' },
    h(Board, { svg: position.board, marked: position.marked }),
    h(
      'div',
      { class: 'console' },
      h('section', { class: 'prompt' }, h('h2', null, `Pass the screen to ${name}`), lift),
    ),
  );
}

export function Playtest({ reader }: Props): ComponentChild {
  const [[holder, setHolder], [showsNotes, setShowsNotes]] = [useState<number | null>(null), useState(false)];
  const { screen, playing } = reader.play;
  const { view } = screen;
  const top = [
    h('div', { class: 'heading' }, h('h2', { class: 'when', tabIndex: -1 }, view?.position.when ?? 'Playtest')),
    notice(screen.notice),
  ];
  if (view === null) return [top, screen.notice === '' && welcome('flame', 'Dealing…')];
  const { prompt, position } = view;
  const people = position.players.filter((_, seat) => botAt(playing.options, seat) === null);
  if (prompt.kind === 'decision' && people.length > 1 && prompt.seat !== holder) {
    const name = position.players[prompt.seat]?.livery.name ?? '';
    return [top, h(Curtain, { view, name, onLift: () => setHolder(prompt.seat) })];
  }
  const props = { ...playing, view, isStale: false };
  const toolbar = h(
    'div',
    { class: 'toolbar' },
    undoTool(props),
    suggestTool('Advise', props),
    toggle('Notes', showsNotes, setShowsNotes),
    h('a', { href: '#new-game', class: 'button' }, 'New game'),
    h(SaveButton, { reader, label: 'Save game' }),
  );
  const sheet = showsNotes && h('div', { class: 'leaflet' }, h(Notes, { reader }));
  const ending = h('p', null, 'Write your notes, and save the game for the designer.');
  return [top, h(Play, { ...props, toolbar, sheet, ending })];
}

/** A position on the board, as one drawing for the editor's panel and for paper. */
import { ANTEHELL, layoutOf, PENTAGRAM, SECTIONS, type State } from '../../engine/index.ts';
import { circle, pentagram, polar, rectangle } from '../drawing/outlines.ts';
import { path, placed, type Drawing, type Point, type Shape, type TextStyle } from '../drawing/shapes.ts';
import { label, squeezed } from '../drawing/typeset.ts';
import { Borders } from './borders.ts';
import { BOARD_SIZE, nameplate, NAMEPLATE_WIDTH, OUTER_RADIUS, PENTAGRAM_RADIUS, SPOKE_ANGLE } from './geometry.ts';
import type { Medium } from './geometry.ts';
import { INDEPENDENT, liveriesOf, type Livery } from './liveries.ts';
import { drawSection, placeGroup } from './sections.ts';
import { badge, drawToken, flag, soulDrop, tokensAt, URIEL, type Token } from './tokens.ts';

const HALF: number = BOARD_SIZE / 2;
const EDGE: number = HALF - 4;
const HEADING: TextStyle = { font: 'title', size: 5.5, ink: 'ink' };
const LIST_HEIGHT: number = 36;
const ZOOM: Readonly<Record<Medium, number>> = { paper: 1, screen: 1.35 };

type Entry = Pick<Token, 'shapes' | 'words'>;

/** A column of tokens with their words, which grows from a corner towards the middle of that side. */
function cornerList(entries: readonly Entry[], corner: Point, medium: Medium): Shape {
  const [across, down] = [-Math.sign(corner.x), -Math.sign(corner.y)];
  const scale = Math.min(ZOOM[medium], LIST_HEIGHT / (entries.length * 5.4));
  const rows = entries.flatMap((entry, at) => {
    const row = down > 0 ? at : entries.length - 1 - at;
    const y = down * (row * 5.4 + 2.4);
    const rim = Math.sqrt(Math.max(0, (OUTER_RADIUS + 1) ** 2 - (Math.abs(corner.y + y * scale) - 2) ** 2));
    const room = Math.max(8, (Math.abs(corner.x) - rim) / scale - 6);
    const { text, style } = squeezed(entry.words, { font: 'body', size: 3.2, ink: 'ink' }, room);
    const words = label(text, style, { x: across * 5.8, y }, across > 0 ? 'left' : 'right');
    return [drawToken(entry, { x: across * 2.4, y }, 2.2), words];
  });
  return placed(rows, corner, scale);
}

function drawAntehell(state: State, liveries: readonly Livery[], borders: Borders, medium: Medium): Shape {
  const tokens = [...borders.gatesAt(ANTEHELL), ...tokensAt(state, ANTEHELL, liveries)];
  const table = { x: -HALF + 0.5, y: -HALF + 0.5, width: BOARD_SIZE - 1, height: BOARD_SIZE - 1 };
  return placeGroup(
    ANTEHELL,
    'Antehell',
    ['Antehell', ...tokens.map(({ words }) => words), borders.wallWordsAt(ANTEHELL)],
    [
      path(rectangle(table, 4) + circle(OUTER_RADIUS), { fill: 'shade', stroke: 'line', weight: 0.25 }),
      label('Antehell', HEADING, { x: -EDGE, y: -EDGE + 1.5 }, 'left'),
      cornerList(tokens, { x: -EDGE, y: -EDGE + 5 }, medium),
    ],
  );
}

function drawPentagram(): Shape {
  const inner = PENTAGRAM_RADIUS - 2.5;
  return placeGroup(
    PENTAGRAM,
    'Pentagram',
    ['The Pentagram'],
    [
      path(circle(PENTAGRAM_RADIUS), { fill: 'shade', stroke: 'line', weight: 0.25 }),
      path(circle(inner) + pentagram(inner), { stroke: 'red', weight: 0.5 }),
    ],
  );
}

function drawNames(state: State, medium: Medium): Shape[] {
  const width = NAMEPLATE_WIDTH[medium];
  const size = width * 0.215;
  const plates = state.table.content.circles.flatMap((name, depth) => {
    const { outline, centre } = nameplate(depth, medium);
    const { text, style } = squeezed(name, { font: 'bold', size, ink: 'ink' }, width * 0.9);
    return [path(outline, { fill: 'paper', stroke: 'line', weight: 0.25 }), label(text, style, centre)];
  });
  const letters = [...'ABCDE'].map((letter, spoke) =>
    label(letter, { ...HEADING, size: 5.4 }, polar(OUTER_RADIUS + 3, spoke * SPOKE_ANGLE)),
  );
  return [path(circle(OUTER_RADIUS) + circle(PENTAGRAM_RADIUS), { stroke: 'ink', weight: 0.5 }), ...plates, ...letters];
}

/** A panel has the players beside the board. */
function drawKey(liveries: readonly Livery[], borders: Borders, medium: Medium): Shape[] {
  const players = [...(medium === 'paper' ? liveries : []), INDEPENDENT].map((livery) => ({
    shapes: badge(livery, { text: livery.letter }),
    words: livery.name,
  }));
  const [sample = INDEPENDENT] = liveries;
  const signs: Entry[] = [
    { shapes: soulDrop('2'), words: 'Souls' },
    { shapes: flag(sample), words: 'Control' },
    { shapes: badge(sample, { text: '3' }), words: 'Legions' },
    { shapes: badge(sample, { icon: 'star' }), words: 'Lieutenant' },
    { shapes: badge(sample, { icon: 'paw' }), words: 'Hellhound' },
    ...borders.signs,
  ];
  return [cornerList(players, { x: -EDGE, y: EDGE }, medium), cornerList(signs, { x: EDGE, y: EDGE }, medium)];
}

function drawEarth(state: State, medium: Medium): Shape[] {
  if (state.uriel === null || state.uriel.place !== null) return [];
  const heading = label('On Earth', HEADING, { x: EDGE, y: -EDGE + 1.5 }, 'right');
  return [
    {
      kind: 'group',
      title: 'Uriel is on Earth',
      shapes: [heading, cornerList([URIEL], { x: EDGE, y: -EDGE + 5 }, medium)],
    },
  ];
}

export function drawBoard(state: State, medium: Medium = 'paper'): Drawing {
  const liveries = liveriesOf(state.table.names);
  const borders = new Borders(state.table, layoutOf(state));
  const lettering: Shape = {
    kind: 'group',
    attributes: { class: 'lettering', 'aria-hidden': 'true', 'pointer-events': 'none' },
    shapes: [...borders.drawWalls(medium), ...drawNames(state, medium), ...drawKey(liveries, borders, medium)],
  };
  const shapes = [
    drawAntehell(state, liveries, borders, medium),
    ...SECTIONS.map((place) => drawSection(state, place, liveries, borders, medium)),
    drawPentagram(),
    lettering,
    ...drawEarth(state, medium),
  ];
  return { width: BOARD_SIZE, height: BOARD_SIZE, title: 'The board', shapes: [placed(shapes, { x: HALF, y: HALF })] };
}

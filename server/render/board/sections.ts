/** One of the 45 sections, with its label, souls, controller and pieces. */
import type { Place, State } from '../../engine/index.ts';
import { inNumber } from '../../text/english.ts';
import { ringPart } from '../drawing/outlines.ts';
import { path, type Group, type Shape, type TextStyle } from '../drawing/shapes.ts';
import { squeezed, widthOf } from '../drawing/typeset.ts';
import type { Borders } from './borders.ts';
import { outerRadius, pointAt, RING_WIDTH, splitTrack, SPOKE_ANGLE, textAlong, trackOf } from './geometry.ts';
import type { Medium, Track } from './geometry.ts';
import type { Livery } from './liveries.ts';
import { drawToken, flag, soulDrop, tokensAt, type Token } from './tokens.ts';

const SCREEN_ZOOM: number = 1.5;
const SIGN_ZOOM: number = 1.3;
const TOKEN_RADIUS: number = 2.4;
const TOKEN_WIDTH: number = 5.5;
const CAPTION: TextStyle = { font: 'bold', size: 2.7, ink: 'ink' };
const LABEL: TextStyle = { font: 'body', size: 2.5, ink: 'faint' };

function sectionName({ table }: State, { circle, spoke }: Place): string {
  return `${table.content.circles[circle?.depth ?? 0]}.${'ABCDE'[spoke]}`;
}

/** A crowded row shrinks, and drops its captions before its tokens get small. */
function tokenRow(track: Track, tokens: readonly Token[], zoom: number = 1): Shape[] {
  const captioned = tokens.map((token) => {
    const { text, style } = squeezed(token.caption, CAPTION, 20);
    return { token, caption: { text, style }, width: text ? widthOf(text, style) + 0.8 : 0 };
  });
  const bareLength = tokens.length * TOKEN_WIDTH;
  const fullLength = captioned.reduce((sum, { width }) => sum + width, bareLength);
  const showsCaptions = track.length / fullLength >= (zoom === 1 ? 0.7 : SIGN_ZOOM);
  const length = showsCaptions ? fullLength : bareLength;
  const scale = Math.min(zoom, track.length / length);
  let pen = (-length * scale) / 2;
  return captioned.flatMap(({ token, caption, width }) => {
    const shapes = [drawToken(token, pointAt(track, pen + (TOKEN_WIDTH * scale) / 2), TOKEN_RADIUS * scale)];
    pen += TOKEN_WIDTH * scale;
    if (!showsCaptions) return shapes;
    const style = { ...caption.style, size: caption.style.size * scale };
    pen += width * scale;
    return [...shapes, ...textAlong(track, { text: caption.text, style }, pen - ((width + 0.6) * scale) / 2)];
  });
}

/** The souls and the flag keep to one end. They give way before pieces shrink: the tint and the caption still tell. */
function screenRow(track: Track, signs: readonly Token[], pieces: readonly Token[]): Shape[] {
  const length = signs.length * TOKEN_WIDTH * SIGN_ZOOM;
  if (length + pieces.length * TOKEN_WIDTH * SCREEN_ZOOM > track.length) {
    const room = Math.floor(track.length / (TOKEN_WIDTH * SCREEN_ZOOM)) - pieces.length;
    return tokenRow(track, [...(room > 0 ? signs.slice(-room) : []), ...pieces], SCREEN_ZOOM);
  }
  const [end, rest] = splitTrack(track, length);
  return [...tokenRow(end, signs, SIGN_ZOOM), ...(pieces.length > 0 ? tokenRow(rest, pieces, SCREEN_ZOOM) : [])];
}

/** A place as a page finds it. Its first shape is its area. */
export function placeGroup(place: Place, name: string, words: readonly string[], shapes: readonly Shape[]): Group {
  const attributes = {
    class: 'place',
    'data-place': name,
    'data-index': String(place.index),
    'data-depth': String(place.circle?.depth ?? ''),
  };
  return { kind: 'group', title: words.filter(Boolean).join(', '), attributes, shapes };
}

export function drawSection(
  state: State,
  place: Place,
  liveries: readonly Livery[],
  borders: Borders,
  medium: Medium,
): Group {
  const { label = '', souls = 0 } = state.table.content.sections[place.index] ?? {};
  const controller = liveries[state.controllers[place.index] ?? -1];
  const outer = outerRadius(place.circle?.depth ?? 0);
  const middle = place.spoke * SPOKE_ANGLE;
  const area = ringPart(outer - RING_WIDTH, outer, middle - SPOKE_ANGLE / 2, middle + SPOKE_ANGLE / 2);
  const signs: Token[] = [
    { shapes: soulDrop(String(souls)), caption: '', words: `${souls} ${inNumber(souls, 'soul')}` },
    ...(controller ? [{ shapes: flag(controller), caption: '', words: `controlled by ${controller.name}` }] : []),
  ];
  const contents = [...borders.gatesAt(place), ...tokensAt(state, place, liveries)];
  const tokens = [...signs, ...contents];
  const heading = trackOf(place.spoke, outer - 1.6, medium);
  const whole = trackOf(place.spoke, outer - RING_WIDTH / 2, medium);
  const content =
    medium === 'paper'
      ? [
          ...textAlong(heading, squeezed(label, LABEL, heading.length)),
          ...tokenRow(trackOf(place.spoke, outer - 5.5, medium), tokens),
        ]
      : screenRow(whole, signs, contents);
  const name = sectionName(state, place);
  return placeGroup(
    place,
    name,
    [name, label, ...tokens.map(({ words }) => words), borders.wallWordsAt(place)],
    [
      path(area, {
        fill: controller?.colour ? `${controller.colour}-tint` : 'parchment',
        stroke: 'line',
        weight: 0.25,
      }),
      ...content,
    ],
  );
}

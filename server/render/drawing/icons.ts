import type { Ink } from './inks.ts';
import { circle, regular } from './outlines.ts';
import { path, placed, type Point, type Shape } from './shapes.ts';

/** Each fits a square from -1 to 1. */
export const ICONS = {
  skull: [
    'M0 -.95C.55 -.95 .9 -.6 .9 -.1C.9 .2 .75 .4 .5 .5L.5 .95L.24 .95L.24 .68L.13 .68L.13 .95L-.13 .95L-.13 .68',
    'L-.24 .68L-.24 .95L-.5 .95L-.5 .5C-.75 .4 -.9 .2 -.9 -.1C-.9 -.6 -.55 -.95 0 -.95Z',
    circle(0.24, { x: -0.37, y: -0.08 }),
    circle(0.24, { x: 0.37, y: -0.08 }),
    'M0 .18L.12 .44L-.12 .44Z',
  ].join(''),
  star: regular(10, [1.05, 0.44]),
  heart: 'M0 .9C-.5 .45 -.95 .1 -.95 -.35C-.95 -.95 -.2 -1.05 0 -.45C.2 -1.05 .95 -.95 .95 -.35C.95 .1 .5 .45 0 .9Z',
  sword: 'M0 -1L.22 -.72L.17 .32L.55 .32L.55 .52L.11 .52L.11 1L-.11 1L-.11 .52L-.55 .52L-.55 .32L-.17 .32L-.22 -.72Z',
  shield: 'M0 -.95L.8 -.7C.8 .1 .6 .6 0 1C-.6 .6 -.8 .1 -.8 -.7Z',
  banner: 'M-.85 -1L.95 -1L.6 -.32L.95 .36L-.67 .36L-.67 1L-.85 1Z',
  boot: 'M-.7 -.9L.1 -.9L.1 .1L.7 .35Q.95 .45 .95 .9L-.7 .9Z',
  soul: 'M0 -1.05C.3 -.6 .8 -.3 .8 .22C.8 .68 .45 1 0 1C-.45 1 -.8 .68 -.8 .22C-.8 -.3 -.3 -.6 0 -1.05Z',
  paw: [
    'M0 -.05C.3 -.05 .65 .35 .65 .62C.65 .95 .25 .8 0 .8C-.25 .8 -.65 .95 -.65 .62C-.65 .35 -.3 -.05 0 -.05Z',
    ...[-1, 1].flatMap((side) => [
      circle(0.26, { x: side * 0.31, y: -0.6 }),
      circle(0.24, { x: side * 0.76, y: -0.1 }),
    ]),
  ].join(''),
  claws: [-0.55, 0, 0.55]
    .map((x) => `M${x + 0.3} -.9Q${x + 0.35} .2 ${x - 0.3} .9Q${x - 0.25} -.2 ${x + 0.3} -.9Z`)
    .join(''),
  sun: regular(24, [1.05, 0.66]),
  moon: 'M.45 -.89C-.3 -1.25 -1 -.65 -1 0C-1 .65 -.3 1.25 .45 .89C-.65 .7 -.65 -.7 .45 -.89Z',
  flame: [
    'M.05 -1C.1 -.5 .75 -.25 .75 .3C.75 .7 .5 .95 .2 1C.45 .65 .15 .45 0 .1C-.15 .45 -.45 .65 -.2 1',
    'C-.5 .95 -.75 .7 -.75 .3C-.75 0 -.6 -.2 -.48 -.42C-.42 -.25 -.35 -.18 -.27 -.12C-.3 -.45 -.2 -.78 .05 -1Z',
  ].join(''),
  spark: regular(16, [1.05, 0.28, 0.62, 0.28]),
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName, centre: Point, radius: number, ink: Ink): Shape {
  return placed([path(ICONS[name], { fill: ink })], centre, radius);
}

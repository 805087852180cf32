import { CIRCLE_COUNT } from '../../engine/index.ts';
import { INKS, inkStyles, type Ink } from '../drawing/inks.ts';

/** `pit` is what the circles darken to, towards the centre. */
type Theme = Partial<Record<Ink | 'pit', string>>;

const DARK: Theme = {
  paper: '#17131a',
  parchment: '#372e3b',
  pit: '#130f15',
  shade: '#1c181f',
  ink: '#f0e8dd',
  faint: '#c2b8b4',
  line: '#6b5f69',
  red: '#ff8a7d',
  blue: '#85b8ff',
  green: '#7fd694',
  gold: '#f0c654',
  purple: '#cba1f7',
  teal: '#66d6d6',
  'red-tint': '#702c2e',
  'blue-tint': '#264679',
  'green-tint': '#235638',
  'gold-tint': '#624c17',
  'purple-tint': '#533578',
  'teal-tint': '#16565b',
};

/** The inks that differ from those on paper, by the class that the editor gives a panel's body. A later one wins. */
const THEMES: Readonly<Record<string, Theme>> = {
  body: { ...INKS, pit: '#d3c7b4' },
  'body.vscode-dark': DARK,
  'body.vscode-high-contrast:not(.vscode-high-contrast-light)': {
    ...DARK,
    paper: '#000',
    parchment: '#000',
    pit: '#000',
    shade: '#000',
    ink: '#fff',
    faint: '#fff',
    line: '#fff',
  },
  'body.vscode-high-contrast-light': {
    parchment: '#fff',
    pit: '#fff',
    shade: '#fff',
    ink: '#000',
    faint: '#000',
    line: '#000',
  },
};

/** CSS by which the drawings under `selector` follow the editor's theme. */
export function boardStyles(selector: string): string {
  const themes = Object.entries(THEMES).map(([body, inks]) => {
    const variables = Object.entries(inks).map(([ink, colour]) => `--ink-${ink}: ${colour};`);
    return `${body} { ${variables.join(' ')} }`;
  });
  // Every other circle is a step darker still, so that the eye can follow one round.
  const depths = Array.from({ length: CIRCLE_COUNT }, (_, depth) => {
    const fill = `color-mix(in srgb, var(--ink-parchment), var(--ink-pit) ${depth * 8 + (depth % 2) * 20}%)`;
    return `${selector} [data-depth='${depth}'] > .fill-parchment { fill: ${fill}; }`;
  });
  return [...themes, inkStyles(selector), ...depths].join('\n');
}

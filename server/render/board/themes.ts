import { INKS, inkStyles, type Ink } from '../drawing/inks.ts';

type Theme = Partial<Record<Ink, string>>;

const DARK: Theme = {
  paper: '#17131a',
  parchment: '#262029',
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
  'red-tint': '#57262a',
  'blue-tint': '#22385e',
  'green-tint': '#20432f',
  'gold-tint': '#4d3d18',
  'purple-tint': '#422c5e',
  'teal-tint': '#174448',
};

/** The inks that differ from those on paper, by the class that the editor gives a panel's body. A later one wins. */
const THEMES: Readonly<Record<string, Theme>> = {
  body: INKS,
  'body.vscode-dark': DARK,
  'body.vscode-high-contrast:not(.vscode-high-contrast-light)': {
    ...DARK,
    paper: '#000',
    parchment: '#000',
    shade: '#000',
    ink: '#fff',
    faint: '#fff',
    line: '#fff',
  },
  'body.vscode-high-contrast-light': { parchment: '#fff', shade: '#fff', ink: '#000', faint: '#000', line: '#000' },
};

/** CSS by which the drawings under `selector` follow the editor's theme. */
export function boardStyles(selector: string): string {
  const themes = Object.entries(THEMES).map(([body, inks]) => {
    const variables = Object.entries(inks).map(([ink, colour]) => `--ink-${ink}: ${colour};`);
    return `${body} { ${variables.join(' ')} }`;
  });
  return [...themes, inkStyles(selector)].join('\n');
}

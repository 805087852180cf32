/** Every colour of a drawing, by its job. These are the colours on paper; a panel may theme them. */
export const INKS = {
  paper: '#ffffff',
  parchment: '#fffdf7',
  shade: '#f1ebdf',
  ink: '#1d1618',
  faint: '#5d5356',
  line: '#a79c95',
  arcana: '#2c2a5c',
  hell: '#751616',
  daemon: '#221a1e',
  lieutenant: '#2f4535',
  unit: '#54391c',
  section: '#3c4450',
  variant: '#17474c',
  red: '#b3261e',
  blue: '#1f5aa8',
  green: '#21703a',
  gold: '#8a6100',
  purple: '#7239a3',
  teal: '#0b6b70',
  'red-tint': '#f8d3ce',
  'blue-tint': '#d0e1f8',
  'green-tint': '#d0ebd3',
  'gold-tint': '#f9e7ad',
  'purple-tint': '#e6d6f5',
  'teal-tint': '#c6ebea',
} as const;

export type Ink = keyof typeof INKS;

/** CSS by which each ink of the drawings under `selector` follows a variable, such as `--ink-paper`. */
export function inkStyles(selector: string): string {
  const rules = (Object.keys(INKS) as Ink[]).flatMap((ink) =>
    ['fill', 'stroke'].map((use) => `${selector} .${use}-${ink} { ${use}: var(--ink-${ink}, ${INKS[ink]}); }`),
  );
  return rules.join('\n');
}

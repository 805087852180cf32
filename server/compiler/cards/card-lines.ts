/** The plain lines of a card: its numbers, tags and prose. */
import { nameKey } from '../../../grammar/keys.ts';
import type {
  CardDeclaration,
  CardStat,
  Line,
  NumberLiteral,
  SectionDeclaration,
} from '../../../grammar/syntax/index.ts';
import { PLAY_LIMITS } from '../../engine/index.ts';
import { tagSymbol } from '../expressions/names.ts';
import type { Context } from '../names/context.ts';
import type { CardRecord } from './card-record.ts';
import { gathered, type Site } from './site.ts';

export type Card = CardDeclaration | SectionDeclaration;

export const MAX_COPIES: number = 100;
const MAX_STAT = 1000;

const BOUNDS: Partial<Record<CardStat, readonly [least: number, most: number]>> = {
  copies: [0, MAX_COPIES],
  attack: [0, PLAY_LIMITS.dice],
  save: [0, 6],
  cost: [1, MAX_STAT],
  move: [0, 10],
  skulls: [0, 100],
  stars: [0, 100],
  hearts: [0, 100],
  bonus: [-MAX_STAT, MAX_STAT],
};

export function wholeNumber(
  context: Context,
  literal: NumberLiteral,
  what: string,
  least: number,
  most: number = MAX_STAT,
): number {
  const { value, percent } = literal;
  if (!percent && Number.isSafeInteger(value) && value >= least && value <= most) return value;
  context.report('bad-number', literal, {
    title: `${what} must be a whole number${most === Infinity ? `, at least ${least}` : ` from ${least} to ${most}`}`,
    hint: 'write another number.',
  });
  return Math.max(least, 0);
}

function first<Each extends Line>(context: Context, lines: readonly Each[]): Each | undefined {
  const [kept, ...repeats] = lines;
  for (const { keyword } of repeats) {
    context.report('repeated-line', keyword, {
      title: `There is already a line that starts with \`${context.source.textOf(keyword)}\``,
      hint: 'keep one of the two.',
      related: kept && [{ location: context.source.locate(kept.keyword), message: 'The first is here.' }],
    });
  }
  return kept;
}

/** The line of a kind that a block may hold only once. */
export function onlyLine<Each extends Line & { kind: string }, Kind extends Each['kind']>(
  context: Context,
  lines: readonly Each[],
  kind: Kind,
): (Each & { kind: Kind }) | undefined {
  return first(
    context,
    lines.filter((line): line is Each & { kind: Kind } => line.kind === kind),
  );
}

export function reportMissing(context: Context, card: Card, what: string, example: string): void {
  if (card.body.incomplete) return;
  context.report('missing-line', card.name, {
    title: `${card.name.text} needs ${what}`,
    hint: `add a line such as \`${example}\`.`,
  });
}

export function hasStat(card: Card, stat: CardStat): boolean {
  return card.body.lines.some((line) => line.kind === 'stat' && line.stat === stat);
}

/** A number of the card. With no `usual` value, the card must state it. */
export function statOf(context: Context, card: Card, stat: CardStat, usual?: number): number {
  const line = first(
    context,
    card.body.lines.flatMap((each) => (each.kind === 'stat' && each.stat === stat ? [each] : [])),
  );
  const [least, most] = BOUNDS[stat] ?? [0, MAX_STAT];
  if (line !== undefined) return wholeNumber(context, line.value, `\`${stat}\``, least, most);
  if (usual === undefined)
    reportMissing(context, card, `its \`${stat}\``, stat === 'attack' ? 'attack 2 dice' : `${stat} 2`);
  return usual ?? 0;
}

export function tagsOf(context: Context, card: Card): string[] {
  const names = card.body.lines.flatMap((line) => (line.kind === 'tags' ? line.tags : []));
  for (const name of names) context.refer(name, tagSymbol(name.text));
  return [...new Set(names.map((name) => nameKey(context.vocabulary('tag').get(name.word) ?? name.text)))];
}

export function recordOf<Def>(
  site: Site,
  kind: CardRecord['kind'],
  card: Card,
  def: Def,
  targets: CardRecord['targets'] = [],
): CardRecord<Def> {
  const { context } = site.env.compilation;
  const { lines } = card.body;
  const [flavour, text, art] = (['flavour', 'text', 'art'] as const).map(
    (each) => onlyLine(context, lines, each)?.text,
  );
  const waivers = lines.flatMap((line) =>
    line.kind === 'waive' ? [{ finding: line.finding.key, reason: line.reason.text, span: line }] : [],
  );
  return {
    kind,
    name: card.name.text,
    declaration: card,
    def,
    flavour: flavour?.text ?? null,
    text: text?.text ?? null,
    art: art?.text ?? null,
    artSpan: art ?? null,
    waivers,
    targets,
    ...gathered(site),
  };
}

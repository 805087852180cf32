/** A declared card, as it prints. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { HellDef } from '../../engine/index.ts';
import type { Bitmap } from '../drawing/shapes.ts';
import { rulesText, type RulesText } from '../rules-text/rules-text.ts';
import { badArt } from './art.ts';
import type { CardFace, Paragraph, Stat } from './face.ts';
import { KINDS } from './frame.ts';
import { drawCard, type CardDrawing } from './layout.ts';

/** `problem` ends a sentence that starts with the picture's name. */
export type Art = { readonly bitmap: Bitmap } | { readonly problem: string };

export interface DeclaredCard {
  readonly face: CardFace;
  readonly drawing: CardDrawing;
  readonly problems: readonly Diagnostic[];
}

type Particulars = Partial<CardFace> & { readonly traits?: readonly string[] };

function stat(icon: Stat['icon'], label: string, value: number | string): Stat {
  return { icon, label, value: String(value) };
}

function arcanaFace({ cost, minor, timing }: RulesText, paragraphs: readonly Paragraph[]): Particulars {
  return {
    traits: timing ? [timing] : [],
    badge: cost === null ? undefined : { label: 'Cost', value: cost },
    paragraphs,
    footer: minor ? { label: 'Minor spell', text: minor.name, cost: String(minor.cost) } : undefined,
  };
}

function hellFace({ area, place }: HellDef, words: RulesText, file: CompiledFile): Particulars {
  const label = place?.type === 'place' ? file.content.sections[place.index]?.label : undefined;
  const text = [...new Set([words.place, label])].filter(Boolean).join(' · ');
  return { traits: area ? ['Permanent'] : [], footer: text ? { label: 'Place', text } : undefined };
}

function particularsOf(symbol: CardSymbol, file: CompiledFile): Particulars {
  const words = rulesText(symbol.record);
  const paragraphs = words.paragraphs.map(({ label, text }) => ({ heading: label ?? undefined, text }));
  switch (symbol.kind) {
    case 'arcana':
      return arcanaFace(words, paragraphs);
    case 'hell':
      return { paragraphs, ...hellFace(symbol.record.def, words, file) };
    case 'variant':
      return { paragraphs, traits: ['Always in force'] };
    case 'daemon': {
      const { rank, skulls, stars, hearts, tags } = symbol.record.def;
      const stats = [stat('skull', 'Skulls', skulls), stat('star', 'Stars', stars), stat('heart', 'Hearts', hearts)];
      return { paragraphs, stats, traits: tags, badge: { label: 'Rank', value: String(rank) } };
    }
    case 'lieutenant': {
      const { bonus, capacity, tags } = symbol.record.def;
      const stats = [stat('sword', 'Bonus', bonus < 0 ? bonus : `+${bonus}`), stat('banner', 'Capacity', capacity)];
      return { paragraphs, stats, traits: tags };
    }
    case 'unit': {
      const { dice, save, ownable, cost, upkeep, move } = symbol.record.def;
      const stats = [stat('sword', ownable ? 'Dice' : 'Attack dice', dice), stat('shield', 'Save', save)];
      if (ownable) stats.push(stat('boot', 'Move', move), stat('soul', 'Upkeep', upkeep));
      return { paragraphs, stats, ...(cost !== null && { badge: { label: 'Cost', value: String(cost) } }) };
    }
    case 'section': {
      const { label, souls } = symbol.record.def;
      return {
        paragraphs,
        stats: [stat('soul', 'Souls', souls)],
        ...(label && { name: label, traits: [symbol.name] }),
      };
    }
  }
}

export function faceOf(symbol: CardSymbol, file: CompiledFile): CardFace {
  const { kind, name, record } = symbol;
  const { traits = [], ...particulars } = particularsOf(symbol, file);
  const typeLine = [KINDS[kind].name, ...traits].join(' · ');
  const [flavour, set] = [record.flavour ?? undefined, file.expansion?.name];
  return { kind, name, typeLine, paragraphs: [], flavour, set, ...particulars };
}

export function copiesOf({ record, declaration }: CardSymbol): number {
  return 'copies' in record.def ? record.def.copies : writtenCopies(declaration);
}

export function writtenCopies(declaration: CardSymbol['declaration']): number {
  const line = declaration.body.lines.find((each) => each.kind === 'stat' && each.stat === 'copies');
  return line?.kind === 'stat' ? line.value.value : 1;
}

/** Where its picture cannot be read, the card is drawn without. */
export function drawDeclaredCard(symbol: CardSymbol, file: CompiledFile, art: Art | null = null): DeclaredCard {
  const { source, declaration } = symbol;
  const face = { ...faceOf(symbol, file), art: art && 'bitmap' in art ? art.bitmap : undefined };
  const drawing = drawCard(face);
  const problems = drawing.warnings.map(({ code, message }): Diagnostic => {
    const hint = code === 'text-overflow' ? 'shorten it. A `text "…"` line replaces the generated rules.' : undefined;
    return { code, severity: 'warning', title: message, hint, ...source.locate(declaration.name) };
  });
  if (art && 'problem' in art) problems.push(badArt(symbol, art.problem));
  return { face, drawing, problems };
}

/** What a name stands for, in Markdown, for hover and beside a completion. */
import path from 'node:path';
import { placeOf, SPOKES } from '../compiler/names/board-names.ts';
import { isGlobal, KINDS, type CardSymbol } from '../compiler/names/kinds.ts';
import type { GlobalSymbol, Referent } from '../compiler/names/symbols.ts';
import { boardContent } from '../compiler/expansions/content.ts';
import { sectionsOf } from '../engine/index.ts';
import { rulesText } from '../render/rules-text/rules-text.ts';
import { counted } from '../text/english.ts';
import type { Help } from './keyword-help.ts';

/** A user's text stays text: it makes no link, image or markup. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&$]|(?<=:)\/|(?<=www)\./gi, '\\$&').replaceAll('\n', '  \n');
}

function code(text: string): string {
  return `\`\`\`hell\n${text.replaceAll('`', "'")}\n\`\`\``;
}

function factsOf(card: CardSymbol): (string | null | false)[] {
  const { cost, timing, minor, place } = rulesText(card.record);
  switch (card.kind) {
    case 'arcana':
      return [cost !== null && `cost ${cost}`, timing, minor && `${minor.name}, cost ${minor.cost}`];
    case 'hell':
      return [place !== null && `place: ${place}`];
    case 'variant':
      return ['in force for the whole game'];
    case 'daemon': {
      const { rank, skulls, stars, hearts, tags } = card.record.def;
      return [`rank ${rank}`, counted(skulls, 'Skull'), counted(stars, 'Star'), counted(hearts, 'Heart'), ...tags];
    }
    case 'lieutenant':
      return [`bonus ${card.record.def.bonus}`, `capacity ${card.record.def.capacity}`, ...card.record.def.tags];
    case 'unit':
      return [`attacks with ${counted(card.record.def.dice, 'die')}`, `saves on ${card.record.def.save} or less`];
    case 'section':
      return [counted(card.record.def.souls, 'soul')];
  }
}

function cardText(card: CardSymbol): string[] {
  if (card.compilation.errorCount > 0) return ['*Its text shows once its errors are mended.*'];
  const { paragraphs } = rulesText(card.record);
  return [
    plain(factsOf(card).filter(Boolean).join(' · ')),
    ...paragraphs.map(({ label, text }) => `${label === null ? '' : `**${plain(label)}:** `}${plain(text)}`),
    card.record.flavour ? `*${plain(card.record.flavour.trim())}*` : '',
  ];
}

function bodyOf(symbol: GlobalSymbol): string[] {
  switch (symbol.kind) {
    case 'define': {
      const { start, body } = symbol.declaration;
      const wordings = body.lines.flatMap((line) => (line.kind === 'wording' ? [plain(line.text.text)] : []));
      return [code(symbol.source.textOf({ start, end: body.start }).trim()), ...wordings];
    }
    case 'circle': {
      const { sections } = symbol.module.once(boardContent);
      const defs = (symbol.record ? sectionsOf(symbol.record) : []).flatMap(({ index }) => sections[index] ?? []);
      return [
        defs
          .map(({ label, souls }, spoke) => `- ${SPOKES.charAt(spoke)}: ${plain(label)}, ${counted(souls, 'soul')}`)
          .join('\n'),
      ];
    }
    case 'setup':
      return [plain(symbol.record.players.map((player) => player.symbol.name).join(', '))];
    case 'scenario':
    case 'puzzle':
    case 'expansion':
      return [];
    default:
      return cardText(symbol);
  }
}

function labelOf(symbol: GlobalSymbol): string | undefined {
  const place = symbol.kind === 'section' ? placeOf(symbol) : null;
  return place ? symbol.module.once(boardContent).sections[place.index]?.label : undefined;
}

/** A few words, for a list. */
export function summaryOf(target: Referent): string | undefined {
  if (isGlobal(target)) return labelOf(target) ?? KINDS[target.kind].noun;
  return 'span' in target ? target.type : target.detail;
}

export function describe(target: Referent): string {
  if (!isGlobal(target)) {
    const summary = summaryOf(target);
    const heading = summary?.startsWith(`${target.name}(`)
      ? summary
      : [target.name, summary].filter(Boolean).join(': ');
    return [code(heading), 'help' in target ? target.help : ''].filter(Boolean).join('\n\n');
  }
  const home = target.module.isBase ? 'the base set' : path.basename(target.source.path);
  const title = [target.name, labelOf(target)].filter(Boolean).join(' · ');
  return [`**${plain(title)}** — ${KINDS[target.kind].noun}, from ${plain(home)}`, ...bodyOf(target)]
    .filter(Boolean)
    .join('\n\n');
}

export function describeForms(forms: readonly Help[]): string {
  return forms.map(({ form, help }) => `${code(form)}\n\n${help}`).join('\n\n');
}

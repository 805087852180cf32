/** What has abilities of its own: daemons, lieutenants, units and sections. */
import type { CardDeclaration, SectionDeclaration } from '../../../grammar/syntax/index.ts';
import { LEGION } from '../../engine/index.ts';
import type { DaemonDef, LastingDef, LieutenantDef, SectionDef, UnitDef } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import type { BaseType } from '../words/types.ts';
import { hasStat, recordOf, statOf, tagsOf, type Card } from './card-lines.ts';
import type { CardRecord } from './card-record.ts';
import { joined } from './lasting-defs.ts';
import { isLasting, LastingBlock } from './lasting.ts';
import type { Site } from './site.ts';
import { newSite } from './statements.ts';

/** G9. */
function isForPlayers(unit: Card): boolean {
  return hasStat(unit, 'cost') || hasStat(unit, 'upkeep') || hasStat(unit, 'move');
}

/** Lasting effects that stand straight in the card are one skill with no name. */
function abilitiesOf(card: Card, context: Context, type: BaseType): { site: Site; skills: LastingDef[] } {
  const site = newSite(card, context, 'ability', {
    self: type,
    card: type,
    ...((type !== 'creature' || isForPlayers(card)) && { you: 'player' }),
  });
  const loose = card.body.lines.filter(isLasting);
  const skills = card.body.lines.flatMap((line) =>
    line.kind === 'skill' ? [new LastingBlock(site).addAll(line.body.lines).finish(line)] : [],
  );
  return { site, skills: loose.length === 0 ? skills : [new LastingBlock(site).addAll(loose).finish(card), ...skills] };
}

export function compileDaemon(card: CardDeclaration, context: Context): CardRecord<DaemonDef> {
  const { site, skills } = abilitiesOf(card, context, 'daemon');
  return recordOf<DaemonDef>(site, 'daemon', card, {
    type: 'daemon',
    name: card.name.text,
    key: card.name.key,
    rank: statOf(context, card, 'rank'),
    skulls: statOf(context, card, 'skulls'),
    stars: statOf(context, card, 'stars'),
    hearts: statOf(context, card, 'hearts'),
    tags: tagsOf(context, card),
    skills,
  });
}

export function compileLieutenant(card: CardDeclaration, context: Context): CardRecord<LieutenantDef> {
  const { site, skills } = abilitiesOf(card, context, 'lieutenant');
  return recordOf<LieutenantDef>(site, 'lieutenant', card, {
    type: 'lieutenant',
    name: card.name.text,
    key: card.name.key,
    bonus: statOf(context, card, 'bonus'),
    capacity: statOf(context, card, 'capacity'),
    tags: tagsOf(context, card),
    skills,
  });
}

export function compileUnit(card: CardDeclaration, context: Context): CardRecord<UnitDef> {
  const { site, skills } = abilitiesOf(card, context, 'creature');
  const [dice, save] = [statOf(context, card, 'attack', 1), statOf(context, card, 'save', 1)];
  return recordOf<UnitDef>(site, 'unit', card, {
    type: 'unit',
    name: card.name.text,
    key: card.name.key,
    dice,
    save,
    ownable: isForPlayers(card),
    cost: hasStat(card, 'cost') ? statOf(context, card, 'cost') : null,
    upkeep: statOf(context, card, 'upkeep', LEGION.upkeep),
    move: statOf(context, card, 'move', LEGION.move),
    skills,
  });
}

export function compileSection(card: SectionDeclaration, context: Context): CardRecord<SectionDef> {
  const { site, skills } = abilitiesOf(card, context, 'section');
  const def = {
    label: card.label?.text ?? '',
    souls: statOf(context, card, 'souls'),
    ability: skills.length === 0 ? null : skills.reduce(joined),
  };
  return recordOf<SectionDef>(site, 'section', card, def);
}

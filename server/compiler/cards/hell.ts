/** A Hell card. */
import type { CardDeclaration, CardLine, LastingEffect, Span, Statement } from '../../../grammar/syntax/index.ts';
import { isA, PENTAGRAM, type HellDef } from '../../engine/index.ts';
import { withGivens } from '../expressions/environment.ts';
import { constantOf } from '../expressions/questions.ts';
import { requireWord } from '../expressions/require-word.ts';
import type { Context } from '../names/context.ts';
import { AREA_WORDS } from '../words/choices.ts';
import { Assembler } from './assembler.ts';
import { programOf } from './blocks.ts';
import { onlyLine, recordOf, statOf } from './card-lines.ts';
import type { CardRecord } from './card-record.ts';
import { emitOnCard } from './holders.ts';
import { joined } from './lasting-defs.ts';
import { isLasting, LastingBlock } from './lasting.ts';
import type { Site } from './site.ts';
import { emitStatement, newSite } from './statements.ts';
import { compileWording } from './wording.ts';

/** A lasting effect is printed on the permanent, unless it reads a name that only entering play gives a value. */
function compilePermanent(outer: Site, span: Span, lines: readonly Statement[]): Pick<HellDef, 'event' | 'lasting'> {
  const out = new Assembler(outer);
  let site: Site = { ...outer, inPermanent: true };
  let lasting = new LastingBlock(site).finish(span);
  const addLine = (line: LastingEffect): void => {
    const block = new LastingBlock(site);
    block.add(line);
    if ([...block.captured].some((local) => local.given === null)) emitOnCard(site, out, line, block);
    else lasting = joined(lasting, block.finish(line));
  };
  const addAny = (line: Statement): void => {
    if (line.kind === 'worded') {
      const before = site;
      compileWording(site, line, line.text);
      line.body.lines.forEach(addAny);
      out.clear(line, before.env.nextSlot, site.env.nextSlot);
      site = before;
    } else if (isLasting(line) && line.kind !== 'manual') addLine(line);
    else site = emitStatement(site, out, line);
  };
  lines.forEach(addAny);
  return { event: out.finish(span), lasting: { ...lasting, endsWithCard: true } };
}

function placeOf({ env }: Site, line: (CardLine & { kind: 'cardPlace' }) | undefined): HellDef['place'] {
  const place = line && constantOf(env, line.place, 'area');
  if (line && place === PENTAGRAM) {
    env.compilation.context.report('impossible-effect', line.place, {
      title: 'No phenomenon strikes the Pentagram',
      hint: 'name a section, a circle or Antehell.',
    });
  }
  return isA('place', place) || isA('circle', place) ? place : null;
}

export function compileHell(card: CardDeclaration, context: Context): CardRecord<HellDef> {
  const { lines } = card.body;
  const site = newSite(card, context, 'event', { card: 'card' });
  const event = onlyLine(context, lines, 'event');
  const area = event?.area ? (requireWord(site.env, event.area, AREA_WORDS, 'area')?.value ?? 'hell') : null;
  const statements = [...lines.filter(isLasting), ...(event?.body.lines ?? [])];
  const code = area
    ? compilePermanent(site, event ?? card, statements)
    : { event: programOf(site, event ?? card, statements), lasting: null };

  const strike = onlyLine(context, lines, 'phenomenon');
  const struck: Site = { ...site, source: 'phenomenon', env: withGivens(site.env, { place: 'area' }) };
  const phenomenon = programOf(struck, strike ?? card, strike?.body.lines ?? []);
  const place = placeOf(site, onlyLine(context, lines, 'cardPlace'));
  const { text: name, key } = card.name;
  const def: HellDef = {
    type: 'hell',
    name,
    key,
    copies: statOf(context, card, 'copies', 1),
    area,
    ...code,
    phenomenon,
    place,
  };
  return recordOf(site, 'hell', card, def);
}

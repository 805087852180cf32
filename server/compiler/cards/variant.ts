/** A variant: house rules and lasting effects that hold through a whole game. */
import type { CardDeclaration } from '../../../grammar/syntax/index.ts';
import { walk } from '../../../grammar/walk.ts';
import type { VariantDef } from '../../engine/index.ts';
import type { Context } from '../names/context.ts';
import { SetupBuilder } from '../setups/builder.ts';
import { newDraft } from '../setups/draft.ts';
import { readHouseRule } from '../setups/house-rules.ts';
import { recordOf } from './card-lines.ts';
import type { CardRecord } from './card-record.ts';
import { isLasting, LastingBlock } from './lasting.ts';
import { newSite } from './statements.ts';

function refuseDiscarding(card: CardDeclaration, context: Context): void {
  walk(card.body, (node) => {
    if (node.kind !== 'discard' || node.subject.kind !== 'thisCard') return;
    context.report('impossible-effect', node.subject, {
      title: 'A variant cannot be discarded',
      hint: 'to have its rules end, put them in `while … { … }`.',
    });
  });
}

export function compileVariant(card: CardDeclaration, context: Context): CardRecord<VariantDef> {
  const { lines } = card.body;
  const builder = new SetupBuilder(newDraft(), context);
  for (const line of lines) if (line.kind === 'house') readHouseRule(line, builder);
  const site = newSite(card, context, 'ability', { card: 'card' });
  const lasting = new LastingBlock(site).addAll(lines.filter(isLasting)).finish(card);
  refuseDiscarding(card, context);
  const { text: name, key } = card.name;
  return recordOf(site, 'variant', card, { type: 'variant', name, key, house: builder.draft.house, lasting });
}

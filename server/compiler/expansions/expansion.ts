import type { ExpansionDeclaration, Name } from '../../../grammar/syntax/index.ts';
import type { Location } from '../files/source-text.ts';
import type { Context } from '../names/context.ts';
import { DECK_KINDS, type DeckSymbol } from '../names/kinds.ts';
import { declaredAt } from '../names/unknown-names.ts';
import { OnceOnly } from '../setups/literals.ts';

export interface Expansion {
  readonly name: string;
  readonly location: Location;
  readonly author: string | null;
  readonly version: string | null;
  readonly removes: readonly DeckSymbol[];
}

/** A base card is meant even where the expansion has its own card of that name. */
function removedCard(name: Name, context: Context): DeckSymbol | null {
  const [fromBase] = context.symbol.module.base.named(name.key, DECK_KINDS);
  if (fromBase) context.refer(name, fromBase);
  return fromBase ?? context.require(name, DECK_KINDS);
}

export function compileExpansion(declaration: ExpansionDeclaration, context: Context): Expansion {
  const [first] = context.symbol.module.names.ofKind('expansion');
  if (first && first.key !== declaration.name.key) {
    context.report('repeated-line', declaration.keyword, {
      title: 'This file is already an expansion',
      hint: 'give each expansion a file of its own.',
      related: [declaredAt(first, 'The first is here')],
    });
  }
  const seen = new OnceOnly(context);
  const credits: Record<'author' | 'version', string | null> = { author: null, version: null };
  const removes: DeckSymbol[] = [];
  for (const line of declaration.body.lines) {
    if (line.kind === 'removes') {
      for (const name of line.names) {
        const card = removedCard(name, context);
        if (card) removes.push(card);
      }
    } else {
      seen.add(`\`${line.kind}\``, line.keyword);
      credits[line.kind] = line.text.text;
    }
  }
  return { name: declaration.name.text, location: context.source.locate(declaration), ...credits, removes };
}

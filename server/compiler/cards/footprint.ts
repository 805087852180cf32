/** What a declaration's code can do, from the words that it is written in. A word that does not say otherwise is wild. */
import type { Footprint } from '../../engine/index.ts';
import type { Meanings } from '../expressions/environment.ts';
import type { Context } from '../names/context.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { EFFECTS, isPlainEffect } from '../words/effects/index.ts';
import { topicOfHeap } from '../words/topics.ts';
import { codeLinesIn, type CodeLine } from './counter-names.ts';

type Code = Pick<GlobalSymbol<'define'>['record'], 'stirs' | 'meanings' | 'calls'>;

const WILD_LASTINGS: ReadonlySet<string> = new Set(['victory', 'link', 'unleash']);
const gathered: WeakMap<Context, Footprint> = new WeakMap();

function isWild(line: CodeLine): boolean {
  const statement = line as Parameters<typeof isPlainEffect>[0];
  return isPlainEffect(statement) ? EFFECTS[statement.kind].isTame !== true : WILD_LASTINGS.has(line.kind);
}

export function readsSouls({ terms }: Meanings): boolean {
  return [...terms.values()].some(
    ({ meaning }) => meaning?.is === 'heap' || (meaning?.is === 'property' && meaning.property.name === 'souls'),
  );
}

function codeOf({ record }: GlobalSymbol): Code[] {
  return record !== null && typeof record === 'object' && 'stirs' in record ? [record] : [];
}

/** With that of each `define` that it runs, which can be known only once they are compiled. */
export function footprintIn(context: Context): () => Footprint {
  return () => {
    const known = gathered.get(context);
    if (known !== undefined) return known;
    const reached = new Set<GlobalSymbol>([context.symbol]);
    for (const symbol of reached)
      for (const { calls } of codeOf(symbol)) calls.forEach((called) => reached.add(called));
    const lines = [...reached].flatMap(({ declaration }) => codeLinesIn(declaration));
    const codes = [...reached].flatMap(codeOf);
    // A heap that a `define` is handed may be any.
    const stirs = (heap: string): boolean =>
      codes.some((code) => code.stirs.has(topicOfHeap(heap))) ||
      (reached.size > 1 && lines.some((line) => 'quantity' in line));
    const footprint = {
      isWild: lines.some(isWild),
      givesFavours: stirs('favour'),
      lengthensMoves: lines.some((line) => line.kind === 'modify' && line.stat.word === 'move'),
      mindsBribes:
        stirs('soul') ||
        codes.some(({ meanings }) => readsSouls(meanings)) ||
        lines.some(
          (line) => line.kind === 'may' || line.kind === 'on' || line.kind === 'before' || line.kind === 'atNext',
        ),
    };
    gathered.set(context, footprint);
    return footprint;
  };
}

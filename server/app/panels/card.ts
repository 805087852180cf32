/** The card under the cursor, drawn by the code that prints it. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { TextPosition } from '../../compiler/files/source-text.ts';
import { CARD_KINDS, isGlobal, isOfKind, type CardSymbol } from '../../compiler/names/kinds.ts';
import { copiesOf } from '../../render/card/from-record.ts';
import { toSvg } from '../../render/drawing/svg.ts';
import { counted } from '../../text/english.ts';
import { occurrencesIn, touches } from '../occurrences.ts';
import type { JobContext } from '../pool/messages.ts';
import { drawWithArt } from '../print/art.ts';
import type { Input, Result } from './requests.ts';

/** The card that the cursor is in, or else the one whose name it is on, or else the first that its line names. */
function cardAt(file: CompiledFile, position: TextPosition): CardSymbol | undefined {
  const { source } = file;
  const covers = ({ start, end }: { start: number; end: number }): boolean =>
    source.lineAt(start) <= position.line && position.line <= source.lineAt(end);
  const named = occurrencesIn(file).flatMap(({ span, target }) =>
    covers(span) && isGlobal(target) && isOfKind(target, CARD_KINDS) ? { span, card: target } : [],
  );
  return (
    file.cards.find(({ declaration }) => covers(declaration)) ??
    named.find(({ span }) => touches(span, source.offsetAt(position)))?.card ??
    (named.find(({ card }) => isOfKind(card, ['arcana', 'hell', 'variant'])) ?? named[0])?.card
  );
}

export async function card({ path, position }: Input<'card'>, { workspace }: JobContext): Promise<Result<'card'>> {
  const file = workspace.compileIfThere(path);
  const symbol = file && ('line' in position ? cardAt(file, position) : file.lookup(position.name, [position.kind]));
  if (!file || !symbol) return null;
  // A base card belongs to no expansion, whichever file names it.
  const home = symbol.module.isBase ? workspace.compile(symbol.source.path) : file;
  const { drawing, problems } = await drawWithArt(symbol, home);
  return {
    name: symbol.name,
    kind: symbol.kind,
    svg: toSvg(drawing),
    caption: `${drawing.width} × ${drawing.height} mm · ${counted(copiesOf(symbol), 'copy')}`,
    problems: [
      ...(file.isSound(symbol) ? [] : ['This card has an error, so some of its text may be missing.']),
      ...problems.map(({ title }) => `${title}.`),
    ],
  };
}

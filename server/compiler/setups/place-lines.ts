/** The `place` lines of a setup: pieces, Uriel and Lilith. */
import type { PlaceLine, Span } from '../../../grammar/syntax/index.ts';
import { NEUTRAL, PLAY_LIMITS } from '../../engine/index.ts';
import type { Aspect, Owner, PieceQuery, PieceSetup, Place } from '../../engine/index.ts';
import { figure } from '../../text/english.ts';
import type { SetupBuilder } from './builder.ts';
import { wholeNumber } from './literals.ts';
import { countUnleashed } from './unleashed.ts';
import { ASPECT_WORDS, VISITOR_WORDS } from './word-sets.ts';

type Subject = 'Uriel' | 'Lilith' | PieceSetup['kind'];

function refuse(span: Span, title: string, hint: string, { context }: SetupBuilder): void {
  context.report('impossible-piece', span, { title, hint });
}

/** Each extra on a `place` line is for one kind of thing. */
function checkExtras(line: PlaceLine, subject: Subject, builder: SetupBuilder): void {
  const extras: [Span | undefined, Subject, string][] = [
    [line.dice, 'hellhound', 'Only a hellhound is placed with dice'],
    [line.extraPay, 'lieutenant', 'Only a lieutenant gets extra pay'],
    [line.aspect, 'Lilith', 'Only Lilith has an aspect'],
    [line.steeredBy, 'Lilith', 'Only Lilith is steered'],
    [line.onEarth ? line.what : undefined, 'Uriel', 'Only Uriel is placed on Earth'],
  ];
  for (const [span, owner, title] of extras) {
    if (span && subject !== owner) refuse(span, title, `write \`place ${line.what.text} at PLACE\`.`, builder);
  }
  const isUnique = subject === 'Uriel' || subject === 'Lilith' || subject === 'lieutenant';
  if (isUnique && line.count && line.count.value !== 1) {
    refuse(line.count, `There is only one ${line.what.text}`, 'remove the number.', builder);
  }
}

function placeVisitor(line: PlaceLine, visitor: 'Uriel' | 'Lilith', place: Place | null, builder: SetupBuilder): void {
  const { draft, context } = builder;
  checkExtras(line, visitor, builder);
  builder.once.add(`${visitor}'s place`, line.what);
  if (visitor === 'Uriel') {
    draft.uriel = { place };
    return;
  }
  const aspect = (line.aspect && ASPECT_WORDS.require(line.aspect, context)) ?? 'Virgin';
  const steeredBy = line.steeredBy ? builder.read.seat(line.steeredBy) : null;
  if (place) draft.lilith = { place, aspect: aspect.toLowerCase() as Aspect, steeredBy };
}

function spotOf({ owner, place }: PieceSetup): string {
  return `${owner} ${place.index}`;
}

function requireHandlers(line: PlaceLine, hounds: PieceSetup, builder: SetupBuilder): void {
  const { draft, context } = builder;
  const { spareLegions } = draft;
  const spot = spotOf(hounds);
  const lacking = -(spareLegions.get(spot) ?? 0);
  if (!draft.knowsPieces || !draft.complete || lacking <= 0 || lacking <= countUnleashed(hounds, builder)) return;
  spareLegions.delete(spot);
  const [player, place] = [draft.players[hounds.owner]?.symbol.name, line.at && context.source.textOf(line.at)];
  context.report('no-handler', line, {
    title: `${player}'s hellhound at ${place} has no handler`,
    explanation: 'Each hellhound of a player is led by a legion of its own, in the same place (rule U3).',
    hint: `add \`place 1 legion at ${place}\`, or make it wild by placing it in \`neutral { }\`.`,
  });
}

function addPieces(line: PlaceLine, pieces: PieceSetup, builder: SetupBuilder): void {
  const { draft, context } = builder;
  const wasWithinLimit = draft.pieceCount <= PLAY_LIMITS.pieces;
  draft.pieceCount += pieces.count;
  if (pieces.count > 0) draft.pieces.push(pieces);
  const spare = { legion: pieces.count, hellhound: -pieces.count, creature: 0, lieutenant: 0 }[pieces.kind];
  draft.spareLegions.set(spotOf(pieces), (draft.spareLegions.get(spotOf(pieces)) ?? 0) + spare);
  if (wasWithinLimit && draft.pieceCount > PLAY_LIMITS.pieces) {
    const title = `A setup holds at most ${figure(PLAY_LIMITS.pieces)} pieces`;
    context.report('too-many-pieces', line.count ?? line.what, { title, hint: 'place fewer.' });
  }
  if (pieces.kind === 'hellhound' && pieces.owner !== NEUTRAL) {
    builder.finalChecks.push(() => requireHandlers(line, pieces, builder));
  }
}

function kindOf(what: PieceQuery['kind']): PieceSetup['kind'] {
  if (typeof what === 'string') return what === 'hellhound' ? 'hellhound' : 'legion';
  return what.type === 'unit' ? 'creature' : 'lieutenant';
}

/** `owner` is null outside any block. */
export function readPlace(line: PlaceLine, owner: Owner | null, builder: SetupBuilder): void {
  const { context, read, draft } = builder;
  const place = line.at ? builder.standing(line.at) : null;
  const isDeclared = context.symbol.module.lookup(line.what.key, ['lieutenant', 'unit']) !== null;
  const visitor = isDeclared ? null : VISITOR_WORDS.find(line.what, context);
  if (visitor) return placeVisitor(line, visitor, place, builder);

  const what = read.pieceKind(line.what, VISITOR_WORDS.symbols);
  if (what === null || place === null || line.broken) draft.knowsPieces = false;
  if (what === null) return;
  const [kind, def] = [kindOf(what), typeof what === 'string' ? null : what];
  checkExtras(line, kind, builder);
  if (what === 'handler') {
    refuse(line.what, 'A handler is not placed by itself', 'place a legion and a hellhound together.', builder);
  } else if (kind === 'hellhound' && !line.dice) {
    refuse(line.what, 'This hellhound has no dice', 'write `place hellhound with 2 dice at PLACE`.', builder);
  } else if (owner === null && (def?.type !== 'unit' || def.ownable)) {
    refuse(
      line.what,
      'This piece belongs to nobody',
      'move the line into a `player` block, or `neutral { }`.',
      builder,
    );
  }
  const counting = { what: 'The number of pieces', least: 0, most: PLAY_LIMITS.pieces };
  const code = line.count && line.count.value > counting.most ? 'too-many-pieces' : 'bad-number';
  const count = line.count ? wholeNumber(line.count, { ...counting, code }, context) : 1;
  if (line.count && count !== line.count.value) draft.knowsPieces = false;
  const dice = line.dice ? read.dice(line.dice) : 0;
  const extraPay = line.extraPay ? wholeNumber(line.extraPay, { what: 'Extra pay', least: 0 }, context) : 0;
  if (place === null) return;
  if (def?.type === 'lieutenant' && !builder.claimFigure({ ...def, kind: def.type }, line.what, 'on the board')) return;
  addPieces(line, { kind, count, owner: owner ?? NEUTRAL, place, def, dice, extraPay }, builder);
}

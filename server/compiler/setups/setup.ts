/** Reads the lines of a setup, or those that a scenario or a puzzle opens with. */
import type { Block, Line, Name, SetupLine } from '../../../grammar/syntax/index.ts';
import { NEUTRAL } from '../../engine/index.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import type { Context } from '../names/context.ts';
import { spelled } from '../names/spelling.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { SetupBuilder } from './builder.ts';
import { readLieutenants, readPermanents, readPile, readTrack } from './card-lines.ts';
import { newDraft, type SetupDraft } from './draft.ts';
import { checkVariantsInForce, readHouseRule, readVariants } from './house-rules.ts';
import { lostLine, wholeNumber } from './literals.ts';
import { readCounter, readLasting } from './memory-lines.ts';
import { readPlace } from './place-lines.ts';
import { readPlayerLine } from './player-lines.ts';
import { seatPlayers } from './seating.ts';

/** What a setup, a scenario and a puzzle have in common. */
interface Opening {
  readonly from?: Name;
  readonly broken: boolean;
  readonly body: Block<Line>;
}

/** Follows `from` by the syntax alone, so that a ring or a long chain is never compiled. */
function hasSoundAncestry(parent: GlobalSymbol<'setup'>, from: Name, context: Context): boolean {
  const line = new Set<GlobalSymbol>([context.symbol]);
  for (let setup: GlobalSymbol<'setup'> | null = parent; setup !== null;) {
    if (setup === context.symbol) {
      context.report('setup-cycle', from, {
        title: `${spelled(setup)} starts from itself`,
        explanation: line.size > 1 ? `It goes ${[...line, setup].map(spelled).join(' from ')}.` : undefined,
        hint: 'one of the setups must start from nothing.',
      });
    }
    if (line.has(setup)) return false;
    line.add(setup);
    const next: Name | undefined = setup.declaration.from;
    setup = next ? parentOf(setup, next) : null;
    if (line.size > COMPILE_LIMITS.setupDepth) {
      const title = `More than ${COMPILE_LIMITS.setupDepth} setups start from one another`;
      context.report('setup-cycle', from, { title, hint: 'start from a setup nearer the first.' });
      return false;
    }
  }
  return true;
}

/** `setup "Table" from "Table"` builds on the one that it hides, where there is one. */
function parentOf(child: GlobalSymbol, from: Name): GlobalSymbol<'setup'> | null {
  const nearest = child.module.lookup(from.key, ['setup']);
  return nearest === child ? (child.module.beyond(from.key, ['setup'])[0] ?? nearest) : nearest;
}

function inherit({ from }: Opening, context: Context): SetupDraft {
  if (from === undefined) return newDraft();
  const hidden = from.key === context.symbol.key ? parentOf(context.symbol, from) : null;
  if (hidden) context.refer(from, hidden);
  const parent = hidden ?? context.require(from, ['setup']);
  return newDraft(parent && hasSoundAncestry(parent, from, context) ? parent.record : { complete: false });
}

function readLine(line: SetupLine, builder: SetupBuilder): void {
  const { context, draft } = builder;
  switch (line.kind) {
    case 'player': {
      const seat = builder.read.findSeat(line.name);
      const player = draft.players[seat ?? -1];
      if (lostLine(line.body, context)) draft.knowsDaemons = draft.knowsPieces = false;
      if (seat !== null && player) for (const each of line.body.lines) readPlayerLine(each, seat, player, builder);
      return;
    }
    case 'neutral':
      for (const each of line.body.lines) readPlace(each, NEUTRAL, builder);
      return;
    case 'place':
      return readPlace(line, null, builder);
    case 'turn':
      builder.once.add('`turn`', line.keyword);
      draft.turn = wholeNumber(line.value, { what: 'The turn', least: 1 }, context);
      return;
    case 'seed':
      builder.once.add('`seed`', line.keyword);
      draft.seed = wholeNumber(line.value, { what: 'A seed', least: 0, most: Number.MAX_SAFE_INTEGER }, context);
      return;
    case 'house':
      return readHouseRule(line, builder);
    case 'variant':
      return readVariants(line.names, builder);
    case 'kennel':
      builder.once.add('`kennel`', line.keyword);
      draft.kennel = line.dice.map((dice) => builder.read.dice(dice)).sort((one, other) => one - other);
      return;
    case 'track':
      return readTrack(line.names, builder);
    case 'permanent':
      return readPermanents(line.names, builder);
    case 'deck':
    case 'discards':
      return readPile(line, builder);
    case 'box':
    case 'reserve':
      return readLieutenants(line.names, line, builder);
    case 'setCounter':
      return readCounter(line, null, builder);
    case 'lasting':
      return readLasting(line, builder);
    case 'deal':
      return;
  }
}

export function compileSetup(opening: Opening, lines: readonly SetupLine[], context: Context): SetupDraft {
  const draft = inherit(opening, context);
  const lostPlayer = lines.some(({ kind, broken }) => broken && (kind === 'player' || kind === 'deal'));
  if (opening.broken || lostPlayer || lostLine(opening.body, context)) draft.complete = false;
  seatPlayers(draft, lines, context);
  const builder = new SetupBuilder(draft, context);
  for (const line of lines) readLine(line, builder);
  checkVariantsInForce(lines, opening.from, builder);
  for (const check of builder.finalChecks) check();
  return draft;
}

/** `until`, `attach` and `at next`, which put lasting effects in force while an effect resolves. */
import { nameKey } from '../../../grammar/keys.ts';
import type { GameEvent, LastingEffect, Span } from '../../../grammar/syntax/index.ts';
import { addCounters, addLasting } from '../../engine/effects.ts';
import { SLOT, type Happening, type LastingDef, type Scope, type Value, type Watch } from '../../engine/index.ts';
import { oneOrMany } from '../expressions/compile.ts';
import { findLocal, provide, type Local } from '../expressions/environment.ts';
import { mayHaveTwins } from '../expressions/order.ts';
import { thingsIn } from '../words/readers.ts';
import { isListType, itemType } from '../words/types.ts';
import type { Assembler } from './assembler.ts';
import { thisCard, type Of } from './blocks.ts';
import { emitDuration, isDuration, type Timing } from './durations.ts';
import { guarded } from './lasting-defs.ts';
import { compileCounter, LastingBlock } from './lasting.ts';
import type { Site } from './site.ts';
import { compileWatch } from './watches.ts';

/** Where one of these never comes, because no battle or phase is under way, a longer span ends it. */
const ALSO_ENDS: Partial<Record<Happening, readonly Happening[]>> = {
  'end of round': ['end of battle', 'end of turn'],
  'end of battle': ['end of turn'],
  'end of phase': ['end of turn'],
};

function endings(watch: Watch | null): Watch[] {
  if (watch === null) return [];
  const longer = watch.filter === null ? (ALSO_ENDS[watch.happening] ?? []) : [];
  return [watch, ...longer.map((happening) => ({ happening, slot: null, filter: null }))];
}

/** Only what the block reads is kept, so that positions which differ in nothing else are the same. */
function keeper(captured: ReadonlySet<Local>): (scope: Scope) => Value[] {
  const slots = new Set([SLOT.you, SLOT.card, SLOT.source, ...[...captured].map(({ slot }) => slot)]);
  const length = Math.max(...slots) + 1;
  return ({ locals }) => Array.from({ length }, (_, slot) => (slots.has(slot) ? (locals[slot] ?? null) : null));
}

function addPart(
  { card, source, env }: Site,
  span: Span,
  def: LastingDef,
  captured: ReadonlySet<Local>,
  bearer: Local | null,
): void {
  const names = [...new Set(bearer ? [bearer, ...captured] : captured)]
    .filter((local) => local.given !== 'card' && local.read === undefined)
    .map(({ symbol: { name }, slot, type }) => ({ name, key: nameKey(name), slot, type }));
  if (names.some(({ type }) => mayHaveTwins(type))) env.compilation.marks++;
  card.parts.push({ def, span, source, names, bearer: bearer && { slot: bearer.slot, type: bearer.type } });
}

/** For `until end of next turn`: notes the number of that turn, under a name that a setup can give a value. */
function withLastTurn(site: Site, out: Assembler, event: GameEvent | undefined): Site {
  if (event?.kind !== 'boundary' || event.next !== true) return site;
  const [env, { slot }] = provide(site.env, 'lastTurn', { type: 'number' });
  out.store(event, slot, ({ state }) => state.turn + 1);
  return { ...site, env };
}

function endOf(node: Of<'until' | 'attach'>): GameEvent | undefined {
  return node.kind === 'until' ? node.event : node.until;
}

function compileHeld(
  block: LastingBlock,
  node: Of<'until' | 'attach'>,
  timing: Timing | null,
  bearer?: Local,
): LastingDef {
  const [{ env }, event] = [block.site, endOf(node)];
  timing?.keepIn(env);
  const until = timing?.endings ?? endings(event ? compileWatch(env, event, { ending: true, bearer }).watch : null);
  const def = block.addAll(node.body.lines).finish(node, until);
  return timing ? { ...(timing.inForce ? guarded(def, timing.inForce) : def), ...timing.facts } : def;
}

function emitAttach(site: Site, out: Assembler, node: Of<'attach'>, timing: Timing | null): void {
  const { type, run } = oneOrMany(site.env, node.bearer, ['thing'], '`attach`');
  const named =
    node.bearer.kind === 'name' && !isListType(type) && type !== 'circle'
      ? findLocal(site.env, node.bearer.name)
      : null;
  const facts = { type: itemType(type) === 'circle' ? 'section' : itemType(type) } as const;
  const [env, provided] = provide(site.env, 'bearer', named ? { ...facts, slot: named.slot, original: named } : facts);
  const bearer = named ?? provided;
  env.compilation.locals.set(node, bearer);
  const block = new LastingBlock({ ...site, env });
  const def = compileHeld(block, node, timing, bearer);
  addPart(site, node, def, block.captured, bearer);
  const keep = keeper(new Set([bearer, ...block.captured]));
  out.run(node, (game, scope) => {
    for (const thing of thingsIn(game.state, run(scope)))
      addLasting(game, def, keep(scope).with(bearer.slot, thing), thing);
  });
}

function emitHeld(site: Site, out: Assembler, node: Of<'until' | 'attach' | 'atNext'>, timing: Timing | null): void {
  if (node.kind === 'attach') return emitAttach(site, out, node, timing);
  const block = new LastingBlock(site);
  let def: LastingDef;
  if (node.kind === 'atNext')
    def = {
      ...block.finish(
        node,
        [block.addTrigger(node)].filter((watch) => watch !== null),
      ),
      once: true,
    };
  else def = compileHeld(block, node, timing);
  addPart(site, node, def, block.captured, null);
  const keep = keeper(block.captured);
  out.run(node, (game, scope) => addLasting(game, def, keep(scope), null));
}

export function emitHolder(site: Site, out: Assembler, node: Of<'until' | 'attach' | 'atNext'>): void {
  const event = node.kind === 'atNext' ? undefined : endOf(node);
  if (!isDuration(event)) return emitHeld(withLastTurn(site, out, event), out, node, null);
  const timing = emitDuration(site.env, out, event);
  const skipped = out.unless(node, timing.begins);
  emitHeld({ ...site, env: timing.env }, out, node, timing);
  skipped();
}

/** Lasting effects that end with their card: an Arcana card's own action, or those that depend on how a permanent entered play. */
export function emitOnCard(site: Site, out: Assembler, line: LastingEffect, block: LastingBlock): void {
  const def = { ...block.finish(line), endsWithCard: true };
  addPart(site, line, def, block.captured, null);
  const keep = keeper(block.captured);
  out.run(line, (game, scope) => addLasting(game, def, keep(scope), thisCard(scope)));
}

const LONG_NAMES: Partial<Record<LastingEffect['kind'], string>> = {
  noCircleVictory: 'no circle victory',
  reverseTrack: 'reverse rank track',
  keepAspect: 'keep',
};

function reportNoHolder({ env }: Site, line: LastingEffect): void {
  const name = LONG_NAMES[line.kind] ?? line.kind;
  env.compilation.context.report('no-holder', line.keyword, {
    title: `Nothing says how long this \`${name}\` lasts`,
    explanation: 'A lasting effect stands in a permanent, a variant, a skill, a section, a unit, `until` or `attach`.',
    hint: 'put it in an effect, inside `until end of turn { … }` or `attach to … { … }`.',
  });
}

/** A lasting effect among plain ones. */
export function emitLasting(site: Site, out: Assembler, line: LastingEffect): void {
  if (line.kind === 'manual') {
    site.card.manual.push({ text: line.text.text, span: line });
    return out.run(line, (game) => game.driver.onEvent?.({ kind: 'manual', text: line.text.text }));
  }
  if (line.kind === 'counter') {
    const { name, count } = compileCounter(site, line);
    if (count === 0) return;
    return out.run(line, (game, scope) => {
      const card = thisCard(scope);
      if (card !== null) addCounters(game, card, name, count);
    });
  }
  const block = new LastingBlock(site);
  block.add(line);
  if (site.inPermanent || (line.kind === 'action' && site.source === 'spell')) emitOnCard(site, out, line, block);
  else reportNoHolder(site, line);
}

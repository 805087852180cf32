/** Listens to runs for the cards that could have acted and did not. It asks only questions, so it changes no result. */
import { askAside, needsOf, whyFalse, writingOf, type PartValue } from '../../compiler/cards/conditions.ts';
import { checkCasting, isAwake, noticing, protectedTargets, questionScope } from '../../engine/index.ts';
import { castingOf, reactionCasting } from '../../engine/index.ts';
import type { Announcement, ArcanaDef, Casting, Cause, Chain, Expression, Lasting } from '../../engine/index.ts';
import type { Opening, Origin, Overhearer, Program, Refusal, Scope, State } from '../../engine/index.ts';
import type { Thing, Trigger, Value, Watch } from '../../engine/index.ts';
import { noteMiss, type Miss, type Misses, type Part, type Reason } from './misses.ts';

const CARD_CAUSES: readonly Cause[] = ['spell', 'event', 'phenomenon', 'ability'];
const NO_PARTS = (): PartValue[] => [];

export class Eavesdropper implements Overhearer {
  /** By the compiled thing that stands for the part. Null for the parts of cards that are not of interest. */
  readonly #parts: Map<object, Misses | null> = new Map();
  /** The lists of effects and the hands that need no second look. */
  readonly #seen: WeakSet<object> = new WeakSet();
  #running: { readonly program: Program; readonly position: number } | null = null;

  /** `onFirstMiss` hears of each reason of each part once. */
  constructor(
    readonly isOfInterest: (origin: Origin) => boolean,
    readonly onFirstMiss?: (part: Part, miss: Miss) => void,
  ) {}

  get misses(): Misses[] {
    return [...this.#parts.values()].filter((misses) => misses !== null);
  }

  /** Before each step. */
  look(state: State): void {
    this.#running = null;
    if (!this.#seen.has(state.effects)) {
      const pending = state.effects.list.filter((lasting) => this.#lookAt(state, lasting));
      if (pending.length === 0) this.#seen.add(state.effects);
    }
    for (const { hand } of state.players) {
      if (this.#seen.has(hand)) continue;
      this.#seen.add(hand);
      for (const { def } of hand) this.#reaction(def);
    }
    for (const { card } of state.spells) {
      const misses = this.#reaction(card.def);
      if (misses) misses.hasActed = true;
    }
  }

  happening(state: State, news: Announcement): void {
    for (const lasting of state.effects.topics.get(news.happening) ?? []) {
      for (const trigger of lasting.def.triggers) {
        const misses = trigger.happening === news.happening && this.#trigger(lasting, trigger);
        if (!misses) continue;
        misses.hadChance = true;
        if (!isAwake(lasting)) this.#miss(misses, { kind: 'asleep' }, lasting.bearer);
        else if (this.#notices(state, misses, trigger, lasting.locals, news)) misses.hasActed = true;
      }
    }
    if (!state.table.reactions.has(news.happening)) return;
    for (const [seat, { hand }] of state.players.entries()) {
      for (const card of hand) {
        const { reactsTo } = card.def;
        const misses = reactsTo?.happening === news.happening && this.#reaction(card.def);
        if (!misses) continue;
        misses.hadChance = true;
        this.#notices(state, misses, reactsTo, castingOf(state, seat, card, null).locals, news);
      }
    }
  }

  opening(state: State, opening: Opening): void {
    for (const card of state.players[opening.seat]?.hand ?? []) {
      const misses = this.#reaction(card.def);
      if (misses === null) continue;
      askAside(
        () => this.#offered(state, misses, reactionCasting(state, opening, card), opening.subject),
        questionScope(state, []),
      );
    }
  }

  instruction(program: Program, position: number): void {
    this.#running = { program, position };
  }

  branch(test: Expression<boolean>, scope: Scope, held: boolean): void {
    const misses = this.#part(test, () => {
      const written = writingOf(test);
      return written ? { kind: written.word === 'once' ? 'once' : 'if', origin: written.origin } : null;
    });
    if (misses === null) return;
    // A trigger's own `once per turn` is asked again as it starts, and is told with the trigger.
    const { program, position } = this.#running ?? {};
    const isOwn = misses.part.kind === 'once' && position === 0 && program?.origin.line === misses.part.origin.line;
    const owner = (isOwn && this.#parts.get(program)) || misses;
    if (held) owner.hasActed = true;
    else if (!owner.hasActed || misses.part.kind === 'once') this.#wasFalse(owner, test, scope, null);
  }

  spared(thing: Thing, cause: Cause, protector: Origin, chain: Chain | null): void {
    const program = this.#running?.program ?? (CARD_CAUSES.includes(cause) ? chain?.program : undefined);
    if (program === undefined) return;
    if (!this.isOfInterest(program.origin) && !this.isOfInterest(protector)) return;
    const instruction = this.#running && program.instructions[this.#running.position];
    const part: Part = { kind: 'effect', origin: { ...program.origin, line: (instruction ?? program.origin).line } };
    const misses = this.#part(instruction ?? program.instructions, () => part, true);
    if (misses) this.#miss(misses, { kind: 'protected', cause, protector }, thing);
  }

  #part(key: object, describe: () => Part | null, isWanted: boolean = false): Misses | null {
    let misses = this.#parts.get(key);
    if (misses !== undefined) return misses;
    const part = describe();
    const isKept = part !== null && (isWanted || this.isOfInterest(part.origin));
    misses = isKept ? { part, hasActed: false, hadChance: false, byReason: new Map() } : null;
    this.#parts.set(key, misses);
    return misses;
  }

  #trigger({ def }: Lasting, { program, happening }: Trigger): Misses | null {
    return this.#part(program, () => ({ kind: def.once ? 'at next' : 'trigger', happening, origin: program.origin }));
  }

  #reaction(def: ArcanaDef): Misses | null {
    if (def.timing !== 'reaction') return null;
    const origin = def.reactsAt ?? def.spell.effect.origin;
    return this.#part(def, () => ({ kind: 'reaction', happening: def.reactsTo?.happening ?? 'counter', origin }));
  }

  /** Modifiers, bans and the like wait for no event. Gives whether one of them has yet to be seen in force. */
  #lookAt(state: State, lasting: Lasting): boolean {
    const { def, locals, bearer } = lasting;
    for (const trigger of def.triggers) this.#trigger(lasting, trigger);
    const standing = [...def.modifiers, ...def.bans, ...def.protections, ...def.edicts, ...def.borders];
    const block = standing.length > 0 && this.#part(def, () => ({ kind: 'ability', origin: def.origin }));
    if (!block) return false;
    if (!isAwake(lasting)) {
      this.#miss(block, { kind: 'asleep' }, bearer);
      return false;
    }
    block.hasActed = true;
    let isPending = false;
    for (const effect of standing) {
      const tests = needsOf(effect);
      if (tests.every((test) => this.#parts.get(test)?.hasActed)) continue;
      const scope = questionScope(state, locals, 'stat' in effect);
      for (const test of tests) {
        const misses = this.#part(test, () => {
          const written = writingOf(test);
          return { kind: written?.word === 'for' ? 'for' : 'while', origin: written?.origin ?? def.origin };
        });
        if (misses === null) continue;
        if (askAside(test, scope) !== false) misses.hasActed = true;
        else {
          if (!misses.hasActed) this.#wasFalse(misses, test, scope, null);
          isPending = true;
          break;
        }
      }
    }
    return isPending;
  }

  #notices(state: State, misses: Misses, watch: Watch, given: readonly Value[], news: Announcement): boolean {
    const { filter } = watch;
    if (filter === null) return true;
    const explaining = (scope: Scope): boolean => {
      const holds = askAside(filter, scope) !== false;
      if (!holds) this.#wasFalse(misses, filter, scope, news.subject);
      return holds;
    };
    return noticing(state, { ...watch, filter: explaining }, given, news) !== null;
  }

  #offered(state: State, misses: Misses, casting: Casting | null, subject: Value): void {
    if (casting === null) return;
    misses.hadChance = true;
    const refusals: Refusal[] = [];
    checkCasting(state, casting, [], null, refusals);
    const reason = refusals[0]?.reason;
    if (reason === undefined) return this.#miss(misses, { kind: 'not played' }, subject);
    if (reason === 'requires') return this.#miss(misses, { kind: 'requires' }, subject);
    if (reason !== 'target' && reason !== 'apart') return this.#miss(misses, { kind: 'cost' }, subject);
    const { accepts = null, slot = 0 } = casting.spell.targets[0] ?? {};
    const shielded = protectedTargets(state, casting).find(({ target }) => {
      const scope = questionScope(state, casting.locals);
      scope.locals[slot] = target;
      return accepts === null || accepts(scope);
    });
    if (shielded === undefined) return this.#miss(misses, { kind: 'no target' }, subject);
    this.#miss(misses, { kind: 'protected', cause: 'spell', protector: shielded.protector }, shielded.target);
  }

  #wasFalse(misses: Misses, test: Expression<boolean>, scope: Scope, subject: Value): void {
    const found = whyFalse(test, scope);
    if (found === null) return this.#miss(misses, { kind: 'other event' }, subject);
    const { parts, ...falsehood } = found;
    this.#miss(misses, { kind: 'false', ...falsehood }, subject, parts);
  }

  #miss(misses: Misses, reason: Reason, subject: Value, parts: () => PartValue[] = NO_PARTS): void {
    const first = noteMiss(misses, reason, subject, parts);
    if (first !== null) this.onFirstMiss?.(misses.part, first);
  }
}

/** One block of lasting effects. */
import type { Expression as Syntax, GameEvent, LastingEffect, Span, Statement } from '../../../grammar/syntax/index.ts';
import { isA, playerRef } from '../../engine/index.ts';
import type { ActionDef, CounterDef, Covers, Edict, LastingDef, Modifier, Trigger, Watch } from '../../engine/index.ts';
import { oneOrMany, typed } from '../expressions/compile.ts';
import { curiosityIn } from '../expressions/curiosity.ts';
import { asking, provide, withGivens, type Local } from '../expressions/environment.ts';
import { checkLimit } from '../expressions/limits.ts';
import { counterSymbol } from '../expressions/members.ts';
import { blamed, originOf } from '../expressions/questions.ts';
import { findWord, requireWord } from '../expressions/require-word.ts';
import { truthOf } from '../expressions/term.ts';
import { BAN_WORDS, banSubjects, PROTECTION_WORDS, RESOURCE_WORDS } from '../words/choices.ts';
import { FIRST_PROPERTIES } from '../words/first-properties.ts';
import { toWhole } from '../words/numbers.ts';
import { holds, itemsOf, liesIn, ownerOf } from '../words/readers.ts';
import { STAT_WORDS } from '../words/stats.ts';
import { itemType, type BaseType } from '../words/types.ts';
import { Assembler } from './assembler.ts';
import { emitLines, emitOnce, type Of } from './blocks.ts';
import { compileBorder } from './borders.ts';
import { wholeNumber } from './card-lines.ts';
import { writtenAs } from './conditions.ts';
import { compileEdict } from './edicts.ts';
import { footprintIn } from './footprint.ts';
import { guarded } from './lasting-defs.ts';
import type { Site } from './site.ts';
import { compileSpell } from './spells.ts';
import { allOf, compileWatch } from './watches.ts';
import { compileWording } from './wording.ts';

const LASTING_KINDS: ReadonlySet<string> = new Set([
  'modify',
  'forbid',
  'on',
  'before',
  'protect',
  'victory',
  'noCircleVictory',
  'reverseTrack',
  'keepAspect',
  'link',
  'wall',
  'unleash',
  'while',
  'counter',
  'action',
  'manual',
  'worded',
]);

export function isLasting(line: { kind: string }): line is LastingEffect {
  return LASTING_KINDS.has(line.kind);
}

/** Declares the counter, and gives what `this card` starts with. */
export function compileCounter({ env, card }: Site, { name, amount }: Of<'counter'>): CounterDef {
  const { context } = env.compilation;
  context.refer(name, counterSymbol(name.text));
  if (findWord(name, RESOURCE_WORDS) !== null) {
    context.report('impossible-effect', name, {
      title: `\`${name.text}\` is a property already, and cannot name a counter`,
      hint: 'choose another name.',
    });
  } else if (FIRST_PROPERTIES.has(name.word)) {
    context.report('hides-name', name, {
      title: `This counter hides the property \`.${name.text}\``,
      hint: 'choose another name, if a card here needs that property.',
    });
  }
  if (!card.counters.includes(name.word)) card.counters.push(name.word);
  if (amount) checkLimit(env, amount, amount.value, { limit: 'amount', what: 'counters in one heap' });
  return { name: name.word, count: amount ? wholeNumber(context, amount, 'A counter', 0, Infinity) : 0 };
}

export class LastingBlock {
  /** The outer names that it reads. */
  readonly captured: Set<Local> = new Set();
  readonly site: Site;
  readonly #modifiers: Modifier[] = [];
  readonly #bans: LastingDef['bans'][number][] = [];
  readonly #protections: LastingDef['protections'][number][] = [];
  readonly #edicts: Edict[] = [];
  readonly #triggers: Trigger[] = [];
  readonly #borders: LastingDef['borders'][number][] = [];
  readonly #actions: ActionDef[] = [];
  readonly #counters: CounterDef[] = [];

  constructor(outer: Site) {
    const env = { ...outer.env, captures: [...outer.env.captures, this.captured] };
    this.site = { ...outer, env, preventable: false, inPermanent: false };
  }

  #covers(line: LastingEffect, subject: Syntax, types: readonly [BaseType, ...BaseType[]]): Covers {
    const { env } = this.site;
    const { type, run, contains } = oneOrMany(asking(env, line.kind), subject, types, `\`${line.kind}\``);
    const isAmong: Covers = (scope, thing) =>
      isA('place', thing) ? liesIn(thing, run(scope)) : holds(itemsOf(run(scope)), thing);
    const direct = itemType(type) === 'circle' ? isAmong : (contains ?? isAmong);
    // What is said of a player holds for that player's daemons and pieces too.
    const covers: Covers =
      itemType(type) === 'player'
        ? (scope, thing): boolean =>
            !isA('place', thing) && direct(scope, playerRef(ownerOf(scope.state, thing)) ?? thing)
        : direct;
    return blamed(originOf(env.compilation.context, line), covers);
  }

  #modify(line: Of<'modify'>): void {
    const { env } = this.site;
    const { orders } = env.compilation;
    const word = requireWord(env, line.stat, STAT_WORDS, 'stat');
    const covered = this.#covers(line, line.subject, [word?.of ?? 'unknown']);
    const subjects = itemType(env.compilation.terms.get(line.subject)?.type ?? 'unknown');
    const [inner, item] = provide(asking(env, 'modify'), 'it', { type: word?.of === 'area' ? 'section' : subjects });
    env.compilation.locals.set(line, item);
    const { run, range } = typed(inner, line.by, 'number', '`by`');
    // The engine asks for the amount straight after `covers`, in the same scope.
    const keepingItem: Covers = (scope, thing) => covered(scope, thing) && Boolean((scope.locals[item.slot] = thing));
    const amount: Modifier['amount'] = blamed(originOf(env.compilation.context, line), (scope) => toWhole(run(scope)));
    const covers = env.compilation.used.has(item) ? keepingItem : covered;
    const discerns = env.compilation.orders > orders;
    if (word) this.#modifiers.push({ stat: word.name, covers, amount, most: range?.max, discerns });
  }

  /** Gives the watch of the trigger that it adds. */
  addTrigger(line: Of<'on' | 'before' | 'atNext'>, event: GameEvent = line.event): Watch | null {
    const before = line.kind === 'before';
    const { compilation } = this.site.env;
    const { orders, marks } = compilation;
    const { watch, env } = compileWatch(this.site.env, event, { before });
    const site = { ...this.site, env, preventable: before };
    const out = new Assembler(site);
    const once = line.kind !== 'atNext' && line.oncePerTurn ? emitOnce(site, out, line) : null;
    if (once === null) emitLines(site, out, line.body.lines);
    const program = out.finish(line);
    if (watch)
      this.#triggers.push({
        ...watch,
        filter: allOf([watch.filter, once && once.unused]),
        program,
        discerns: compilation.orders > orders || (before && compilation.marks > marks),
      });
    return watch;
  }

  #action(line: Of<'action'>): void {
    const site = { ...this.site, env: withGivens(this.site.env, { you: 'player', caster: 'daemon' }) };
    const { spell, targets } = compileSpell(site, line, line.body.lines, line.body.incomplete);
    const [name, key] = [line.name.text, line.name.key];
    site.card.actions.push({ name, key, targets });
    this.#actions.push({ type: 'action', name, key, oncePerTurn: line.oncePerTurn, free: line.free, spell });
  }

  #while(line: Of<'while'>): void {
    const { env } = this.site;
    const test = truthOf(typed(asking(env, 'while'), line.condition, 'truth', '`while`'));
    const inner = guarded(
      new LastingBlock(this.site).addAll(line.body.lines).finish(line),
      writtenAs(blamed(originOf(env.compilation.context, line), test), { word: 'while', env, node: line.condition }),
    );
    this.#modifiers.push(...inner.modifiers);
    this.#bans.push(...inner.bans);
    this.#protections.push(...inner.protections);
    this.#edicts.push(...inner.edicts);
    this.#triggers.push(...inner.triggers);
    this.#borders.push(...inner.borders);
    this.#actions.push(...inner.actions);
    this.#counters.push(...inner.counters);
  }

  add(line: LastingEffect): void {
    const { env, card } = this.site;
    const { orders } = env.compilation;
    switch (line.kind) {
      case 'modify':
        return this.#modify(line);
      case 'forbid': {
        const word = requireWord(env, line.move, BAN_WORDS, 'move that can be forbidden');
        const covers = this.#covers(line, line.subject, word ? banSubjects(word.value) : ['unknown']);
        return void (word && this.#bans.push({ verb: word.value, covers, discerns: env.compilation.orders > orders }));
      }
      case 'protect': {
        const covers = this.#covers(line, line.subject, ['piece', 'daemon', 'area']);
        const words = line.from.map((name) => requireWord(env, name, PROTECTION_WORDS, 'danger'));
        return void this.#protections.push(
          ...words
            .filter((word) => word !== null)
            .map(({ value }) => ({ cause: value, covers, discerns: env.compilation.orders > orders })),
        );
      }
      case 'victory':
      case 'noCircleVictory':
      case 'reverseTrack':
      case 'keepAspect':
        return void this.#edicts.push(compileEdict(env, line));
      case 'link':
      case 'wall':
        return void this.#borders.push(compileBorder(env, line));
      case 'unleash': {
        const covers = this.#covers(line, line.subject, ['hellhound']);
        const discerns = env.compilation.orders > orders;
        return void this.#modifiers.push({ stat: 'unleashed', covers, amount: () => 1, discerns });
      }
      case 'while':
        return this.#while(line);
      case 'on':
      case 'before':
        return void this.addTrigger(line);
      case 'counter':
        return void this.#counters.push(compileCounter(this.site, line));
      case 'action':
        return this.#action(line);
      case 'worded':
        compileWording(this.site, line, line.text);
        return void this.addAll(line.body.lines);
      case 'manual':
        return void card.manual.push({ text: line.text.text, span: line });
    }
  }

  /** A block that holds lasting effects only. */
  addAll(lines: readonly Statement[]): this {
    const plain = lines.filter((line) => !isLasting(line));
    const [first] = plain;
    if (first !== undefined) {
      this.site.env.compilation.context.report('no-moment', first.keyword, {
        title: 'Nothing says when this happens',
        explanation:
          'This block holds lasting effects: modify, forbid, protect, link, wall, on, before, while, counter and action.',
        hint:
          first.kind === 'if'
            ? 'write `while` for a condition that is asked again and again.'
            : 'put it in a trigger, such as `on start of soul phase { … }`.',
      });
    }
    // Checked all the same, so that one mistake hides no other.
    const { env } = emitLines(this.site, new Assembler(this.site), plain);
    Object.assign(this.site, { env });
    for (const line of lines) if (isLasting(line)) this.add(line);
    return this;
  }

  finish(span: Span, until: readonly Watch[] = []): LastingDef {
    return {
      type: 'lasting',
      origin: originOf(this.site.env.compilation.context, span),
      modifiers: this.#modifiers,
      bans: this.#bans,
      protections: this.#protections,
      edicts: this.#edicts,
      triggers: this.#triggers,
      borders: this.#borders,
      actions: this.#actions,
      counters: this.#counters.filter(({ count }) => count > 0),
      until,
      curiosity: curiosityIn(this.site.env.compilation.context),
      footprint: footprintIn(this.site.env.compilation.context),
      needsYou: [...this.captured].some((local) => local.given === 'you'),
      secretsOf: [...this.captured].flatMap(({ secretOf }) => secretOf ?? []),
    };
  }
}

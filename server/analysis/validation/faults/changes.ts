/** Whether a card changes anything. Its own place and private counters are no change, nor is what it does and then undoes. */
import {
  copyState,
  countersOn,
  isA,
  isAwake,
  isThing,
  Keyer,
  layoutOf,
  PLACES,
  playerRef,
  questionScope,
  SLOT,
  STANDARD_RULES,
} from '../../../engine/index.ts';
import type {
  Covers,
  Frame,
  GameEvent,
  HouseRules,
  Lasting,
  Stat,
  State,
  Thing,
  Value,
} from '../../../engine/index.ts';
import { pictureOf } from './picture.ts';
import { unlessFaulty } from './probing.ts';
import { isSubject, type Subject } from './subject.ts';

/** To prevent an event, to turn a die or to cancel a spell rewrites something that is waiting. */
function isRewritten(before: State, now: State): boolean {
  return (
    before.agenda.some((step, at) => step !== now.agenda[at]) ||
    before.spells.some((spell) => !now.spells.includes(spell))
  );
}

function bearersOf(state: State, stat: Stat | null): Thing[] {
  const players = state.players.flatMap((_, seat) => playerRef(seat) ?? []);
  const daemons = state.track.map(({ def }) => def);
  if (stat === null) return [...players, ...daemons, ...state.pieces, ...PLACES];
  if (stat === 'income') return [...PLACES];
  if (stat === 'unleashed') return state.pieces.filter(({ kind }) => kind === 'hellhound');
  if (stat === 'capacity') return state.pieces.filter(({ kind }) => kind === 'lieutenant');
  if (stat === 'legion_cost' || stat === 'arcana_cost' || stat === 'hand_limit') return players;
  return ['skulls', 'stars', 'hearts', 'spell_cost'].includes(stat) ? daemons : state.pieces;
}

/** Whether the block modifies, forbids or protects something in this position, or changes a rule or the board. */
function bites(state: State, lasting: Lasting): boolean {
  const { def, locals } = lasting;
  if (def.borders.length > 0 && unlessFaulty(() => layoutOf(state).isShapedBy(lasting))) return true;
  const holds = (stat: Stat | null, covers: Covers): boolean =>
    bearersOf(state, stat).some((thing) =>
      unlessFaulty(() => covers(questionScope(state, locals, stat !== null), thing)),
    );
  const card = locals[SLOT.card];
  const house = isA('card', card) && card.def.type === 'variant' ? card.def.house : {};
  return (
    Object.entries(house).some(([rule, value]) => value !== STANDARD_RULES[rule as keyof HouseRules]) ||
    def.edicts.some(({ value }) => unlessFaulty(() => value(questionScope(state, locals)) !== null)) ||
    def.modifiers.some(({ stat, covers, amount }) =>
      holds(stat, (scope, thing) => covers(scope, thing) && amount(scope) !== 0),
    ) ||
    [...def.bans, ...def.protections].some(({ covers }) => holds(null, covers))
  );
}

export class ChangeWatch {
  changed: boolean = false;
  /** The position as the card's code began, without the step that runs it. */
  #before: State | null = null;
  /** The copy whose code runs. What it does to another copy is a change. */
  #actor: Value = null;
  /** What its spell was aimed at. Once another card redirects it, what it does is that card's doing. */
  #aim: readonly unknown[] | undefined;
  #isRedirected: boolean = false;
  #probed: readonly unknown[] = [];

  constructor(private readonly subject: Subject) {}

  #looksDifferent(before: State, now: State): boolean {
    const [keyer, copy] = [new Keyer(), { ...this.subject, identity: this.#actor }];
    const actor = this.#actor;
    const isRecounted = (name: string): boolean =>
      isThing(actor) && countersOn(before, actor, name) !== countersOn(now, actor, name);
    return copy.sharedCounters.some(isRecounted) || pictureOf(before, copy, keyer) !== pictureOf(now, copy, keyer);
  }

  /** A statement is about to run. */
  onFrame(state: State, { locals }: Frame): void {
    if (this.changed || this.#isRedirected) return;
    if (isSubject(this.subject, locals[SLOT.card])) {
      if (this.#before !== null) return;
      this.#actor = locals[SLOT.card] ?? null;
      this.#before = copyState(state);
      this.#before.agenda.pop();
    } else if (this.#before !== null && state.effects.topics.has('rolled')) {
      // Another card may be answering no more than a die, and then what it changes is its own doing.
      this.changed = this.#looksDifferent(this.#before, state);
      this.#before = null;
    }
  }

  onEvent({ kind }: GameEvent): void {
    if (kind === 'revealed' && this.#before !== null) this.changed = true;
  }

  afterStep(state: State): void {
    if (this.changed) return;
    const aim = state.spells.find(({ card }) => isSubject(this.subject, card))?.locals;
    this.#isRedirected ||= aim !== undefined && this.#aim !== undefined && aim !== this.#aim;
    this.#aim = aim;
    if (this.#isRedirected) return;
    if (this.#before !== null && state.agenda.length <= this.#before.agenda.length) {
      this.changed = isRewritten(this.#before, state) || this.#looksDifferent(this.#before, state);
      this.#before = null;
    }
    const moment = [state.effects, state.phase, state.battle?.place, state.counters];
    if (moment.every((part, at) => part === this.#probed[at])) return;
    this.#probed = moment;
    this.changed ||= state.effects.list.some(
      (lasting) => isSubject(this.subject, lasting.locals[SLOT.card]) && isAwake(lasting) && bites(state, lasting),
    );
  }
}

/** Whether a card changes anything. Its own place and counters are no change, nor is what it does and then undoes. */
import { isTurnMark } from '../../../engine/changes/counters.ts';
import { PLACES } from '../../../engine/model/board.ts';
import type { Frame } from '../../../engine/model/decisions.ts';
import type { GameEvent } from '../../../engine/model/events.ts';
import { SLOT, type Covers, type Stat } from '../../../engine/model/program.ts';
import { copyState, type Deck, type Lasting, type State } from '../../../engine/model/state.ts';
import { playerRef, type Card, type Thing } from '../../../engine/model/values.ts';
import { isAwake, questionScope } from '../../../engine/stats.ts';
import { unlessFaulty } from './probing.ts';
import { isSubject, type Subject } from './subject.ts';

function pictureOf(state: State, subject: Subject): string {
  const titles = (cards: readonly Card[]): string[] =>
    cards.flatMap((card) => (isSubject(subject, card) ? [] : card.def.key));
  const piles = ({ top, bag, bottom, discards }: Deck<Card>): string[][] => [top, bag, bottom, discards].map(titles);
  return JSON.stringify([
    state.players.map(({ souls, favours, disfavours, hand }) => [souls, favours, disfavours, titles(hand)]),
    state.track.map(({ def, owner, onEarth, incapacitated, spent }) => [def.key, owner, onEarth, incapacitated, spent]),
    state.pieces.map(({ kind, owner, place, def, dice }) => [kind, owner, place.index, def?.key, dice]),
    state.counters
      .flatMap((counter) =>
        isTurnMark(counter) || isSubject(subject, counter.on) ? [] : [`${counter.name} ${counter.count}`],
      )
      .sort(),
    [piles(state.arcanaDeck), piles(state.hellDeck), titles(state.permanents), titles(state.lingering)],
    [state.controllers, state.uriel && [state.uriel.place], state.lilith, state.winner],
  ]);
}

function differs(before: State, now: State, subject: Subject): boolean {
  // To prevent an event, or to turn a die, rewrites a step that is waiting.
  const isRewritten = before.agenda.some((step, at) => step !== now.agenda[at]);
  const isSpellChanged = before.spells.some((spell) => !now.spells.includes(spell));
  return isRewritten || isSpellChanged || pictureOf(before, subject) !== pictureOf(now, subject);
}

function bearersOf(state: State, stat: Stat | null): Thing[] {
  const players = state.players.flatMap((_, seat) => playerRef(seat) ?? []);
  const daemons = state.track.map(({ def }) => def);
  if (stat === null) return [...players, ...daemons, ...state.pieces, ...PLACES];
  if (stat === 'income') return [...PLACES];
  if (stat === 'capacity') return state.pieces.filter(({ kind }) => kind === 'lieutenant');
  if (stat === 'legion_cost' || stat === 'arcana_cost' || stat === 'hand_limit') return players;
  return ['skulls', 'stars', 'hearts', 'spell_cost'].includes(stat) ? daemons : state.pieces;
}

/** Whether the block modifies, forbids or protects something in this position. */
function bites(state: State, { def, locals }: Lasting): boolean {
  const holds = (stat: Stat | null, covers: Covers): boolean =>
    bearersOf(state, stat).some((thing) =>
      unlessFaulty(() => covers(questionScope(state, locals, stat !== null), thing)),
    );
  return (
    def.modifiers.some(({ stat, covers, amount }) =>
      holds(stat, (scope, thing) => covers(scope, thing) && amount(scope) !== 0),
    ) || [...def.bans, ...def.protections].some(({ covers }) => holds(null, covers))
  );
}

export class ChangeWatch {
  changed: boolean = false;
  /** The position as the card's code began, without the step that runs it. */
  #before: State | null = null;
  /** What its spell was aimed at. Once another card redirects it, what it does is that card's doing. */
  #aim: readonly unknown[] | undefined;
  #isRedirected: boolean = false;
  #probed: readonly unknown[] = [];

  constructor(private readonly subject: Subject) {}

  /** A statement is about to run. */
  onFrame(state: State, { locals }: Frame): void {
    if (this.changed || this.#isRedirected) return;
    if (isSubject(this.subject, locals[SLOT.card])) {
      if (this.#before !== null) return;
      this.#before = copyState(state);
      this.#before.agenda.pop();
    } else if (this.#before !== null && state.effects.topics.has('rolled')) {
      // Another card may be answering no more than a die, and then what it changes is its own doing.
      this.changed = pictureOf(this.#before, this.subject) !== pictureOf(state, this.subject);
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
      this.changed = differs(this.#before, state, this.subject);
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

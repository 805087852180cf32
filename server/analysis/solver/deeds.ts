/** Moves as uniqueness counts them: by verb, card, target, origin and destination, whoever makes them and however. */
import {
  anyCopy,
  cardInHand,
  compels,
  holderOf,
  isA,
  isQuery,
  isTagged,
  legalMoves,
  marksOn,
  subjectOf,
} from '../../engine/index.ts';
import type { Choice, Decision, Move, Place, State, Verb } from '../../engine/index.ts';
import type { Reputation } from './position.ts';

/** One object for each different deed, so deeds compare by identity. */
export interface Deed extends Reputation {
  readonly id: number;
  readonly verb: Verb;
  /** The card, the targets, the origin and the destination, as far as the verb has them. */
  readonly parts: readonly Choice[];
  readonly longer: Map<unknown, Deed>;
}

/** The solver's deeds that later decisions may still add to. */
export interface Unfinished {
  readonly march: { readonly deed: Deed; readonly times: number } | null;
  readonly cast: Deed | null;
  /** Extra pay in this phase, which the search gives a soul at a time. It is one deed, however much it comes to. */
  readonly paid: readonly Deed[];
}

export const NOTHING_UNFINISHED: Unfinished = { march: null, cast: null, paid: [] };

function lastStop(route: readonly { readonly to: Place }[]): Place[] {
  return route.slice(-1).map(({ to }) => to);
}

// prettier-ignore
type BareVerb =
  | 'keep' | 'hire' | 'refuse' | 'tame' | 'buy' | 'finish' | 'rest' | 'atone' | 'conspire' | 'do' | 'halt' | 'allow'
  | 'court' | 'send' | 'hold' | 'redeem' | 'accept' | 'decline';

function partsOf(move: Move): readonly Choice[] {
  switch (move.verb) {
    case 'march':
      return [move.from, ...lastStop(move.route)];
    case 'continue':
      return lastStop(move.route);
    case 'cast':
    case 'counter':
      return [move.card, ...move.targets];
    case 'use':
      return [move.action, ...move.targets];
    case 'recruit':
      return [move.card, move.at];
    case 'swap':
      return [move.daemon];
    case 'pay':
      return [move.lieutenant];
    case 'leave':
      return [move.piece];
    case 'petition':
      return [move.section];
    case 'flee':
      return [move.from];
    case 'choose':
      return [move.choice];
    case 'lead':
      return [move.first];
    case 'side':
      return [move.faction, move.owner];
    case 'pass':
    case 'walk':
    case 'discard':
    case 'play':
      return [move.card];
    case 'disband':
    case 'convert':
    case 'neutralize':
    case 'target':
      return [move.target];
    case 'raise':
      return move.unit ? [move.unit, move.at] : [move.at];
    case 'place':
    case 'stay':
    case 'join':
      return [move.at];
    case 'escape':
    case 'steer':
      return [move.to];
    default:
      // A new verb must be given its parts above, or be listed as having none.
      move.verb satisfies BareVerb;
      return [];
  }
}

/** Where a thing stands in its stack or its hand makes no other target of it. */
function identityOf(named: Choice): unknown {
  const part = anyCopy(named);
  if (isQuery(part)) {
    const kind = typeof part.kind === 'string' ? part.kind : `named ${part.kind.key}`;
    return `${kind} ${part.owner} ${part.place?.index} ${part.dice}`;
  }
  if (isTagged(part)) return 'key' in part ? `${part.type} ${part.key}` : part;
  return typeof part === 'object' || typeof part === 'string' ? `value ${String(part).toLowerCase()}` : part;
}

/** What sets a move's target apart from others of its name: its marks, and for a card the hand that it is in. */
function distinctionOf(state: State | null, decision: Decision, move: Move): string {
  if (state === null) return '';
  const subject = subjectOf(state, decision, move);
  const holder = isA('card', subject) ? holderOf(state, subject) : null;
  return `${holder ?? ''}${marksOn(state, subject)}`;
}

/** What sets the card that a move plays apart from other copies in the hand. A discarded card is the move's target. */
function marksOfPlayed(state: State | null, { seat }: Decision, move: Move): string {
  if (state === null || !('card' in move) || move.verb === 'play' || move.verb === 'discard') return '';
  return marksOn(state, cardInHand(state, seat, move) ?? null);
}

function timesIn(move: Move): number {
  if (move.verb === 'march') return move.squad.count;
  return move.verb === 'redeem' ? move.count : 1;
}

export class Deeds {
  readonly #byVerb: Map<unknown, Deed> = new Map();
  #count: number = 0;

  of(move: Move): Deed {
    return this.#with(move.verb, partsOf(move));
  }

  /**
   * Notes one of the solver's answers. Deeds that it completes go into `done`. A default that does nothing is no deed.
   * With no state, marks make no difference.
   */
  note(
    unfinished: Unfinished,
    state: State | null,
    decision: Decision,
    move: Move,
    isDefault: boolean,
    done: Deed[],
  ): Unfinished {
    const { march, cast, paid } = unfinished;
    if (decision.kind === 'aim' && cast !== null && move.verb === 'choose')
      return {
        ...unfinished,
        cast: this.#distinguished(this.#longer(cast, move.choice), distinctionOf(state, decision, move)),
      };
    const isDeed = state !== null && compels(decision) ? this.#isDilemma(state, decision) : !isDefault;
    if (!isDeed || move.verb === 'halt') return unfinished;
    if (move.verb === 'continue') {
      if (march === null || move.route.length === 0) return unfinished;
      const deed = this.#with('march', [...march.deed.parts.slice(0, 1), ...partsOf(move)]);
      return { ...unfinished, march: { ...march, deed } };
    }
    const deed = this.#made(state, decision, move);
    if (move.verb === 'march') return { ...unfinished, march: { deed, times: timesIn(move) } };
    if ('targets' in move) return { ...unfinished, cast: deed };
    if (move.verb === 'pay')
      return { ...unfinished, paid: [...new Set([...paid, deed])].sort((one, other) => one.id - other.id) };
    for (let time = 0; time < timesIn(move); time++) done.push(deed);
    return unfinished;
  }

  #made(state: State | null, decision: Decision, move: Move): Deed {
    const marks = marksOfPlayed(state, decision, move);
    // The marks come before the targets, which may be named now or in later decisions.
    const start = this.#distinguished(this.#with(move.verb, []), marks);
    const deed = partsOf(move).reduce((shorter: Deed, part) => this.#longer(shorter, part), start);
    return this.#distinguished(deed, distinctionOf(state, decision, move));
  }

  /** Whether a player who has to do something can do different things. */
  #isDilemma(state: State, decision: Decision): boolean {
    return new Set(legalMoves(state, decision).map((move) => this.#made(state, decision, move))).size > 1;
  }

  #distinguished(deed: Deed, distinction: string): Deed {
    const { verb, parts, longer } = deed;
    const identity = `marked ${distinction}`;
    return distinction === '' ? deed : (longer.get(identity) ?? this.#add(longer, identity, verb, parts));
  }

  #with(verb: Verb, parts: readonly Choice[]): Deed {
    let deed = this.#byVerb.get(verb) ?? this.#add(this.#byVerb, verb, verb, []);
    for (const part of parts) deed = this.#longer(deed, part);
    return deed;
  }

  #longer({ verb, parts, longer }: Deed, part: Choice): Deed {
    const identity = identityOf(part);
    return longer.get(identity) ?? this.#add(longer, identity, verb, [...parts, part]);
  }

  #add(known: Map<unknown, Deed>, identity: unknown, verb: Verb, parts: readonly Choice[]): Deed {
    const deed = { id: this.#count++, verb, parts, longer: new Map(), successes: 0 };
    known.set(identity, deed);
    return deed;
  }
}

/** Completes what cannot go on once this is pending. Null stands for a step that is no decision. */
export function finishDeeds(unfinished: Unfinished, next: Decision | 'phase' | null, done: Deed[]): Unfinished {
  if (unfinished === NOTHING_UNFINISHED) return unfinished;
  let { march, cast, paid } = unfinished;
  const kind = next === 'phase' ? next : next?.kind;
  if (cast !== null && kind !== 'aim') {
    done.push(cast);
    cast = null;
  }
  if (march !== null && (kind === 'phase' || kind === 'action' || kind === 'march')) {
    for (let time = 0; time < march.times; time++) done.push(march.deed);
    march = null;
  }
  if (kind === 'phase') {
    done.push(...paid);
    paid = NOTHING_UNFINISHED.paid;
  }
  return march === null && cast === null && paid.length === 0 ? NOTHING_UNFINISHED : { march, cast, paid };
}

/** For a position's key. */
export function idsOf({ march, cast, paid }: Unfinished): number[] {
  return [march?.deed.id ?? -1, march?.times ?? 0, cast?.id ?? -1, ...paid.map(({ id }) => id)];
}

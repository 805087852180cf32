/**
 * What a player at a real table would not know, though the search sees it: a card of a shuffled deck that code has
 * picked out, or another's secret choice. It is followed along each line of play, to tell whether anyone decides by it.
 */
import {
  anyCopy,
  cardsShownBy,
  copyState,
  deckOf,
  findChoice,
  framesAmong,
  interruptedStep,
  isA,
  isList,
  type Card,
  type Decision,
  type Driver,
  type Frame,
  type GameEvent,
  type Move,
  type Origin,
  type Play,
  type Program,
  type Seat,
  type State,
  type Value,
} from '../../engine/index.ts';

interface CodeSpot {
  readonly program: Program;
  readonly position: number;
}

type Secret = CodeSpot & { readonly knownTo: readonly Seat[] } & (
    { readonly kind: 'card'; readonly card: Card } | { readonly kind: 'choice'; readonly slot: number }
  );

export type Secrets = readonly Secret[];

export const NO_SECRETS: Secrets = [];

/** A line whose secret was open to a player who had a choice to make. */
export interface OpenSecret {
  readonly kind: Secret['kind'];
  readonly origin: Origin;
  readonly seat: Seat;
}

/** Listens to one run of one step. */
class Witness implements Pick<Driver, 'onEvent' | 'onInstruction'> {
  readonly events: GameEvent[] = [];
  place: CodeSpot | null = null;

  readonly onEvent = (event: GameEvent): void => void this.events.push(event);
  readonly onInstruction = (program: Program, position: number): void => void (this.place ??= { program, position });
}

function hasShuffledCards({ arcanaDeck, hellDeck }: State): boolean {
  return arcanaDeck.bag.length > 1 || hellDeck.bag.length > 1;
}

function isInBag(state: State, card: Card): boolean {
  return card.def.type !== 'variant' && deckOf(state, card.def.type).bag.includes(card);
}

function isFixed(state: State, card: Card): boolean {
  if (card.def.type === 'variant') return false;
  const { top, bottom } = deckOf(state, card.def.type);
  return top.includes(card) || bottom.includes(card);
}

function runningFrames(state: State): Frame[] {
  return framesAmong(state.agenda.concat(interruptedStep(state) ?? []));
}

function isRemembered(state: State, card: Card): boolean {
  const holders = [...runningFrames(state), ...state.effects.list];
  const isHeld = (value: Value): boolean => value === card || (isList(value) && value.some(isHeld));
  return holders.some(({ locals }) => locals.some(isHeld)) || state.counters.some(({ on }) => on === card);
}

/** A card in a hand, the discards or play is open, and one that is shuffled back and forgotten is chance again. */
function isKept(state: State, secret: Secret): boolean {
  const { program } = secret;
  const isRunning = runningFrames(state).some((frame) => frame.program === program);
  if (secret.kind === 'card') {
    const { card } = secret;
    return isFixed(state, card) || (isInBag(state, card) && (isRunning || isRemembered(state, card)));
  }
  const { slot } = secret;
  const { list } = state.effects;
  return (
    isRunning ||
    list.some(({ def, locals }) => def.origin.card === program.origin.card && (locals[slot] ?? null) !== null)
  );
}

function stillKept(secrets: Secrets, state: State): Secrets {
  return secrets.filter((secret) => isKept(state, secret));
}

/** A null seat is everyone. Twins in a bag have no place that could tell them apart. */
function shown(secrets: Secrets, state: State, cards: readonly Value[], seat: Seat | null): Secrets {
  const isShown = (card: Card): boolean =>
    cards.some(
      (each) =>
        each === card || (isA('card', each) && each.def === card.def && isInBag(state, each) && isInBag(state, card)),
    );
  return secrets.flatMap((secret) => {
    if (secret.kind !== 'card' || !isShown(secret.card)) return secret;
    return seat === null ? [] : { ...secret, knownTo: [...new Set([...secret.knownTo, seat])].sort() };
  });
}

function afterReveals(secrets: Secrets, state: State, { events }: Witness): Secrets {
  return events.reduce(
    (left, event) => (event.kind === 'revealed' ? shown(left, state, event.cards, event.to) : left),
    secrets,
  );
}

/** The cards that a step fixed in their deck, or read and left in the bag. */
function pickedOut(before: State, after: State, { events }: Witness): Card[] {
  return (['arcana', 'hell'] as const).flatMap((name) => {
    const { top, bag, bottom, discards } = deckOf(before, name);
    const left = deckOf(after, name).bag;
    const open = [...top, ...bottom, ...discards, ...before.permanents, ...before.players.flatMap(({ hand }) => hand)];
    const read = events.flatMap((event) => {
      // A pick tells only a title, which a card elsewhere may have too.
      const twins = left.filter(({ def }) => event.kind === 'pick' && anyCopy(event.picked) === def);
      const isSure = left.length === bag.length && !open.some(({ def }) => def === twins[0]?.def);
      return twins.find((card) => isRemembered(after, card)) ?? (isSure ? twins.slice(0, 1) : []);
    });
    return [...bag.filter((card) => isFixed(after, card)), ...read];
  });
}

function afterChance(secrets: Secrets, before: State, after: State, witness: Witness): Secrets {
  const { place } = witness;
  const cards = place ? pickedOut(before, after, witness) : [];
  const older = secrets.filter((secret) => secret.kind !== 'card' || !cards.includes(secret.card));
  const newer = cards.flatMap((card): Secret[] => (place ? [{ ...place, kind: 'card', card, knownTo: [] }] : []));
  return stillKept(afterReveals([...older, ...newer], after, witness), after);
}

/** The secret that a move makes, if its player had a choice: one made `secretly`, or a card out of a shuffled deck. */
function secretOf(state: State, decision: Decision, move: Move): Secret | null {
  if (decision.kind !== 'choose' || move.verb !== 'choose') return null;
  const { frame, seat, slot, options } = decision;
  const made = { program: frame.program, position: frame.position - 1, knownTo: [seat] };
  if (decision.secret) return { ...made, kind: 'choice', slot };
  const card = findChoice(options, move.choice) ?? null;
  return isA('card', card) && isInBag(state, card) ? { ...made, kind: 'card', card } : null;
}

/** A card is no secret where all that this player has not seen of its deck has one title. */
function isHiddenFrom(seat: Seat, secret: Secret, secrets: Secrets, state: State): boolean {
  if (secret.knownTo.includes(seat)) return false;
  if (secret.kind === 'choice') return true;
  const { def } = secret.card;
  if (def.type === 'variant') return false;
  const unseen = secrets.flatMap((each) => (each.kind === 'card' && !each.knownTo.includes(seat) ? each.card : []));
  return [...deckOf(state, def.type).bag, ...unseen].some((card) => card.def.type === def.type && card.def !== def);
}

/** Takes the secrets of a line of play through each kind of step. With no secret and no shuffled deck, it does no work. */
export class Secrecy {
  /** What has been taken as open so far: the first for each line of a card. */
  readonly opened: Map<string, OpenSecret> = new Map();

  constructor(private readonly hasChoice: (state: State, decision: Decision) => boolean) {}

  /** Makes the next step, and gives the secrets after it. */
  step(secrets: Secrets, play: Play, isChance: boolean): Secrets {
    const { state, driver } = play;
    if (secrets.length === 0 && !(isChance && hasShuffledCards(state))) {
      play.step();
      return secrets;
    }
    const [before, witness] = [copyState(state), new Witness()];
    play.driver = { ...driver, onEvent: witness.onEvent, onInstruction: witness.onInstruction };
    play.step();
    play.driver = driver;
    return isChance
      ? afterChance(secrets, before, state, witness)
      : stillKept(afterReveals(secrets, state, witness), state);
  }

  /** A player sees the cards that they are to choose among. Any other secret that they lack is taken as open. */
  asked(before: Secrets, state: State, decision: Decision): Secrets {
    if (before.length === 0) return before;
    const { seat } = decision;
    const secrets = shown(stillKept(before, state), state, cardsShownBy(decision), seat);
    for (const secret of secrets) {
      const { kind, program, position } = secret;
      const origin = { ...program.origin, line: program.instructions[position]?.line ?? program.origin.line };
      const key = `${kind} ${origin.line} ${origin.file}`;
      if (this.opened.has(key) || !isHiddenFrom(seat, secret, secrets, state)) continue;
      if (!this.hasChoice(state, decision)) break;
      this.opened.set(key, { kind, origin, seat });
    }
    return secrets;
  }

  /** For a move that is about to be made. */
  answered(secrets: Secrets, state: State, decision: Decision, move: Move): Secrets {
    const made = secretOf(state, decision, move);
    if (made === null || !this.hasChoice(state, decision)) return secrets;
    // A loop that comes round to the same secret must come round to the same position.
    const isRepeat = ({ program, position, knownTo, ...rest }: Secret): boolean =>
      program === made.program &&
      position === made.position &&
      knownTo[0] === decision.seat &&
      (rest.kind === 'choice' || (made.kind === 'card' && rest.card === made.card));
    return [...secrets.filter((secret) => !isRepeat(secret)), made];
  }
}

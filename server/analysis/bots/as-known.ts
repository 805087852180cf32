/** A position as one player knows it. Bots try their moves on this, so nothing hidden can sway them. */
import {
  byName,
  cardsShownBy,
  copyState,
  decisionStep,
  findDaemon,
  isList,
  pendingDecision,
} from '../../engine/index.ts';
import type { ArcanaDef, Card, DaemonDef, Decision, Deck, Seat, State, Value } from '../../engine/index.ts';
import type { RandomBelow } from './random.ts';

const TYPICAL_COST: number = 3;

/** What stands for each Arcana card that the player cannot see. */
const FACE_DOWN: ArcanaDef = {
  type: 'arcana',
  name: '',
  key: '',
  copies: 1,
  timing: 'action',
  reactsTo: null,
  minor: null,
  spell: {
    type: 'spell',
    requires: null,
    targets: [],
    cost: () => TYPICAL_COST,
    costSeesTargets: false,
    discerns: false,
    effect: { type: 'program', origin: { card: '', file: '', line: 1 }, instructions: [], discerns: false },
  },
};

const faceDownCards: Card<ArcanaDef>[] = [];

function faceDown(first: number, count: number): Card<ArcanaDef>[] {
  while (faceDownCards.length < first + count) faceDownCards.push({ type: 'card', def: FACE_DOWN });
  return faceDownCards.slice(first, first + count);
}

function unordered<Item extends Card | DaemonDef>(deck: Deck<Item>): Deck<Item> {
  const { top, bag, bottom, discards } = deck;
  if (top.length + bottom.length === 0) return deck;
  return { top: [], bag: [...top, ...bag, ...bottom].sort(byName), bottom: [], discards };
}

function hideCards(state: State, viewer: Seat | null, shown: readonly Value[]): void {
  let used = 0;
  const hidden = (cards: readonly Card<ArcanaDef>[]): Card<ArcanaDef>[] => {
    const seen = shown.length === 0 ? [] : cards.filter((card) => shown.includes(card));
    const backs = faceDown(used, cards.length - seen.length);
    used += backs.length;
    return seen.length === 0 ? backs : [...backs, ...seen];
  };
  for (const [seat, player] of state.players.entries()) if (seat !== viewer) player.hand = hidden(player.hand);
  const { top, bag, bottom, discards } = state.arcanaDeck;
  state.arcanaDeck = { top: [], bag: hidden(top.concat(bag, bottom)), bottom: [], discards };
  state.hellDeck = unordered(state.hellDeck);
  state.daemonDeck = unordered(state.daemonDeck);
  if (state.battle === null) return;
  const champions = state.battle.champions.map((champion) =>
    findDaemon(state, champion.daemon)?.owner === viewer ? champion : { ...champion, cards: [] },
  );
  state.battle = { ...state.battle, champions };
}

/** A `choose … by each` keeps the picks so far this many slots before the one being made. */
const EARLIER_PICKS: number = 3;

/** Guesses take the place of the secret picks that others have made. */
function withGuesses(decision: Decision, luck: RandomBelow): Decision {
  if (decision.kind !== 'choose' || !decision.secret) return decision;
  const { frame, options, slot } = decision;
  const picks = frame.locals[slot - EARLIER_PICKS];
  if (!isList(picks)) return decision;
  const guesses = picks.map(() => options[luck(options.length)] ?? null);
  return { ...decision, frame: { ...frame, locals: frame.locals.with(slot - EARLIER_PICKS, guesses) } };
}

/** A copy with the decision on top of its agenda, whether or not the engine has already taken it off. */
export function asKnown(state: State, decision: Decision, luck: RandomBelow): State {
  const view = copyState(state);
  const step = pendingDecision(view) === decision ? view.agenda.pop() : undefined;
  view.agenda.push({ ...decisionStep(withGuesses(decision, luck)), chain: step?.chain ?? null });
  hideCards(view, decision.seat, cardsShownBy(decision));
  return view;
}

export function asSeenByAll(state: State): State {
  const view = copyState(state);
  hideCards(view, null, []);
  return view;
}

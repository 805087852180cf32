/** Builds the position that a setup describes. */
import { obeyEdicts } from '../cards/edicts.ts';
import { installPermanent } from '../cards/hell-cards.ts';
import { addAbilities, addLasting, givenNames, setLasting } from '../cards/lasting.ts';
import { byName } from '../cards/piles.ts';
import { addDaemon, updateDaemon } from '../changes/daemons.ts';
import { settleLeashes } from '../changes/leashes.ts';
import { createPiece, updatePiece } from '../changes/pieces.ts';
import { setTrack, setUprightTrack } from '../changes/track.ts';
import { curiosityOf, INCURIOUS, jointCuriosity } from '../combat/particulars.ts';
import { SECTIONS } from '../model/board.ts';
import type { ArcanaDef, CardDef, DaemonDef, HellDef, LieutenantDef } from '../model/content.ts';
import { newGame, NO_CHANCE, type Game } from '../model/game.ts';
import { findDaemon } from '../model/players.ts';
import type { DaemonSetup, DeckSetup, Setup } from '../model/setup.ts';
import { NO_EFFECTS, type Daemon, type Deck, type State } from '../model/state.ts';
import type { Card } from '../model/values.ts';
import { restoreMemory } from './memory.ts';

/** S1. */
const STARTING = { souls: 5, favours: 1 } as const;

function cardOf<Def extends CardDef>(def: Def): Card<Def> {
  return { type: 'card', def };
}

function listedIn<Item>({ top, shuffled, bottom, discards }: DeckSetup<Item>): Item[] {
  return [...top, ...shuffled, ...bottom, ...discards];
}

function cardDeck<Def extends ArcanaDef | HellDef>(listed: DeckSetup<Def>, dealt: readonly Def[]): Deck<Card<Def>> {
  const copies: Def[] = [];
  for (const def of dealt) for (let made = 0; made < def.copies; made++) copies.push(def);
  return {
    top: listed.top.map(cardOf),
    bag: [...listed.shuffled, ...copies].map(cardOf).sort(byName),
    bottom: listed.bottom.map(cardOf),
    discards: listed.discards.map(cardOf),
  };
}

/** There is one of each daemon and lieutenant, so a deal leaves out those that the setup lists. */
function unlisted<Def extends DaemonDef | LieutenantDef>(
  all: readonly Def[],
  listed: readonly ({ key: string } | null)[],
): Def[] {
  return all.filter(({ key }) => !listed.some((def) => def?.key === key));
}

function daemonDeck({ daemonDeck: listed, daemons, content, dealt }: Setup): Deck<DaemonDef> {
  const rest = dealt ? unlisted(content.daemons, [...listedIn(listed), ...daemons.map(({ def }) => def)]) : [];
  return {
    top: listed.top,
    bag: [...listed.shuffled, ...rest].sort(byName),
    bottom: listed.bottom,
    discards: listed.discards,
  };
}

function reserveOf({ reserve, boxes, pieces, content, dealt }: Setup): LieutenantDef[] {
  const rest = dealt
    ? unlisted(content.lieutenants, [...reserve, ...boxes.flat(), ...pieces.map(({ def }) => def)])
    : [];
  return [...reserve, ...rest].sort(byName);
}

function reactionsOf(setup: Setup): ReadonlySet<string> {
  const titles: ArcanaDef[] = [
    ...(setup.dealt ? setup.content.arcana : []),
    ...listedIn(setup.arcanaDeck),
    ...setup.players.flatMap(({ hand }) => hand),
    ...setup.daemons.flatMap(({ walkCard }) => walkCard ?? []),
    ...setup.lasting.flatMap(({ holder }) =>
      typeof holder === 'object' && holder !== null && 'timing' in holder ? [holder] : [],
    ),
  ];
  return new Set(titles.flatMap(({ reactsTo }) => reactsTo?.happening ?? []));
}

function emptyTable(setup: Setup): State {
  const { content, house, dealt, players } = setup;
  const controllerOf = (section: (typeof SECTIONS)[number]): number =>
    players.findIndex(({ controls }) => controls.includes(section));
  return {
    table: {
      content,
      house,
      variants: setup.variants.map(cardOf),
      names: players.map(({ name }) => name),
      reactions: reactionsOf(setup),
      curiosity: INCURIOUS,
    },
    turn: setup.turn,
    phase: null,
    winner: null,
    players: players.map(({ souls, favours, disfavours, hand, victories, invasions = [] }) => ({
      souls: souls ?? (dealt ? STARTING.souls : 0),
      favours: favours ?? (dealt ? STARTING.favours : 0),
      disfavours,
      hand: hand.map(cardOf),
      victories: victories.toSorted((one, other) => one.index - other.index),
      invasions: invasions.toSorted((one, other) => one.index - other.index),
      losses: 0,
    })),
    track: [],
    reversed: false,
    rankOrder: [],
    eliminated: [],
    controllers: SECTIONS.map(controllerOf).map((seat) => (seat < 0 ? null : seat)),
    pieces: [],
    nextPieceId: 1,
    arcanaDeck: cardDeck(setup.arcanaDeck, dealt ? content.arcana : []),
    hellDeck: cardDeck(setup.hellDeck, dealt ? content.hell : []),
    daemonDeck: daemonDeck(setup),
    boxes: setup.boxes,
    reserve: reserveOf(setup),
    kennel: setup.kennel.toSorted((one, other) => one - other),
    permanents: [],
    resolving: [],
    lingering: [],
    spent: [],
    spells: [],
    effects: NO_EFFECTS,
    counters: [],
    uriel: null,
    lilith: setup.lilith,
    battle: null,
    flightChances: [],
    agenda: [],
  };
}

function daemonOf({ def, owner, onEarth, walkCard, incapacitated, resting }: DaemonSetup): Daemon {
  return { def, owner, onEarth, walkCard: walkCard && cardOf(walkCard), incapacitated, resting, spent: false };
}

/** G5. */
function seatDaemons(game: Game, { daemons, track }: Setup): void {
  const position = ({ def }: DaemonSetup): number => {
    const at = track.findIndex(({ key }) => key === def.key);
    return at < 0 ? track.length : at;
  };
  setTrack(game.state, []);
  game.state.eliminated = daemons.filter(({ eliminated }) => eliminated).map(daemonOf);
  const ranked = daemons.toSorted(
    (one, other) => position(one) - position(other) || one.def.rank - other.def.rank || one.owner - other.owner,
  );
  for (const daemon of ranked.filter(({ eliminated }) => !eliminated)) {
    addDaemon(game, daemon.def, daemon.owner);
    updateDaemon(game.state, daemon.def, daemonOf(daemon));
  }
  // A skill may have reversed the track while it was being filled.
  setUprightTrack(
    game.state,
    ranked.flatMap(({ def }) => findDaemon(game.state, def) ?? []),
  );
}

function placePieces(game: Game, { pieces }: Setup): void {
  const handlersFirst = pieces.toSorted(
    (one, other) => Number(one.kind === 'hellhound') - Number(other.kind === 'hellhound'),
  );
  for (const listed of handlersFirst) {
    for (let made = 0; made < listed.count; made++) {
      const piece = createPiece(game, listed, 'rules');
      // Whether it needs a handler is known only once all lasting effects are in force.
      if (piece.kind === 'hellhound' && piece.owner !== listed.owner)
        updatePiece(game.state, piece, { owner: listed.owner });
      if (listed.extraPay > 0) updatePiece(game.state, piece, { extraPay: listed.extraPay });
    }
  }
}

/** Nothing that a setup lists fires a trigger: it has all happened already. */
export function createState(setup: Setup): State {
  const state = emptyTable(setup);
  const game = newGame(state, NO_CHANCE);
  setLasting(state, []);
  for (const section of SECTIONS) {
    const ability = setup.content.sections[section.index]?.ability;
    if (ability) addAbilities(game, [ability], section, state.controllers[section.index] ?? null);
  }
  seatDaemons(game, setup);
  placePieces(game, setup);
  for (const card of state.table.variants) addLasting(game, card.def.lasting, givenNames(card, 'ability', null), null);
  for (const def of setup.permanents) installPermanent(game, cardOf(def));
  const { uriel } = setup;
  state.uriel = uriel && { place: uriel.place, card: state.permanents.find(({ def }) => def === uriel.card) ?? null };
  restoreMemory(game, setup);
  obeyEdicts(game);
  settleLeashes(game);
  const curiosity = jointCuriosity([curiosityOf(state), setup.curiosity?.()]);
  return { ...state, table: { ...state.table, curiosity } };
}

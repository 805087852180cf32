/** The playing side of a validation, of which each thread has one. */
import { dealtSetup } from '../../compiler/setups/dealt-setup.ts';
import { createState, deriveSeed, type Content, type Origin, type State } from '../../engine/index.ts';
import { playGame } from '../games/play-game.ts';
import { SEAT_NAMES, signatureOf } from '../games/series.ts';
import { DEFAULT_TURN_CAP } from '../games/turn-cap.ts';
import { blankOf, contentWhere, entrantsOf, type Entrant } from './balance/entrants.ts';
import { boutOf, forkOf, forkWith, openingOf, playOut, type Bout, type Fork } from './balance/paired-games.ts';
import { Blamer } from './faults/blame.ts';
import { libraryOf, type Library } from './faults/company.ts';
import { exercise, type Exercise } from './faults/exercise.ts';
import { Whim } from './faults/genes.ts';
import { subjectOf, type Subject } from './faults/subject.ts';
import type { Heat, Jobs, PairedGames, Settings, Sighting, WholeGames } from './jobs.ts';
import type { Roster } from './roster.ts';

const CROWDED_TURNS: number = 10;

/** How many base cards play in a deal as the yardstick. One more is worth its games only where many cards share it. */
export function peersFor(cards: number): number {
  return cards < 8 ? 2 : 3;
}

export class Workbench {
  readonly library: Library;
  readonly blamer: Blamer;
  readonly #openings: Map<string, State> = new Map();

  constructor(
    readonly roster: Roster,
    readonly settings: Settings,
  ) {
    this.library = libraryOf(roster.file);
    this.blamer = new Blamer(roster.file);
  }

  subjectAt(id: number): Subject {
    const card = this.roster.cards[id];
    if (card === undefined) throw new RangeError(`The roster has no card ${id}`);
    return subjectOf(card, this.roster.cards);
  }

  exercise(id: number): Exercise {
    return exercise(this.subjectAt(id), this.library, this.blamer, this.settings);
  }

  #decks({ decks, benched }: WholeGames, luck: Whim): Content {
    const { file, ownContent } = this.roster;
    const content = this.roster.without(decks === 'base' ? file.baseContent : file.fullContent, benched);
    const own = new Set([...entrantsOf(ownContent), ...ownContent.units]);
    return decks === 'crowded'
      ? contentWhere(content, (def) => own.has(def) || def.type === 'daemon' || luck.oneIn(3))
      : content;
  }

  #wholeBout(games: WholeGames, index: number): Bout {
    const isCrowded = games.decks === 'crowded';
    const seed = deriveSeed(this.settings.seed, index, isCrowded ? 3 : 2);
    const luck = new Whim(seed);
    const players = isCrowded ? luck.between(2, SEAT_NAMES.length) : this.settings.players;
    return {
      start: createState(dealtSetup(this.#decks(games, luck), SEAT_NAMES.slice(0, players))),
      options: {
        seed,
        bots: [isCrowded ? 'random' : 'greedy'],
        turnCap: isCrowded ? CROWDED_TURNS : DEFAULT_TURN_CAP,
        deal: true,
        checkInvariants: games.decks !== 'base',
      },
    };
  }

  wholeGame(games: WholeGames, index: number): Jobs['wholeGames']['result'] {
    const { start, options } = this.#wholeBout(games, index);
    const origins = new Set<Origin>();
    const { winner, turns, fault } = playGame(start, {
      ...options,
      onInstruction: ({ origin }) => origins.add(origin),
    });
    const ran = this.blamer.cardsOf(origins).map((card) => this.roster.cards.indexOf(card));
    return { winner, turns, fault: fault && signatureOf(fault), ran };
  }

  #fork(benched: readonly number[], deal: number): Fork | null {
    const { roster, settings } = this;
    const opening =
      this.#openings.get(benched.join()) ??
      openingOf(roster.without(roster.file.baseContent, benched), roster.file.fullContent, settings.players);
    this.#openings.set(benched.join(), opening);
    return forkOf(opening, settings.seed, deal);
  }

  #forkFor(def: Entrant, fork: Fork, deal: number): Fork | null {
    return def.type === 'variant' ? forkWith(def, fork.state, this.settings.seed, deal) : fork;
  }

  pairedGames({ benched, firstDeal, heats }: PairedGames, index: number): Heat[] {
    const deal = firstDeal + index;
    const fork = this.#fork(benched, deal);
    if (fork === null) return [];
    return heats.flatMap(({ kind, always, inTurn }): Heat[] => {
      const blank = playOut(fork, blankOf(kind, this.roster.file.baseContent));
      if (blank.fault !== null) return [];
      const peers = new Whim(deriveSeed(this.settings.seed, deal, 4)).some(inTurn, peersFor(always.length));
      const played = [...always, ...peers].flatMap((id) => {
        const def = this.roster.entrantAt(id);
        const own = def && this.#forkFor(def, fork, deal);
        return def === null || own === null ? [] : [[id, playOut(own, def)] as const];
      });
      const faults = played.flatMap(([id, { fault }]) => (fault ? [[id, signatureOf(fault)] as const] : []));
      return [{ blank, endings: played.filter(([, { fault }]) => fault === null), faults }];
    });
  }

  /** The game in which a fault was seen. */
  boutOf(sighting: Exclude<Sighting, { in: 'position' }>): Bout | null {
    if (sighting.in === 'game') return this.#wholeBout(sighting.games, sighting.index);
    const [fork, def] = [this.#fork(sighting.benched, sighting.deal), this.roster.entrantAt(sighting.card)];
    const own = fork && def && this.#forkFor(def, fork, sighting.deal);
    return own && def && boutOf(own, def);
  }
}

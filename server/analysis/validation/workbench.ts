/** The playing side of a validation, of which each thread has one. */
import { dealtSetup } from '../../compiler/setups/dealt-setup.ts';
import { createState, deriveSeed, type Content, type Origin, type State } from '../../engine/index.ts';
import { playGame, type GameOptions } from '../games/play-game.ts';
import { SEAT_NAMES, signatureOf } from '../games/series.ts';
import { DEFAULT_TURN_CAP } from '../games/turn-cap.ts';
import { atCost, contentWhere, entrantsOf, type Entrant } from './balance/entrants.ts';
import { openingOf } from './balance/forks.ts';
import { Deal } from './balance/paired-games.ts';
import { Blamer } from './faults/blame.ts';
import { libraryOf, type Library } from './faults/company.ts';
import { exercise, meet, type Exercise } from './faults/exercise.ts';
import { Whim } from './faults/genes.ts';
import { subjectOf, type Subject } from './faults/subject.ts';
import type { Arm, Heat, Jobs, Meeting, PairedGames, Settings, Sighting, WholeGames } from './jobs.ts';
import type { Roster } from './roster.ts';

const CROWDED_TURNS: number = 10;

export interface WholeGame {
  readonly start: State;
  readonly options: GameOptions;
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

  subjectAt(id: number, partner?: number): Subject {
    const card = this.roster.cards[id];
    if (card === undefined) throw new RangeError(`The roster has no card ${id}`);
    return {
      ...subjectOf(card, this.roster.cards),
      partner: partner === undefined ? undefined : this.subjectAt(partner),
    };
  }

  exercise(id: number): Exercise {
    return exercise(this.subjectAt(id), this.library, this.blamer, this.settings);
  }

  meet([id, partner]: Meeting): Exercise['sightings'] {
    return meet(this.subjectAt(id, partner), this.library, this.blamer, this.settings);
  }

  #decks({ decks, benched }: WholeGames, luck: Whim): Content {
    const { file, ownContent } = this.roster;
    const content = this.roster.without(decks === 'base' ? file.baseContent : file.fullContent, benched);
    const own = new Set([...entrantsOf(ownContent), ...ownContent.units]);
    return decks === 'crowded'
      ? contentWhere(content, (def) => own.has(def) || def.type === 'daemon' || luck.oneIn(3))
      : content;
  }

  #wholeGameOf(games: WholeGames, index: number): WholeGame {
    const isCrowded = games.decks === 'crowded';
    const seed = deriveSeed(this.settings.seed, index, isCrowded ? 3 : 2);
    const luck = new Whim(seed);
    const players = isCrowded ? luck.between(2, SEAT_NAMES.length) : this.settings.players;
    return {
      start: createState(dealtSetup(this.#decks(games, luck), SEAT_NAMES.slice(0, players))),
      options: {
        seed,
        bots: [isCrowded ? 'random' : 'expert'],
        turnCap: isCrowded ? CROWDED_TURNS : DEFAULT_TURN_CAP,
        deal: true,
        checkInvariants: games.decks !== 'base',
      },
    };
  }

  wholeGame(games: WholeGames, index: number): Jobs['wholeGames']['result'] {
    const { start, options } = this.#wholeGameOf(games, index);
    const origins = new Set<Origin>();
    const { winner, turns, fault } = playGame(start, {
      ...options,
      onInstruction: ({ origin }) => origins.add(origin),
    });
    const ran = this.blamer.cardsOf(origins).map((card) => this.roster.cards.indexOf(card));
    return { winner, turns, fault: fault && signatureOf(fault), ran };
  }

  dealOf(benched: readonly number[], number: number): Deal {
    const { roster, settings } = this;
    const opening =
      this.#openings.get(benched.join()) ??
      openingOf(roster.without(roster.file.baseContent, benched), roster.file.fullContent, settings.players);
    this.#openings.set(benched.join(), opening);
    return new Deal(opening, roster.file.baseContent, settings.seed, number);
  }

  entrantsOf({ cards, cost }: Arm): Entrant[] {
    return cards
      .flatMap((id) => this.roster.entrantAt(id) ?? [])
      .map((def) => (cost !== undefined && def.type === 'arcana' ? atCost(def, cost) : def));
  }

  pairedGames({ benched, firstDeal, pairs, arms }: PairedGames, index: number): Heat[] {
    const { players } = this.settings;
    const deal = this.dealOf(benched, firstDeal + index);
    const holders = Array.from({ length: Math.min(players, pairs - index * players) }, (_, seat) => seat);
    return arms.map((arm): Heat => {
      const defs = this.entrantsOf(arm);
      const results = holders.map((holder) => [holder, deal.pair(defs, holder)] as const);
      return {
        pairs: results.flatMap(([holder, result]) =>
          result && 'changes' in result ? [[holder, result] as const] : [],
        ),
        faults: results.flatMap(([holder, result]) =>
          result && 'kind' in result ? [[holder, signatureOf(result)] as const] : [],
        ),
      };
    });
  }

  /** The game in which a fault was seen. No scenario can name a blank, so a pair's is first played without them. */
  gamesOf(sighting: Exclude<Sighting, { in: 'position' }>): WholeGame[] {
    if (sighting.in === 'game') return [this.#wholeGameOf(sighting.games, sighting.index)];
    const { benched, arm, holder } = sighting;
    const [deal, own] = [this.dealOf(benched, sighting.deal), this.entrantsOf(arm)];
    return [deal.plainBoutOf(own, holder), deal.boutOf(own, holder)].flatMap((bout) =>
      bout ? { start: bout.start, options: bout.optionsFor(Infinity) } : [],
    );
  }
}

/** Values a move by playing it on a copy of the position, so that a card needs no rule of its own. */
import { candidateMoves, copyState, defaultMove, Play, PlayError, seededChance, traitsOf } from '../../engine/index.ts';
import type { Decision, Driver, Move, State } from '../../engine/index.ts';
import { appraise } from './appraisal.ts';
import type { WarMap } from './war-map.ts';
import { worthOfNewTriggers } from './foresight.ts';
import { Incomes } from './incomes.ts';
import { bestFirst, type Plan } from './plans.ts';
import type { RandomBelow } from './random.ts';
import { shortlist } from './shortlist.ts';
import { asKnown } from './as-known.ts';

/** It belongs to a card's own course. Any other decision ends a trial, unless a battle is being fought out. */
function isInPassing(decision: Decision): boolean {
  const { role } = traitsOf(decision);
  return role !== 'own' && role !== 'sequel';
}

/** The order of a few cards is not worth a search. */
function isSearched(decision: Decision): boolean {
  return traitsOf(decision).role === 'question' && decision.kind !== 'reorder';
}

const MOST_STEPS: number = 600;
/** How many of its own later choices a trial searches, and how many options of each. */
const DEPTH: number = 2;
const BREADTH: number = 3;
/** How often the best moves are tried where chance has a say. */
const SAMPLES: number = 3;
const FINALISTS: number = 2;

/** A move that stops play with an error is made for real, so that the card's author hears of it. */
const FAULTY: number = Infinity;

export class Trials {
  readonly #view: State;
  readonly #incomes: Incomes;
  readonly #seed: number;
  readonly #baselines: number[] = [];
  /** What the default is worth, where chance has no say in it. */
  #sureBaseline: number | null = null;
  #usedChance: boolean = false;

  constructor(
    readonly warMap: WarMap,
    readonly decision: Decision,
    luck: RandomBelow,
  ) {
    this.#view = asKnown(warMap.state, decision, luck);
    this.#incomes = new Incomes(this.#view);
    this.#seed = luck(2 ** 30);
  }

  /** These legal moves, best first, with what each gains over the default. One that may owe its place to luck is left out. */
  ranked(moves: readonly Move[]): Plan[] {
    const chancy = new Set<Move>();
    const plans = moves.map((move): Plan => {
      this.#usedChance = false;
      const worth = this.#gain(move, 0);
      if (this.#usedChance) chancy.add(move);
      return { move, worth };
    });
    const rest = bestFirst(plans);
    const finalists = rest.splice(0, FINALISTS).map(({ move, worth }): Plan => {
      if (!chancy.has(move)) return { move, worth };
      let sum = worth;
      for (let sample = 1; sample < SAMPLES; sample++) sum += this.#gain(move, sample);
      return { move, worth: sum / SAMPLES };
    });
    return bestFirst([...finalists, ...rest.filter(({ move }) => !chancy.has(move))]);
  }

  /** The move and the default meet the same luck. */
  #gain(move: Move, sample: number): number {
    const worth = this.#try(move, sample);
    return worth === FAULTY ? FAULTY : worth - (this.#baselines[sample] ??= this.#usual(sample));
  }

  #usual(sample: number): number {
    if (this.#sureBaseline !== null) return this.#sureBaseline;
    const moveUsedChance = this.#usedChance;
    this.#usedChance = false;
    const worth = this.#try(defaultMove(this.#view, this.decision), sample);
    if (!this.#usedChance) this.#sureBaseline = worth;
    this.#usedChance ||= moveUsedChance;
    return worth;
  }

  #driver(seed: number): Driver {
    let chance: ReturnType<typeof seededChance> | undefined;
    const below = (count: number): number => {
      this.#usedChance = true;
      return (chance ??= seededChance(seed)).below(count);
    };
    const die: Driver['die'] = (grain) => below(grain.length) + 1;
    return { die, pick: below, fightsByDefault: true };
  }

  #try(move: Move, sample: number): number {
    try {
      return this.#playOut(new Play(copyState(this.#view), this.#driver(this.#seed + sample)), move, DEPTH);
    } catch (error) {
      if (error instanceof PlayError) return FAULTY;
      throw error;
    }
  }

  #playOut(play: Play, move: Move, depth: number): number {
    const { state } = play;
    const battlefield = this.#view.battle?.place;
    play.answer(move);
    for (let steps = 0; steps < MOST_STEPS && state.agenda.length > 0; steps++) {
      if (state.battle?.place !== battlefield) break;
      const { point } = play;
      const next = point.kind === 'decision' ? point.decision : null;
      if (next === null) play.step();
      else if (battlefield === undefined && !isInPassing(next)) break;
      else if (depth === 0 || next.seat !== this.decision.seat || !isSearched(next)) {
        play.answer(this.#offhand(play, next));
      } else {
        const options = shortlist(this.warMap, state, next, candidateMoves(state, next), BREADTH);
        if (next.kind === 'may' || options.length === 0) options.push(defaultMove(state, next));
        return Math.max(...options.map((option) => this.#playOut(play.fork(), option, depth - 1)));
      }
    }
    return (
      appraise(state, this.decision.seat, this.#incomes) + worthOfNewTriggers(play, this.#view, this.decision.seat)
    );
  }

  /** A secret pick of another player may be anything. */
  #offhand({ state, driver }: Play, decision: Decision): Move {
    const moves = decision.kind === 'choose' && decision.secret ? candidateMoves(state, decision) : [];
    const guess = moves.length > 0 ? moves[driver.pick(moves.length, () => null, false)] : undefined;
    return guess ?? defaultMove(state, decision);
  }
}

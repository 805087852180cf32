/** What the base set's cards are worth. It is worked out once, by `npm run base-figures`, and shipped. */
import { mean } from 'simple-statistics';
import type { Outcome } from '../../games/series.ts';
import shipped from './base-figures.json' with { type: 'json' };
import type { EntrantKind } from './entrants.ts';
import { gaugesOf, type Gauge } from './gauges.ts';
import { spreadBetween, type Figure } from './statistics.ts';

export interface BaseCard {
  readonly kind: string;
  readonly name: string;
  /** With the error that luck makes. */
  readonly figures: Readonly<Partial<Record<Gauge, Figure>>>;
}

export interface BaseFigures {
  readonly players: number;
  /** A checksum of the base set's rules and of a few games, by which a test notices that the rest is stale. */
  readonly fingerprint: string;
  readonly cards: readonly BaseCard[];
  /** Whole games, with how many ended in each way. */
  readonly games: readonly (Pick<Outcome, 'winner' | 'turns'> & { readonly count: number })[];
}

export interface Yardstick {
  readonly kind: EntrantKind;
  readonly gauge: Gauge;
  readonly mean: number;
  /** The standard deviation between cards. */
  readonly spread: number;
  /** False where it is carried over from another number of players. */
  readonly measured: boolean;
}

export const BASE_FIGURES: BaseFigures = shipped;

/** A gain in a player's odds moves a chance most where that is even. */
function scaleFor(gauge: Gauge, players: number): number {
  const sway = (seats: number): number => (seats - 1) / seats ** 2;
  return gauge === 'length' ? 1 : sway(players) / sway(BASE_FIGURES.players);
}

export function yardsticksOf(kind: EntrantKind, players: number): Yardstick[] {
  return gaugesOf(kind).flatMap((gauge) => {
    const figures = BASE_FIGURES.cards.flatMap((card) => (card.kind === kind ? (card.figures[gauge] ?? []) : []));
    if (figures.length === 0) return [];
    const scale = scaleFor(gauge, players);
    const [average, spread] = [mean(figures.map((figure) => figure.mean)), spreadBetween(figures)];
    return { kind, gauge, mean: scale * average, spread: scale * spread, measured: players === BASE_FIGURES.players };
  });
}

export function baseWorthOf(name: string, players: number): Figure | null {
  const win = BASE_FIGURES.cards.find((card) => card.kind !== 'hell' && card.name === name)?.figures.win;
  const scale = scaleFor('win', players);
  return win ? { mean: scale * win.mean, error: scale * win.error } : null;
}

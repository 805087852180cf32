/** Which places touch: the printed board, with the links and walls that are in force (B5). */
import { CIRCLE_COUNT, compass, PENTAGRAM, PLACES, type Place } from './model/board.ts';
import { SLOT, type Border } from './model/program.ts';
import type { Refusal } from './model/refusals.ts';
import { NO_EFFECTS, type Lasting, type State } from './model/state.ts';
import { isA } from './model/values.ts';
import { isAwake, questionScope } from './stats.ts';

/** The distance between places that no way joins. It is more than any way can be long. */
export const NO_WAY: number = 99;

/** A link or a wall, with the places that it stands between just now. */
interface Standing {
  readonly lasting: Lasting;
  readonly ends: ReturnType<Border['ends']>;
}

function standsBetween({ ends: [these, those] }: Standing, one: Place, other: Place): boolean {
  return (these.includes(one) && those.includes(other)) || (these.includes(other) && those.includes(one));
}

function cardBehind({ def, locals }: Lasting): string {
  const card = locals[SLOT.card];
  return isA('card', card) ? card.def.name : def.origin.card;
}

/** The board of one moment. Each answer is worked out when it is first asked for. */
export class Layout {
  readonly #neighbours: (readonly Place[] | undefined)[] = [];
  readonly #distances: (readonly number[] | undefined)[] = [];

  constructor(
    private readonly links: readonly Standing[],
    private readonly walls: readonly Standing[],
  ) {}

  #wouldTouch(one: Place, other: Place): boolean {
    return (
      compass(one).includes(other) || (one !== other && this.links.some((link) => standsBetween(link, one, other)))
    );
  }

  /** The card whose wall parts two places that would otherwise touch. */
  wallBetween(one: Place, other: Place): string | null {
    const wall = this.walls.find((each) => standsBetween(each, one, other));
    return wall && this.#wouldTouch(one, other) ? cardBehind(wall.lasting) : null;
  }

  /** The places that a piece can step to, in the rules' order. */
  neighbours(place: Place): readonly Place[] {
    return (this.#neighbours[place.index] ??= PLACES.filter(
      (next) => this.#wouldTouch(place, next) && this.wallBetween(place, next) === null,
    ));
  }

  /** The neighbours that only a link makes. */
  linkedTo(place: Place): readonly Place[] {
    return this.links.length === 0 ? [] : this.neighbours(place).filter((next) => !compass(place).includes(next));
  }

  #distancesFrom(start: Place): number[] {
    const steps = [...PLACES, PENTAGRAM].map((place): number => (place === start ? 0 : NO_WAY));
    const reached = [start];
    for (const place of reached) {
      // No way leads through the Pentagram, but a card may ask how far off it is.
      const inward = place.circle?.depth === CIRCLE_COUNT - 1 ? [PENTAGRAM] : [];
      for (const next of [...this.neighbours(place), ...inward]) {
        if (steps[next.index] !== NO_WAY) continue;
        steps[next.index] = (steps[place.index] ?? 0) + 1;
        reached.push(next);
      }
    }
    return steps;
  }

  /** The fewest steps between two places, which may lead through Antehell. */
  distance(from: Place, to: Place): number {
    if (from === PENTAGRAM && to !== PENTAGRAM) return this.distance(to, from);
    return (this.#distances[from.index] ??= this.#distancesFrom(from))[to.index] ?? NO_WAY;
  }

  /** Whether this block joins places that are apart as printed, or parts some that would touch. */
  isShapedBy(lasting: Lasting): boolean {
    const bites = (all: readonly Standing[], changes: (one: Place, other: Place) => boolean): boolean =>
      all.some(
        ({ lasting: holder, ends: [these, those] }) =>
          holder === lasting && these.some((one) => those.some((other) => changes(one, other))),
      );
    return (
      bites(this.links, (one, other) => this.linkedTo(one).includes(other)) ||
      bites(this.walls, (one, other) => this.#wouldTouch(one, other))
    );
  }
}

export const PRINTED_LAYOUT: Layout = new Layout([], []);

/** Their places are read on a board without the `unseen`, or a wall round a section would have to know itself. */
function standing(state: State, kind: Border['kind'], unseen: readonly Border['kind'][]): Standing[] {
  const speakers = state.effects.topics.get(kind) ?? NO_EFFECTS.list;
  if (speakers.length === 0) return [];
  const topics = new Map(state.effects.topics);
  for (const topic of unseen) topics.delete(topic);
  const seen = { ...state, effects: { list: state.effects.list, topics } };
  return speakers
    .filter(isAwake)
    .flatMap((lasting) =>
      lasting.def.borders
        .filter((border) => border.kind === kind)
        .map(({ ends }) => ({ lasting, ends: ends(questionScope(seen, lasting.locals)) })),
    );
}

/** It holds for the state as it is now, so it is not to be kept over a change. */
export function layoutOf(state: State): Layout {
  const { topics } = state.effects;
  if (!topics.has('link') && !topics.has('wall')) return PRINTED_LAYOUT;
  return new Layout(standing(state, 'link', ['link', 'wall']), standing(state, 'wall', ['wall']));
}

/** B4. A section that nobody controls is not isolated. */
export function isIsolated(state: State, section: Place): boolean {
  const { controllers } = state;
  const controller = controllers[section.index] ?? null;
  const isFellow = (next: Place): boolean => controllers[next.index] === controller;
  return controller !== null && !layoutOf(state).neighbours(section).some(isFellow);
}

/** Why nothing can step from one place to the other, which do not touch. `also` is the rule of the move. */
export function refusalOfStep(layout: Layout, from: Place, to: Place, also: string): Refusal {
  const by = layout.wallBetween(from, to);
  const about = [from, to];
  return by === null
    ? { rule: 'B1', also, reason: 'not adjacent', about }
    : { rule: 'B5', also, reason: 'wall', about, by };
}

/** Chooses the pairs of cards that are worth trying together, by what one stirs and the other heeds. */
import { wordKey } from '../../../grammar/keys.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import { STAT_WORDS } from '../../compiler/words/stats.ts';
import { topicOfHeap } from '../../compiler/words/topics.ts';
import type { LastingDef } from '../../engine/index.ts';
import { subjectOf, type Subject } from './faults/subject.ts';
import type { Meeting } from './jobs.ts';

interface Profile {
  readonly stirs: ReadonlySet<string>;
  /** What sets off its code, and what that code only reads. */
  readonly awaits: ReadonlySet<string>;
  readonly reads: ReadonlySet<string>;
  /** It stays in force, or gives back an action or a card. A loop needs one such. */
  readonly drives: boolean;
}

export interface Pairing {
  readonly cards: Meeting;
  /** How closely they bear on each other. */
  readonly bond: number;
}

const BONDS = { awaits: 3, reads: 1, bothOwn: 1 } as const;
const PAIRS_A_CARD: number = 6;
const FEWEST_ALLOWED: number = 20;

function lastingsOf({ card, code }: Subject): LastingDef[] {
  const { def } = card.record;
  const printed = 'skills' in def ? def.skills : 'lasting' in def ? def.lasting : 'ability' in def ? def.ability : null;
  return [printed ?? [], code.flatMap(({ parts }) => parts.map((part) => part.def))].flat(1);
}

function profileOf(card: CardSymbol): Profile {
  const subject = subjectOf(card);
  const { code, arcana, lasts } = subject;
  const lastings = lastingsOf(subject);
  const stats = lastings.flatMap(({ modifiers }) => modifiers.map(({ stat }) => stat));
  const stirs = new Set<string>([
    ...code.flatMap((record) => [...record.stirs]),
    ...stats.flatMap((stat) => [stat, ...(STAT_WORDS.find(({ name }) => name === stat)?.stirs ?? [])]),
  ]);
  const watches = [...lastings.flatMap(({ triggers }) => triggers), ...(arcana?.reactsTo ? [arcana.reactsTo] : [])];
  const awaits = new Set(watches.map(({ happening }) => happening.replace(/^before /, '')));
  // What gives an action lets a granted one be used again, and can itself be cast again if it is given back.
  if (lastings.some(({ actions }) => actions.length > 0)) awaits.add('action');
  if (stirs.has('action')) awaits.add('cast');
  const read = code
    .flatMap(({ meanings }) => [...meanings.terms.values()])
    .flatMap(({ meaning }) =>
      meaning?.is === 'counter' ? [meaning.text] : meaning?.is === 'property' ? [meaning.property.name] : [],
    );
  const reads = new Set(read.flatMap((name) => [name, topicOfHeap(wordKey(name))]));
  return { stirs, awaits, reads, drives: lasts || stirs.has('action') || stirs.has('cast') };
}

function bondOf(one: Profile, other: Profile): number {
  const heeds = (topics: ReadonlySet<string>): boolean => [...one.stirs].some((topic) => topics.has(topic));
  return heeds(other.awaits) ? BONDS.awaits : heeds(other.reads) ? BONDS.reads : 0;
}

export class Pairings {
  /** The closest first. */
  readonly all: readonly Pairing[];
  readonly #profiles: readonly Profile[];

  /** Each pair has one of the `judged` cards, and one of the `partners`. The first `own` cards are the expansion's. */
  constructor(
    cards: readonly CardSymbol[],
    own: number,
    private readonly judged: readonly number[],
    partners: readonly number[],
  ) {
    const profiles = (this.#profiles = cards.map(profileOf));
    const pairingOf = (card: number, partner: number): Pairing[] => {
      const [one, other] = [profiles[card], profiles[partner]];
      if (one === undefined || other === undefined || (judged.includes(partner) && partner <= card)) return [];
      const bond = bondOf(one, other) + bondOf(other, one);
      const isOwn = partner < own && (bond > 0 || (one.drives && other.drives));
      return bond > 0 || isOwn ? [{ cards: [card, partner], bond: bond + (isOwn ? BONDS.bothOwn : 0) }] : [];
    };
    this.all = judged
      .flatMap((card) => partners.flatMap((partner) => pairingOf(card, partner)))
      .sort((one, other) => other.bond - one.bond);
  }

  #drives(id: number): boolean {
    return this.#profiles[id]?.drives === true;
  }

  /** The cards that could loop alone, each as its own partner. */
  get loners(): Meeting[] {
    return this.judged.flatMap((id): Meeting[] => (this.#drives(id) ? [[id, id]] : []));
  }

  /** The pairs that could loop, as many as a set of this size is allowed. */
  get meetings(): Meeting[] {
    const able = this.all.filter(({ cards }) => cards.some((id) => this.#drives(id)));
    return able.slice(0, Math.max(FEWEST_ALLOWED, PAIRS_A_CARD * this.judged.length)).map(({ cards }) => cards);
  }
}

/** What the reader has been told so far, which decides between "a legion", "that legion" and "it". */
import type { Expression, Statement } from '../../../grammar/syntax/index.ts';
import type { CardRecord, DefineRecord } from '../../compiler/cards/card-record.ts';
import type { Local, Meanings } from '../../compiler/expressions/environment.ts';
import { SCOPED } from '../../compiler/words/givens.ts';
import { isKindOf, isListType, itemType, type BaseType } from '../../compiler/words/types.ts';
import { oneClause, order, type Clause } from '../../text/clauses.ts';
import { listed, ordinal, plural } from '../../text/english.ts';
import { led, unled, type Lead, type Words } from '../../text/phrases.ts';
import { Code } from './code.ts';
import { ANY_TIME, type Moment } from './moments.ts';
import type { Phrase } from './phrase.ts';

export interface Referent {
  readonly noun: string;
  readonly chosen?: boolean;
  /** How to bring it in, where it has not been mentioned yet. */
  introduce?: () => Words;
  /** What it is always called. */
  readonly fixed?: Words;
  /** How it is found again, for a value that has changed since it was noted: "your old hand". */
  readonly recall?: () => Words;
  /** It is what a `where`, a loop or an event is about, and so nearer than any other of its kind. */
  readonly isItem?: boolean;
  /** Of a number: a roll has come since, which "that many" would seem to mean. */
  isOvershadowed?: boolean;
}

export type Said = readonly (Expression | undefined)[];

/** Only a pronoun changes with this. */
export type Grammar = 'subject' | 'object' | 'possessive';

const NOUNS: Partial<Record<BaseType, string>> = {
  area: 'place',
  creature: 'unit',
  thing: 'target',
  truth: 'answer',
  unknown: 'thing',
  none: 'thing',
};
const PRONOUNS: Readonly<Record<Pronoun, Record<Grammar, Lead>>> = {
  you: { subject: 'you', object: 'you', possessive: 'your' },
  they: { subject: 'they', object: 'them', possessive: 'their' },
  he: { subject: 'he', object: 'him', possessive: 'his' },
  she: { subject: 'she', object: 'her', possessive: 'her' },
  it: { subject: 'it', object: 'it', possessive: 'its' },
};

export type Pronoun = 'you' | 'they' | 'he' | 'she' | 'it';

export function pronoun(person: Pronoun, grammar: Grammar): Words {
  return led(PRONOUNS[person][grammar]);
}

export function isPossessive({ lead }: Words): boolean {
  return Object.values(PRONOUNS).some(({ possessive }) => possessive === lead);
}

export function nounFor(type: BaseType): string {
  return NOUNS[type] ?? type;
}

/** Phrases hold phrases and blocks hold blocks, so each part of the telling reaches the others through this. */
export abstract class Discourse extends Code {
  /** The thing that "it" means now, and the player that "they" means. */
  focus: Local | null = null;
  person: Local | null = null;
  /** The place that "there" means. */
  place: Local | null = null;
  /** The visitor that "she" or "he" means. */
  visitor: string | null = null;
  /** The selection that "them" means. */
  group: Expression | null = null;
  /** The player to whom an order is addressed, if not `you`. */
  addressee: Local | 'nobody' | null = null;
  /** After a roll, "it is destroyed" reads better than an order. */
  prefersPassive: boolean = false;
  /** Clauses that must come before the one being built, such as "roll a die". */
  readonly preludes: Clause[] = [];
  /** Whether the clause being built calls for more than one roll. */
  rollsSeveral: boolean = false;
  /** The mention of the battle that comes so soon after another that it is "it". */
  battleEcho: Expression | null = null;
  /** What `spell` is called here. */
  spellName: Words = led('that', 'spell');
  /** What `caster` is called here. */
  casterName: Words = SCOPED.caster.english;
  /** The list whose pieces the statement before this one has destroyed. */
  justDestroyed: Local | null = null;
  /** What `prevent` says here. */
  prevention: () => Clause = () => order('prevent', 'it');
  /** When the statements that are being told run. */
  moment: Moment = ANY_TIME;
  /** Counts the mentions of things that could become "it". */
  mentions: number = 0;
  /** The subject of the statement that is being told, until it names something else. */
  lastNamed: Local | null = null;
  /** The `define`s being told, innermost last. */
  readonly telling: DefineRecord[] = [];
  /** How many more `define`s may be told, since a few can run one another millions of times. */
  definesLeft: number = 50;
  #referents: Map<Local, Referent> = new Map();

  constructor(
    meanings: Meanings,
    readonly card: CardRecord | null,
  ) {
    super(meanings);
  }

  /** A value as a noun phrase. `asList` is false where a list's own phrase is asking. */
  abstract refer(node: Expression, grammar?: Grammar, asList?: boolean): Words;

  /** A list as a noun with words around it. `said` is each `of`, `at` or `where` that the sentence says itself. */
  abstract phraseOf(node: Expression, ...said: Said): Phrase;

  abstract tellBlock(lines: readonly Statement[]): Clause[];

  noun(node: Expression): string {
    return this.refer(node).text;
  }

  nouns(nodes: readonly Expression[], conjunction: string): string {
    const names = nodes.map((node) => this.noun(node));
    return listed(names, conjunction);
  }

  tellInline({ lines }: { readonly lines: readonly Statement[] }): Clause {
    return oneClause(this.tellBlock(lines));
  }

  introduce(local: Local | null, referent: Referent): void {
    if (local === null) return;
    this.#referents.set(local, referent);
    if (referent.introduce === undefined && referent.recall === undefined) this.#notice(local);
  }

  forget(local: Local | null): void {
    if (local !== null) this.#referents.delete(local);
    this.person = null;
  }

  /** What follows is about another moment, and must not lean on what was just said. */
  changeSubject(): void {
    this.focus = this.person = this.group = this.visitor = null;
  }

  /** What the card, daemon or piece that this is written on calls itself. */
  ownName(): string {
    const { kind = 'arcana', name = '' } = this.card ?? {};
    if (kind === 'daemon' || kind === 'lieutenant') return name;
    return `this ${kind === 'unit' || kind === 'section' ? kind : 'card'}`;
  }

  /** Tells a block, after which the names that it brought in are forgotten. */
  within<Result>(tell: () => Result): Result {
    const outer = new Map(this.#referents);
    const result = tell();
    this.#referents = outer;
    if (this.place !== null && this.place.given === null && !outer.has(this.place)) this.place = null;
    return result;
  }

  /** Tells what runs at another moment. */
  atMoment<Result>(moment: Moment, tell: () => Result): Result {
    const outer = this.moment;
    this.moment = moment;
    const result = tell();
    this.moment = outer;
    return result;
  }

  /** How many rolls something calls for, found by a telling that the reader does not hear. */
  rollsIn(tell: () => unknown): number {
    const { focus, person, place, visitor, group, lastNamed } = this;
    const [referents, earlier] = [this.#referents, this.preludes.length];
    this.#referents = new Map([...referents].map(([local, referent]) => [local, { ...referent }]));
    tell();
    Object.assign(this, { focus, person, place, visitor, group, lastNamed });
    this.#referents = referents;
    return this.preludes.splice(earlier).length;
  }

  /** Something else has been mentioned, so "it" would be unclear. */
  distract(type: BaseType): void {
    if (type === 'player') this.person = null;
    else if (type !== 'number') this.focus = null;
    if (isKindOf(type, 'area')) this.place = null;
  }

  nounOf(local: Local): string {
    return this.#referents.get(local)?.noun ?? nounFor(itemType(local.type));
  }

  isNew(local: Local): boolean {
    return this.#referents.get(local)?.introduce !== undefined;
  }

  isRecalled(local: Local): boolean {
    return this.#referents.get(local)?.recall !== undefined;
  }

  knowsOf(noun: string): boolean {
    return this.#rivalsOf({ noun }).length > 0;
  }

  isChosen(local: Local): boolean {
    return this.#referents.get(local)?.chosen === true;
  }

  /** The reader has just heard of a roll. */
  overshadowNumbers(): void {
    for (const [{ type }, referent] of this.#referents)
      if (type === 'number' && !referent.introduce && !referent.fixed && !referent.isItem)
        referent.isOvershadowed = true;
  }

  /** Whether "that many" can only mean this number. */
  isOnlyNumber(local: Local): boolean {
    if (this.#referents.get(local)?.isOvershadowed) return false;
    return (
      !this.isNew(local) && [...this.#referents.keys()].every((other) => other === local || other.type !== 'number')
    );
  }

  /** "sections", if these are in their order the two things that only "first" and "second" tell apart. */
  pairOf(first: Expression, second: Expression): string | null {
    const local = this.localOf(first);
    const [earlier, later, third] = local ? this.alike(local) : [];
    return local && local === earlier && this.localOf(second) === later && !third ? plural(this.nounOf(local)) : null;
  }

  #notice(local: Local): void {
    const type = itemType(local.type);
    if (isListType(local.type) || type === 'number') return;
    if (type === 'player') this.person = local;
    else [this.focus, this.mentions] = [local, this.mentions + 1];
    if (isKindOf(type, 'area')) this.place = local;
  }

  #givenName({ given, type }: Local): Words {
    if (given === 'self' || given === 'card') return unled(this.ownName());
    if (given === 'spell') return this.spellName;
    if (given === 'caster') return this.casterName;
    return given === null ? led('that', nounFor(itemType(type))) : SCOPED[given].english;
  }

  #nameOf(local: Local): Words {
    const referent = this.#referents.get(local);
    if (referent === undefined) return this.#givenName(local);
    if (referent.fixed !== undefined) return referent.fixed;
    if (referent.recall !== undefined) return referent.recall();
    if (isListType(local.type)) return this.#listName(local, referent);
    if (this.#isNearest(local)) return led('that', referent.noun);
    const rivals = this.#rivalsOf(referent);
    const alike = this.alike(local);
    if (alike.length > 1) return led('the', `${ordinal(alike.indexOf(local))} ${referent.noun}`);
    if (referent.isOvershadowed) return led('the', `${referent.chosen ? 'chosen' : 'earlier'} ${referent.noun}`);
    return rivals.length > 1 && referent.chosen ? led('the', `chosen ${referent.noun}`) : led('that', referent.noun);
  }

  /** One loop inside another over the same kind of thing has two items, and neither is nearer. */
  #isNearest(local: Local): boolean {
    const referent = this.#referents.get(local);
    if (!referent?.isItem) return false;
    const isOtherItem = (each: Local): boolean => each !== local && this.#referents.get(each)?.isItem === true;
    return local.given === 'it' || !this.#rivalsOf(referent).some(isOtherItem);
  }

  #listName(local: Local, referent: Referent): Words {
    const [lists, items] = [this.#rivalsOf(referent, true), plural(referent.noun)];
    return lists.length > 1
      ? led('the', `${ordinal(lists.indexOf(local))} group of ${items}`)
      : unled(`those ${items}`);
  }

  /** Whether a pronoun, or "there", could as well mean another thing that has a name here. */
  hasRival(local: Local): boolean {
    const isNamed = (each: Local): boolean => {
      const referent = this.#referents.get(each);
      return referent !== undefined && each.given === null && !this.#isNearest(each) && !referent.introduce;
    };
    const isPlace = (each: Local): boolean => !isListType(each.type) && isKindOf(each.type, 'area');
    const peers = isPlace(local) ? [...this.#referents.keys()].filter(isPlace) : this.alike(local);
    return isNamed(local) && peers.filter(isNamed).length > 1;
  }

  #rivalsOf({ noun }: Referent, ofLists: boolean = false): Local[] {
    const isRival = ([local, other]: [Local, Referent]): boolean =>
      other.noun === noun && !other.introduce && !other.recall && !other.fixed && isListType(local.type) === ofLists;
    return [...this.#referents].filter(isRival).map(([local]) => local);
  }

  /** Those, itself among them, that only "first" and "second" tell it from. */
  alike(local: Local): Local[] {
    const referent = this.#referents.get(local);
    return referent ? this.#rivalsOf(referent).filter((each) => this.isChosen(each) === this.isChosen(local)) : [];
  }

  #pronounFor(local: Local, grammar: Grammar): Pronoun | null {
    if (local.given === 'you') return 'you';
    const isOwnedAtOnce = grammar === 'possessive' && local === this.lastNamed;
    if (local.given === 'caster' || this.#referents.get(local)?.recall) return null;
    if (this.hasRival(local) && !isOwnedAtOnce) return null;
    if (local === this.person) return 'they';
    return local !== this.focus ? null : local.type === 'lieutenant' ? 'he' : 'it';
  }

  mention(local: Local, grammar: Grammar): Words {
    const referent = this.#referents.get(local);
    const introduce = referent?.introduce;
    if (referent !== undefined) referent.introduce = undefined;
    const person = this.#pronounFor(local, grammar);
    const name = introduce?.() ?? (person ? pronoun(person, grammar) : this.#nameOf(local));
    if (referent?.recall) this.distract(itemType(local.type));
    else if (local.given !== 'you') this.#notice(local);
    this.lastNamed = grammar === 'subject' ? local : null;
    return name;
  }
}

/** A writer's own words for a `define` or a block, with their gaps filled in. */
import type { Gap, Wording } from '../../compiler/cards/wording.ts';
import { isHeapType } from '../../compiler/words/types.ts';
import { order, remark, states, type Clause, type Subject } from '../../text/clauses.ts';
import { agree, bareVerb, inNumber, singular, withoutStop } from '../../text/english.ts';
import { possessivePronoun } from '../../text/phrases.ts';
import { counted } from './amounts.ts';
import type { Discourse } from './discourse.ts';
import { subject } from './references.ts';
import { withPreludes } from './rolls.ts';

type Part = Wording['parts'][number];

/** After a full stop that closes no quotation or abbreviation. */
const NEXT_SENTENCE: RegExp = /(?<=\.)(?<!\b\p{L}\.\p{L}\.)\s+(?=\p{Lu}|$)/u;

function sentencesOf(parts: readonly Part[]): Part[][] {
  const found: Part[][] = [[]];
  for (const part of parts) {
    const [first = '', ...others] = typeof part === 'string' ? part.split(NEXT_SENTENCE) : [part];
    found.at(-1)?.push(first);
    found.push(...others.map((other) => [other]));
  }
  return found.map((each) => each.filter((part) => part !== '')).filter((each) => each.length > 0);
}

function predicate(words: string): { verb: string; rest: string } {
  const [verb = '', ...rest] = words.split(' ');
  return { verb: bareVerb(verb), rest: rest.join(' ') };
}

/** The gaps of one sentence. The writer's words may name other things, so only a player who was just named is "they". */
class Filler {
  readonly #subjects: Map<string, Subject> = new Map();
  #last: string | null = null;

  constructor(private readonly story: Discourse) {}

  isDoer({ value, words }: Gap): boolean {
    const type = this.story.typeOf(value);
    return words !== '' && type !== 'number' && type !== 'die' && !isHeapType(type);
  }

  subjectOf({ value, role }: Gap): Subject {
    const known = this.#subjects.get(value.name.key);
    if (role === 'unsaid' && known) return known;
    this.story.changeSubject();
    const who = subject(this.story, value);
    this.#subjects.set(value.name.key, who);
    this.#last = value.name.key;
    return who;
  }

  #owner({ value }: Gap): string {
    const { story } = this;
    if (this.#last === value.name.key && story.typeOf(value) === 'player' && !story.isYou(value)) return 'their';
    const name = story.refer(value, 'possessive');
    return possessivePronoun(name) ?? `${name.text}${name.text.endsWith('s') ? "'" : "'s"}`;
  }

  #filled(gap: Gap): string {
    const { story } = this;
    const { value, role, words } = gap;
    if (role === 'owner') return this.#owner(gap);
    const written = typeof words === 'string' ? words : story.unitOf(words).english;
    if (this.isDoer(gap)) {
      const [who, { verb, rest }] = [this.subjectOf(gap), predicate(written)];
      return [role === 'named' && who.text, agree(who.plural, verb), rest].filter(Boolean).join(' ');
    }
    const given = story.resolve(value);
    if (isHeapType(story.typeOf(value)) && given.kind === 'name') return story.unitOf(given.name).english;
    if (written === '') return story.noun(value);
    const unit = singular(written);
    return role === 'named' ? counted(story, value, unit) : inNumber(story.numberOf(value) ?? 2, unit);
  }

  fill(parts: readonly Part[]): string {
    const filled = parts.map((part) => {
      if (typeof part === 'string') return part;
      this.story.changeSubject();
      const text = this.#filled(part);
      if (this.story.typeOf(part.value) === 'player') this.#last = part.value.name.key;
      return text;
    });
    return withoutStop(filled.join('').trimEnd());
  }
}

function tellSentence(story: Discourse, parts: readonly Part[], isName: (word: string) => boolean): Clause {
  const filler = new Filler(story);
  const [first = '', ...rest] = parts;
  if (typeof first === 'string') {
    const opening = first.trimStart().replace(/^[\p{L}\p{N}]+/u, (word) => (isName(word) ? word : word.toLowerCase()));
    const text = filler.fill([opening, ...rest]);
    const [verb = ''] = opening.split(' ');
    return ORDERS.has(verb) ? order(verb, text.slice(verb.length + 1)) : remark(text);
  }
  if (first.role !== 'named' || typeof first.words !== 'string' || !filler.isDoer(first))
    return remark(filler.fill(parts));
  const [who, { verb, rest: more }] = [filler.subjectOf(first), predicate(first.words)];
  const after = `${more}${filler.fill(rest)}`;
  // A mark that follows the verb takes no space.
  return /^[^\s\p{L}\p{N}]/u.test(after) ? states(who, `${verb}${after}`) : states(who, verb, after.trim());
}

/** A sentence that starts with one of these is an order, which can follow "you may". */
const ORDERS: ReadonlySet<string> = new Set(
  `add borrow cancel choose destroy discard draw exchange gain give look lose move pay pick put remove return reveal
   roll send shuffle steal swap take`.split(/\s+/),
);

export function tellWording(story: Discourse, { parts, names }: Wording): Clause[] {
  const clauses = sentencesOf(parts).map((each) =>
    withPreludes(story, () => tellSentence(story, each, (word) => names.has(word))),
  );
  story.changeSubject();
  story.place = null;
  return clauses;
}

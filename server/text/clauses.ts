/** Clauses, which are joined and reshaped as data, and put into words once by `spoken`. */
import { agree, isCrowded, sentence, words } from './english.ts';
import { led, objectForm, unled, type Lead, type Words } from './phrases.ts';

export interface Subject extends Words {
  /** Whether its verb takes the bare form, as after "you" or "they". */
  readonly plural: boolean;
  /** It is the one being addressed, whom an order leaves out. */
  readonly implied?: boolean;
}

/** What stands before a clause: "if it is able", "once per turn". */
export interface Opener extends Words {
  /** What sets it off, if not a comma. */
  readonly mark?: ':' | '';
  /** The moment to come that it names: the "end" of the next "Soul Phase". */
  readonly ahead?: { readonly edge: string; readonly span: string };
}

export type Joint = ' and ' | ', and ' | ', ' | ', then ' | ', but ' | '; ' | '; then ' | ': ' | ' to ';

export interface Clause {
  /** Only an order can follow "may", and "and" joins only clauses of one mood. */
  readonly mood: 'order' | 'statement';
  readonly openers: readonly Opener[];
  readonly subject: Subject | null;
  /** In its bare form. */
  readonly verb: string;
  readonly rest: string;
  /** Whether it can share its subject with a neighbour: "it cannot march and gets −1 Skull". */
  readonly shares?: boolean;
  /** Of a passive: its verb, for when the doer has just been named. */
  readonly active?: string;
  /** It starts a later statement of its block, where any other clause goes on with the one before. */
  readonly isStep?: boolean;
  /** The clauses that are joined on to it. They have no sequel of their own. */
  readonly sequel: readonly Sequel[];
}

export interface Sequel extends Clause {
  readonly joint: Joint;
}

type Rest = readonly (string | false | null | undefined)[];

export function order(verb: string, ...rest: Rest): Clause {
  return { mood: 'order', openers: [], subject: null, verb, rest: words(...rest), sequel: [] };
}

export function states(subject: Subject, verb: string, ...rest: Rest): Clause {
  return { ...order(verb, ...rest), mood: 'statement', subject };
}

/** As `states`, but the one being addressed is told what to do. */
export function does(subject: Subject, verb: string, ...rest: Rest): Clause {
  return subject.implied ? order(verb, ...rest) : states(subject, verb, ...rest);
}

/** Words that stand as they are, such as a writer's own. */
export function remark(text: string): Clause {
  return { ...order('', text), mood: 'statement' };
}

export const NOTHING_HAPPENS: Clause = remark('nothing happens');

export function isOrder({ mood, openers }: Clause): boolean {
  return mood === 'order' && openers.length === 0;
}

export function opened(opener: Opener, clause: Clause): Clause {
  return { ...clause, openers: [opener, ...clause.openers] };
}

/** The first clause takes the opener, and the others stay as they are. */
export function openedFirst(opener: Opener, [first = NOTHING_HAPPENS, ...rest]: readonly Clause[]): Clause[] {
  return [opened(opener, first), ...rest];
}

export function joined(first: Clause, joint: Joint, second: Clause): Clause {
  return { ...first, sequel: [...first.sequel, { ...second, joint, sequel: [] }, ...second.sequel] };
}

/** "you may gain 1 soul" of the order "gain 1 soul". */
export function allowed(subject: Subject, deed: Clause): Clause {
  return { ...states(subject, 'may', deed.verb, deed.rest), sequel: deed.sequel };
}

/** Any clause as what this player may do: "you may draw a card", "you may have that legion join you". */
export function optional(chooser: Subject, deed: Clause): Clause {
  const { openers, subject, verb, rest } = deed;
  if (openers.length > 0 || (deed.mood === 'statement' && (subject === null || verb === 'cannot')))
    return joined(states(chooser, 'may', 'do this'), ': ', deed);
  if (subject === null || (subject.lead === 'you' && chooser.lead === 'you' && verb !== 'must' && verb !== 'may'))
    return allowed(chooser, deed);
  const cause = verb === 'must' ? 'make' : verb === 'may' ? 'let' : 'have';
  const caused = order(cause, objectForm(subject).text, cause === 'have' && verb, rest);
  // A later statement would seem to stand outside the "may".
  const isAlone = deed.sequel.every(({ mood }) => mood === 'order');
  return isAlone
    ? allowed(chooser, { ...caused, sequel: deed.sequel })
    : joined(states(chooser, 'may', 'do this'), ': ', deed);
}

export function spoken({ openers, subject, verb, rest, sequel }: Clause): string {
  const opening = openers.map(({ text, mark = ',' }) => `${text}${mark}`);
  const own = words(...opening, subject?.text, subject ? agree(subject.plural, verb) : verb, rest);
  return `${own}${sequel.map((clause) => `${clause.joint}${spoken(clause)}`).join('')}`;
}

/** A statement that is only ever a part of another clause, such as a condition. */
export function says(subject: Subject, verb: string, ...rest: Rest): string {
  return spoken(states(subject, verb, ...rest));
}

export function sentences(clauses: readonly Clause[]): string {
  return clauses.map((clause) => sentence(spoken(clause))).join(' ');
}

function isSimple({ openers, subject, rest, sequel }: Clause): boolean {
  return openers.length + sequel.length === 0 && !isCrowded(words(subject?.text, rest));
}

/** These open another case, and not the next step. */
const BRANCHES: readonly (Lead | undefined)[] = ['otherwise', 'if', 'on', 'in any case'];

function isBranch({ openers }: Clause): boolean {
  return BRANCHES.includes(openers[0]?.lead);
}

/** The openers in a clause that would seem to cover what comes after it too. */
function openScopes(clause: Clause): Opener[] {
  return [clause, ...clause.sequel]
    .flatMap(({ openers }) => openers)
    .filter(({ lead }) => lead !== 'then' && lead !== 'in any case');
}

export function isConditional(clause: Clause): boolean {
  return openScopes(clause).some(({ lead }) => BRANCHES.includes(lead));
}

/** Inside a sentence, "in any case" would seem to undo that sentence's own condition too. */
function regardless(before: Clause): Opener {
  const isRoll = openScopes(before).some(({ lead }) => lead === 'on');
  return { ...led('in any case'), text: isRoll ? 'whatever the roll' : 'either way' };
}

/** A step after a condition or a loop says that it stands outside it. */
function afterOpenScope(all: Clause, before: Clause, next: Clause): Clause {
  if (next.openers[0]?.lead === 'in any case')
    return joined(all, '; ', { ...next, openers: [regardless(before), ...next.openers.slice(1)] });
  if (isBranch(next)) return joined(all, '; ', next);
  if (openScopes(before).length === 0) return joined(all, '; then ', next);
  return joined(all, '; ', opened(isConditional(before) ? regardless(before) : unled('after all that'), next));
}

/** Several clauses as one, so that a reader sees where a condition or a loop ends. */
export function oneClause(clauses: readonly Clause[]): Clause {
  const [first = NOTHING_HAPPENS, ...rest] = clauses;
  if (clauses.every(isSimple) && rest.every(({ mood }) => mood === first.mood)) {
    const isThey =
      clauses.every(({ subject }) => subject?.lead === 'they' || subject?.lead === 'it') &&
      rest.every(({ subject }) => subject?.text === first.subject?.text);
    return rest.reduce(
      (all, next, at) => joined(all, at === rest.length - 1 ? ' and ' : ', ', isThey ? unsaidSubject(next) : next),
      first,
    );
  }
  if (clauses.some((clause) => openScopes(clause).length > 0))
    return rest.reduce((all, next, at) => afterOpenScope(all, clauses[at] ?? first, next), first);
  if (rest.length < 2)
    return rest.reduce((all, next) => joined(all, clauses.every(isSimple) ? ', then ' : '; then ', next), first);
  return clauses.reduce((all, next, at) => joined(all, at === 0 ? ': ' : '; ', next), order('do', 'these in order'));
}

/** Statements that hold all at once, as one. */
export function together(clauses: readonly Clause[]): Clause {
  if (clauses.every(isSimple)) return oneClause(clauses);
  const [first = NOTHING_HAPPENS, ...rest] = clauses;
  return rest.reduce((all, next, at) => joined(all, at === rest.length - 1 ? ', and ' : ', ', next), first);
}

/** Makes one clause of two neighbours that can share their subject. */
export function withSharedSubjects(clauses: readonly Clause[]): Clause[] {
  const canShare = (clause: Clause | undefined): clause is Clause & { subject: Subject } =>
    clause?.shares === true && clause.openers.length + clause.sequel.length === 0;
  const merged: Clause[] = [];
  for (const clause of clauses) {
    const last = merged.at(-1);
    if (canShare(last) && canShare(clause) && last.subject.text === clause.subject.text) {
      const second = last.verb === 'get' && clause.verb === 'get' ? remark(clause.rest) : unsaidSubject(clause);
      merged.splice(-1, 1, joined(last, ' and ', second));
    } else merged.push(clause);
  }
  return merged;
}

/** A clause whose subject is that of the one before it. */
export function unsaidSubject<Told extends Clause>(
  clause: Told,
  plural: boolean = clause.subject?.plural === true,
): Told {
  return { ...clause, subject: { lead: '', rest: '', text: '', plural } };
}

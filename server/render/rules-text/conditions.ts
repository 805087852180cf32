/** Truths as clauses: "the caster has at least 2 Stars". */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { says } from '../../text/clauses.ts';
import { agree, hasWord, plural, withArticle, words } from '../../text/english.ts';
import { led } from '../../text/phrases.ts';
import { inRounds, roundsOf } from './battles.ts';
import { countedIn } from './code.ts';
import type { Discourse } from './discourse.ts';
import { bare, many, one, textOf, toldOf } from './phrase.ts';
import { at, subject } from './references.ts';
import { bound, countOf, faces, howMany, testOf, type Test } from './relations.ts';
import { speakerOf } from './speaker.ts';

function countClause(story: Discourse, { list, operator, amount }: NonNullable<ReturnType<typeof countOf>>): string {
  const node = story.resolve(list);
  const [player, spell] = [story.ownerOf(node, 'hand'), story.ownerOf(node, 'targets')];
  if (player) return says(subject(story, player), 'have', howMany(operator, amount, 'card'), 'in hand');
  const aimed = node.kind === 'filter' && node.where && story.ownerOf(node.source, 'targets');
  if (aimed) {
    const [aimer, phrase] = [subject(story, aimed), story.phraseOf(node)];
    phrase.tails.shift();
    return says(aimer, 'target', howMany(operator, amount, bare.bind(null, phrase), one.bind(null, phrase)));
  }
  const some = (): string => 'a target';
  if (spell) return says(subject(story, spell), 'have', howMany(operator, amount, 'target', some));
  const owner = node.kind === 'selection' && node.of && !story.isList(node.of) ? node.of : undefined;
  const holder = owner && subject(story, owner);
  const phrase = story.phraseOf(node, owner);
  const isYours = phrase.yours;
  phrase.yours = false;
  const haver = holder ?? (isYours ? { ...led('you'), plural: true } : null);
  let [isMany, isThere] = [false, false];
  const name = (plurally: boolean): string => {
    const { head, tails } = toldOf(phrase, plurally);
    [isMany, isThere] = [plurally, haver === null && tails.at(-1)?.lead === 'there'];
    return textOf(head, isThere ? tails.slice(0, -1) : tails);
  };
  const text = howMany(operator, amount, name, () => withArticle(name(false)));
  // "It" could mean one of these.
  if (phrase.noun !== 'die') story.focus = null;
  if (haver !== null) return says(haver, phrase.noun === 'section' ? 'control' : 'have', text);
  return isThere ? `${text} ${agree(isMany, 'be')} there` : `there ${agree(isMany, 'be')} ${text}`;
}

function plainTruth(story: Discourse, node: Expression, holds: boolean): string {
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const joiner = (node.operator === 'and') === holds ? 'and' : 'or';
    const sides = [node.left, node.right].map((side) => condition(story, side, !holds));
    const isMixed = sides.some((side) => hasWord(side, joiner === 'and' ? 'or' : 'and'));
    return sides.join(`${isMixed ? ',' : ''} ${joiner} `);
  }
  const read = story.propertyOf(node);
  if (read) return says(subject(story, read.object), 'be', !holds && 'not', read.english[1]);
  if (node.kind === 'test') return `a roll against ${story.noun(node.against)} ${holds ? 'succeeds' : 'fails'}`;
  if (node.kind === 'call' && node.args[0])
    return says(subject(story, node.args[0]), `${holds ? 'pass' : 'fail'} ${story.noun(node)}`);
  if (node.kind === 'conditional')
    return `${condition(story, node.whenTrue, !holds)} when ${condition(story, node.condition)}, or else ${condition(story, node.whenFalse, !holds)}`;
  const local = story.localOf(node);
  return local
    ? `${story.mention(local, 'subject').text} is ${holds ? 'yes' : 'no'}`
    : `this is ${(story.termOf(node)?.constant?.value === true) === holds ? 'always' : 'never'} so`;
}

function propertyClause(story: Discourse, { left, operator, right }: Test & { right: Expression }): string | null {
  const read = story.propertyOf(left);
  if (read === null) return null;
  const [shape, english] = read.english;
  const [same, equality] = [operator === '==', operator === '==' || operator === '!='];
  const amount = story.numberOf(right);
  if (shape === 'counted' && amount !== null)
    return says(subject(story, read.object), 'have', howMany(operator, amount, english));
  const rival = story.ownerOf(right, read.name);
  if (shape === 'counted' && rival && operator !== '!=') {
    const [before, after] = {
      '<': ['fewer', 'than'],
      '>': ['more', 'than'],
      '<=': ['no more', 'than'],
      '>=': ['at least as many', 'as'],
    }[operator as string] ?? ['as many', 'as'];
    return says(subject(story, read.object), `have ${before} ${plural(english)} ${after} ${story.noun(rival)}`);
  }
  if (!equality) return null;
  if (read.name === 'purpose')
    return says(subject(story, read.object), 'be', !same && 'not', 'rolled', story.noun(right));
  if (read.name === 'place' && !story.isNone(right))
    return says(subject(story, read.object), 'be', !same && 'not', at(story, right).text);
  if (read.name === 'controller') {
    if (story.isNone(right)) return `${same ? 'nobody' : 'a player'} controls ${story.noun(read.object)}`;
    return says(subject(story, right), `${same ? '' : 'do not '}control ${story.noun(read.object)}`);
  }
  if (read.name !== 'owner')
    return story.isNone(right)
      ? says(subject(story, read.object), `have ${same ? `no ${english}` : withArticle(english)}`)
      : null;
  const thing = subject(story, read.object);
  if (story.isNone(right) || story.isYou(right))
    return says(thing, 'be', !same && 'not', story.isYou(right) ? 'yours' : 'independent');
  return says(thing, `${same ? '' : 'do not '}belong to ${story.noun(right)}`);
}

/** What follows "is", for an item of this list. */
function membership(story: Discourse, list: Expression): string {
  if (list.kind === 'list') return story.nouns(list.items, 'or');
  if (list.kind === 'call' && list.callee.word !== 'neighbour') return one(story.phraseOf(list));
  if (list.kind === 'call' || !story.isList(list)) return at(story, list).text;
  const phrase = story.phraseOf(list);
  if (phrase.whole) return `${phrase.noun === 'card' ? 'in' : 'among'} ${phrase.whole().text}`;
  return phrase.noun === 'permanent' ? 'in play' : one(phrase);
}

/** A test of `remainder(N, 2)`, or of whether nothing remains. */
function divisibility(story: Discourse, { left, operator, right }: Test): { whole: Expression; text: string } | null {
  if (left.kind !== 'call' || left.callee.word !== 'remainder' || right === null) return null;
  const [whole, part] = left.args;
  const [divisor, rest] = [part && story.numberOf(part), story.numberOf(right)];
  const isEqual = operator === '==';
  if (!whole || !divisor || !(isEqual || operator === '!=' || (operator === '>' && rest === 0))) return null;
  if (divisor === 2 && (rest === 0 || rest === 1)) return { whole, text: (rest === 0) === isEqual ? 'even' : 'odd' };
  return rest === 0 ? { whole, text: words(!isEqual && 'not', `a multiple of ${divisor}`) } : null;
}

/** "in even turns", or else "while …". */
export function whileOpening(story: Discourse, node: Expression): string {
  const { whole, text } = divisibility(story, testOf(story, node)) ?? {};
  const rounds = roundsOf(story, testOf(story, node));
  if (rounds !== null) return inRounds(rounds, 'a battle');
  const isOfTurn = whole?.kind === 'name' && whole.name.word === 'turn' && story.localOf(whole) === null;
  return isOfTurn && (text === 'even' || text === 'odd') ? `in ${text} turns` : `while ${condition(story, node)}`;
}

/** `p in lowest(players, it.souls)`, in words that leave no doubt about ties. */
function unbeaten(story: Discourse, { left, operator, right }: Test & { right: Expression }): string | null {
  if (right.kind !== 'call' || !/^(high|low)est$/.test(right.callee.word) || story.typeOf(right) !== 'player')
    return null;
  const [all, measured] = right.args;
  if (all?.kind !== 'selection' || (all.side ?? all.of ?? all.at ?? all.where) || !measured) return null;
  if (!countedIn(measured) && story.propertyOf(measured)?.english[0] !== 'counted') return null;
  const { text, counted } = speakerOf(story).measure(measured);
  const more = right.callee.word === 'highest' ? 'more' : 'fewer';
  return counted ? `${operator === 'in' ? 'no' : 'any'} player has ${more} ${text} than ${story.noun(left)}` : null;
}

function comparison(story: Discourse, test: Test & { right: Expression }): string {
  const { left, operator, right } = test;
  const not = operator === '!=' || operator === 'not in' ? 'not' : '';
  const rounds = roundsOf(story, test);
  if (rounds !== null) return words('it is', !rounds.holds && 'not', rounds.text, 'of a battle');
  const divided = divisibility(story, test);
  if (divided !== null) return says(subject(story, divided.whole), 'be', divided.text);
  if (operator === 'in' || operator === 'not in') {
    if (story.localOf(left)?.given === 'here') return words('the battle is', not, at(story, right).text);
    const extreme = unbeaten(story, test);
    if (extreme !== null) return extreme;
    const tagged = story.ownerOf(right, 'tags');
    return says(subject(story, tagged ?? left), 'be', not, tagged ? story.noun(left) : membership(story, right));
  }
  const [type, amount, local] = [story.typeOf(left), story.numberOf(right), story.localOf(left)];
  const by = story.typeOf(right) === 'visitor' && 'by';
  if (type === 'cause') return words(not ? 'this does not happen' : 'this happens', by, story.noun(right));
  if (local?.given === 'here') return words('the battle is', not, at(story, right).text);
  if (type === 'phase') return words('it is', not, 'the', story.noun(right));
  if (story.isNone(right) && local) return `there is ${not ? 'such a' : 'no such'} ${story.nounOf(local)}`;
  if (left.kind === 'name' && left.name.word === 'turn' && local === null && amount !== null) {
    return `it is turn ${faces(operator, amount, -Infinity, Infinity, ['earlier', 'later'])}`;
  }
  const range =
    type === 'die' ? { min: 1, max: 6 } : story.termOf(left)?.rolled ? story.termOf(left)?.range : undefined;
  if (left.kind === 'dice' && range && amount !== null)
    return `${left.count === 1 ? 'a die shows' : `${left.count} dice show`} ${faces(operator, amount, range.min, range.max)}`;
  const [these, those] = [left, right].map(countedIn);
  if (these && those && (operator === '<' || operator === '>')) {
    const [owner, other] = [these, those].map((list) => (list.kind === 'selection' ? list.of : undefined));
    if (owner && !story.isList(owner) && story.isThe(story.localOf(owner))(other)) {
      const [who, more] = [subject(story, owner), operator === '>' ? 'more' : 'fewer'];
      return says(who, 'have', more, many(story.phraseOf(these, owner)), 'than', many(story.phraseOf(those, other)));
    }
    return `${many(story.phraseOf(these))} ${operator === '>' ? 'outnumber' : 'are fewer than'} ${many(story.phraseOf(those))}`;
  }
  const kind = story.meaningOf(right);
  const thing = subject(story, left);
  const verb = local && story.nounOf(local) === 'die' ? 'show' : 'be';
  if (range && amount !== null) return says(thing, verb, faces(operator, amount, range.min, range.max));
  if (kind?.is === 'kind' && !story.isList(left)) return says(thing, 'be', not, withArticle(kind.kind.name));
  return says(thing, 'be', bound(story, operator, right));
}

export function condition(story: Discourse, node: Expression, negated: boolean = false): string {
  const test = testOf(story, node, undefined, negated);
  const counted = countOf(story, test);
  if (counted !== null) return countClause(story, counted);
  const { left, operator, right } = test;
  if (right === null) return plainTruth(story, left, operator === '==');
  return propertyClause(story, { left, operator, right }) ?? comparison(story, { left, operator, right });
}

export function allOf(story: Discourse, tests: readonly Expression[]): string {
  return tests.map((test) => condition(story, test)).join(' and ');
}

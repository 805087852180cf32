/** A dot: a property, a counter, or a section of a circle. */
import type { ExpressionOf, Name } from '../../../grammar/syntax/index.ts';
import { countersOn, isA, type Expression } from '../../engine/index.ts';
import type { Candidate, WordSymbol } from '../names/symbols.ts';
import { RESOURCE_WORDS } from '../words/choices.ts';
import { KINDS } from '../words/kinds.ts';
import { blankOf, propertiesOf } from '../words/properties.ts';
import { commander } from '../words/property-readers.ts';
import { freshest, thingsIn } from '../words/readers.ts';
import { aType, fits, isKindOf, isListType, typeName, type BaseType } from '../words/types.ts';
import { symbolOf } from '../words/word.ts';
import { termOf } from './compile.ts';
import type { Environment } from './environment.ts';
import { findWord } from './require-word.ts';
import { namedHeap } from './named-heaps.ts';
import { NOT_NEGATIVE, UNKNOWN, type Draft, type Term } from './term.ts';

export function counterSymbol(name: string): WordSymbol {
  return { kind: 'counter', name, help: 'A counter, which any player, daemon, piece, section or card can hold.' };
}

function upToDate({ type, run, fresh }: Term): Expression {
  return fresh || !fits(type, 'piece') ? run : (scope): ReturnType<Expression> => freshest(scope.state, run(scope));
}

function reportUnknown(env: Environment, member: Name, type: BaseType): Draft {
  const { context } = env.compilation;
  const properties = [...propertiesOf(type).values()].reverse();
  const counters = isKindOf(type, 'thing') ? [...context.vocabulary('counter').values()] : [];
  const candidates = (): Candidate[] =>
    [...properties.map((word) => symbolOf('property', word, typeName(word.type))), ...counters.map(counterSymbol)].map(
      (target) => ({ target, fits: true }),
    );
  const known = properties.length === 0 ? 'no properties' : properties.map(({ name }) => `\`${name}\``).join(', ');
  const link = type === 'player' ? 'of' : 'at';
  const hint = KINDS.has(member.word) ? `write \`${member.text} ${link} …\`.` : `${aType(type)} has ${known}.`;
  context.unknown(member, { what: `property of ${aType(type)}`, code: 'unknown-property', candidates, hint });
  return UNKNOWN;
}

export function compileMember(env: Environment, node: ExpressionOf<'member'>): Draft {
  const { context } = env.compilation;
  const { member } = node;
  const object = termOf(env, node.object);
  const { type } = object;
  if (type === 'unknown') return UNKNOWN;
  if (isListType(type)) {
    context.report('wrong-type', node, {
      title: `\`.${member.text}\` needs one thing, but this is ${aType(type)}`,
      hint: 'take one item with `first(…)`, go through all with `for`, or count them with `count(…)`.',
    });
    return UNKNOWN;
  }
  const heap = isKindOf(type, 'thing') ? namedHeap(env, member) : null;
  if (heap !== null) {
    const run: Expression = (scope) =>
      thingsIn(scope.state, object.run(scope)).reduce((sum, thing) => sum + heap.count(scope, thing), 0);
    return { type: 'number', run, range: NOT_NEGATIVE, meaning: { is: 'heap', local: heap.local } };
  }
  const isOpen = isKindOf(type, 'thing') && findWord(member, RESOURCE_WORDS) === null;
  // A user's counter wins, so that a new property breaks no file.
  const counter = isOpen ? context.vocabulary('counter').get(member.word) : undefined;
  const property = counter === undefined ? propertiesOf(type).get(member.word) : undefined;
  const circle = object.constant?.value;
  if (isA('circle', circle) && property === undefined) {
    const section = context.sectionIn(circle, member);
    const text = `${object.meaning?.is === 'named' ? object.meaning.text : ''} ${member.text.toUpperCase()}`;
    return section === null ? UNKNOWN : { type: 'section', run: () => section, meaning: { is: 'named', text } };
  }
  env.compilation.reads++;
  if (property !== undefined) {
    if (property.read === commander) env.compilation.orders++;
    context.refer(member, symbolOf('property', property, typeName(property.type)));
    const [subject, { read }, blank] = [upToDate(object), property, blankOf(property.type)];
    const range = property.english[0] === 'counted' ? NOT_NEGATIVE : undefined;
    const run: Expression = (scope) => read(subject(scope), scope) ?? blank;
    return { type: property.type, run, range, meaning: { is: 'property', property } };
  }
  if (counter === undefined) return reportUnknown(env, member, type);
  context.refer(member, counterSymbol(counter));
  const run: Expression = (scope) =>
    thingsIn(scope.state, object.run(scope)).reduce(
      (sum, thing) => sum + countersOn(scope.state, thing, member.word),
      0,
    );
  return { type: 'number', run, range: NOT_NEGATIVE, meaning: { is: 'counter', text: counter } };
}

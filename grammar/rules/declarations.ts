/** A file, its declarations, and the lines of cards. */
import { misplacedLine } from '../messages.ts';
import { block, forms, lines, offerForms, starter, table, type Body, type Forms, type Table } from '../parser/lines.ts';
import { CONSUME, GATE, MANY, OPTION, OR, Part, RULE, seq } from '../parser/parts.ts';
import { fields, list, node, oneOf, orEmpty } from '../parser/shapes.ts';
import type * as Syntax from '../syntax/index.ts';
import { bracketed, expression, path } from './expressions.ts';
import { puzzleLines, scenarioLines, SCRIPT_TABLES, setupLines } from './scripts.ts';
import { OWNER_TABLES } from './setups.ts';
import { binding, defineLines, EFFECT_TABLES, effects, event, lastingEffects, spellLines } from './statements.ts';
import { filePath, joinedName, missingName, name, number, optionalNumber, text, title, titles, word } from './words.ts';

type CardStat = Syntax.CardStat;
type Card = Body<Syntax.CardLine>;
type ReplacesLine = Syntax.Line & Syntax.Replaces;
type Named = Body<Exclude<Syntax.Declaration, { kind: 'import' }>>;
type Replaceable<Item> = { body: Syntax.Block<Item>; replaces?: Syntax.Replaces };

const hyphenAndWord = GATE(
  (cursor) => cursor.at('-', 'Word') && cursor.next.start === cursor.previous.end,
  fields({ hyphen: CONSUME('-', 'joined'), next: CONSUME('Word', 'joined') }).map(({ next }) => next),
);

const hyphenated = fields({ first: CONSUME('Word'), rest: MANY(hyphenAndWord) }).map(({ first, rest }, cursor) =>
  joinedName(cursor, first, [first, ...rest].map(({ image }) => image).join('-')),
);

const finding = OR(GATE(['Word'], hyphenated), name('a finding (such as `never-cast`)'));

const anyCardLines = forms<Card>('CardLine', {
  'copies 2': { kind: 'stat', stat: 'copies', value: number },
  'flavour "Bring an umbrella."': { kind: 'flavour', text },
  'text "Destroy a legion."': { kind: 'text', text },
  'art "rain.png"': { kind: 'art', text: filePath },
  'waive never-cast "It needs a rare daemon."': { kind: 'waive', finding, reason: text },
});

const characterLines = forms<Card>('Trait', {
  'tags male, winged': { kind: 'tags', tags: list(word('a tag')) },
  'skill "Usury" { }': { kind: 'skill', name: title(), body: effects },
});

const spell = name('`pass`, `walk` or `recruit`', (cursor) => cursor.at('cost'));
const trigger = OPTION(fields({ edge: oneOf('to', 'before'), event }));

const arcanaLines = forms<Card>('Casting', {
  'minor pass 3 cost 2': { kind: 'minor', spell, amount: optionalNumber, cost: OPTION('cost', number) },
  'timing combat': fields(
    { kind: 'timing', timing: name('`action`, `combat`, `reaction` or `immediate`') },
    trigger.map((when) => ({ before: when?.edge === 'before', event: when?.event })),
  ),
});

const area = OPTION('permanent', name('`heaven`, `earth` or `hell`'));

const hellLines = forms<Card>('Omen', {
  'event permanent hell { }': { kind: 'event', area, body: effects },
  'phenomenon { }': { kind: 'phenomenon', body: effects },
  'place Greedy.C': { kind: 'cardPlace', place: path },
});

const variantLines = forms<Card>('HouseRule', {
  'house legion_cost 4': { kind: 'house', name: word('a house rule'), value: expression },
});

/** `move` also starts an effect, which is told where it belongs. */
const places = number.around((cursor, read) => {
  if (cursor.at('AnyName') && !cursor.atLineEnd())
    cursor.fail(misplacedLine(cursor.previous, 'in a unit', ['in an effect']));
  return read();
});

const STAT_VALUES: Partial<Record<CardStat, typeof number>> = { attack: seq(number, OPTION('dice')), move: places };

function cardTable(rule: string, place: string, own: Forms<Card>[], ...stats: CardStat[]): Table<Syntax.CardLine> {
  const statLines = stats.map((stat): [string, Part<Card>] => [
    `${stat} 2`,
    fields({ kind: 'stat', stat, value: STAT_VALUES[stat] ?? number }),
  ]);
  const statForms = stats.length > 0 ? [forms<Card>(`${rule}Stat`, Object.fromEntries(statLines))] : [];
  return table<Syntax.CardLine>(rule, place, [...own, ...statForms, anyCardLines, lastingEffects]);
}

const CARD_LINES = {
  arcana: cardTable('Arcana', 'in an Arcana card', [spellLines, arcanaLines]),
  hell: cardTable('Hell', 'in a Hell card', [hellLines]),
  variant: cardTable('Variant', 'in a variant', [variantLines]),
  daemon: cardTable('Daemon', 'in a daemon', [characterLines], 'rank', 'skulls', 'stars', 'hearts'),
  lieutenant: cardTable('Lieutenant', 'in a lieutenant', [characterLines], 'bonus', 'capacity'),
  unit: cardTable('Unit', 'in a unit', [characterLines], 'attack', 'save', 'cost', 'upkeep', 'move'),
  circle: cardTable('Circle', 'in a circle', [], 'depth'),
  section: cardTable('Section', 'in a section', [], 'souls'),
};

const expansionLines = table<Syntax.ExpansionLine>('Expansion', 'in an expansion', [
  forms<Body<Syntax.ExpansionLine>>('Imprint', {
    'author "Your name"': { kind: 'author', text },
    'version "1.0"': { kind: 'version', text },
    'removes "Rain of Fire"': { kind: 'removes', names: titles },
  }),
]);

const dotAndLetter = GATE(['.', 'Word'], fields({ dot: CONSUME('.'), letter: CONSUME('Word') }));

const replacedName = RULE(
  'Replaced',
  fields({ whole: title('from'), part: OPTION(dotAndLetter) }).around((cursor, read) => {
    const [first, { whole, part }] = [cursor.next, read()];
    return part ? joinedName(cursor, first, `${whole.text}.${part.letter.image}`) : whole;
  }),
);

const replacesLine = forms<Body<ReplacesLine>>('ReplacesLine', {
  'replaces "Rain of Fire"': { kind: 'replaces', name: OPTION(GATE((cursor) => !cursor.atLineEnd(), replacedName)) },
});

const optionalName = OPTION(GATE((cursor) => cursor.at('Name') && !cursor.at('from', 'Name'), replacedName));
const replacesClause = RULE('Replaces', OPTION(node({ kind: 'replaces', name: seq('replaces', optionalName) })));

/** `[replaces [NAME]] { }`, where `replaces` may also be a line of the block. */
function replaceable<Item extends Syntax.Line>(home: Table<Item>): Part<Replaceable<Item>> {
  const withReplaces = { ...home, groups: [...home.groups, replacesLine] } as Table<Syntax.Line>;
  const isReplaces = (line: Syntax.Line): line is ReplacesLine => 'kind' in line && line.kind === 'replaces';
  return fields({ clause: replacesClause, whole: block(withReplaces) }).map(({ clause, whole }) => ({
    body: { ...whole, lines: whole.lines.filter((line): line is Item => !isReplaces(line)) },
    replaces: clause ?? whole.lines.find(isReplaces),
  }));
}

function card(kind: Syntax.CardKind): Part<Named> {
  return fields({ kind, name: title('replaces') }, replaceable(CARD_LINES[kind]));
}

type Heading = { name: Syntax.Name; from?: Syntax.Name };

function derived<Item extends Syntax.Line>(home: Table<Item>): Part<Heading & Replaceable<Item>> {
  const heading = { name: title('from', 'replaces'), clause: replacesClause, from: OPTION('from', title('replaces')) };
  const whole = fields(heading, replaceable(home));
  return whole.map(({ clause, ...rest }) => ({ ...rest, replaces: clause ?? rest.replaces }));
}

const circleAndLetter = fields({ circle: name('a circle'), letter: seq('.', name('the section’s letter')) });
const sectionName = circleAndLetter.around((cursor, read) => {
  const [first, { circle, letter }] = [cursor.next, read()];
  const whole = circle.text === '' ? circle : joinedName(cursor, first, `${circle.text}.${letter.text}`);
  return { name: whole, circle, letter };
});

const label = OPTION(GATE((cursor) => cursor.at('Name') && !cursor.at('replaces'), title('replaces')));
const section = fields({ kind: 'section' }, sectionName, { label }, replaceable(CARD_LINES.section));

const namedDeclarations = forms<Named>('Declaration', {
  'arcana "Rain of Fire" { }': card('arcana'),
  'hell "The Long Famine" { }': card('hell'),
  'variant "Short Game" { }': card('variant'),
  'daemon Mammon { }': card('daemon'),
  'lieutenant Cassius { }': card('lieutenant'),
  'unit Corsair { }': card('unit'),
  'circle Limbo { }': card('circle'),
  'section Limbo.D "The Wise Men" { }': section,
  'define tithe(payer: player, amount: number) { }': fields(
    { kind: 'define', name: name(), parameters: orEmpty(OPTION(bracketed('(', binding))) },
    replaceable(defineLines),
  ),
  'setup "Border war" { }': fields({ kind: 'setup' }, derived(setupLines)),
  'scenario "A first test" from "Border war" { }': fields({ kind: 'scenario' }, derived(scenarioLines)),
  'puzzle "One section short" from "Border war" { }': fields({ kind: 'puzzle' }, derived(puzzleLines)),
  'expansion "Winter in Hell" { }': fields({ kind: 'expansion', name: title('replaces') }, replaceable(expansionLines)),
});

const startsDeclaration = starter(namedDeclarations.of([]));

/** What follows a `replaces` that starts a line. If that is no declaration, its block is read as effects. */
const replacing = new Part((site) => {
  const readEffects = effects.build(site);
  const declaration = namedDeclarations.rule.around((cursor, read): Named => {
    const { start, end } = cursor.previous;
    offerForms(cursor, namedDeclarations.of([]));
    if (!startsDeclaration(cursor.next))
      return { kind: 'define', name: missingName(cursor, 'a declaration'), parameters: [], body: readEffects() };
    const named = read();
    return { ...named, replaces: named.replaces ?? { kind: 'replaces', start, end } };
  });
  return declaration.build(site);
});

const declarations = table<Syntax.Declaration>('File', 'outside all blocks', [
  namedDeclarations,
  forms<Body<Syntax.Declaration>>('Directive', {
    'import "cards.hell"': { kind: 'import', path: filePath },
    'replaces arcana "Rain of Fire" { }': replacing,
  }),
]);

const DECLARED_TABLES = [...Object.values(CARD_LINES), expansionLines, declarations];
export const TABLES: Table<unknown>[] = [...EFFECT_TABLES, ...OWNER_TABLES, ...SCRIPT_TABLES, ...DECLARED_TABLES];

export const file = fields({ all: lines(declarations), last: CONSUME('EndOfFile') }).map(
  ({ all, last }): Syntax.SourceFile => ({ kind: 'file', start: 0, end: last.end, declarations: all.lines }),
);

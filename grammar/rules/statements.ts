/** Events, lasting effects, and the statements that steer an effect. */
import { MAX_CHAIN } from '../limits.ts';
import * as messages from '../messages.ts';
import { asLine, blockOf, form, forms, table, withExample, type Body, type Table } from '../parser/lines.ts';
import { branch, GATE, OPTION, OR, RULE, seq, type Gate, type Part } from '../parser/parts.ts';
import { anyOrder, fields, flag, list, node, oneOf, orEmpty } from '../parser/shapes.ts';
import { Refusal } from '../problems.ts';
import type * as Syntax from '../syntax/index.ts';
import { plainEffects, quantity } from './effects.ts';
import { bracketed, condition, expression, expressionFrom, Precedence, upperBound } from './expressions.ts';
import { kind, name, number, optionalNumber, text, title, word } from './words.ts';

export const effects: Part<Syntax.Block<Syntax.Statement>> = blockOf('Effect', () => statements);
const where = RULE('Where', OPTION('where', condition));
const oncePerTurn = RULE('OncePerTurn', flag('once', 'per', 'turn'));
const onceFor = OPTION('for', expression);
const howOften = RULE('HowOften', OPTION('once', 'per', 'turn', fields({ onceFor }))).map((read) => ({
  oncePerTurn: Boolean(read),
  ...read,
}));

const typeName: Part<Syntax.TypeName> = RULE(
  'Type',
  node({
    kind: 'type',
    list: OPTION(GATE(['list', 'of'], 'list', 'of')).map(Boolean),
    name: OR(kind(), name('a type (such as `section`)')),
  }).map(({ list, ...type }) => ({ ...type, list })),
);

export const binding: Part<Syntax.Binding> = node({ kind: 'binding', name: name(), type: seq(':', typeName) });

const PERIODS = ['phase', 'turn', 'battle', 'round', 'game'] as const;
const atPeriod: Gate = (cursor) => PERIODS.some((unit) => cursor.sees(unit)) && !cursor.at('Word', 'phase');
const atBinding: Gate = (cursor) => cursor.peek(2).terminal === ':' || (cursor.at('Name') && !cursor.at('once'));

const boundary = node(
  { kind: 'boundary', edge: seq(oneOf('start', 'end'), 'of') },
  { next: OPTION(GATE(['next', 'turn'], 'next')) },
  OR(
    GATE(atPeriod, fields({ period: oneOf(...PERIODS) })),
    fields({ period: 'phase', phase: seq(word('a phase or `turn`'), 'phase') }),
  ),
  { where },
).map(({ next, where, ...rest }) => ({ ...rest, next, where }));

const what = name('an event (such as `destroyed`)');

export const event: Part<Syntax.GameEvent> = RULE(
  'Event',
  OR(
    GATE((cursor) => cursor.sees('start', 'of') || cursor.sees('end', 'of'), boundary),
    node({ kind: 'happening', what, binding: OPTION(GATE(atBinding, binding)), where }),
  ),
);

/** `[else { } | else if …]`, on the same line as the brace before it or on the next. */
export function otherwise<Item extends Syntax.Line>(
  body: Part<Syntax.Block<Item>>,
  ifLine: Part<Syntax.Line | undefined>,
): Part<Syntax.Block<Item> | undefined> {
  const elseIf = ifLine.around((cursor, read): Syntax.Block<Item> => {
    const { context, start } = cursor;
    if (++context.elseIfs > MAX_CHAIN) throw new Refusal(messages.chainTooLong(cursor.next));
    const line = read() as Item;
    context.elseIfs--;
    return { kind: 'block', start, end: cursor.endFrom(start), lines: [line], incomplete: line.broken };
  });
  const atElse: Gate = (cursor) => {
    if (cursor.previous.terminal !== '}') return false;
    if (cursor.at('LineBreak', 'else') && !cursor.at('LineBreak', 'else', ':')) cursor.parser.SKIP_TOKEN();
    return cursor.sees('else');
  };
  return OPTION(GATE(atElse, 'else', OR(elseIf, body)));
}

const IF_EXAMPLE = 'if d6 >= 5 { }';
const branches: Part<Body<Syntax.ControlStatement>> = RULE('Branches', () =>
  fields({ kind: 'if', condition, body: effects, otherwise: orElse }),
);
const orElse = otherwise(effects, asLine<Syntax.ControlStatement>(form(IF_EXAMPLE, branches).part));

const abilityBlock: Part<Syntax.Block<Syntax.SpellLine | Syntax.Statement>> = blockOf('Action', () => abilityLines);
const ability = (free: boolean): Part<Body<Syntax.LastingEffect>> =>
  fields({ kind: 'action', name: title('once'), free, oncePerTurn, body: abilityBlock });

const ends = fields({ one: expressionFrom(Precedence.not), other: seq('and', expression) });

export const lastingEffects = forms<Body<Syntax.LastingEffect>>('LastingEffect', {
  'modify income of spot by 2': {
    kind: 'modify',
    stat: name('a stat (such as `income`)'),
    subject: seq('of', expression),
    by: seq('by', expression),
  },
  'forbid atone for enemy daemons': { kind: 'forbid', move: word('a move'), subject: seq('for', expression) },
  'on destroyed x: legion { }': fields({ kind: 'on', event }, howOften, { body: effects }),
  'before destroyed x: legion { prevent }': fields({ kind: 'before', event }, howOften, { body: effects }),
  'protect your legions from spells': {
    kind: 'protect',
    subject: expression,
    from: seq('from', list(word('a danger (such as `spells`)'))),
  },
  'victory for players where it.souls >= 30': { kind: 'victory', subject: seq('for', expression) },
  'no circle victory': { kind: 'noCircleVictory', subject: seq('circle', 'victory', OPTION('for', expression)) },
  'reverse rank track': seq('rank', 'track').map(() => ({ kind: 'reverseTrack' })),
  'keep Lilith as Crone': { kind: 'keepAspect', aspect: seq('Lilith', 'as', expression) },
  'link Limbo.A and Greedy.C': fields({ kind: 'link' }, ends),
  'wall between Limbo and Lustful': fields({ kind: 'wall' }, seq('between', ends)),
  'unleash your hellhounds': { kind: 'unleash', subject: expression },
  'while self.on_earth { }': { kind: 'while', condition, body: effects },
  'counter charges 3': { kind: 'counter', name: name(), amount: optionalNumber },
  'action "Uncork" once per turn { }': ability(false),
  'free action "Uncork" once per turn { }': seq('action', ability(true)),
  'manual "Swap seats with another player."': { kind: 'manual', text },
  'worded "Gain 2 souls." { }': { kind: 'worded', text, body: effects },
});

const lacksCount: Gate = (cursor) =>
  cursor.previous.terminal === 'next' &&
  (cursor.at('turn', '{') || cursor.at('round', '{') || cursor.at('Name', 'phase', '{'));

const duration: Part<Syntax.GameEvent> = RULE(
  'Duration',
  node(
    { kind: 'boundary', edge: 'end', next: OPTION(GATE(['next'], 'next')) },
    { duration: fields({ count: OPTION(GATE((cursor) => !lacksCount(cursor), expression)) }) },
    OR(
      GATE(['turns'], fields({ period: seq('turns').as('turn') })),
      GATE(['rounds'], fields({ period: seq('rounds').as('round') })),
      fields({ period: 'phase', phase: seq(word('`turns`, `rounds`, or a phase (such as `soul phases`)'), 'phases') }),
    ),
  ),
);

/** A loop has `in` after its name, and no duration has. */
const atDuration: Gate = (cursor) => {
  cursor.offer(['next']);
  if (cursor.at('Number') || cursor.at('Dice') || cursor.at('(')) return true;
  for (let count = 2; !cursor.atLineEnd(cursor.ahead(count)); count++) {
    const { terminal } = cursor.ahead(count);
    if (terminal === '{' || (terminal === 'in' && count === 2)) return false;
    if (terminal === 'turn' || terminal === 'round' || terminal === 'phase') return true;
  }
  return false;
};

const loopOrDuration = OR(
  GATE(atDuration, withExample('for 3 turns { }', fields({ kind: 'until', event: duration, body: effects }))),
  fields({ kind: 'for', name: name(), list: seq('in', expression), body: effects }),
);

const until = OPTION(branch(seq('until', event), seq('for', duration)));
const by = OPTION('by', expression);
const atEach: Gate = (cursor) => cursor.sees('by', 'each', 'Word') && !cursor.at('by', 'each', 'secretly', 'LineBreak');
const chooseOne = fields({ kind: 'chooseOne', by, options: blockOf('Option', () => options) });

const each = fields({ name: name(), list: seq('in', expression) });
const chooseValue = fields(
  { kind: 'choose', name: name(), from: seq('from', expression), to: upperBound, where },
  OR(GATE(atEach, 'by', 'each', fields({ each })), fields({ by })),
  { secretly: flag('secretly') },
);
const atOne: Gate = (cursor) => cursor.sees('one') && !cursor.at('one', 'from');
const one = GATE(atOne, withExample('choose one { option "Carrot" { } }', seq('one', chooseOne)));

const controlStatements = forms<Body<Syntax.ControlStatement>>('Control', {
  'let total = 2d6': { kind: 'let', name: name(), value: seq('=', expression) },
  'set total to 6': { kind: 'set', name: name(), value: OR(seq('=', expression), seq('to', expression)) },
  [IF_EXAMPLE]: branches,
  'for victim in enemy legions { }': RULE('For', loopOrDuration),
  'repeat 3 { }': { kind: 'repeat', count: expression, body: effects },
  'do tithe(you, 2)': { kind: 'do', name: name(), args: orEmpty(OPTION(bracketed('(', expression))) },
  stop: { kind: 'stop' },
  'once per turn { }': { kind: 'oncePerTurn', onceFor: seq('per', 'turn', onceFor), body: effects },
  'may pay 2 souls { }': fields({ kind: 'may' }, anyOrder({ by: seq('by', expression), pay: seq('pay', quantity) }), {
    oncePerTurn,
    body: effects,
    otherwise: orElse,
  }),
  'choose victim from enemy legions': RULE('Choice', OR(one, chooseValue)),
  'table d6 { }': { kind: 'table', value: expression, rows: blockOf('Table', () => rows) },
  'until end of turn { }': { kind: 'until', event, body: effects },
  'attach to spot until captured { }': { kind: 'attach', bearer: seq('to', expression), until, body: effects },
  'at next start of combat phase { }': { kind: 'atNext', event: seq('next', event), body: effects },
});

const targetName = name().map((read, cursor) => {
  cursor.offer(['from']);
  if (!cursor.at('from') && !cursor.at(':')) cursor.failExpecting('`:` and a type');
  return read;
});

export const spellLines = forms<Body<Syntax.SpellLine>>('SpellLine', {
  'cost 4': { kind: 'cost', amount: expression },
  'requires caster.stars >= 2': { kind: 'requires', condition },
  'target spot: section': {
    kind: 'target',
    name: targetName,
    type: OPTION(':', typeName),
    from: OPTION('from', expression),
    to: upperBound,
    where,
  },
  'effect { }': { kind: 'effect', body: effects },
});

const statementForms = [plainEffects, controlStatements, lastingEffects];
const statements: Table<Syntax.Statement> = table<Syntax.Statement>('Effect', 'in an effect', statementForms);
export const defineLines: Table<Syntax.Statement> = table<Syntax.Statement>('Define', 'in an effect', [
  ...statementForms,
  forms<Body<Syntax.ControlStatement>>('Wording', { 'text "{payer pays} 2 souls."': { kind: 'wording', text } }),
]);
const abilityLines = table<Syntax.SpellLine | Syntax.Statement>('Action', 'in an `action`', [
  ...statementForms,
  spellLines,
]);

const options: Table<Syntax.ChoiceOption> = table('Option', 'in `choose one`', [
  forms<Body<Syntax.ChoiceOption>>('Option', {
    'option "Carrot" { }': { kind: 'option', label: text, where, body: effects },
  }),
]);

const rows: Table<Syntax.TableRow> = table(
  'Table',
  'in a `table`',
  [forms<Body<Syntax.TableRow>>('LastRow', { 'else { }': effects.map((body) => ({ kind: 'row', ranges: [], body })) })],
  {
    example: '2 to 4 { }',
    startsAt: ({ terminal }) => terminal === 'Number' || terminal === '-',
    part: fields({ kind: 'row', ranges: list(fields({ from: number, to: OPTION('to', number) })), body: effects }),
  },
);

export const EFFECT_TABLES = [statements, abilityLines, options, rows];

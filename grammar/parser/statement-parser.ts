import type { Token } from '../lexer/vocabulary.ts';
import { MAX_CHAIN } from '../limits.ts';
import * as messages from '../messages.ts';
import { Refusal, type ProblemList } from '../problems.ts';
import type {
  Block,
  ChoiceOption,
  ControlStatement,
  LastingEffect,
  Line,
  SpellLine,
  Statement,
  TableRow,
  TargetLine,
} from '../syntax/index.ts';
import { EventParser } from './event-parser.ts';
import type { Body, LineTable } from './line-parser.ts';

type Control = Body<ControlStatement>;

/** Lasting effects, and the statements that steer an effect. */
export abstract class StatementParser extends EventParser {
  private elseIfChain = 0;

  protected readonly lastingEffects = this.forms<Body<LastingEffect>>({
    'modify income of spot by 2': () => ({
      kind: 'modify',
      stat: this.name('a stat (such as `income`)'),
      subject: this.after('of'),
      by: this.after('by'),
    }),
    'forbid atone for enemy daemons': () => ({ kind: 'forbid', move: this.word('a move'), subject: this.after('for') }),
    'on destroyed x: legion { }': () => ({
      kind: 'on',
      event: this.event(),
      oncePerTurn: this.oncePerTurn(),
      body: this.effects(),
    }),
    'before destroyed x: legion { prevent }': () => ({
      kind: 'before',
      event: this.event(),
      oncePerTurn: this.oncePerTurn(),
      body: this.effects(),
    }),
    'protect your legions from spells': () => {
      const subject = this.expression();
      this.expect('from');
      return { kind: 'protect', subject, from: this.commaList(() => this.word('a danger (such as `spells`)')) };
    },
    'while self.on_earth { }': () => ({ kind: 'while', condition: this.expression(), body: this.effects() }),
    'counter charges 3': () => ({ kind: 'counter', name: this.name(), amount: this.optionalNumber() }),
    'action "Uncork" once per turn { }': () => this.ability(false),
    'free action "Uncork" once per turn { }': () => {
      this.expect('action');
      return this.ability(true);
    },
    'manual "Swap seats with another player."': () => ({ kind: 'manual', text: this.text() }),
  });

  private readonly controlStatements = this.forms<Control>({
    'let total = 2d6': () => ({ kind: 'let', name: this.name(), value: this.after('=') }),
    'set total to 6': () => {
      const name = this.name();
      return { kind: 'set', name, value: this.clause('=') ?? this.after('to') };
    },
    'if d6 >= 5 { }': () => ({
      kind: 'if',
      condition: this.expression(),
      body: this.effects(),
      otherwise: this.otherwise(this.statements),
    }),
    'for victim in enemy legions { }': () => ({
      kind: 'for',
      name: this.name(),
      list: this.after('in'),
      body: this.effects(),
    }),
    'repeat 3 { }': () => ({ kind: 'repeat', count: this.expression(), body: this.effects() }),
    'do tithe(you, 2)': () => ({ kind: 'do', name: this.name(), args: this.parenthesised(() => this.expression()) }),
    stop: () => ({ kind: 'stop' }),
    'once per turn { }': () => {
      this.expect('per', 'turn');
      return { kind: 'oncePerTurn', body: this.effects() };
    },
    'may pay 2 souls { }': () => this.may(),
    'choose victim from enemy legions': () => this.when(this.atChooseOne(), () => this.chooseOne()) ?? this.choose(),
    'table d6 { }': () => ({ kind: 'table', value: this.expression(), rows: this.block(this.rows) }),
    'until end of turn { }': () => ({ kind: 'until', event: this.event(), body: this.effects() }),
    'attach to spot until captured { }': () => ({
      kind: 'attach',
      bearer: this.after('to'),
      until: this.optional('until', () => this.event()),
      body: this.effects(),
    }),
    'at next start of combat phase { }': () => {
      this.expect('next');
      return { kind: 'atNext', event: this.event(), body: this.effects() };
    },
  });

  protected readonly spellLines = this.forms<Body<SpellLine>>({
    'cost 4': () => ({ kind: 'cost', amount: this.expression() }),
    'requires caster.stars >= 2': () => ({ kind: 'requires', condition: this.expression() }),
    'target spot: section': () => this.target(),
    'effect { }': () => ({ kind: 'effect', body: this.effects() }),
  });

  private readonly statementForms = [this.plainEffects, this.controlStatements, this.lastingEffects];
  protected readonly statements: LineTable<Statement> = this.table<Statement>('in an effect', this.statementForms);
  private readonly abilityLines: LineTable<SpellLine | Statement> = this.table<SpellLine | Statement>(
    'in an `action`',
    [...this.statementForms, this.spellLines],
  );

  private readonly options: LineTable<ChoiceOption> = this.table<ChoiceOption>('in `choose one`', [
    this.forms<Body<ChoiceOption>>({
      'option "Carrot" { }': () => ({
        kind: 'option',
        label: this.text(),
        where: this.clause('where'),
        body: this.effects(),
      }),
    }),
  ]);

  private readonly rows: LineTable<TableRow> = this.table<TableRow>(
    'in a `table`',
    [this.forms<Body<TableRow>>({ 'else { }': () => ({ kind: 'row', ranges: [], body: this.effects() }) })],
    {
      example: '2 to 4 { }',
      startsAt: (index) => ['Number', '-'].includes(this.tokens[index]?.terminal ?? ''),
      rule: this.RULE('row', (): Body<TableRow> => ({
        kind: 'row',
        ranges: this.commaList(() => ({ from: this.number(), to: this.optional('to', () => this.number()) })),
        body: this.effects(),
      })),
    },
  );

  protected override begin(tokens: Token[], problems: ProblemList): void {
    super.begin(tokens, problems);
    this.elseIfChain = 0;
  }

  protected effects(): Block<Statement> {
    return this.block(this.statements);
  }

  /** `[else { } | else if …]`, on the same line as the brace before it or on the next. */
  protected otherwise<Item extends Line>(table: LineTable<Item>): Block<Item> | undefined {
    if (this.previous.terminal !== '}') return undefined;
    if (this.at('LineBreak', 'else') && !this.at('LineBreak', 'else', ':')) this.SKIP_TOKEN();
    this.offer('else');
    if (!this.at('else')) return undefined;
    this.keyword();
    if (!this.at('if')) return this.block(table);
    if (++this.elseIfChain > MAX_CHAIN) throw new Refusal(messages.chainTooLong(this.next));
    const { start } = this;
    const line = this.line(table);
    this.elseIfChain--;
    return {
      kind: 'block',
      start,
      end: this.endFrom(start),
      lines: line ? [line] : [],
      incomplete: line?.broken ?? true,
    };
  }

  /** `[(item, …)]` */
  protected parenthesised<Item>(item: () => Item): Item[] {
    return this.when(this.at('('), () => this.bracketed('(', item, 'arguments')) ?? [];
  }

  private oncePerTurn(): boolean {
    return this.accept('once', 'per', 'turn');
  }

  private ability(free: boolean): Body<LastingEffect> {
    return {
      kind: 'action',
      name: this.title('once'),
      free,
      oncePerTurn: this.oncePerTurn(),
      body: this.block(this.abilityLines),
    };
  }

  private target(): Body<TargetLine> {
    const name = this.name();
    if (!this.at('from') && !this.at(':')) this.failExpecting('`:` and a type');
    const type = this.optional(':', () => this.typeName());
    return {
      kind: 'target',
      name,
      type,
      from: this.clause('from'),
      to: this.upperBound(),
      where: this.clause('where'),
    };
  }

  private may(): Control {
    const byFirst = this.clause('by');
    const pay = this.optional('pay', () => this.quantity());
    const by = byFirst ?? this.clause('by');
    return {
      kind: 'may',
      by,
      pay,
      oncePerTurn: this.oncePerTurn(),
      body: this.effects(),
      otherwise: this.otherwise(this.statements),
    };
  }

  private atChooseOne(): boolean {
    return this.at('one') && !this.at('one', 'from');
  }

  private chooseOne(): Control {
    this.state.example = 'choose one { option "Carrot" { } }';
    this.expect('one');
    return { kind: 'chooseOne', by: this.clause('by'), options: this.block(this.options) };
  }

  private choose(): Control {
    const [name, from, to, where] = [this.name(), this.after('from'), this.upperBound(), this.clause('where')];
    const each = this.when(this.at('by', 'each', 'Word') && !this.at('by', 'each', 'secretly', 'LineBreak'), () => {
      this.expect('by', 'each');
      return { name: this.name(), list: this.after('in') };
    });
    const by = this.when(!each, () => this.clause('by'));
    return { kind: 'choose', name, from, to, where, by, each, secretly: this.accept('secretly') };
  }
}

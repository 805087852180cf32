import type { Terminal, Token } from '../lexer/vocabulary.ts';
import type { ProblemList } from '../problems.ts';
import type {
  Block,
  CardKind,
  CardLine,
  CardStat,
  Declaration,
  ExpansionLine,
  Line,
  Name,
  Replaces,
  SourceFile,
} from '../syntax/index.ts';
import type { Body, Form, Forms, LineTable } from './line-parser.ts';
import { ScriptParser } from './script-parser.ts';
import type { KeywordListener } from './token-parser.ts';

type Card = Body<CardLine>;
type ReplacesLine = Line & Replaces;
type Named = { name: Name; replaces?: Replaces };
type NamedDeclaration = Body<Exclude<Declaration, { kind: 'import' }>>;

/** Declarations, and the lines of cards. */
export class FileParser extends ScriptParser {
  private readonly formsWithReplaces = new Map<LineTable<unknown>, Forms<unknown>>();

  private readonly replacesLine = this.forms<Body<ReplacesLine>>({
    'replaces "Rain of Fire"': () => ({ kind: 'replaces', name: this.atLineEnd() ? undefined : this.replacedName() }),
  });

  private readonly anyCardLines = this.forms<Card>({
    'flavour "Bring an umbrella."': () => ({ kind: 'flavour', text: this.text() }),
    'text "Destroy a legion."': () => ({ kind: 'text', text: this.text() }),
    'art "rain.png"': () => ({ kind: 'art', text: this.filePath() }),
    'waive never-cast "It needs a rare daemon."': () => ({
      kind: 'waive',
      finding: this.hyphenatedWord(),
      reason: this.text(),
    }),
  });

  private readonly characterLines = this.forms<Card>({
    'tags male, winged': () => ({ kind: 'tags', tags: this.commaList(() => this.word('a tag')) }),
    'skill "Usury" { }': () => ({ kind: 'skill', name: this.title(), body: this.effects() }),
  });

  private readonly cardLines: Record<CardKind | 'section', LineTable<CardLine>> = {
    arcana: this.cardTable(
      'in an Arcana card',
      [],
      this.spellLines,
      this.forms<Card>({
        'minor pass 3 cost 2': () => ({
          kind: 'minor',
          spell: this.at('cost')
            ? this.missingName('`pass`, `walk` or `recruit`')
            : this.name('`pass`, `walk` or `recruit`'),
          amount: this.optionalNumber(),
          cost: this.optional('cost', () => this.number()),
        }),
        'timing combat': () => this.timing(),
      }),
    ),
    hell: this.cardTable(
      'in a Hell card',
      [],
      this.forms<Card>({
        'event permanent hell { }': () => ({
          kind: 'event',
          area: this.optional('permanent', () => this.name('`heaven`, `earth` or `hell`')),
          body: this.effects(),
        }),
        'phenomenon { }': () => ({ kind: 'phenomenon', body: this.effects() }),
        'place Greedy.C': () => ({ kind: 'cardPlace', place: this.path() }),
      }),
    ),
    daemon: this.cardTable('in a daemon', ['rank', 'skulls', 'stars', 'hearts'], this.characterLines),
    lieutenant: this.cardTable('in a lieutenant', ['bonus', 'capacity'], this.characterLines),
    unit: this.cardTable('in a unit', ['attack', 'save'], this.characterLines),
    circle: this.cardTable('in a circle', ['depth']),
    section: this.cardTable('in a section', ['souls']),
  };

  private readonly expansionLines = this.table<ExpansionLine>('in an expansion', [
    this.forms<Body<ExpansionLine>>({
      'author "Your name"': () => ({ kind: 'author', text: this.text() }),
      'version "1.0"': () => ({ kind: 'version', text: this.text() }),
      'removes "Rain of Fire"': () => ({ kind: 'removes', names: this.titles() }),
    }),
  ]);

  private readonly namedDeclarations = this.forms<NamedDeclaration>({
    'arcana "Rain of Fire" { }': () => this.cardDeclaration('arcana'),
    'hell "The Long Famine" { }': () => this.cardDeclaration('hell'),
    'daemon Mammon { }': () => this.cardDeclaration('daemon'),
    'lieutenant Cassius { }': () => this.cardDeclaration('lieutenant'),
    'unit Corsair { }': () => this.cardDeclaration('unit'),
    'circle Limbo { }': () => this.cardDeclaration('circle'),
    'section Limbo.D "The Wise Men" { }': () => this.section(),
    'define tithe(payer: player, amount: number) { }': () => {
      const [name, parameters] = [this.name(), this.parenthesised(() => this.binding())];
      return { kind: 'define', name, parameters, ...this.replaceable(this.statements) };
    },
    'setup "Border war" { }': () => ({ kind: 'setup', ...this.derived(this.setupLines) }),
    'scenario "A first test" from "Border war" { }': () => ({ kind: 'scenario', ...this.derived(this.scenarioLines) }),
    'puzzle "One section short" from "Border war" { }': () => ({ kind: 'puzzle', ...this.derived(this.puzzleLines) }),
    'expansion "Winter in Hell" { }': () => ({
      kind: 'expansion',
      name: this.title('replaces'),
      ...this.replaceable(this.expansionLines),
    }),
  });

  private readonly declarations = this.table<Declaration>('outside all blocks', [
    this.namedDeclarations,
    this.forms<Body<Declaration>>({
      'import "cards.hell"': () => ({ kind: 'import', path: this.filePath() }),
      'replaces arcana "Rain of Fire" { }': () => this.replacingDeclaration(),
    }),
  ]);

  private readonly file = this.RULE('file', () => {
    const declarations = this.RECORDING_PHASE ? [] : this.lines(this.declarations).lines;
    return { declarations, end: this.take('EndOfFile').end };
  });

  constructor() {
    super();
    this.performSelfAnalysis();
  }

  /** The braces of `tokens` must pair up. */
  parseFile(tokens: Token[], problems: ProblemList, listener?: KeywordListener): SourceFile {
    this.listener = listener;
    this.begin(tokens, problems);
    return { kind: 'file', start: 0, ...this.file() };
  }

  private cardTable(place: string, stats: CardStat[], ...own: Forms<Card>[]): LineTable<CardLine> {
    const statLines = [...stats, 'copies' as const].map((stat) => [`${stat} 2`, (): Card => this.stat(stat)] as const);
    const forms = [...own, this.forms(Object.fromEntries(statLines)), this.anyCardLines, this.lastingEffects];
    return this.table<CardLine>(place, forms);
  }

  private stat(stat: CardStat): Card {
    const value = this.number();
    if (stat === 'attack') this.accept('dice');
    return { kind: 'stat', stat, value };
  }

  private timing(): Card {
    const timing = this.name('`action`, `combat`, `reaction` or `immediate`');
    this.offer('to', 'before');
    const when = this.when(this.at('to') || this.at('before'), () => ({
      word: this.expectOneOf('to', 'before'),
      event: this.event(),
    }));
    return { kind: 'timing', timing, before: when?.word === 'before', event: when?.event };
  }

  private hyphenatedWord(): Name {
    const first = this.next;
    if (!this.at('Word')) return this.name('a finding (such as `never-cast`)');
    const words = [this.take().image];
    while (this.at('-', 'Word') && this.next.start === this.previous.end) {
      this.take('-', 'joined');
      words.push(this.take('Word', 'joined').image);
    }
    return this.joinedName(first, words.join('-'));
  }

  private replacedName(): Name {
    const first = this.next;
    const name = this.title('from');
    if (!this.at('.', 'Word')) return name;
    this.take();
    return this.joinedName(first, `${name.text}.${this.take().image}`);
  }

  private replacesClause(): Replaces | undefined {
    const { start } = this;
    return this.optional('replaces', () => {
      const name = this.at('Name') && !this.at('from', 'Name') ? this.replacedName() : undefined;
      return { kind: 'replaces', start, end: this.endFrom(start), name };
    });
  }

  private withReplacesLine<Item>(table: LineTable<Item>): LineTable<Item | ReplacesLine> {
    const forms =
      this.formsWithReplaces.get(table) ?? new Map<Terminal, Form<unknown>>([...table.forms, ...this.replacesLine]);
    this.formsWithReplaces.set(table, forms);
    return { ...table, forms: forms as Forms<Body<Item | ReplacesLine>> };
  }

  /** `[replaces [NAME]] { }`, where `replaces` may also be a line of the block. */
  private replaceable<Item extends Line>(table: LineTable<Item>): { body: Block<Item>; replaces?: Replaces } {
    const clause = this.replacesClause();
    const block = this.block(this.withReplacesLine(table));
    const isReplaces = (line: Line): line is ReplacesLine => 'kind' in line && line.kind === 'replaces';
    const lines = block.lines.filter((line): line is Item => !isReplaces(line));
    return { body: { ...block, lines }, replaces: clause ?? block.lines.find(isReplaces) };
  }

  private cardDeclaration(kind: CardKind): NamedDeclaration {
    return { kind, name: this.title('replaces'), ...this.replaceable(this.cardLines[kind]) };
  }

  private section(): NamedDeclaration {
    const first = this.next;
    const circle = this.name('a circle');
    this.expect('.');
    const letter = this.name('the section’s letter');
    const name = circle.text === '' ? circle : this.joinedName(first, `${circle.text}.${letter.text}`);
    const label = this.at('Name') && !this.at('replaces') ? this.title('replaces') : undefined;
    return { kind: 'section', name, circle, letter, label, ...this.replaceable(this.cardLines.section) };
  }

  private derived<Item extends Line>(table: LineTable<Item>): Named & { from?: Name; body: Block<Item> } {
    const [name, clause] = [this.title('from', 'replaces'), this.replacesClause()];
    const from = this.optional('from', () => this.title('replaces'));
    const { body, replaces } = this.replaceable(table);
    return { name, from, body, replaces: clause ?? replaces };
  }

  private replacingDeclaration(): Body<Declaration> {
    const { start, end } = this.previous;
    const form = this.namedDeclarations.get(this.next.terminal);
    if (!form) this.failExpecting('a declaration');
    const declaration = form ? this.readForm(form) : undefined;
    if (!declaration) return { kind: 'define', name: this.missingName(''), parameters: [], body: this.effects() };
    return { ...declaration, replaces: declaration.replaces ?? { kind: 'replaces', start, end } };
  }
}

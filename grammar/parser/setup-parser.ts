import type {
  CounterLine,
  DaemonEntry,
  MoveValue,
  Name,
  NumberLiteral,
  PlaceLine,
  PlayerLine,
  SetupLine,
  SetupValue,
} from '../syntax/index.ts';
import type { Body } from './line-parser.ts';
import { StatementParser } from './statement-parser.ts';

const PIECE_KINDS = ['legions', 'hellhounds', 'lieutenants', 'units', 'pieces'] as const;

/** The lines that describe a position. */
export abstract class SetupParser extends StatementParser {
  private readonly placeLine = this.forms<Body<PlaceLine>>({ 'place 3 legions at Limbo.A': () => this.place() });

  private readonly counterLine = this.forms<Body<CounterLine>>({
    'counter curses 2 on Baal': () => ({
      kind: 'setCounter',
      name: this.name(),
      amount: this.number(),
      on: this.optional('on', () => this.setupValue()),
    }),
  });

  private readonly playerLines = this.table<PlayerLine>('in a player’s block', [
    this.placeLine,
    this.counterLine,
    this.forms<Body<PlayerLine>>({
      'souls 7': () => ({ kind: 'souls', amount: this.number() }),
      'favours 1': () => ({ kind: 'favours', amount: this.number() }),
      'disfavours 1': () => ({ kind: 'disfavours', amount: this.number() }),
      'daemons Baal, Gomory on earth': () => ({ kind: 'daemons', daemons: this.commaList(() => this.daemon()) }),
      'controls Limbo.A, Limbo.B': () => ({ kind: 'controls', sections: this.commaList(() => this.path()) }),
      'won Limbo.A, Limbo.B': () => ({ kind: 'won', sections: this.commaList(() => this.path()) }),
      'hand "Smite", "Nay"': () => ({ kind: 'hand', cards: this.titles() }),
    }),
  ]);

  private readonly neutralLines = this.table<PlaceLine>('in `neutral`', [this.placeLine]);

  protected readonly setupForms = [
    this.placeLine,
    this.counterLine,
    this.forms<Body<SetupLine>>({
      'player Red { }': () => ({ kind: 'player', name: this.title(), body: this.block(this.playerLines) }),
      'neutral { }': () => ({ kind: 'neutral', body: this.block(this.neutralLines) }),
      'turn 3': () => ({ kind: 'turn', value: this.number() }),
      'seed 42': () => ({ kind: 'seed', value: this.number() }),
      'house legion_cost 4': () => ({ kind: 'house', name: this.word('a house rule'), value: this.expression() }),
      'deal Red, Blue': () => ({ kind: 'deal', names: this.names() }),
      'track Baal, Moloch': () => ({ kind: 'track', names: this.names() }),
      'reserve Verin, Pytho': () => ({ kind: 'reserve', names: this.names() }),
      'permanent "The Long Famine"': () => ({ kind: 'permanent', names: this.titles() }),
      'deck arcana "Smite", "Nay"': () => ({
        kind: 'deck',
        deck: this.deckName(),
        order: this.deckOrder(),
        names: this.titles(),
      }),
      'discards arcana "Smite", "Nay"': () => ({ kind: 'discards', deck: this.deckName(), names: this.titles() }),
      'box 1 Verin, Pytho': () => ({ kind: 'box', box: this.number(), names: this.names() }),
      'kennel 2, 2, 3': () => ({
        kind: 'kennel',
        dice: this.when(this.accept('none'), () => []) ?? this.commaList(() => this.number()),
      }),
      'lasting "Frenzy" part 1 for Red with spot: Limbo.A': () => this.lasting(),
    }),
  ];

  protected titles(): Name[] {
    return this.commaList(() => this.title('because'));
  }

  protected ordinal(): number | undefined {
    return this.at('Ordinal') ? parseInt(this.take().image, 10) : undefined;
  }

  /** `[with N dice]` */
  protected withDice(): NumberLiteral | undefined {
    if (!this.at('with', 'Number', 'dice')) return undefined;
    this.keyword();
    const dice = this.number();
    this.keyword();
    return dice;
  }

  protected pieceName(): Name {
    return this.at('Kind') ? this.nameOf(this.keyword()) : this.name('a piece (such as `legion`)');
  }

  protected moveValue(): MoveValue {
    const isPiece =
      this.at('Ordinal') ||
      this.at('neutral') ||
      PIECE_KINDS.some((kind) => this.at(kind)) ||
      this.at('Name', 'at') ||
      this.at('Name', 'of') ||
      this.at('Name', 'with', 'Number');
    return this.when(isPiece, () => this.piece()) ?? this.expression();
  }

  private piece(): MoveValue {
    const { start } = this;
    const [ordinal, neutral, what, dice] = [this.ordinal(), this.accept('neutral'), this.pieceName(), this.withDice()];
    const ownerFirst = this.optional('of', () => this.path());
    const at = this.optional('at', () => this.path());
    const of = ownerFirst ?? this.optional('of', () => this.path());
    return { kind: 'piece', start, end: this.endFrom(start), ordinal, neutral, what, dice, of, at };
  }

  private setupValue(): SetupValue {
    const { start } = this;
    const items = this.when(this.at('['), () => this.bracketed('[', () => this.moveValue()));
    return items ? { kind: 'valueList', start, end: this.endFrom(start), items } : this.moveValue();
  }

  private names(): Name[] {
    return this.commaList(() => this.name());
  }

  private deckName(): Name {
    const expected = '`arcana`, `hell` or `daemons`';
    return this.at('Quoted') ? this.missingName(expected) : this.word(expected);
  }

  private deckOrder(): 'top' | 'shuffled' | 'bottom' {
    return this.at('shuffled', 'Name') || this.at('bottom', 'Name') ? this.expectOneOf('shuffled', 'bottom') : 'top';
  }

  private daemon(): DaemonEntry {
    const { start } = this;
    const name = this.name('a daemon’s name');
    const entry: DaemonEntry = {
      kind: 'daemonEntry',
      start,
      end: start,
      name,
      onEarth: false,
      incapacitated: false,
      eliminated: false,
      resting: false,
    };
    let before: number;
    do {
      before = this.currIdx;
      entry.onEarth ||= this.accept('on', 'earth');
      entry.walkCard ??= this.when(entry.onEarth, () => this.optional('with', () => this.name('a card')));
      for (const state of ['incapacitated', 'eliminated', 'resting'] as const) entry[state] ||= this.accept(state);
    } while (this.currIdx !== before);
    return { ...entry, end: this.endFrom(start) };
  }

  private place(): Body<PlaceLine> {
    const [count, what, dice] = [this.optionalNumber(), this.pieceName(), this.withDice()];
    const onEarth = this.accept('on', 'earth');
    const at = this.when(!onEarth, () => this.pathAfter('at'));
    const extraPay = this.optional('with', () => {
      this.expect('extra', 'pay');
      return this.number();
    });
    const aspect = this.optional('as', () => this.name('an aspect (such as `Mother`)'));
    const steeredBy = this.optional('steered', () => {
      this.expect('by');
      return this.name('a player');
    });
    return { kind: 'place', count, what, dice, onEarth, at, extraPay, aspect, steeredBy };
  }

  private lasting(): Body<SetupLine> {
    const card = this.title('part', 'for', 'with');
    const part = this.optional('part', () => this.number());
    const owner = this.optional('for', () => this.name('a player'));
    const values = this.optional('with', () =>
      this.commaList(() => {
        const name = this.word('a name');
        this.expect(':');
        return { name, value: this.setupValue() };
      }),
    );
    return { kind: 'lasting', card, part, for: owner, values: values ?? [] };
  }
}

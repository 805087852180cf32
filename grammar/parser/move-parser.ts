import type { Terminal } from '../lexer/vocabulary.ts';
import * as messages from '../messages.ts';
import type {
  BareMoveVerb,
  Expression,
  Move,
  MoveLine,
  MoveValue,
  Name,
  RouteStop,
  Span,
  Troop,
} from '../syntax/index.ts';
import type { Body } from './line-parser.ts';
import { SetupParser } from './setup-parser.ts';

type MoveBody = Body<Move, Span & { kind: unknown }>;
type HeldCard = { ordinal?: number; card: Name };

/** The lines of a script that start with `Name:`. */
export abstract class MoveParser extends SetupParser {
  private readonly moves = this.forms<MoveBody>({
    'pass with "Smite"': () =>
      this.expectOneOf('with', 'for') === 'for'
        ? this.bare('passForGood', 'good')
        : { verb: 'pass', ...this.heldCard() },
    'walk with "Smite"': () => ({ verb: 'walk', ...this.heldCardWith() }),
    'cast "Smite" on Limbo.A': () =>
      this.only('first', 'castFirst') ??
      this.only('second', 'castSecond') ?? { verb: 'cast', ...this.heldCard(), targets: this.targets() },
    'counter with "Nay"': () => ({ verb: 'counter', ...this.heldCardWith(), targets: this.targets() }),
    'react with "Nay"': () => ({ verb: 'counter', ...this.heldCardWith(), targets: this.targets() }),
    'use "Uncork"': () => ({ verb: 'use', ordinal: this.ordinal(), action: this.card(), targets: this.targets() }),
    'conspire playing "Tribute"': () => ({ verb: 'conspire', card: this.optional('playing', () => this.card()) }),
    'play "Tribute"': () => this.only('nothing', 'playNothing') ?? { verb: 'play', card: this.card() },
    'discard "Smite"': () => ({ verb: 'discard', ...this.heldCard() }),
    'march 2 legions Limbo.A -> Limbo.B': () => this.march(),
    'continue take 1 -> Limbo.C': () => this.onward(),
    'halt drop 1': () => ({ verb: 'halt', drop: this.cargo('drop') }),
    'disband legion of Blue at Limbo.C bribing 2': () => this.influence('disband'),
    'convert legion of Blue at Limbo.C bribing 2': () => this.influence('convert'),
    'neutralize legion of Blue at Limbo.C bribing 2': () => this.influence('neutralize'),
    'join battle at Limbo.A': () => ({
      verb: 'join',
      place: this.pathAfter('battle', 'at'),
      cards: this.optional('with', () => this.titles()) ?? [],
    }),
    'court Lilith via Limbo.A, Limbo.B': () => this.only('nobody', 'courtNobody') ?? { verb: 'court', via: this.via() },
    'steer Lilith to Limbo.A': () => ({ verb: 'steer', place: this.pathAfter('Lilith', 'to') }),
    'raise legion at Limbo.A': () => ({ verb: 'raise', place: this.oneLegionAt() }),
    'place legion at Limbo.A': () => ({ verb: 'place', place: this.oneLegionAt() }),
    'stay at Limbo.A': () => ({ verb: 'stay', place: this.pathAfter('at') }),
    'escape to Limbo.A': () => ({ verb: 'escape', place: this.pathAfter('to') }),
    'petition Limbo.A': () => ({ verb: 'petition', place: this.path() }),
    'recruit with "Smite" at Limbo.A': () => ({
      verb: 'recruit',
      ...this.heldCardWith(),
      place: this.pathAfter('at'),
    }),
    'pay Sulla 3': () => ({ verb: 'pay', lieutenant: this.name('a lieutenant'), amount: this.number() }),
    'flee 2 legions from Limbo.A': () => this.flee(),
    'choose Limbo.A': () => ({ verb: 'choose', values: this.commaList(() => this.moveValue()) }),
    'redeem 1 disfavour': () => {
      const amount = this.number();
      this.expect('disfavours');
      return { verb: 'redeem', amount };
    },
    'swap Baal': () => ({ verb: 'swap', daemon: this.name('a daemon') }),
    'leave legion at Limbo.A unpaid': () => {
      const target = this.moveValue();
      this.expect('unpaid');
      return { verb: 'leave', target };
    },
    'target legion of Blue': () =>
      this.at('in') ? this.bare('targetInTurn', 'in', 'turn') : { verb: 'target', target: this.moveValue() },
    'side with Red': () => {
      this.expect('with');
      return { verb: 'side', faction: this.accept('neutral') ? undefined : this.path() };
    },
    'do evil deeds': () => this.bare('doEvilDeeds', 'evil', 'deeds'),
    'buy card': () => this.bare('buyCard', 'card'),
    'hire deserter': () => this.bare('hireDeserter', 'deserter'),
    'refuse deserter': () => this.bare('refuseDeserter', 'deserter'),
    'keep daemons': () => this.bare('keepDaemons', 'daemons'),
    'send nobody': () => this.bare('sendNobody', 'nobody'),
    'hold spells': () => this.bare('holdSpells', 'spells'),
    atone: () => this.bare('atone'),
    tame: () => ({ verb: 'tame', tamer: this.optional('with', () => this.moveValue()) }),
    accept: () => this.bare('accept'),
    decline: () => this.bare('decline'),
    finish: () => this.bare('finish'),
    allow: () => this.bare('allow'),
  });

  /** `Name:`, or a plain name and a verb, where the colon was forgotten. */
  protected startsMove(index: number): boolean {
    const [actor, second] = [this.tokens[index]?.terminal, this.tokens[index + 1]?.terminal ?? 'EndOfFile'];
    return (
      second === ':' || (actor === 'PlainWord' && (this.moves.has(second) || second === 'try' || second === 'cannot'))
    );
  }

  protected moveLine(): Body<MoveLine> {
    const first = this.next;
    const actor = this.name('a player or a daemon');
    if (!this.accept(':')) this.fail(messages.missingColon(first));
    this.offer('try', 'cannot');
    const mode = this.at('try') || this.at('cannot') ? this.expectOneOf('try', 'cannot') : 'do';
    const { start } = this;
    const body = this.RECORDING_PHASE ? { verb: 'missing' as const } : this.verb();
    const move: Move = { kind: 'scriptMove', start, end: this.endFrom(start), ...body };
    return {
      kind: 'moveLine',
      actor,
      mode,
      move,
      because: this.optional('because', () => this.word('a rule (such as `A3`)')),
    };
  }

  private verb(): MoveBody {
    this.offerForms(this.moves.values());
    const form = this.moves.get(this.next.terminal) ?? this.guessForm(this.moves);
    if (form) return this.readForm(form);
    if (this.atLineEnd()) this.failExpecting('a move');
    else this.fail(messages.unknownMove(this.next, this.keywordsOf(this.moves)));
    this.gap();
    return { verb: 'missing' };
  }

  private bare(verb: BareMoveVerb, ...words: Terminal[]): MoveBody {
    this.expect(...words);
    return { verb };
  }

  private only(word: Terminal, verb: BareMoveVerb): MoveBody | undefined {
    this.offer(word);
    return this.at(word) && !this.at(word, 'on') ? this.bare(verb, word) : undefined;
  }

  private card(): Name {
    return this.title('on', 'at', 'because');
  }

  private heldCard(): HeldCard {
    return { ordinal: this.ordinal(), card: this.card() };
  }

  private heldCardWith(): HeldCard {
    this.expect('with');
    return this.heldCard();
  }

  private targets(): MoveValue[] {
    return this.optional('on', () => this.commaList(() => this.moveValue())) ?? [];
  }

  private via(): Expression[] {
    this.expect('Lilith');
    return this.optional('via', () => this.commaList(() => this.path())) ?? [];
  }

  private oneLegionAt(): Expression {
    if (this.at('Number') && this.next.image === '1') this.take();
    return this.pathAfter('legion', 'at');
  }

  private influence(verb: 'disband' | 'convert' | 'neutralize'): MoveBody {
    return { verb, target: this.moveValue(), bribe: this.optional('bribing', () => this.number()) };
  }

  private troop(namesPiece: () => boolean): Troop {
    const { start } = this;
    const [count, ordinal] = [this.optionalNumber(), this.ordinal()];
    const what = !count || ordinal !== undefined || this.at('Kind') || namesPiece() ? this.pieceName() : undefined;
    const dice = this.withDice();
    return { kind: 'troop', start, end: this.endFrom(start), count, ordinal, what, dice };
  }

  private atPlace(): boolean {
    return this.at('Name', '.') || this.at('Name', '->');
  }

  private march(): MoveBody {
    const marcher = (): Troop => this.troop(() => this.at('Name') && !this.atPlace());
    const who = this.when(!this.atPlace(), marcher);
    const companions = this.optional('with', () => this.commaList(marcher)) ?? [];
    return { verb: 'march', who, with: companions, route: [this.routeStop(), ...this.hops()] };
  }

  /** A `continue` that drops or takes may stay where it is. */
  private onward(): MoveBody {
    const { drop, take } = this.dropsAndTakes();
    const stays = drop.length + take.length > 0 && !this.at('->');
    return { verb: 'continue', drop, take, route: this.when(!stays, () => this.hops()) ?? [] };
  }

  private hops(): RouteStop[] {
    this.expect('->');
    const route = [this.routeStop()];
    this.repeated('->', () => route.push(this.routeStop()));
    return route;
  }

  private routeStop(): RouteStop {
    const { start } = this;
    const place = this.path();
    const { drop, take } = this.dropsAndTakes();
    return { kind: 'routeStop', start, end: this.endFrom(start), place, drop, take };
  }

  private dropsAndTakes(): { drop: Troop[]; take: Troop[] } {
    const [drop, take] = [this.cargo('drop'), this.cargo('take')];
    return { drop: [...drop, ...this.cargo('drop')], take };
  }

  private cargo(keyword: 'drop' | 'take'): Troop[] {
    const troops: Troop[][] = [];
    this.offer(keyword);
    this.repeated(keyword, () => troops.push(this.commaList(() => this.troop(() => this.at('handler')))));
    return troops.flat();
  }

  private flee(): MoveBody {
    this.offer('from');
    const who = this.when(!this.at('from') || this.at('from', ',') || this.at('from', 'from'), () =>
      this.commaList(() => this.troop(() => this.at('Name') && !this.at('from'))),
    );
    return { verb: 'flee', who: who ?? [], place: this.pathAfter('from') };
  }
}

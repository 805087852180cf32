import type { Expression, PlainEffect, Quantity, SimpleVerb } from '../syntax/index.ts';
import { Precedence } from './expression-parser.ts';
import type { Body } from './line-parser.ts';
import { ValueParser } from './value-parser.ts';

type Effect = Body<PlainEffect>;

/** The effects that happen at once, and hold no block. */
export abstract class EffectParser extends ValueParser {
  protected readonly plainEffects = this.forms<Effect>({
    'give 3 souls to you': () => ({ kind: 'give', quantity: this.quantity(), to: this.after('to') }),
    'take 3 souls from foe': () => ({ kind: 'take', quantity: this.quantity(), from: this.after('from') }),
    'transfer 3 souls from foe to you': () => ({
      kind: 'transfer',
      quantity: this.quantity(),
      from: this.after('from'),
      to: this.after('to'),
    }),
    'draw 2 cards for you': () => ({ kind: 'draw', count: this.amountOf('cards'), for: this.clause('for') }),
    'create 2 legions for you at spot': () => this.create(),
    'recruit lieutenant for you at spot': () => ({
      kind: 'recruit',
      subject: this.path(),
      for: this.pathAfter('for'),
      at: this.clause('at'),
    }),
    'move victim to spot': () => this.move(),
    'convert victim to you': () => ({ kind: 'convert', subject: this.expression(), to: this.after('to') }),
    'grant spot to you': () => ({ kind: 'grant', subject: this.expression(), to: this.after('to') }),
    'redirect spell to victim': () => ({ kind: 'redirect', subject: this.expression(), to: this.after('to') }),
    'promote caster by 2': () => ({ kind: 'promote', subject: this.expression(), by: this.after('by') }),
    'demote rival by 2': () => ({ kind: 'demote', subject: this.expression(), by: this.after('by') }),
    'steer Lilith by you': () => ({ kind: 'steer', subject: this.expression(), by: this.after('by') }),
    'send caster to earth': () => {
      const subject = this.expression();
      this.expect('to');
      return { kind: 'send', subject, to: this.expectOneOf('earth', 'hell') };
    },
    'swap caster and rival': () => ({
      kind: 'swap',
      first: this.expression(Precedence.not),
      second: this.after('and'),
    }),
    'put prize into you.hand': () => this.put(),
    'reveal top 3 of hell deck to you': () => ({ kind: 'reveal', cards: this.expression(), to: this.clause('to') }),
    'reorder top 3 of hell deck by you': () => ({ kind: 'reorder', cards: this.expression(), by: this.clause('by') }),
    prevent: () => ({ kind: 'prevent' }),
    'destroy victim': () => this.simple('destroy'),
    'neutralize victim': () => this.simple('neutralize'),
    'rouse caster': () => this.simple('rouse'),
    'crown you': () => this.simple('crown'),
    'rout victim': () => this.simple('rout'),
    'incapacitate rival': () => this.simple('incapacitate'),
    'recover caster': () => this.simple('recover'),
    'eliminate rival': () => this.simple('eliminate'),
    'discard random(foe.hand)': () => this.simple('discard'),
    'summon Uriel': () => this.simple('summon'),
    'dismiss Uriel': () => this.simple('dismiss'),
    'release spot': () => this.simple('release'),
    'reroll r': () => this.simple('reroll'),
    'cancel spell': () => this.simple('cancel'),
    'copy spell': () => this.simple('copy'),
    'shuffle arcana deck': () => this.simple('shuffle'),
  });

  protected quantity(): Quantity {
    const { start } = this;
    const amount = this.expression();
    // In `give 3 to you`, `to` is not the name of a counter.
    const isLeftOut = (this.at('to') || this.at('from')) && !this.at('Word', 'to') && !this.at('Word', 'from');
    const expected = 'what is counted (such as `souls`)';
    const unit = isLeftOut ? this.missingName(expected) : this.word(expected);
    return { kind: 'quantity', start, end: this.endFrom(start), amount, unit };
  }

  private simple(kind: SimpleVerb): Effect {
    return { kind, subject: this.expression() };
  }

  private amountOf(unit: 'cards' | 'dice' | 'places'): Expression {
    const amount = this.expression();
    this.expect(unit);
    return amount;
  }

  private create(): Effect {
    const isNamed = this.at('Name', 'at') || this.at('Name', 'for') || this.at('Name', 'with');
    const startsWithPiece = this.at('Kind') || this.at('neutral') || (isNamed && !this.at('Name', 'Name', 'at'));
    const count = this.when(!startsWithPiece, () => this.expression());
    const neutral = this.accept('neutral');
    const what = this.at('Kind') ? this.word('') : this.name('what to create (such as `legions`)');
    const dice = this.optional('with', () => this.amountOf('dice'));
    const owner = (): Expression | undefined => this.optional('for', () => this.path());
    const [ownerFirst, at] = [owner(), this.after('at')];
    return { kind: 'create', count, neutral, what, dice, for: ownerFirst ?? owner(), at };
  }

  private move(): Effect {
    const subject = this.expression();
    if (this.expectOneOf('to', 'randomly') === 'to') return { kind: 'move', subject, to: this.expression() };
    return { kind: 'moveRandomly', subject, places: this.amountOf('places') };
  }

  private put(): Effect {
    const cards = this.expression();
    if (this.expectOneOf('into', 'on') === 'into') return { kind: 'putInto', cards, into: this.expression() };
    const side = this.expectOneOf('top', 'bottom');
    this.expect('of');
    return { kind: 'putOn', cards, side, pile: this.pile() };
  }
}

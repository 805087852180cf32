/** The expert that is given the card. With one card it plays as any other, and notes whether the spell was ever worth its cost. */
import { copyState, playerAt, type ArcanaDef, type Card } from '../../../engine/index.ts';
import { bestBy } from '../../bots/plans.ts';
import type { RandomBelow } from '../../bots/random.ts';
import { QUICK } from '../../expert/effort.ts';
import { Expert } from '../../expert/expert.ts';
import { useOfCard } from '../../expert/imagining.ts';
import { bestLine, logOdds, type Line, type Lookahead } from '../../expert/lookahead.ts';

/** Whether the spell could be tried, and whether a try gained over doing nothing. */
export type SpellOutcome = 'untried' | 'loses' | 'gains';

/** In log odds: about what a card and a few souls are worth. */
const SMALL_LOSS: number = 0.25;

/** What the judge gives for any card in the hand. It is no part of a spell's cost. */
function worthOfHolding({ view, seat, judge, standing }: Lookahead, card: Card<ArcanaDef>): number {
  const state = copyState(view);
  const player = playerAt(state, seat);
  player.hand = player.hand.filter((held) => held !== card);
  return standing - logOdds(judge.chances(state), seat);
}

export class Holder extends Expert {
  trial: SpellOutcome = 'untried';

  constructor(
    luck: RandomBelow,
    private readonly card: Card<ArcanaDef>,
    private readonly partner: Card<ArcanaDef> | undefined,
  ) {
    super(QUICK, luck);
  }

  #note(ahead: Lookahead, lines: readonly Line[]): void {
    const { card } = this;
    const gains = lines.flatMap(({ moves: [move], gain }) =>
      (move?.verb === 'cast' || move?.verb === 'counter') && move.card === card.def ? gain : [],
    );
    // A spell that it cannot pay for is tried with souls that are only imagined.
    const imagined = gains.length === 0 && ahead.decision.kind === 'action' ? useOfCard(ahead, card) : null;
    if (imagined !== null) gains.push(imagined.gain);
    if (gains.length > 0) this.trial = Math.max(...gains) + worthOfHolding(ahead, card) > 0 ? 'gains' : 'loses';
  }

  /** Of two cards, one may gain nothing until the other follows. So the lesser is cast first, if that loses little. */
  #opening({ view, seat }: Lookahead, lines: readonly Line[]): Line | undefined {
    const { hand } = playerAt(view, seat);
    if (this.partner === undefined || !hand.includes(this.card) || !hand.includes(this.partner)) return undefined;
    const casts = [this.card, this.partner].flatMap(
      ({ def }) => bestLine(lines.filter(({ moves: [move] }) => move?.verb === 'cast' && move.card === def)) ?? [],
    );
    return bestBy(
      casts.filter(({ gain }) => gain > -SMALL_LOSS),
      ({ gain }) => -gain,
    );
  }

  protected override choose(ahead: Lookahead, lines: readonly Line[]): Line | undefined {
    if (this.trial !== 'gains' && playerAt(ahead.view, ahead.seat).hand.includes(this.card)) this.#note(ahead, lines);
    return this.#opening(ahead, lines) ?? super.choose(ahead, lines);
  }
}

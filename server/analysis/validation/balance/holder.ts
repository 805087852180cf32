/** The expert that is given the card. It plays as any other, and notes whether the spell was ever worth its cost. */
import { copyState, playerAt, type ArcanaDef, type Card } from '../../../engine/index.ts';
import type { RandomBelow } from '../../bots/random.ts';
import { QUICK } from '../../expert/effort.ts';
import { Expert } from '../../expert/expert.ts';
import { useOfCard } from '../../expert/imagining.ts';
import { logOdds, type Line, type Lookahead } from '../../expert/lookahead.ts';

/** Whether the spell could be tried, and whether a try gained over doing nothing. */
export type Trial = 'untried' | 'loses' | 'gains';

/** What the judge gives for any card in the hand. It is no part of a spell's cost. */
function worthOfHolding({ view, seat, judge, standing }: Lookahead, card: Card<ArcanaDef>): number {
  const state = copyState(view);
  const player = playerAt(state, seat);
  player.hand = player.hand.filter((held) => held !== card);
  return standing - logOdds(judge.chances(state), seat);
}

export class Holder extends Expert {
  trial: Trial = 'untried';

  constructor(
    luck: RandomBelow,
    private readonly card: Card<ArcanaDef>,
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

  protected override choose(ahead: Lookahead, lines: readonly Line[]): Line | undefined {
    if (this.trial !== 'gains' && playerAt(ahead.view, ahead.seat).hand.includes(this.card)) this.#note(ahead, lines);
    return super.choose(ahead, lines);
  }
}

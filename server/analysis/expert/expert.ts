/** The bot that chooses by playing each likely move, and asking the judge who is winning then. */
import { candidateMoves, compels, defaultMove, isLegal, playerAt, subjectOf } from '../../engine/index.ts';
import type { ArcanaDef, Decision, Move, State } from '../../engine/index.ts';
import { asKnown } from '../bots/as-known.ts';
import { court } from '../bots/fighting.ts';
import { bestBy } from '../bots/plans.ts';
import type { RandomBelow } from '../bots/random.ts';
import { withoutSecretEffects, withSecretsGuessed } from '../bots/secret-picks.ts';
import { Judge, LEARNT } from '../judge/judge.ts';
import type { Weights } from '../judge/network.ts';
import { actionLines } from './actions.ts';
import { hasChampion, initiative, joiningLines, standsFirm, target } from './battles.ts';
import type { Effort } from './effort.ts';
import { Hand } from './hand.ts';
import { bestLine, LEAST_GAIN, Lookahead, type Line } from './lookahead.ts';
import { marchLines } from './marches.ts';
import { petitionLines, redeemingLines, summoningLines } from './spending.ts';

const PARTIAL_FLIGHTS: number = 4;

/** Where the pieces stand, and whose they are. */
function lineUpOf({ pieces }: State): number {
  return pieces.reduce((hash, { place, owner }) => (Math.imul(hash, 401) + 8 * place.index + owner) | 0, 1);
}

/** Where the pieces of the others stand. */
function foesOf(state: State, seat: number): number {
  return lineUpOf({ ...state, pieces: state.pieces.filter(({ owner }) => owner !== seat) });
}

export class Expert {
  readonly #hand: Hand = new Hand();
  /** These last for a phase. */
  #time: string = '';
  #judge: Judge;
  #dropped: Set<unknown> = new Set();
  #tried: Map<ArcanaDef, number> = new Map();
  /** The questions of a battle that it has answered by doing nothing, so long as no piece has moved or fallen. */
  #settled: Set<string> = new Set();
  /** The rest of the march that it has planned, which holds while no enemy moves. */
  #march: { readonly moves: readonly Move[]; readonly foes: number } | null = null;

  constructor(
    private readonly effort: Effort,
    private readonly luck: RandomBelow,
    private readonly weights: Weights = LEARNT,
  ) {
    this.#judge = new Judge(weights);
  }

  decide(state: State, decision: Decision): Move {
    this.#keepTime(state);
    const { kind, seat } = decision;
    if (kind === 'target') return target(state, decision);
    if (kind === 'initiative') return initiative(state, decision);
    if (kind === 'court') return court(state, decision);
    const usual = defaultMove(state, decision);
    if (kind === 'reorder' || kind === 'claim' || (kind === 'flee' && standsFirm(state, decision, this.effort)))
      return usual;
    if (kind === 'join' && hasChampion(state, seat)) return usual;
    if (kind === 'route' && decision.journey.escort.length < 2) return usual;
    if (kind === 'march' && this.#march?.foes === foesOf(state, seat)) {
      const [move, ...moves] = this.#march.moves;
      this.#march = { ...this.#march, moves };
      if (move === undefined || isLegal(state, decision, move)) return move ?? usual;
    }
    const question =
      state.battle && (kind === 'flee' || kind === 'spell')
        ? `${kind} ${lineUpOf(state)} ${state.effects.list.length}`
        : null;
    if (question !== null && this.#settled.has(question) && isLegal(state, decision, usual)) return usual;

    const view = withoutSecretEffects(withSecretsGuessed(asKnown(state, decision, this.luck), this.luck), seat);
    const ahead = new Lookahead(view, decision, this.#judge, this.effort);
    const best = kind === 'discard' ? this.#discard(ahead) : this.choose(ahead, this.#lines(ahead));
    const [move = usual, ...rest] = best?.moves ?? [];
    if (move.verb === 'march') this.#march = { moves: rest, foes: foesOf(state, seat) };
    else if (move.verb === 'continue') this.#march = null;
    if (question !== null && move === usual) this.#settled.add(question);
    return move;
  }

  /** Nothing, where the default is as good. */
  protected choose({ decision }: Lookahead, lines: readonly Line[]): Line | undefined {
    const best = bestLine(lines);
    return best !== undefined && (best.gain > LEAST_GAIN || compels(decision)) ? best : undefined;
  }

  #keepTime({ turn, phase }: State): void {
    const time = `${turn} ${phase}`;
    if (time === this.#time) return;
    this.#time = time;
    this.#judge = new Judge(this.weights);
    this.#tried.clear();
    this.#settled.clear();
    this.#dropped.clear();
  }

  #lines(ahead: Lookahead): Line[] {
    const { decision } = ahead;
    switch (decision.kind) {
      case 'action':
        return actionLines(ahead, decision, this.#hand, this.#tried);
      case 'march':
        return marchLines(ahead, decision.movesLeft, ahead.standing);
      case 'summon':
        return summoningLines(ahead, decision, this.#hand, this.#dropped);
      case 'petition':
        return petitionLines(ahead);
      case 'redeem':
        return redeemingLines(ahead);
      case 'join':
        return joiningLines(ahead, this.#hand);
      default:
        return this.#answers(ahead);
    }
  }

  /** Any other decision: a few of its answers, each against the default. */
  #answers(ahead: Lookahead): Line[] {
    const { view, decision, effort } = ahead;
    const candidates = candidateMoves(view, decision);
    const whole =
      decision.kind === 'flee'
        ? candidates
            .slice(0, effort.isThorough ? PARTIAL_FLIGHTS : 0)
            .concat({ verb: 'flee', squads: [], from: decision.place })
        : candidates;
    const moves = ahead.few(whole, 2 * effort.options);
    if (moves.length === 0) return [];
    const base = compels(decision) ? 0 : ahead.worth([defaultMove(view, decision)]);
    return moves.map((move) => ({ moves: [move], gain: ahead.worth([move]) - base + this.#cardsGained(ahead, move) }));
  }

  /** The judge only counts cards, so a choice between them goes by what each would do. */
  #cardsGained(ahead: Lookahead, move: Move): number {
    const { view, decision, seat, reached } = ahead;
    if (reached === null || decision.kind === 'reaction') return 0;
    const subject = subjectOf(view, decision, move);
    const [before, after] = [playerAt(view, seat).hand, playerAt(reached, seat).hand];
    const card = [...before, ...after].find((held) => held === subject);
    if (card === undefined) return 0;
    const change = Number(after.includes(card)) - Number(before.includes(card));
    return change === 0 ? 0 : change * this.#hand.worth(ahead, card, before);
  }

  #discard(ahead: Lookahead): Line | undefined {
    const { hand } = playerAt(ahead.view, ahead.seat);
    const card = bestBy(hand, (each) => -this.#hand.worth(ahead, each, hand));
    return card && { moves: [{ verb: 'discard', card: card.def }], gain: 0 };
  }
}

/** What is still to come in this turn. Between turns, that is the whole of the next. */
import { decisionStep, pendingDecision, PHASES } from '../../engine/index.ts';
import type { Daemon, Decision, Phase, Seat, State } from '../../engine/index.ts';

const [SOUL, SUMMONING, ACTION, COMBAT, PETITION]: readonly number[] = (
  ['soul', 'summoning', 'action', 'combat', 'petition'] satisfies Phase[]
).map((phase) => PHASES.indexOf(phase));

/** A player who is deciding what to summon or to petition for counts as having finished, so that each move shows its worth. */
export class TurnLeft {
  /** The place of the phase in a turn, and a half more once it is over. */
  readonly #time: number;
  readonly #decision: Decision | null;

  constructor(private readonly state: State) {
    const { phase, agenda } = state;
    const time = phase === null || phase === 'setup' ? 0 : PHASES.indexOf(phase) + (agenda.length === 0 ? 0.5 : 0);
    this.#time = time > PHASES.length - 1 ? 0 : time;
    this.#decision = pendingDecision(state);
  }

  get collects(): boolean {
    return this.#time < (SOUL ?? 0);
  }

  get isBeforeActions(): boolean {
    return this.#time < (ACTION ?? 0);
  }

  get fights(): boolean {
    return this.#time <= (COMBAT ?? 0);
  }

  summons(seat: Seat): boolean {
    if (this.#time !== SUMMONING) return this.#time < (SUMMONING ?? 0);
    const queue = this.state.agenda.filter((step) => decisionStep.is(step) && step.data.kind === 'summon');
    return queue.slice(0, -1).some((step) => decisionStep.is(step) && step.data.seat === seat);
  }

  acts({ def, spent, resting, incapacitated }: Daemon): boolean {
    if (this.#time > (ACTION ?? 0) || incapacitated || resting) return false;
    return this.#time !== ACTION || !spent || (this.#decision?.kind === 'action' && this.#decision.daemon === def);
  }

  joins({ spent, onEarth, incapacitated }: Daemon): boolean {
    return !onEarth && !incapacitated && !(spent && this.#time === COMBAT);
  }

  petitions(seat: Seat): boolean {
    if (this.#time !== PETITION) return this.#time < (PETITION ?? 0);
    const { rankOrder } = this.state;
    return this.#decision !== null && rankOrder.indexOf(seat) > rankOrder.indexOf(this.#decision.seat);
  }
}

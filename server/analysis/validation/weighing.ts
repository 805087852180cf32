/** The stages of a validation that measure balance. */
import { Account } from './balance/account.ts';
import { FEWEST_PAIRS, isNeverWorthIt, Ledger, type Measurement } from './balance/ledger.ts';
import { inLooks, look, type Dealer } from './balance/looks.ts';
import type { Figure } from './balance/statistics.ts';
import { synergyOf, type Synergy } from './balance/synergy.ts';
import { baseWorthOf } from './balance/yardsticks.ts';
import type { Meeting, Settings, Showing } from './jobs.ts';
import type { Stages } from './stages.ts';

/** How many pairs of cards are weighed together, and the share of a card's games that a look at one takes. */
const SYNERGIES = { most: 8, share: 0.4 } as const;

export class Weighing {
  ledger: Ledger;
  /** By the cards' numbers, a game that shows why one is strong or weak. */
  readonly showings: Map<number, string> = new Map();
  #together: readonly Account[] = [];
  /** The cards that were left out of the deals. */
  #benched: readonly number[] = [];

  constructor(
    private readonly stages: Stages,
    private readonly settings: Settings,
  ) {
    this.ledger = new Ledger([], settings.players);
  }

  async weighAlone(accounts: readonly Account[], end: number): Promise<void> {
    const { stages, settings } = this;
    const ledger = (this.ledger = new Ledger(accounts, settings.players, stages.roster.expansion.length));
    this.#benched = stages.benched;
    await this.#weigh(accounts, settings.games, (account) => ledger.isOpen(account), end);
  }

  measurementOf(id: number): Measurement | null {
    return this.ledger.measurementOf(this.ledger.accounts.find(({ arm }) => arm.cards[0] === id));
  }

  /** Gives each of the accounts its looks. A fault is shrunk after each, and its cards then play no more. */
  async #weigh(
    accounts: readonly Account[],
    games: number,
    isOpen: (account: Account) => boolean,
    end: number,
  ): Promise<void> {
    const [start, { benched }] = [this.stages.share, this.stages];
    const dealer: Dealer = async (task, deals, onDeal, share) => {
      const stage = ['pairedGames', start + (end - start) * share] as const;
      const isWhole = await this.stages.stage(stage, { ...task, benched }, deals, (heats, index) => {
        onDeal(heats, index);
        for (const [at, arm] of task.arms.entries())
          for (const [holder, signature] of heats[at]?.faults ?? [])
            this.stages.sight(signature, { in: 'pair', benched, deal: task.firstDeal + index, arm, holder });
      });
      await this.stages.reproduce();
      return isWhole;
    };
    const mayGoOn = (account: Account): boolean =>
      isOpen(account) && !account.arm.cards.some((id) => this.stages.benched.includes(id));
    const sizes = { games, players: this.settings.players };
    await inLooks(accounts, games, mayGoOn, (open, number) => look(open, number, sizes, dealer));
    this.stages.share = end;
  }

  /** Of a card that a player can hold. */
  #worthAlone(id: number): Figure | null {
    const { ledger, settings } = this;
    const { roster } = this.stages;
    if (id >= roster.expansion.length) return baseWorthOf(roster.cards[id]?.name ?? '', settings.players);
    const account = ledger.accounts.find(({ arm, kind }) => arm.cards[0] === id && kind !== 'hell');
    return account?.sample('win').figure ?? null;
  }

  #synergyOf(account: Account): Synergy {
    return synergyOf(
      account,
      account.arm.cards.flatMap((id) => this.#worthAlone(id) ?? []),
      this.#together.length,
    );
  }

  get synergies(): Synergy[] {
    return this.#together.filter(({ pairs }) => pairs > 0).map((account) => this.#synergyOf(account));
  }

  async weighTogether(judged: readonly number[], end: number): Promise<void> {
    const { settings } = this;
    const { roster } = this.stages;
    const isWeighed = (cards: Meeting): boolean =>
      cards.every((id) => this.#worthAlone(id) !== null) && cards.some((id) => roster.entrantAt(id)?.type !== 'daemon');
    const pairs = this.stages.pairingsOf(judged).all.filter(({ cards }) => isWeighed(cards));
    this.#together = pairs.slice(0, SYNERGIES.most).map(({ cards }) => new Account({ cards }, 'arcana'));
    const games = Math.max(FEWEST_PAIRS, Math.round(SYNERGIES.share * settings.games));
    await this.#weigh(this.#together, games, (account) => this.#synergyOf(account).verdict === 'open', end);
  }

  async show(): Promise<void> {
    const benched = this.#benched;
    const showings = this.ledger.accounts.flatMap((account): Showing[] => {
      const measurement = this.ledger.measurementOf(account);
      const outliers = account.kind === 'hell' ? [] : (measurement?.readings.map(({ outlier }) => outlier) ?? []);
      const isStrong = outliers.includes('high');
      if (!isStrong && !outliers.includes('low') && !isNeverWorthIt(account)) return [];
      return [
        { benched, card: account.arm.cards[0] ?? 0, isStrong, examples: isStrong ? account.highest : account.lowest },
      ];
    });
    await this.stages.stage(['showings', 1], showings, showings.length, (scenario, index) => {
      if (scenario !== null) this.showings.set(showings[index]?.card ?? 0, scenario);
    });
  }
}

/** What the judge reads, in the order in which it is written. None is a card's name. */

/** More of a `good` feature never lowers a score, whatever was learnt. The weights of a `free` one have any sign. */
export type Leaning = 'good' | 'free';

export const PLAYER_FEATURES: Readonly<Record<string, Leaning>> = {
  always: 'free',
  'before the actions': 'free',
  'actions to come': 'free',
  'fair share': 'free',
  'first souls': 'good',
  souls: 'good',
  income: 'good',
  'less upkeep': 'good',
  'first favours': 'good',
  favours: 'good',
  'favours a turn': 'good',
  'disfavour roll': 'good',
  'few disfavours': 'good',
  hand: 'good',
  'cards a turn': 'good',
  'first troops': 'good',
  troops: 'good',
  lieutenants: 'good',
  loyalty: 'good',
  'cheap legions': 'good',
  daemons: 'good',
  skulls: 'good',
  hearts: 'good',
  stars: 'good',
  guard: 'good',
  walkers: 'free',
  'last word': 'free',
  lateness: 'free',
  'own actions to come': 'good',
  claimable: 'good',
  'lasting effects': 'good',
};

export const BID_FEATURES = {
  held: 'good',
  'nearly all held': 'good',
  controlled: 'good',
  'wins as it stands': 'good',
  'wins as it stands, unspoilt': 'good',
  'can win this turn': 'good',
  'hope for this turn': 'good',
  'can win this turn, unspoilt': 'good',
  'can win next turn': 'good',
  'hope for next turn': 'good',
  'can win next turn, unspoilt': 'good',
  'favours enough': 'good',
  'few foes': 'good',
  'troops in reach': 'good',
  garrisons: 'good',
} as const satisfies Record<string, Leaning>;

export type BidFeature = keyof typeof BID_FEATURES;

/** 0 for nothing, a half at `half`, and never 1. */
export function saturating(amount: number, half: number): number {
  return amount / (Math.abs(amount) + half);
}

/** The weights that training starts from: a plain sum, by a player's first idea of what matters. */
import { seededChance } from '../../server/engine/index.ts';
import { HIDDEN, ROW_NAMES, weightsFrom, type Weights } from '../../server/analysis/judge/network.ts';

const GUESSES: Readonly<Record<string, number>> = {
  'first souls': 0.2,
  souls: 0.4,
  income: 0.8,
  'first favours': 0.4,
  favours: 0.4,
  'favours a turn': 0.6,
  'disfavour roll': 0.8,
  hand: 0.3,
  'first troops': 1,
  troops: 1,
  lieutenants: 0.2,
  daemons: 0.8,
  skulls: 0.5,
  'last word': 0.4,
  lateness: 0.4,
  held: 2,
  'nearly all held': 1,
  'wins as it stands, unspoilt': 2,
  'can win this turn, unspoilt': 1,
  'can win next turn': 0.3,
  'hope for next turn': 0.5,
  'few foes': 0.3,
  garrisons: 0.3,
};

export function firstGuess(seed: number): Weights {
  const chance = seededChance(seed);
  const scatter = (name: string): number => {
    const draw = chance.below(1000) / 1000;
    return name === 'always' ? -3 * draw : name === 'output' ? 0.1 : 0.5 * draw ** 3;
  };
  const rows = ROW_NAMES.map((name) => [
    name,
    [...Array.from({ length: HIDDEN }, () => scatter(name)), GUESSES[name] ?? 0],
  ]);
  return weightsFrom(Object.fromEntries(rows) as Record<string, number[]>);
}

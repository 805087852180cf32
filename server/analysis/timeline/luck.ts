/** Chance that a person may overrule, one question at a time. */
import { REROLL, sameChoice, seededChance } from '../../engine/index.ts';
import type { Chance, Choice, Grain, Lot, Owner, Purpose } from '../../engine/index.ts';

/** One run of many: dice fall by the seed, except at the forks that `picks` answers, by their number. */
export interface Luck {
  readonly seed: number;
  readonly picks: Readonly<Record<number, number>>;
}

/** A question to chance. `classes` holds its answers, all equally likely, with those of one future together. */
export type Fork = { readonly classes: readonly (readonly number[])[] } & (
  | { readonly kind: 'die'; readonly roller: Owner; readonly purpose: Purpose }
  | { readonly kind: 'pick'; readonly names: readonly Choice[]; readonly lot?: Lot }
);

function classesOf(answers: readonly number[], areAlike: (one: number, other: number) => boolean): number[][] {
  const classes: number[][] = [];
  for (const answer of answers) {
    const alike = classes.find(([first = answer]) => areAlike(first, answer));
    if (alike) alike.push(answer);
    else classes.push([answer]);
  }
  return classes;
}

export function allows({ classes }: Fork, answer: unknown): answer is number {
  return classes.some((alike) => alike.includes(answer as number));
}

export function anyAnswer({ classes }: Fork, chance: Pick<ReturnType<typeof seededChance>, 'below'>): number {
  const answers = classes.flat();
  return answers[chance.below(answers.length)] ?? 0;
}

/** Puts each question to `answer`. A face that would be rolled again is not offered, nor a pick among things alike. */
export function forking(answer: (fork: Fork) => number): Chance {
  return {
    die(grain: Grain, roller: Owner, purpose: Purpose): number {
      const faces = grain.flatMap((result, below) => (result === REROLL ? [] : below + 1));
      const classes = classesOf(faces, (one, other) => grain[one - 1] === grain[other - 1]);
      return answer({ kind: 'die', roller, purpose, classes });
    },
    pick(count: number, nameOf: (index: number) => Choice, _: boolean, lot?: Lot): number {
      const names = Array.from({ length: count }, (_, index) => nameOf(index));
      const classes = classesOf([...names.keys()], (one, other) =>
        sameChoice(names[one] ?? null, names[other] ?? null),
      );
      return classes.length > 1 ? answer({ kind: 'pick', names, classes, lot }) : 0;
    },
  };
}

export interface TakenFork {
  readonly fork: Fork;
  readonly index: number;
  readonly taken: number;
}

export function luckyChance({ seed, picks }: Luck, onFork: (fork: TakenFork) => void): Chance {
  const chance = seededChance(seed);
  let index = 0;
  return forking((fork) => {
    // The seed is drawn on even where it is overruled, so that a pick leaves the later dice as they were.
    const [rolled, picked] = [anyAnswer(fork, chance), picks[index]];
    const taken = allows(fork, picked) ? picked : rolled;
    onFork({ fork, index: index++, taken });
    return taken;
  });
}

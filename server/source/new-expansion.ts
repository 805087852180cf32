/** The file that a new expansion starts as. */
import { quote } from '../../grammar/quoting.ts';

const MAX_EXPANSION_NAME: number = 80;

/** Why a name will not do, or null. */
export function expansionNameFault(name: string): string | null {
  if (!/[\p{L}\p{N}]/u.test(name)) return 'A name needs a letter or a digit.';
  if (/\p{Cc}/u.test(name)) return 'A name must stand on one line.';
  return name.length > MAX_EXPANSION_NAME ? `A name has at most ${MAX_EXPANSION_NAME} characters.` : null;
}

/** "Winter in Hell" gives `winter-in-hell.hell`. */
export function expansionFileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return `${words.join('-')}.hell`;
}

export function newExpansion(name: string): string {
  return `expansion ${quote(name.trim())} {
  version "0.1"
}

// A card. Change a number in it, and the results of the scenario below change too.
arcana "Hailstorm" {
  cost 3
  copies 2
  minor pass 3 cost 2
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
  }
  flavour "A cold day in Hell."
}

// A scenario sets up a position, plays from it, and says what must be true however the dice fall.
scenario "Hailstorm thins a garrison" {
  player Red {
    souls 5
    daemons Baal
    hand "Hailstorm"
  }
  player Blue { place 2 legions at Limbo.C }
  action phase { Baal: cast "Hailstorm" on Limbo.C }
  expect Red.souls == 2
  show count(legions of Blue)
  show odds(count(legions of Blue) == 0)
}
`;
}

/** The exact chance that the first of two armies of plain legions wins, by the product and from bare counts. */
import Fraction from 'fraction.js';
import { gcd } from '../../server/analysis/explore/whole-numbers.ts';
import { investigate } from '../../server/analysis/scenario/investigate.ts';
import { estimatesOf } from '../../server/analysis/scenario/measures.ts';
import { compileText } from '../support/compile-text.ts';

export function battleText(red: number, blue: number): string {
  return `scenario "Battle" {
    player Red { place ${red} legions at Fraud.A }
    player Blue { place ${blue} legions at Fraud.A }
    combat phase
    show odds(count(legions of Red) > 0)
  }`;
}

export function exactBattle(red: number, blue: number) {
  const { scripts, source } = compileText(battleText(red, blue));
  const [scenario] = scripts;
  return () => {
    const { method, readings, states } = investigate(scenario);
    if (method !== 'exact') throw new Error(`${red} against ${blue} was sampled.`);
    const [[{ question }, cases]] = readings;
    return { chance: estimatesOf(question, cases, false, source)[0].value, states };
  };
}

/** The ways for each number of targets to fall, of 36 for each attacker. An attack kills in 5 of its 36. */
function losses(attackers: number, targets: number): bigint[] {
  let ways = [1n];
  for (let target = 0; target < Math.min(attackers, targets); target++) {
    const attacks = BigInt(Math.ceil((attackers - target) / targets));
    const [stands, falls] = [31n ** attacks, 36n ** attacks - 31n ** attacks];
    const before = ways;
    ways = [...before, 0n].map((count, fallen) => count * stands + (before[fallen - 1] ?? 0n) * falls);
  }
  return ways;
}

/** A table of chances over one denominator, so that nothing is reduced until the end. */
export function bareCounts(red: number, blue: number): Fraction {
  const wins = Array.from({ length: red + 1 }, (_, reds) =>
    Array.from({ length: blue + 1 }, (_, blues) => BigInt(reds > 0 && blues === 0)),
  );
  let denominator = 1n;
  for (let reds = 1; reds <= red; reds++) {
    for (let blues = 1; blues <= blue; blues++) {
      const [redLosses, blueLosses] = [losses(blues, reds), losses(reds, blues)];
      let won = 0n;
      for (const [redsLost, redWays] of redLosses.entries()) {
        for (const [bluesLost, blueWays] of blueLosses.entries())
          won += redWays * blueWays * wins[reds - redsLost][blues - bluesLost];
      }
      const decisive = 36n ** BigInt(reds + blues) - redLosses[0] * blueLosses[0];
      const common = gcd(decisive, won % decisive);
      const scale = decisive / common;
      if (scale > 1n) for (const row of wins) for (const at of row.keys()) row[at] *= scale;
      denominator *= scale;
      wins[reds][blues] = won / common;
    }
  }
  return new Fraction(wins[red][blue], denominator);
}

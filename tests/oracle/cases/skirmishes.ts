/** Generated scenarios that leave their dice free. */
import fc from 'fast-check';

const CARDS = `
arcana "Hail" {
  target spot: section
  effect { for victim in enemy legions at spot { if d6 >= 5 { destroy victim } } }
}
arcana "Tithe" { effect { give 2d6 souls to you } }
arcana "Sixes" { effect { give count(roll 3 dice where it >= 5) favours to you } }
arcana "Lot" { effect { destroy random(legions) } }`;

const ACTIONS = ['atone', 'cast "Hail" on Fraud.A', 'cast "Tithe"', 'cast "Sixes"', 'cast "Lot"', 'pass for good'];

const army = fc.record({
  legions: fc.integer({ min: 1, max: 3 }),
  isLed: fc.boolean(),
  hasHound: fc.constantFrom(false, false, true),
  joins: fc.boolean(),
});

function player(name, daemon, lieutenant, { legions, isLed, hasHound }) {
  return `player ${name} {
    disfavours 2
    daemons ${daemon}
    hand "Hail", "Tithe", "Sixes", "Lot"
    place ${hasHound ? 1 : legions} legions at Fraud.A
    ${isLed ? `place ${lieutenant} at Fraud.A` : ''}
    ${hasHound ? 'place hellhound with 2 dice at Fraud.A' : ''}
  }`;
}

/** An action and a battle. Each `show` is the chance of something. */
export const skirmishes = fc.tuple(army, army, fc.constantFrom(...ACTIONS)).map(
  ([red, blue, action]) => `${CARDS}
scenario "Skirmish" {
  ${player('Red', 'Baal', 'Verin', red)}
  ${player('Blue', 'Orias', 'Dabriel', blue)}
  action phase { Baal: ${action} }
  combat phase {
    ${red.joins ? 'Baal: try join battle at Fraud.A' : ''}
    ${blue.joins ? 'Orias: try join battle at Fraud.A' : ''}
  }
  show odds(count(units of Red) > 0)
  show odds(count(legions) == 1)
  show odds(count(lieutenants) == 1)
  show odds(Red.souls > 7 or Red.favours > 1 or Red.disfavours < 2)
}`,
);

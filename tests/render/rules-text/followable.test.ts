import assert from 'node:assert/strict';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';
import { compileText } from '../../support/compile-text.ts';

/** `;` parts the lines. `head` is what stands before the effect, and its own sentences are left out. */
function told(effect, head = '') {
  const textOf = (body) => {
    const file = compileText(`arcana "A" {;${head};effect {;${body};};}`.replaceAll(';', '\n'));
    assert.deepEqual(
      file.diagnostics.filter(({ severity }) => severity === 'error'),
      [],
    );
    return plainRulesText(file.cards[0].record);
  };
  return textOf(effect).slice(textOf('stop').length - 'Stop.'.length);
}

const FOE = 'target foe from enemy players';
const TWO_SECTIONS = 'target near: section;target far: section where far != near';
const STAKE = 'target stake: number from 1 to 5';
const GAIN = '{ give 1 soul to you }';

const KINDS = {
  'which period is meant': [
    [`at next end of action phase ${GAIN}`, 'At the end of this Action Phase, gain 1 soul.'],
    [`at next end of soul phase ${GAIN}`, 'At the end of the next Soul Phase, gain 1 soul.'],
    [`at next end of battle ${GAIN}`, 'At the end of the next battle, gain 1 soul.'],
    [`at next end of battle ${GAIN}`, 'At the end of this battle, gain 1 soul.', 'timing combat'],
    [`at next end of action phase ${GAIN}`, 'The next time an Action Phase ends, gain 1 soul.', 'timing immediate'],
    [`at next end of turn { at next end of turn ${GAIN} }`, 'At the end of the next turn, gain 1 soul.'],
    [`at next start of turn { at next start of turn ${GAIN} }`, 'At the start of the turn after next, gain 1 soul.'],
  ],
  'that `at next` waits for its condition': [
    [`at next start of battle where here in Fraud ${GAIN}`, 'The next time a battle starts in Fraud, gain 1 soul.'],
    [
      `at next drew where you.souls == 0 ${GAIN}`,
      'The next time a player draws a card while you have no souls, gain 1 soul.',
    ],
  ],
  'plurals and counters': [
    [
      'until end of turn { modify dice of enemy hellhounds by -2 }',
      'Until the end of the turn, enemy hellhounds attack with 2 fewer dice.',
    ],
    ['give 2 black_marks to you', 'Gain 2 black mark counters.', 'counter black_marks'],
    ['give 1 chaos to enemy daemons', 'Put 1 chaos counter on each enemy daemon.', 'counter chaos'],
    ['create count(your daemons) legions for you at Limbo.A', 'Put a legion in Limbo A for each of your daemons.'],
  ],
  'which thing is meant': [
    [
      'let mine = you.hand;let theirs = foe.hand;put mine into foe.hand;put theirs into you.hand',
      'Note your hand and their hand. Put your old hand into their hand. Put their old hand into your hand.',
      FOE,
    ],
    [
      'let these = pieces at near;let those = pieces at far;move these to far;move those to near',
      'Note all pieces in the first section and all pieces in the second section. Move the first group of pieces to the second section. Move the second group of pieces to the first section.',
      TWO_SECTIONS,
    ],
    [
      'release if turn > 1 then far else near',
      'If it is turn 2 or later, the second section becomes uncontrolled. Otherwise, the first section becomes uncontrolled.',
      TWO_SECTIONS,
    ],
    [
      'let seen = top 3 of arcana deck;choose kept from seen;discard seen where it != kept',
      'Take the top 3 cards of the Arcana deck. Choose one of those cards. Discard the rest of those cards.',
    ],
    ['for p in players { for q in players { transfer 1 soul from p to q } }', 'Each player pays each player 1 soul.'],
    ['take 1 favour from you;destroy lamb', 'Lose 1 Favour. Destroy that legion.', 'target lamb from your legions'],
    [
      'transfer 1 soul from foe to other;discard random(other.hand)',
      'The first player pays the second player 1 soul. The second player discards a random card from their hand.',
      `${FOE};target other from enemy players where other != foe`,
    ],
  ],
  'how far a condition reaches': [
    [
      'until end of game { while remainder(turn, 2) == 0 { modify move of pieces at [Greedy, Fraud] by -1;forbid flee for legions } }',
      'For the rest of the game, in even turns, pieces in Greedy and Fraud move 1 place less, and legions cannot flee.',
    ],
    [
      'until end of turn { on won { give 1 soul to you;draw 1 card };forbid flee for legions }',
      'Until the end of the turn, whenever a player wins a battle, gain 1 soul and draw a card. Until the end of the turn, legions cannot flee.',
    ],
    [
      `if turn > 1 { if d6 == 6 ${GAIN};draw 1 card }`,
      'If it is turn 2 or later, roll a die: on 6, gain 1 soul; whatever the roll, draw a card.',
    ],
    [
      `if you.souls == 0 { if d6 == 6 ${GAIN} } else { draw 1 card }`,
      'If you have no souls, roll a die: on 6, gain 1 soul. If instead you have at least 1 soul, draw a card.',
    ],
    [
      'at next start of turn { draw 1 card;rout legions;give 1 soul to you;summon Lilith }',
      'At the start of the next turn, do these in order: draw a card; all legions must flee; gain 1 soul; summon Lilith.',
    ],
  ],
  'what is a choice': [
    ['may { transfer 1 favour from you to foe }', 'You may give them 1 of your Favours.', FOE],
    ['may { rout enemy legions }', 'You may make all enemy legions flee.'],
    ['may { if turn > 1 { draw 1 card } }', 'You may do this: if it is turn 2 or later, draw a card.'],
  ],
  'a list inside a list': [
    [
      'release sections where it.isolated and any(neighbours(it) where it in your sections)',
      'All isolated sections next to a section you control become uncontrolled.',
    ],
    [
      'destroy legions where it.owner in highest(players, it.souls)',
      'Destroy all legions whose owner is among the players with the most souls.',
    ],
  ],
  'which number is meant after a roll': [
    [
      'if d6 >= 4 { give stake souls to you }',
      'Roll a die: on 4 or more, gain souls equal to the chosen number.',
      STAKE,
    ],
    ['table d6 { 6 { give stake souls to you } }', 'Roll a die. On 6, gain souls equal to the chosen number.', STAKE],
    ['give stake souls to you', 'Gain that many souls.', STAKE],
  ],
  'what a named list holds': [
    [
      'let old = you.hand;discard old;draw count(old) cards',
      'Note your hand. Discard your old hand. Draw a card for each card in your old hand.',
    ],
    [
      'let mine = your legions;give 1 mark to mine;rout mine',
      'Put 1 mark counter on each of your legions. Those legions must flee.',
      'counter marks',
    ],
    [
      'let doomed = enemy legions;destroy doomed;give count(doomed where not it.in_play) souls to you',
      'Destroy all enemy legions. Gain 1 soul for each legion destroyed this way.',
    ],
    [
      'let seen = top 2 of arcana deck;reveal seen to you;discard random(seen)',
      'Look at the top 2 cards of the Arcana deck. Discard a random one of those cards.',
    ],
  ],
  'two things of a kind': [['release [near, far]', 'The two sections become uncontrolled.', TWO_SECTIONS]],
  'whose once it is': [
    [
      `until end of turn { on created x: legion once per turn for x.owner ${GAIN} }`,
      'Once this turn for each player, when a legion comes into play, gain 1 soul.',
    ],
    [
      `until end of game { on fled x: legion once per turn for origin ${GAIN} }`,
      'For the rest of the game, whenever a legion flees, once per turn for the place that it left, gain 1 soul.',
    ],
  ],
  'which battle a once-only trigger meets': [
    [
      `until end of turn { on start of battle where here in Fraud once per turn ${GAIN} }`,
      'This turn, at the start of the first battle in Fraud, gain 1 soul.',
    ],
    [
      `until end of game { on end of battle once per turn ${GAIN} }`,
      'For the rest of the game, each turn, at the end of the first battle, gain 1 soul.',
    ],
    [
      `until end of turn { on start of battle once per turn ${GAIN} }`,
      'Once this turn, at the start of a battle, gain 1 soul.',
      'timing combat',
    ],
    [
      `until end of turn { on start of battle { may once per turn ${GAIN} } }`,
      'Once this turn, at the start of a battle, you may gain 1 soul.',
    ],
    [
      `until end of turn { on start of battle where you.souls == 0 once per turn ${GAIN} }`,
      'Once this turn, at the start of a battle, if you have no souls, gain 1 soul.',
    ],
  ],
  'which rounds are meant': [
    [
      `until end of turn { on end of round where round == 1 ${GAIN} }`,
      'Until the end of the turn, at the end of round 1 of each battle, gain 1 soul.',
    ],
    [
      'until end of turn { modify attack of your legions where round == 1 by 1 }',
      'Until the end of the turn, your legions in round 1 of a battle get +1 to attack.',
    ],
    [`if round in [2, 3] ${GAIN}`, 'If it is round 2 or 3 of a battle, gain 1 soul.'],
    [`if round != 1 ${GAIN}`, 'If it is not round 1 of a battle, gain 1 soul.'],
    [`if round == 0 ${GAIN}`, 'If it is not a round of a battle, gain 1 soul.'],
    [`if round > 0 ${GAIN}`, 'If it is a round of a battle, gain 1 soul.'],
    [
      'until end of turn { while round <= 2 { forbid flee for you } }',
      'Until the end of the turn, except in round 3 or later of a battle, you cannot flee.',
    ],
    [
      'until end of battle { while round == 2 { forbid flee for you } }',
      'In round 2 of this battle, you cannot flee.',
      'timing combat',
    ],
    [
      `until end of turn { on start of round where round == 2 ${GAIN} }`,
      'Until the end of the turn, at the start of round 2 of each battle, gain 1 soul.',
    ],
  ],
  'all that is stopped or waived': [
    [
      'until end of turn { forbid raise for you }',
      'Until the end of the turn, you cannot raise legions or other units.',
    ],
    [
      'until end of turn { modify upkeep of your pieces by -it.upkeep }',
      'Until the end of the turn, your pieces cost no upkeep.',
    ],
    [
      'until end of turn { before entered x: legion where origin == Limbo.A and cause == march { prevent } }',
      'Until the end of the turn, whenever a legion would march out of Limbo A, it stays put.',
    ],
  ],
  'who has pieces where': [
    ['destroy legions where it.place.controller != it.owner', "Destroy all legions outside their owners' sections."],
    [
      'destroy random(legions where it.owner == it.place.controller)',
      "Destroy a random legion in its owner's sections.",
    ],
    ['destroy legions where count(legions of it.owner) > 3', 'Destroy all legions whose owner has at least 4 legions.'],
    [
      'give 1 soul to players as p where count(sections at Fraud where any(legions of p at it)) >= 2',
      'Each player with legions in at least 2 sections in Fraud gains 1 soul.',
    ],
    [`if you in highest(players, it.souls) ${GAIN}`, 'If no player has more souls than you, gain 1 soul.'],
    [`if you not in lowest(players, it.souls) ${GAIN}`, 'If any player has fewer souls than you, gain 1 soul.'],
  ],
};

for (const [kind, cases] of Object.entries(KINDS)) {
  describe(`rules text makes plain ${kind}`, () => {
    for (const [effect, text, head] of cases) it(effect, () => assert.equal(told(effect, head), text));
  });
}

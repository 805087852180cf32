/**
 * The phrases that generated cards are made of. To have the oracle try a new word, add a phrase to its list. In a deed,
 * `x` is the thing that was picked. The first phrase of a list is the one that a failing case shrinks to.
 */

export interface Subject {
  lists: string[];
  deeds: string[];
  /** What a goal or a question may ask afterwards. */
  truths: string[];
}

export const PIECES: Subject = {
  lists: ['legions', 'your legions', 'enemy legions', 'legions where it.relic == 0'],
  deeds: [
    'destroy x',
    'give 1 relic to x',
    'take 1 relic from x',
    'convert x to you',
    'move x to Fraud.C',
    'if x.relic > 0 { give 1 favour to you }',
    'if x == first(legions) { give 1 favour to you }',
    'attach to x { modify save of bearer by 3 }',
    'attach to x { on destroyed y: legion where y == bearer { give 1 favour to you } }',
    'until end of turn { modify attack of x by 3 }',
    'until end of turn { protect x from spells, battle }',
    'at next end of phase { destroy x }',
    'take all relics from x',
    'transfer all relics from x to first(legions)',
    'attach to x { before entered y: legion where y == bearer { prevent } }\nmove legions to Fraud.C',
    'worded "Doom it." { destroy x }',
    'attach to x for 2 turns { modify save of bearer by 3 }',
    'for 1 action phase { on end of phase { destroy x } }',
  ],
  truths: [
    'any(legions where it.relic > 0)',
    'not any(legions where it.relic > 0)',
    'count(legions of Blue) == 1',
    'count(legions of Red) > count(legions of Blue)',
    'first(legions of Blue).relic > 0',
    'last(legions of Blue).relic > 0',
    'first(legions of Red).relic == 0',
    'last(legions).relic == 1',
    'any(legions of Red where it.relic > 0)',
    'Red.favours == 1',
  ],
};

export const CARDS: Subject = {
  lists: [
    'you.hand',
    'you.left.hand',
    'you.hand + you.left.hand',
    'you.left.hand + you.right.hand',
    'arcana discards',
    'you.hand + arcana discards',
    'arcana deck',
  ],
  deeds: [
    'discard x',
    'give 1 relic to x',
    'put x into you.hand',
    'put x into you.left.hand',
    'put x on top of arcana deck',
    'put x on bottom of arcana deck',
    'if x == "Apple" { copy x }',
    'if x == "Apple" { give 1 favour to you }',
    'if x.relic > 0 { give 1 favour to you }',
    'if x.owner == you.left { give 1 favour to you }',
    'at next end of phase { discard x }',
  ],
  truths: [
    'first(Red.hand) == "Apple"',
    'last(Red.hand) == "Apple"',
    'first(Blue.hand) == "Zebra"',
    'last(Blue.hand) == "Apple"',
    '"Zebra" in Red.hand',
    'count(Blue.hand) < count(Red.hand)',
    'count(Green.hand) == 0',
    'last(Red.hand).relic > 0',
    'first(Blue.hand).relic > 0',
    'any(Red.hand where it.relic > 0)',
    'first(arcana discards) == "Apple"',
    'Red.favours == 1',
  ],
};

/** It has `deed` done to some `x` of a list. */
export type Pick = (list: string, deed: string) => string;

export const BLIND_PICKS: Pick[] = [
  (list, deed) => `let x = random(${list})\n${deed}`,
  (list, deed) => `let x = first(${list})\n${deed}`,
  (list, deed) => `let x = last(${list})\n${deed}`,
  (list, deed) => `for x in ${list} { if d2 == 1 { ${deed} } }`,
  (list, deed) => `for x in ${list} { once per turn { ${deed} } }`,
];

export const CHOICES: Pick[] = [
  (list, deed) => `choose x from ${list}\n${deed}`,
  (list, deed) => `choose x from ${list} by you.left\n${deed}`,
];

/** Statements that pick nothing. */
export const DECK_WORK = [
  'draw 1 card',
  'do swap_hands(you, you.left)',
  'draw 1 card for you.left',
  'reorder top 2 of arcana deck\ndraw 1 card',
  'shuffle arcana deck\ndraw 1 card',
  'discard top 1 of arcana deck',
  'put random(you.hand + you.left.hand, 2) into you.hand',
];

export const FORKS = [
  'choose one {\noption "Left" { give 1 favour to you }\noption "Right" { give 2 favours to you }\n}',
  'choose one {\noption "Left" { give 1 favour to you }\noption "Right" { give 1 favour to you }\n}',
  'choose one by you.left {\noption "Left" { give 1 favour to you }\noption "Right" { }\n}',
  'choose n from 0 to 2\nif d3 <= n { give 1 favour to you }',
  'may { give 1 favour to you }',
  'if 2d3 >= 4 { give 1 favour to you }',
];

export const REACTIONS = [
  'cancel spell',
  'copy spell',
  'if d2 == 1 { cancel spell }',
  'redirect spell to last(legions)',
];

/** Lasting effects of a permanent. */
export const LAWS = [
  'protect first(legions of last(players)) from battle',
  'protect legions where it.relic > 0 from battle',
  'modify save of last(legions) by 3',
  'modify save of legions where it.relic > 0 by 3',
  'modify attack of legions where it.relic > 0 by 3',
  'modify attack of first(legions) by 2',
  'on destroyed x: legion where x.relic > 0 { give 1 favour to first(players) }',
  'on destroyed x: legion where x.relic == 0 { give 1 relic to first(legions) }',
  'before destroyed x: legion once per turn { prevent }',
  'before destroyed x: legion once per turn for x { prevent }',
  'before destroyed x: legion once per turn for x.owner { prevent }',
  'on rolled r: die where r.face == 1 once per turn { reroll r }',
  'on rolled r: die where r.face == 2 { set r to 6 }',
  'on rolled r: die where r.face == 6 once per turn { give 1 favour to first(players) }',
];

/** Lines of a variant, for a battle. */
export const BATTLE_TWISTS = [
  'house daemon_save_bonus 1',
  'modify save of Ogre where it.relic > 0 by 2',
  'on destroyed x: unit where x.relic > 0 { give 1 favour to first(players) }',
  'before destroyed x: Ogre once per turn { prevent }',
  'reverse rank track',
  'while round == 1 { modify dice of units of attacker by -1 }',
  'on start of round where round == 1 { give 1 favour to defender }',
  'on destroyed x: unit where culprit == first(players) and x.relic == 0 { give 1 favour to culprit }',
];

/** Lines of a variant, for marches and flights. */
export const BOARD_TWISTS = [
  'link Fraud.A and Fraud.C',
  'link Fraud.B and Limbo.A',
  'wall between Fraud.B and Fraud.C',
  'wall between Fraud.A and Fraud.B',
  'wall between Fraud.B and neighbours(Fraud.B) - [Fraud.A]',
  'while any(units at Fraud.B where it.relic > 0) { link Fraud.B and Greedy }',
  'link first(legions where it.relic > 0).place and Limbo.A',
  'before entered x: unit where x.relic == 0 and destination == Fraud.C { prevent }',
  'before entered x: unit once per turn { prevent }',
  'before fled x: unit where x.relic > 0 { prevent }',
  'on entered x: unit where origin == Fraud.B { give 1 favour to first(players) }',
  'on passed d: daemon { give 1 favour to d.owner }',
];

/** Puzzles in which the way to the goal is a step too long, or just short enough, with cards that make far pieces matter. */
import fc from 'fast-check';
import { placing, sometimes } from './padding.ts';

const CARDS = `
define bless(lucky: player, what: resource) { give 1 what to lucky }
arcana "Haste" { effect { until end of turn { modify move of your pieces by 2 } } }
arcana "Crowd" { effect { until end of turn { modify move of your pieces by count(legions) - 1 } } }
arcana "Leap" { effect { move first(your legions) to Gluttonous.E } }
arcana "Tunnel" { effect { until end of turn { link Violent.B and Gluttonous.E } } }
arcana "Deed" { requires any(your legions at Violent)
effect { grant Gluttonous.E to you } }
arcana "Smite" { target victim from enemy legions
effect { destroy victim } }
arcana "Grace" { effect { do bless(you, favours) } }
arcana "Alms" { minor walk cost 0
effect { give 1 favour to you } }
arcana "Again" { effect { rouse caster } }
arcana "Later" { effect { at next start of petition phase { move last(your legions) to Gluttonous.E } } }
arcana "Shove" { timing combat
effect { move first(your legions at here) to Gluttonous.E } }
arcana "Thrift" { effect { until end of turn { while you.souls == 0 { victory for you } } } }
arcana "Follow" { timing reaction to entered mover: legion where mover.owner == you
effect { grant Gluttonous.E to you } }
hell "Tide" { event permanent hell { on start of movement phase { move legions at Violent.B to Gluttonous.E } }
phenomenon { }
place Limbo }
hell "Wind" { event permanent hell { modify move of pieces by 1 }
phenomenon { }
place Limbo }
hell "Poverty" { event permanent hell { on start of petition phase { for each_one in players where each_one.souls == 0 { give 1 favour to each_one } } }
phenomenon { }
place Limbo }
hell "Pilgrims" { event permanent hell { victory for players where any(legions of it at Violent.C) }
phenomenon { }
place Limbo }
hell "Bounty" { event permanent hell { on destroyed fallen: legion { give 1 favour to players } }
phenomenon { }
place Limbo }
`;

const SPELLS = [...CARDS.matchAll(/^arcana (".*?")/gm)].map(([, name]) => `hand ${name}`);
const PERMANENTS = [...CARDS.matchAll(/^hell (".*?")/gm)].map(([, name]) => name);
/** From 0 to 6 steps off Gluttonous.E. */
const PLACES = ['Gluttonous.E', 'Greedy.E', 'Wrathful.E', 'Wrathful.A', 'Heretics.E', 'Heretics.A', 'Violent.B'];

const GOALS = [
  'winner == Red',
  'winner == Red',
  'Gluttonous.E.controller == Red',
  'Red == Gluttonous.E.controller and Greedy.E.controller == Red',
  'winner == Red and Red.souls == 0',
  'Gluttonous.E.controller == Red or count(legions of Red at Violent.C) > 0',
];

const placed = placing(PLACES);

export const farPuzzles: fc.Arbitrary<string> = fc
  .tuple(
    fc.constant('player Red {\ncontrols Gluttonous.A, Gluttonous.B, Gluttonous.C, Gluttonous.D'),
    fc
      .constantFrom('Gomory', 'Gomory', 'Gomory', 'Paymon', 'Paymon', 'Zagam', 'Gomory, Zagam', 'Gomory on earth')
      .map((list) => `daemons ${list}`),
    fc.constantFrom('', '', '', 'souls 3'),
    fc.constantFrom('', 'favours 1', 'favours 1', 'favours 1', 'favours 2'),
    fc.constantFrom('', ...placed('1 legion')),
    sometimes(12, placed('1 legion', 'Sulla')),
    sometimes(1, SPELLS),
    fc.constant('}\nplayer Blue {'),
    sometimes(2, placed('1 legion')),
    sometimes(8, placed('1 legion', 'Verin')),
    sometimes(12, ['daemons Xaphan']),
    fc.constant('}'),
    sometimes(
      2,
      PERMANENTS.flatMap((name) => [`permanent ${name}`, `permanent ${name}`, `deck hell ${name}`]),
    ),
    sometimes(12, ['neutral { place 1 legion at Greedy.E }', 'place Lilith at Treachery.A']),
    sometimes(1, ['opponents default']),
    fc
      .constantFrom('action', 'action', 'action', 'combat')
      .map((start) => `start ${start} phase\nstop after end phase`),
    fc.constantFrom(...GOALS).map((goal) => `goal ${goal}`),
  )
  .map((lines) => `${CARDS}\npuzzle "Far" {\n${lines.filter(Boolean).join('\n')}\nsolver Red\n`);

/** A battle that is already on, from which pieces may or may not be able to flee as far as the goal. */
export const farBattles: fc.Arbitrary<string> = fc
  .tuple(
    fc.constant(
      'player Red {\ncontrols Gluttonous.A, Gluttonous.B, Gluttonous.C, Gluttonous.D\nplace 1 legion at Gluttonous.E',
    ),
    fc.constantFrom('favours 1', 'favours 1', 'favours 2\ndisfavours 1', ''),
    sometimes(4, ['hand "Shove"\ndaemons Gomory', 'hand "Follow"']),
    fc.constantFrom('}\nplayer Green {', '}\nplayer Green {\nfavours 2', ''),
    fc.constantFrom(...PLACES.slice(1)).chain((at) =>
      fc
        .tuple(
          fc.constant(`place 1 legion at ${at}\n}\nplayer Blue {`),
          fc
            .constantFrom('1 legion', '1 legion', '1 legion', '1 legion', '2 legions', 'Verin')
            .map((piece) => `place ${piece} at ${at}`),
        )
        .map((lines) => lines.join('\n')),
    ),
    sometimes(5, placed('1 legion').slice(1)),
    sometimes(3, ['favours 1', 'favours 3\ncontrols Wrathful.A, Wrathful.B, Wrathful.C, Wrathful.D']),
    fc.constant('}'),
    sometimes(
      4,
      PERMANENTS.map((name) => `permanent ${name}`),
    ),
    sometimes(4, ['opponents default']),
    fc.constantFrom(...GOALS).map((goal) => `start combat phase\nstop after end phase\ngoal ${goal}`),
  )
  .map((lines) => `${CARDS}\npuzzle "Far" {\n${lines.filter(Boolean).join('\n')}\nsolver Red\n`);

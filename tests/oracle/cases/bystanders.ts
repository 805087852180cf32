/** Live defenders whose pieces are a step too far off, or just near enough, with cards that make far play matter. */
import fc from 'fast-check';
import { placing, sometimes } from './padding.ts';

const CARDS = `
arcana "Haste" { effect { until end of turn { modify move of your pieces by 1 } } }
arcana "Gale" { effect { until end of turn { modify move of pieces by 2 } } }
arcana "Rally" { effect { until end of turn { modify skulls of daemons by 1 } } }
arcana "Census" { effect { if any(legions at Lustful) { take 1 favour from Fraud.A.controller } } }
arcana "Muster" { requires count(your legions) > 1
effect { take 1 favour from Fraud.A.controller } }
arcana "Offering" { target victim: legion where victim.owner == you
effect { destroy victim
take 1 favour from Fraud.A.controller } }
arcana "Bugle" { timing combat
effect { take 1 favour from players } }
arcana "Omen" { timing reaction to entered mover: legion
effect { take 1 favour from players } }
arcana "Truce" { effect { until entered mover: legion { forbid petition for players } } }
arcana "Wings" { effect { attach to Fraud until end of turn { modify move of your legions by 1 } } }
arcana "Levy" { timing reaction to start of end phase
effect { transfer 1 favour from enemy players to you } }
arcana "Pledge" { target hostage from your legions at Lustful
effect { until end of turn { while hostage.owner == you { forbid petition for enemy players } } } }
arcana "Purge" { effect { destroy legions at Greedy } }
arcana "Nay" { timing reaction
effect { cancel spell } }
lieutenant Herald { bonus 0
capacity 1
skill "Ban" { forbid petition for enemy players } }
hell "Toll" { event permanent hell { while any(legions at Gluttonous.A) { forbid petition for players } }
phenomenon { }
place Limbo }
hell "Tithe" { event permanent hell { while Lustful.A.controller != none { forbid petition for players } }
phenomenon { }
place Limbo }
hell "Stalemate" { event permanent hell { protect legions from battle }
phenomenon { }
place Limbo }
hell "Wind" { event permanent hell { modify move of pieces by 1 }
phenomenon { }
place Limbo }
`;

const SPELLS = [...CARDS.matchAll(/^arcana (".*?")/gm)].map(([, name]) => `hand ${name}`);
const PERMANENTS = [...CARDS.matchAll(/^hell (".*?")/gm)].map(([, name]) => `permanent ${name}`);
/** From 2 to 7 steps off Fraud.E. */
const PLACES = ['Heretics.E', 'Wrathful.E', 'Wrathful.A', 'Greedy.E', 'Greedy.A', 'Gluttonous.A', 'Lustful.A'];

const GOALS = [
  'winner == Red',
  'winner == Red',
  'winner == Red',
  'Fraud.E.controller == Red and not any(legions of Blue at Gluttonous.A)',
  'winner == Red and Lustful.A.controller != Blue',
  'winner == Red and Blue.favours == 1',
  'any(legions of Red at Fraud.E) and count(legions) > 1',
];

const placed = placing(PLACES);

/** With `more`, there are further pieces and daemons, too many for the oracle. */
export function bystanderPuzzles(more: boolean): fc.Arbitrary<string> {
  const rarely = (weight: number, texts: string[]) => sometimes(more ? 1 : weight, texts);
  return fc
    .tuple(
      fc.constant('player Red {\ncontrols Fraud.A, Fraud.B, Fraud.C, Fraud.D\nfavours 1'),
      rarely(7, ['place 1 legion at Violent.E\ndaemons Gomory']).map((lines) => lines || 'place 1 legion at Fraud.E'),
      rarely(10, placed('1 legion').slice(3)),
      sometimes(10, SPELLS),
      fc.constant('}\nplayer Blue {'),
      fc.constantFrom('daemons Xaphan', 'daemons Zagam', ...(more ? ['daemons Balban', 'daemons Xaphan, Zagam'] : [])),
      fc.constantFrom(...placed('1 legion')),
      rarely(12, placed('1 legion', '1 legion', 'Herald', 'Verin')),
      sometimes(2, SPELLS),
      sometimes(3, ['favours 1', 'favours 2\ncontrols Gluttonous.B, Gluttonous.C, Gluttonous.D, Gluttonous.E']),
      fc.constant('}'),
      rarely(
        8,
        placed('1 legion').flatMap((piece) => [`player Green { ${piece} }`, `neutral { ${piece} }`]),
      ),
      sometimes(4, PERMANENTS),
      fc.constantFrom(...GOALS).map((goal) => `start action phase\nstop after end phase\ngoal ${goal}`),
    )
    .map((lines) => `${CARDS}\npuzzle "Bystanders" {\n${lines.filter(Boolean).join('\n')}\nsolver Red\n`);
}

/** Texts that the tests of running scripts share. */

export const HAIL = `arcana "Hail" {
  cost 3
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
    if you.souls > 50 {
      give 1 favour to you
    }
  }
}
`;

export function hailScenario(...questions) {
  return `scenario "Hail falls" {
  player Red {
    souls 7
    daemons Baal
    hand "Hail"
  }
  player Blue { place 2 legions at Limbo.C }
  action phase {
    Baal: cast "Hail" on Limbo.C
  }
  ${questions.join('\n  ')}
}
`;
}

export const PURSE = `scenario "A purse" {
  player Red { souls 7 }
  player Blue { souls 1 }
  show Red.souls + 100
  expect Red.souls == 7
}
`;

/** With a large number of samples, this takes hours. */
export const LONG = `scenario "A long game" {
  deal Red, Blue, Green, Gold
  play 10 turns
  show odds(winner == Red)
}
`;

/** Its solution is not the only one: the legion in Lustful.E gets there too. */
export const COOKED = `puzzle "Two ways in" {
  player Red {
    favours 1
    daemons Baal
    controls Gluttonous.A, Gluttonous.B, Gluttonous.C, Gluttonous.D
    place 1 legion at Gluttonous.D
    place 1 legion at Lustful.E
  }
  player Blue { }
  solver Red
  start action phase
  stop after end phase
  goal winner == Red
  solution {
    action phase { Baal: march 1 legion Gluttonous.D -> Gluttonous.E }
    petition phase { Red: petition Gluttonous.E }
  }
  expect unique
}
`;

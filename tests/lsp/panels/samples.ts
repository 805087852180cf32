/** Texts that the panels' tests and screenshots share. */

export const BORDER_WAR = `arcana "Sulphur Shower" {
  cost 4
  copies 2
  minor pass 3 cost 2
  requires caster.stars >= 2
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
  }
  flavour "Bring an umbrella."
}

setup "Border war" {
  player Red {
    souls 7
    favours 1
    daemons Baal, Gomory
    controls Gluttonous.A, Gluttonous.B, Lustful.B, Fraud.B
    hand "Sulphur Shower"
    place 3 legions at Gluttonous.B
    place Sulla at Gluttonous.B
  }
  player Blue {
    souls 2
    daemons Moloch
    controls Gluttonous.C, Greedy.C, Limbo.A
    place 2 legions at Gluttonous.C
  }
}

scenario "Soften them up" from "Border war" {
  action phase {
    Baal: cast "Sulphur Shower" on Gluttonous.C
    Gomory: march 1 legion Gluttonous.B -> Lustful.B
  }
  expect Red.souls == 3
  show count(legions of Blue)
}
`;

export const PRICE = `puzzle "Every legion has its price" {
  player Red {
    souls 3
    favours 1
    daemons Baal
    controls Greedy.A, Greedy.B, Greedy.C, Greedy.D
    place 1 legion at Greedy.D
  }
  player Blue {
    controls Greedy.E
    place 1 legion at Greedy.E
  }
  solver Red
  start action phase
  stop after end phase
  goal winner == Red
  hint "Who needs to fight?"
  solution {
    action phase { Baal: convert legion of Blue at Greedy.E bribing 3 }
    petition phase { Red: petition Greedy.E }
  }
}
`;

export const MARKUP = '<img src=x onerror=alert(1)>';

export const MARKED_UP = `arcana "${MARKUP}" {
  cost 0
  effect { give 1 soul to you }
  flavour "<script>alert(2)</script>"
}

scenario "<b>Bold</b>" {
  player "<i>Red" {
    daemons Baal
    hand "${MARKUP}"
    controls Limbo.A
  }
  player Blue { souls 1 }
  action phase { Baal: cast "${MARKUP}" }
}
`;

/** The number, from 0, of the first line that holds `part`. */
export function lineOf(text, part) {
  return text.split('\n').findIndex((line) => line.includes(part));
}

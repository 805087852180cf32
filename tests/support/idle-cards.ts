/** Cards that do not fire, each for a reason of its own. */
export const IDLE_CARDS = `hell "Toll" {
  event permanent hell {
    on entered x: legion where x.owner != none and x.owner.souls >= 10 {
      take 1 soul from x.owner
    }
    on destroyed x: hellhound { give 1 soul to players }
    on fled { give 1 soul to players }
  }
}

daemon "Miser" {
  rank 90
  skulls 1
  stars 1
  hearts 1
  skill "Hoard" {
    on destroyed once per turn { give 1 soul to you }
    while you.favours > 2 {
      modify skulls of self by 1
      on start of action phase { give 1 soul to you }
    }
  }
}

hell "Sanctuary" {
  event permanent heaven { protect legions at Limbo.C from spells }
}

arcana "Purge" {
  effect {
    destroy enemy legions
    if you.souls > 20 { give 1 favour to you }
  }
}

arcana "Revenge" {
  timing reaction to destroyed x: legion where x.owner == you
  cost 9
  effect { give 1 favour to you }
}

setup "Border" {
  player Red {
    souls 3
    daemons Miser, Baal
    hand "Purge"
    place 1 legion at Limbo.A
  }
  player Blue {
    hand "Revenge"
    place 2 legions at Limbo.D
    place 1 legion at Limbo.C
  }
  permanent "Toll", "Sanctuary"
}

scenario "A quiet border" from "Border" {
  action phase {
    Baal: march 1 legion Limbo.A -> Limbo.B
    Miser: cast "Purge"
  }
  expect Red.souls == 4
}
`;

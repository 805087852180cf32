/** Made-up cards and scenarios, in the mix that a designer's file has. */

export function card(number) {
  return `arcana "Hail ${number}" {
  cost ${number % 7}
  minor pass 3 cost 2
  requires caster.stars >= 2
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
    give spot.income / 2 souls to you
  }
}
`;
}

function scenario(number) {
  return `scenario "Hail ${number} thins a garrison" {
  player Red {
    souls 7
    daemons Baal, Gomory on earth
    controls Limbo.A, Limbo.B
    hand "Hail ${number}"
  }
  player Blue { place 2 legions at Limbo.C }
  action phase { Baal: cast "Hail ${number}" on Limbo.C }
  expect Red.souls >= 1 and count(legions of Blue) <= 2
  expect odds(count(legions of Blue) == 0) == 1/9
}

`;
}

/** Each card comes with its scenario, in 25 lines. */
export function sampleFile(lines, firstCard = 0) {
  return Array.from({ length: lines / 25 }, (_, at) => card(firstCard + at) + scenario(firstCard + at)).join('');
}

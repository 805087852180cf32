import { MARKUP, PRICE } from '../../lsp/panels/samples.ts';

export const CARDS = `expansion "Deep </title> Frost" {
  author "The <b>Frost</b> Committee"
}

// A private remark.
arcana "Dégel" {
  cost 2
  copies 8
  effect { give 3 souls to you }
}

arcana "${MARKUP}" {
  cost 1
  effect { give 1 soul to you }
  flavour "</script><script>alert(2)</script>"
}

variant "Lean Times" { house hand_limit 5 }
`;

const PUZZLES = `import "../frost.hell"

${PRICE}
arcana "Smite" {
  target foe: legion
  effect { destroy foe }
}
arcana "No" {
  timing reaction
  effect { cancel spell }
}

puzzle "The last word" {
  player Red {
    daemons Baal
    hand "Smite", "No"
  }
  player Blue {
    hand "No"
    place 1 legion at Limbo.A
  }
  solver Red
  start action phase
  stop after action phase
  goal count(legions of Blue) == 0
  hint "Strike."
  hint "Strike back."
}
`;

export const FILES = {
  'frost.hell': CARDS,
  'riddles/all.hell': PUZZLES,
  'both.hell': 'import "frost"\nimport "riddles"\n',
};

import assert from 'node:assert/strict';
import { compileText } from '../../support/compile-text.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { drawBoard } from '../../../server/render/board/board.ts';
import { liveriesOf } from '../../../server/render/board/liveries.ts';
import { inkStyles } from '../../../server/render/drawing/inks.ts';
import { toSvg } from '../../../server/render/drawing/svg.ts';

const POSITION = `setup "Busy" {
  player Red {
    controls Limbo.A
    place 3 legions at Limbo.A
    place Sulla at Limbo.A
    place hellhound with 2 dice at Limbo.A
  }
  player "<b>Blue" { place 1 legion at Antehell }
  neutral { place hellhound with 3 dice at Fraud.B }
  place Uriel at Greedy.A
  place Lilith at Treachery.E as Crone
}`;

describe('the board', () => {
  let svg: string;
  before(() => (svg = toSvg(drawBoard(createState(compileText(POSITION).setups[0].setup)))));
  const titleOf = (place: string, drawn = svg) =>
    new RegExp(`data-place="${place}"[^>]*><title>([^<]*)`).exec(drawn)?.[1];

  it('names each place, and what is in it', () => {
    assert.equal(new Set(svg.match(/data-place="[^"]*"/g)).size, 47);
    assert.equal(
      titleOf('Limbo.A'),
      'Limbo.A, Playground of the Idle, 2 souls, controlled by Red, 3 Red legions, 1 Red hellhound with 2 dice, Red lieutenant Sulla',
    );
    assert.equal(titleOf('Fraud.B'), 'Fraud.B, Falsifiers, 5 souls, 1 wild hellhound with 3 dice');
    assert.match(titleOf('Greedy.A'), /, Uriel$/);
    assert.match(titleOf('Treachery.E'), /, Lilith as Crone$/);
    assert.equal(titleOf('Antehell'), 'Antehell, 1 &#60;b&#62;Blue legion');
  });

  it('shows links and walls, and names them for screen readers', () => {
    const { setups } = compileText(`variant "Works" {
      link Greedy.A and Treachery.C
      link Antehell and Fraud
      wall between Limbo.A and [Limbo.E, Antehell, Fraud.C]
      wall between Antehell and Fraud.E
    }
    setup "Built" { variant "Works" }`);
    const built = toSvg(drawBoard(createState(setups[0].setup)));
    assert.match(titleOf('Greedy.A', built), /souls, linked to Treachery.C$/);
    assert.match(titleOf('Treachery.C', built), /souls, linked to Greedy.A$/);
    assert.match(titleOf('Limbo.A', built), /souls, walled off from Antehell and Limbo.E$/);
    assert.match(titleOf('Fraud.E', built), /souls$/);
    assert.equal(
      titleOf('Antehell', built),
      'Antehell, linked to Fraud.A, Fraud.B, Fraud.C and Fraud.D, walled off from Limbo.A',
    );
  });

  it('needs no inline style, and lets a page theme each ink', () => {
    assert.doesNotMatch(svg, /style|<script|<b>/);
    const styles = inkStyles('.board');
    for (const name of new Set(svg.match(/(?<=class="|class="\S+ )(?:fill|stroke)-[\w-]+/g))) {
      assert.ok(styles.includes(`.board .${name} {`), name);
    }
  });

  it('tells six players apart without colour', () => {
    const liveries = liveriesOf(['Green', 'Gold', 'Anna', 'Red', '火', 'Grey']);
    assert.deepEqual(
      liveries.map(({ letter }) => letter),
      ['G', 'Go', 'A', 'R', '#5', 'Gr'],
    );
    assert.deepEqual(
      liveries.map(({ colour }) => colour),
      ['green', 'gold', 'blue', 'red', 'purple', 'teal'],
    );
    assert.equal(new Set(liveries.map(({ outline }) => outline)).size, 6);
  });
});

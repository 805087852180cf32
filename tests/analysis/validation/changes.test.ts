import assert from 'node:assert/strict';
import { pictureOf } from '../../../server/analysis/validation/faults/picture.ts';
import { subjectOf } from '../../../server/analysis/validation/faults/subject.ts';
import { Keyer } from '../../../server/engine/key.ts';
import { PLACES } from '../../../server/engine/model/board.ts';
import { copyState } from '../../../server/engine/model/state.ts';
import { playerRef } from '../../../server/engine/model/values.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { compiled } from '../games/support.ts';
import { named, pasted, validated } from '../../app/validation/support.ts';

describe("a card's picture of a position", () => {
  const file = compiled(`arcana "Tried" { effect { } }
    arcana "One" { effect { } }
    arcana "Two" { effect { } }
    lieutenant Boreas { bonus 1\n capacity 4\n skill "Haste" { modify move of self by 1 } }
    setup "Table" {
      player Red {
        daemons Baal
        hand "One", "Two"
        place Boreas at Limbo.A
      }
      player Blue { place 1 legion at Limbo.C }
    }`);
  const subject = subjectOf(file.cards[0]);
  const start = createState(file.setups[0].setup);
  const [[card], [daemon], [man], place] = [start.players[0].hand, start.track, start.pieces, PLACES[7]];
  const pile = (deck, item) => ({ ...deck, bottom: [item] });

  /** Another value for each field, or why the picture may do without it. */
  const PARTS = {
    State: {
      whole: start,
      put: (change) => ({ ...start, ...change }),
      blind: {
        table: 'It never changes.',
        rankOrder: 'It follows from the track.',
        nextPieceId: 'Like pieces are interchangeable.',
        spells: 'The watch compares them itself.',
        agenda: 'The watch compares it itself.',
      },
      other: {
        turn: 9,
        phase: 'end',
        winner: 1,
        players: start.players.toReversed(),
        track: [],
        reversed: true,
        eliminated: [daemon],
        controllers: start.controllers.with(7, 1),
        pieces: [man],
        arcanaDeck: pile(start.arcanaDeck, card),
        hellDeck: pile(start.hellDeck, card),
        daemonDeck: pile(start.daemonDeck, daemon.def),
        boxes: [[man.def], [], []],
        reserve: [man.def],
        kennel: [9],
        permanents: [card],
        resolving: [card],
        lingering: [card],
        spent: [card],
        effects: { ...start.effects, list: [] },
        counters: [{ on: man, name: 'curse', count: 1 }],
        uriel: { place, card: null },
        lilith: { place, aspect: 'crone', steeredBy: null },
        battle: { place, factions: [[0], [1]], champions: [], fought: false },
        flightChances: [{ place, pieces: [man] }],
      },
    },
    Player: {
      whole: start.players[0],
      put: (change) => ({ ...start, players: start.players.with(0, { ...start.players[0], ...change }) }),
      blind: {},
      other: {
        souls: 9,
        favours: 9,
        disfavours: 9,
        hand: start.players[0].hand.toReversed(),
        victories: [place],
        invasions: [place],
        losses: 1,
      },
    },
    Piece: {
      whole: man,
      put: (change) => ({ ...start, pieces: start.pieces.with(0, { ...man, ...change }) }),
      blind: { type: 'It never changes.', id: 'Like pieces are interchangeable.' },
      other: { kind: 'legion', owner: 1, place, def: null, dice: 3, partner: start.pieces[1].id, extraPay: 3 },
    },
    Daemon: {
      whole: daemon,
      put: (change) => ({ ...start, track: [{ ...daemon, ...change }] }),
      blind: {},
      other: { def: man.def, owner: 1, onEarth: true, walkCard: card, incapacitated: true, resting: true, spent: true },
    },
  };

  function differ(one, other) {
    const keyer = new Keyer();
    return pictureOf(one, subject, keyer) !== pictureOf(other, subject, keyer);
  }

  for (const [name, { whole, put, blind, other }] of Object.entries(PARTS)) {
    it(`shows each field of a ${name}`, () => {
      const fields = Object.keys({ ...blind, ...other });
      assert.deepEqual(fields.sort(), Object.keys(whole).sort(), 'Give a new field another value in this test.');
      assert.equal(differ(start, put({})), false);
      for (const [field, value] of Object.entries(other)) assert.ok(differ(start, put({ [field]: value })), field);
    });
  }

  it('shows who holds a counter, but not the order of counters', () => {
    const cursed = (...seats) => ({
      ...start,
      counters: seats.map((seat) => ({ on: playerRef(seat), name: 'curse', count: 1 })),
    });
    assert.equal(differ(cursed(0), cursed(1)), true);
    assert.equal(differ(cursed(0, 1), cursed(1, 0)), false);
  });

  it("leaves out the card's own place and counters", () => {
    const [own, moved] = [{ type: 'card', def: subject.identity }, copyState(start)];
    Object.assign(moved, { resolving: [own], counters: [{ on: own, name: 'charge', count: 1 }] });
    assert.equal(differ(start, moved), false);
  });
});

describe('validating cards that change little', () => {
  const spells = {
    Retainer: 'target man: lieutenant\n effect { give 3 extra_pay to man }',
    Scapegoat: 'counter curse\n target foe: player where foe != you\n effect { transfer 1 curse from you to foe }',
    Absolution: 'effect { take 1 curse from players }',
    Cleansing: 'effect { take 1 curse from legions }',
    Riffle: 'effect { shuffle arcana deck }',
    Encore: 'effect { rouse caster }',
    Reins: 'effect { steer Lilith by you }',
    Candour: 'effect { reveal you.hand }',
    Undone: 'effect { give 1 curse to you\n take 1 curse from you }',
    Unpaid: 'target man: lieutenant\n effect { give 3 extra_pay to man\n take 3 extra_pay from man }',
  };

  it('finds no effect only in those that undo what they do', async () => {
    const text = Object.entries(spells).map(([name, lines]) => `arcana "${name}" {\n${lines}\n}`);
    assert.deepEqual(named((await validated(text.join('\n'))).findings), ['Undone: no-effect', 'Unpaid: no-effect']);
  });

  it('counts what a card does to its other copies, but not to itself', async () => {
    const text = `arcana "Rival" {\n copies 3\n effect { for foe in players { discard foe.hand where it == "Rival" } }\n}
      arcana "Pack" {\n copies 3\n effect { put arcana discards where it == "Pack" into you.hand }\n}
      arcana "Gone" {\n copies 3\n effect { discard this card }\n}
      arcana "Back" {\n copies 3\n effect { put this card on top of arcana deck }\n}`;
    assert.deepEqual(named((await validated(text)).findings).sort(), ['Back: no-effect', 'Gone: no-effect']);
  });

  it('counts a counter of its own as an effect only if another card reads it', async () => {
    const text = `hell "Doom" {\n event permanent hell {\n counter doom\n on end of turn { give 1 doom to this card }\n }\n}
      hell "Diary" {\n event permanent earth {\n counter page\n on end of turn { give 1 page to this card }\n }\n}
      arcana "Reap" { effect { give 1 + sum(permanents, it.doom) souls to you } }`;
    assert.deepEqual(named((await validated(text)).findings), ['Diary: no-effect']);
  });

  it('gives a scenario for a fault that needs a marked piece', async () => {
    const text =
      'arcana "Hex" {\n counter curse\n effect { for marked in legions { give 2 / (1 - marked.curse) souls to you } }\n}';
    const [finding] = (await validated(text)).findings;
    assert.equal(pasted(text, finding).failures[0].code, 'division-by-zero');
  });
});

describe('validating a move that is made again and again', () => {
  const faultsOf = async (effect) => {
    const mint = `free action "Mint" {\n effect {\n${effect}\n}\n}`;
    const text = `daemon Minter {\n rank 91\n skulls 2\n stars 2\n hearts 2\n skill "Mint" {\n counter ore 120\n ${mint}\n}\n}`;
    return named((await validated(text)).findings);
  };

  it('sees no loop where it uses up a stock', async () => {
    assert.deepEqual(await faultsOf('if self.ore > 0 {\n take 1 ore from self\n give 1 soul to you\n}'), []);
  });

  it('sees a loop that outlasts the stock', async () => {
    assert.deepEqual(await faultsOf('take 1 ore from self\n give 1 soul to you'), ['Minter: endless-loop']);
  });
});

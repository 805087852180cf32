import assert from 'node:assert/strict';
import { compileText } from '../support/compile-text.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { AREAS } from '../../server/engine/model/content.ts';
import { drawDeclaredCard } from '../../server/render/card/from-record.ts';
import { plainRulesText } from '../../server/render/rules-text/rules-text.ts';
import { assertPasses, reportOf } from '../compiler/cards/running.ts';
import { assertSnapshot } from '../support/snapshot.ts';
import { readFileSync } from 'node:fs';

const THEMES = ['war', 'intrigue', 'wealth', 'fortune', 'permanents', 'events'];

const IDEAS = {
  'steal a random card': 'Light Fingers',
  'see and reorder the top three Hell cards': 'Spoilers',
  'reroll a die': 'Weighted Knucklebones',
  'redirect a spell': 'Forwarding Address',
  'copy a spell': 'Sincerest Flattery',
  'an item for +1 Skull, lost on incapacitation': 'Borrowed Horns',
  'a duel of two daemons': 'Pitchforks at Dawn',
  'a daemon loses its action': 'Form 666, in Triplicate',
  'legions immune to spells': 'Asbestos Underwear',
  'pay X for X dice': 'Brimstone by the Bucket',
  'once a turn, buy back a lost legion': 'Extended Warranty',
  'a jar with three charges': 'Jar of Screams',
  'a blast that goes off next turn': 'Delayed Gratification',
  'swap two sections': 'Boundary Commission',
  'steer Lilith': 'Flowers for Lilith',
  'roaming corsairs': 'Corsairs of the Styx',
  'a d6 table': 'Wheel of Misfortune',
  'a cost of 6 less Stars': 'Staff Discount',
  'two modes': 'Bad Cop, Worse Cop',
  'the richest pays half': 'Eye of the Needle',
  'a sealed auction': 'Going, Going, Damned',
  'take a card from the discards': "One Fiend's Trash",
  'an ambush on a march': 'Unwelcome Mat',
  'a mutiny': 'Grievance Committee',
  'a toll on entering a place': 'Turnstile of Woe',
};

const STAPLES = ['Counter', 'Surprise Inspection', 'Lilith Drops By', 'Who Left the Gate Open?'];

function compileStarter(text) {
  return compileText(text, packagePath('scenarios', 'starter', 'untitled.hell'));
}

/** A card's declaration, with this block emptied. */
function gutted({ source, declaration }, kind) {
  const { body } = declaration.body.lines.find((line) => line.kind === kind);
  const before = source.textOf({ start: declaration.start, end: body.start });
  return `replaces ${before}{ }${source.textOf({ start: body.end, end: declaration.end })}`;
}

function spreadOf(values, all = [...new Set(values)]) {
  const counts = all.map((value) => values.filter((each) => each === value).length);
  return Math.max(...counts) - Math.min(...counts);
}

describe('the starter set', () => {
  const texts = THEMES.map((theme) => readFileSync(packagePath('scenarios', 'starter', `${theme}.hell`), 'utf8'));
  const files = texts.map(compileStarter);
  const base = compileText('');
  const { arcana, hell } = base.baseContent;
  const cards = base.visible(['arcana', 'hell']);
  const scenariosOf = (file, title) => file.scenarios.filter(({ name }) => name.startsWith(`${title}: `));
  const hasScenario = (title) => files.some((file) => scenariosOf(file, title).length > 0);

  it('has at least 48 Arcana titles and 30 Hell cards, each with flavour', () => {
    assert.ok(arcana.length >= 48 && hell.length >= 30);
    for (const { name, record } of cards) assert.ok(record.flavour, name);
  });

  it('has a scenario for each card', () => {
    assert.deepEqual(
      cards.map(({ name }) => name).filter((title) => !hasScenario(title)),
      [],
    );
  });

  it('has a card and a scenario for each of the 25 ideas, and for Counter, Uriel, Lilith and wild hellhounds', () => {
    assert.equal(new Set(Object.values(IDEAS)).size, 25);
    for (const title of [...Object.values(IDEAS), ...STAPLES])
      assert.ok(base.lookup(title, ['arcana', 'hell']) && hasScenario(title), title);
  });

  it('passes its scenarios, exactly', () => {
    for (const file of files) for (const scenario of file.scenarios) assertPasses(file, scenario);
  });

  it('fails a scenario when any effect, event or phenomenon is emptied', () => {
    const parts = cards.flatMap((card) =>
      (card.kind === 'arcana' ? ['effect'] : ['event', 'phenomenon']).map((kind) => ({ card, kind })),
    );
    const unnoticed = parts.filter(({ card, kind }) => {
      const own = files.flatMap((file) =>
        file.symbols
          .filter((symbol) => symbol.kind === 'scenario' && symbol.name.startsWith(`${card.name}: `))
          .map(({ declaration }) => file.source.textOf(declaration)),
      );
      const file = compileStarter(['import "table.hell"', gutted(card, kind), ...own].join('\n'));
      return file.scenarios.every((scenario) => reportOf(file, scenario).verdict === 'passed');
    });
    assert.deepEqual(
      unnoticed.map(({ card, kind }) => `${card.name}: ${kind}`),
      [],
    );
  });

  it('has the mix of minor spells, by title and by card', () => {
    const deck = arcana.flatMap((def) => Array(def.copies).fill(def));
    const wanted = { walk: 32, recruit: 11, pass: 45, immediate: 11 };
    for (const defs of [arcana, deck]) {
      for (const [kind, percent] of Object.entries(wanted)) {
        const share = (100 * defs.filter((def) => (def.minor?.kind ?? def.timing) === kind).length) / defs.length;
        assert.ok(Math.abs(share - percent) <= 2, `${kind}: ${share}%`);
      }
    }
    assert.ok(arcana.every(({ minor, timing }) => (minor === null) === (timing === 'immediate')));
  });

  it('keeps minor spells within their costs, and has every Pass from 1 to 9', () => {
    const minors = arcana.flatMap(({ minor }) => minor ?? []);
    const dearest = (wanted) => Math.max(...minors.filter(({ kind }) => kind === wanted).map(({ cost }) => cost));
    assert.deepEqual(['walk', 'recruit', 'pass'].map(dearest), [6, 8, 8]);
    const passes = minors.filter(({ kind }) => kind === 'pass').map(({ places }) => places);
    assert.deepEqual([...new Set(passes)].sort(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it('spreads its places over the circles, Antehell and the spokes, and its permanents over the areas', () => {
    const places = hell.map(({ place }) => place);
    const rings = places.map((place) => (place.type === 'circle' ? place : place.circle));
    assert.deepEqual([new Set(rings).size, spreadOf(rings)], [10, 0]);
    const spokes = places.filter((place) => place.circle).map(({ spoke }) => spoke);
    assert.ok(spreadOf(spokes, [0, 1, 2, 3, 4]) <= 1);
    const areas = hell.flatMap(({ area }) => area ?? []);
    assert.ok(areas.length > 0 && spreadOf(areas, AREAS) === 0);
  });

  it('has rules text that is all generated, and shows no names or brackets', () => {
    const all = base.visible(['arcana', 'hell', 'unit']);
    for (const { name, record } of all) {
      assert.equal(record.text, null, name);
      assert.doesNotMatch(plainRulesText(record).replace(/^Permanent \(\w+\)/, ''), /[[\](){}_]|something/, name);
    }
    assertSnapshot(
      import.meta.url,
      'rules-text',
      all.map(({ name, record }) => `${name}\n${plainRulesText(record)}\n`).join('\n'),
    );
  });

  it('fits on its printed cards', async () => {
    for (const card of cards) assert.deepEqual((await drawDeclaredCard(card, base)).problems, [], card.name);
  });
});

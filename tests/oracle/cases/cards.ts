/** Generated cards, as the text of their declarations. No declaration holds an empty line. */
import fc from 'fast-check';
import { BLIND_PICKS, CARDS, CHOICES, DECK_WORK, FORKS, LAWS, REACTIONS, type Subject } from './words.ts';

export const oneOf = <Item>(items: readonly Item[]) => fc.constantFrom(...items);

/** Nothing, or one time in `times` one of these. */
export function oneIn(times: number, text: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(''), weight: times - 1 },
    { arbitrary: text, weight: 1 },
  );
}

/** A template whose gaps are generated. Lines that come out empty are dropped. */
export function text(
  words: TemplateStringsArray,
  ...gaps: (fc.Arbitrary<string | number> | string)[]
): fc.Arbitrary<string> {
  return fc
    .tuple(...gaps.map((gap) => (typeof gap === 'string' ? fc.constant(gap) : gap)))
    .map((filled) => String.raw({ raw: words }, ...filled).replace(/\n\s*/g, '\n'));
}

function statement(subject: Subject, name: string): fc.Arbitrary<string> {
  const picked = fc
    .tuple(fc.oneof(oneOf(CHOICES), oneOf(BLIND_PICKS)), oneOf(subject.lists), oneOf(subject.deeds))
    .map(([pick, list, deed]) => pick(list, deed).replace(/\bx\b/g, name));
  const others = oneOf(subject === CARDS ? [...DECK_WORK, ...FORKS] : FORKS).map((words) =>
    words.replace(/\bn\b/g, `${name}_n`),
  );
  return fc.oneof({ arbitrary: picked, weight: 4 }, { arbitrary: others, weight: 1 });
}

export function spell(title: string, subject: Subject): fc.Arbitrary<string> {
  const sequel = oneIn(2, statement(subject, 'z'));
  const lists = subject.lists.filter((list) => list !== 'arcana deck');
  const untargeted = text`arcana "${title}" {
    effect {
      ${statement(subject, 'x')}
      ${sequel}
    }
  }`;
  const targeted = text`arcana "${title}" {
    target x from ${oneOf(lists)}
    effect {
      ${oneOf(subject.deeds)}
      ${sequel}
    }
  }`;
  return fc.oneof(untargeted, untargeted, targeted);
}

/** A spell in which nobody has a say, so that a scenario shows all that it can do. */
export function blindSpell(title: string, lists: string[], deeds: string[]): fc.Arbitrary<string> {
  const [atRandom] = BLIND_PICKS;
  const effect = fc
    .tuple(oneOf([atRandom, atRandom, ...BLIND_PICKS]), oneOf(lists), oneOf(deeds))
    .map(([pick, list, deed]) => pick(list, deed));
  return text`arcana "${title}" {\neffect {\n${effect}\n}\n}`;
}

export const reaction = text`arcana "Trick" {
  timing reaction
  effect { ${oneOf(REACTIONS)} }
}`;

export const law = oneOf(LAWS);

export function permanent(...effects: (fc.Arbitrary<string> | string)[]): fc.Arbitrary<string> {
  const lines = effects.reduce((all, effect) => text`${all}\n${effect}`);
  return text`hell "Law" {
    event permanent hell {
      ${lines}
    }
    place Limbo
  }`;
}

/** What fills hands and decks. */
export const APPLE = 'arcana "Apple" {\ncounter relic\neffect { give 1 favour to you }\n}';
export const ZEBRA = text`arcana "Zebra" {
  cost 9
  ${oneIn(6, fc.constant('minor pass 1 cost 0'))}
  effect { give 1 soul to you }
}`;

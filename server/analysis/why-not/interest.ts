import { nameKey } from '../../../grammar/keys.ts';
import type { Scenario } from '../../compiler/scripts/model.ts';
import type { Origin } from '../../engine/index.ts';

function spaced(name: string): string {
  return ` ${nameKey(name).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
}

/** A scenario is taken to test a designer's own cards, and those of the base set that its name mentions. */
export function testedBy(
  { name, location, setup }: Scenario,
  isBase: (file: string) => boolean,
): (origin: Origin) => boolean {
  const title = spaced(name);
  const labelled = setup.content.sections.filter(({ label }) => title.includes(spaced(label)));
  const isMentioned = (card: string): boolean =>
    title.includes(spaced(card)) || labelled.some(({ ability }) => ability?.origin.card === card);
  return ({ card, file }) => file === location.file || !isBase(file) || isMentioned(card);
}

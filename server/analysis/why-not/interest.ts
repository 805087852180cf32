import { nameKey } from '../../../grammar/keys.ts';
import type { Scenario } from '../../compiler/scripts/model.ts';
import type { Origin } from '../../engine/index.ts';

function spaced(name: string): string {
  return ` ${nameKey(name).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
}

/** A scenario is taken to test a designer's own cards, and those of the base set that its name mentions. */
export function testedBy(
  { name, location }: Pick<Scenario, 'name' | 'location'>,
  isBase: (file: string) => boolean,
): (origin: Origin) => boolean {
  const title = spaced(name);
  return ({ card, file }) => file === location.file || !isBase(file) || title.includes(spaced(card));
}

/** How names and lists are written in messages and in generated text. */
import { quote, writeName } from '../../../grammar/quoting.ts';
import { isGlobal, KINDS } from './kinds.ts';
import type { Referent } from './symbols.ts';

/** As it would be typed. */
export function spelled(target: Referent): string {
  if (!isGlobal(target)) return 'span' in target ? writeName(target.name) : target.name;
  if (target.kind === 'section') return target.name;
  return KINDS[target.kind].quoted ? quote(target.name) : writeName(target.name);
}

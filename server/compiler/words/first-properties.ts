/** The properties of the first release. The list is closed, since a later word must say nothing of a user's name. */
import { wordKey } from '../../../grammar/keys.ts';

const NAMES: string = `hand left right victories
  skulls stars hearts rank position on_earth in_hell able incapacitated acted in_battle eliminated tags
  owner place in_play commander hellhound bonus capacity extra_pay dice handler
  controller circle income isolated spoke inward clockwise outward anticlockwise depth
  cost timing minor_spell caster targets minor permanent area`;

/** By `wordKey`. A counter that takes one of these names gets a hint. */
export const FIRST_PROPERTIES: ReadonlySet<string> = new Set(NAMES.split(/\s+/).map(wordKey));

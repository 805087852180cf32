/** Phrases that keep what a sentence needs to know of them, so that nobody has to read it off their text. */
import { plural, withArticle, words } from './english.ts';

/** The determiner, pronoun or linking word that opens a phrase. A name has none. */
// prettier-ignore
export type Lead =
  | '' | 'the' | 'that' | 'each' | 'all'
  | 'you' | 'it' | 'he' | 'him' | 'she' | 'her' | 'they' | 'them' | 'your' | 'its' | 'his' | 'their'
  | 'in' | 'among' | 'of' | 'with' | 'whose' | 'there'
  | 'if' | 'on' | 'otherwise' | 'in any case' | 'then' | 'once per turn' | 'each turn';

export interface Words {
  readonly lead: Lead;
  readonly rest: string;
  readonly text: string;
}

export function led(lead: Lead, rest: string = ''): Words {
  return { lead, rest, text: words(lead, rest) };
}

export function unled(text: string): Words {
  return led('', text);
}

/** The same phrase, with more after it. */
export function followed({ lead, rest }: Words, more: string): Words {
  return led(lead, words(rest, more));
}

/** So many of something: "3 souls", "that many cards", "1 soul for each legion", "souls equal to its Stars". */
export interface Amount {
  /** With no unit, `rest` says it all: "half their souls". */
  readonly count: number | 'a' | 'that many' | 'equal to' | null;
  readonly unit: string | null;
  /** What follows the unit, from its space or comma on. */
  readonly rest: string;
}

export function amountText({ count, unit, rest }: Amount, name?: (isMany: boolean) => string): string {
  if (unit === null) return rest;
  const isMany = count !== 1 && count !== 'a';
  const units = name?.(isMany) ?? (isMany ? plural(unit) : unit);
  return `${count === 'a' ? withArticle(units) : count === 'equal to' ? `${units} ${count}` : `${count} ${units}`}${rest}`;
}

const OBJECTS: Readonly<Record<string, Lead>> = { they: 'them', he: 'him', she: 'her' };
const OWNERS: Readonly<Record<string, Lead>> = {
  you: 'your',
  it: 'its',
  they: 'their',
  them: 'their',
  he: 'his',
  him: 'his',
  she: 'her',
  your: 'your',
  its: 'its',
  their: 'their',
  his: 'his',
  her: 'her',
};

export function objectForm(name: Words): Words {
  const lead = name.rest === '' ? OBJECTS[name.lead] : undefined;
  return lead ? led(lead) : name;
}

/** "its" of "it", or null for what is no pronoun. */
export function possessivePronoun({ text }: Words): Lead | null {
  return Object.hasOwn(OWNERS, text) ? (OWNERS[text] ?? null) : null;
}

/** Other ways to a puzzle's best chance, in words. */
import type { Ration } from '../../../analysis/solver/restriction.ts';
import type { Table, Verb } from '../../../engine/index.ts';
import { valueInWords } from '../../../source/names.ts';
import { listed, words } from '../../../text/english.ts';
import { strategyPassages, type Dossier, type Passage } from './dossier.ts';

/** A deed's name, and the word before each of its parts. The last word serves for all later parts. */
const PHRASES: Partial<Record<Verb, readonly [name: string, ...links: string[]]>> = {
  march: ['march', 'from', 'to'],
  cast: ['cast', '', 'on', 'and'],
  use: ['use', '', 'on', 'and'],
  counter: ['counter', 'with', 'on', 'and'],
  pass: ['pass', 'with'],
  walk: ['walk', 'with'],
  recruit: ['recruit', 'with', 'at'],
  raise: ['raise legion', 'at'],
  place: ['place legion', 'at'],
  join: ['join battle', 'at'],
  flee: ['flee', 'from'],
  stay: ['stay', 'at'],
  escape: ['escape', 'to'],
  steer: ['steer Lilith', 'to'],
  side: ['side', 'with'],
  court: ['court Lilith'],
  hire: ['hire deserter'],
  buy: ['buy card'],
  do: ['do evil deeds'],
  lead: ['cast second'],
};

function rationInWords(table: Table, { deed: { verb, parts }, times }: Ration): string {
  const raisesUnit = verb === 'raise' && parts.length > 1;
  const [name, ...links] = raisesUnit ? [verb, '', 'at'] : (PHRASES[verb] ?? [verb]);
  const named = parts.filter((part) => part !== null && verb !== 'lead');
  const deed = words(name, ...named.flatMap((part, at) => [links[at] ?? links.at(-1), valueInWords(table, part)]));
  return times === 0 ? `without “${deed}”` : `with “${deed}” only ${times === 1 ? 'once' : `${times} times`}`;
}

export function cookPassages(dossier: Dossier): Passage[] {
  const { cooks, mayHaveMoreCooks } = dossier.findings;
  const found = cooks.flatMap(({ spared, strategy }) => {
    const rations = spared.map((ration) => rationInWords(dossier.table, ration));
    return strategyPassages(dossier, `This cook does as well ${listed(rations, 'and')}:`, strategy);
  });
  return mayHaveMoreCooks ? [...found, { lead: 'The search for cooks ran out of budget.', lines: [] }] : found;
}

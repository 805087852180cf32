/** The answer to "is it ready to print?" It is yes only where that was shown of every card. */
import { counted, figure, listed } from '../../text/english.ts';
import type { Verdict } from './answer.ts';
import { hasFaults, hasWarnings, unwaived, type CardReport, type Validation } from './report.ts';

const MOST_NAMED: number = 3;

function foundIn(validation: Validation): string {
  const { diagnostics, scripts } = validation;
  const diagnosed = (severity: string): number => diagnostics.filter((each) => each.severity === severity).length;
  const counts: [number, string][] = [
    [diagnosed('error'), 'error'],
    [scripts.filter(({ kind, verdict }) => kind === 'scenario' && verdict !== 'passed').length, 'failing scenario'],
    [scripts.filter(({ kind, verdict }) => kind === 'puzzle' && verdict !== 'passed').length, 'failing puzzle'],
    [unwaived(validation, 'error').length, 'fault'],
    [diagnosed('warning') + unwaived(validation, 'warning').length, 'warning'],
  ];
  return listed(
    counts.flatMap(([count, noun]) => (count === 0 ? [] : counted(count, noun))),
    'and',
  );
}

function namesOf(cards: readonly CardReport[]): string {
  return cards.length > MOST_NAMED
    ? counted(cards.length, 'card')
    : listed(
        cards.map(({ name }) => name),
        'and',
      );
}

/** A sentence for each kind of thing that is open, with what would settle it. */
function openIn({ cards, pairs, settings }: Validation): string[] {
  const short = cards.filter(({ open }) => typeof open?.games === 'number');
  const beyond = cards.filter(({ open }) => open?.games === null);
  const games = Math.max(...short.map(({ open }) => open?.games ?? 0));
  const asked = games > settings.games ? games : 2 * settings.games;
  const doubtful = pairs.weighed.filter(({ verdict }) => verdict === 'open').map((pair) => pair.cards.join(' with '));
  return [
    ...(short.length > 0
      ? [`Balance is still open for ${namesOf(short)}: --games ${figure(asked)} should settle it.`]
      : []),
    ...(doubtful.length > 0
      ? [`${listed(doubtful, 'and')} may be a strong pair: --games ${figure(4 * settings.games)} should settle it.`]
      : []),
    ...(beyond.length > 0
      ? [`Bots cannot settle ${namesOf(beyond)}: try ${beyond.length > 1 ? 'them' : 'it'} at the table.`]
      : []),
  ];
}

export function verdictOf(validation: Validation): Verdict {
  const { progress, cards, only } = validation;
  const found = foundIn(validation);
  if (progress === 'blocked')
    return { tone: 'bad', text: `Not ready to print: ${found}. The cards are tried once the files have no errors.` };
  if (progress === 'interrupted')
    return {
      tone: hasFaults(validation) ? 'bad' : 'doubt',
      text: `Interrupted, with ${found || 'nothing found'} so far.`,
    };
  if (hasFaults(validation)) return { tone: 'bad', text: `Not ready to print: ${found}.` };
  if (cards.length === 0) return { tone: 'doubt', text: 'There are no cards to validate.' };
  const open = openIn(validation);
  if (hasWarnings(validation) || open.length > 0)
    return { tone: 'doubt', text: [`No fault was found${found === '' ? '' : `, but ${found}`}.`, ...open].join(' ') };
  if (only === null)
    return { tone: 'good', text: 'Ready to print: each card was measured, and no fault or outlier was found.' };
  return {
    tone: 'good',
    text: `No fault or outlier was found in ${namesOf(cards)}. The set as a whole was not tried.`,
  };
}

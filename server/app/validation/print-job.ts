/** What `print` would say of a set's cards. It is a job of its own, since fonts and pictures load slowly. */
import { copiesOf } from '../../render/card/from-record.ts';
import type { Finding } from '../../render/validation/report.ts';
import { chosen } from '../chosen.ts';
import type { JobContext } from '../pool/messages.ts';
import { drawCards } from '../print/print.ts';
import { Stop } from '../stop.ts';

export async function printing(
  { path, only }: { path: string; only?: readonly string[] },
  { workspace }: JobContext,
): Promise<Finding[]> {
  const file = workspace.compile(path);
  const plain = { scenario: null, waiver: null };
  // A card that is kept out of the deck for now can still be tried alone.
  if (only && chosen(file.expansionCards, 'card', only).every((card) => copiesOf(card) === 0)) return [];
  try {
    const { problems } = await drawCards({ workspace, file }, only);
    return problems.map((problem) => {
      const cards = file.expansionCards.filter(
        ({ source, declaration }) =>
          source.path === problem.file && declaration.start <= problem.start && problem.start < declaration.end,
      );
      return { ...problem, ...plain, cards: cards.map(({ name }) => name) };
    });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    const message = { title: 'The cards cannot be printed', explanation: error.message };
    return [
      {
        code: 'cannot-print',
        severity: 'error',
        ...message,
        ...file.source.locate({ start: 0, end: 0 }),
        ...plain,
        cards: [],
      },
    ];
  }
}

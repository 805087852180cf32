/** What `print` would say of a set's cards. It is a job of its own, since fonts and pictures load slowly. */
import type { Finding } from '../../render/validation/report.ts';
import type { JobContext } from '../pool/messages.ts';
import { drawCards } from '../print/print.ts';
import { Stop } from '../stop.ts';

export async function printing(
  { path, only }: { path: string; only?: readonly string[] },
  { workspace }: JobContext,
): Promise<Finding[]> {
  const file = workspace.compile(path);
  const plain = { scenario: null, waiver: null };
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

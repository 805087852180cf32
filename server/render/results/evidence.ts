/** One run that shows a failure, as lines to paste and as a quick fix that pastes them. */
import type { Case } from '../../analysis/scenario/findings.ts';
import { questionsOf } from '../../analysis/scenario/itinerary.ts';
import type { Fix } from '../../compiler/diagnostics/diagnostic.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { blockOf, editOf, fixOf, linesOf, type Addition } from '../../source/chance-lines.ts';
import { indented } from '../../source/strategy.ts';
import type { Account } from './account.ts';

export interface Evidence {
  /** A sentence, and the lines under it. Empty where the script has fixed all chance itself. */
  readonly text: string;
  readonly fixes: readonly Fix[];
}

export const NO_EVIDENCE: Evidence = { text: '', fixes: [] };
/** More lines of dice than anyone would paste. */
const MOST_LINES: number = 40;

/** No lines can fix a deal or the moves of bots as briefly as a seed does. */
function bySeed({ scenario, source, legs }: Account, seed: number): Evidence {
  const weighs = questionsOf(legs).some(({ question }) => question.kind === 'measured');
  const start = scenario.statements[0]?.location.start;
  const advice = weighs ? ', and take out the lines with `odds` or `mean`' : '';
  const edits = start === undefined ? [] : [{ start, end: start, lines: [`seed ${seed}`, ''] }];
  return {
    text: `To see one such run, add this line above the first phase${advice}:\n  seed ${seed}`,
    fixes: weighs || start === undefined ? [] : [fixOf(source, 'Insert the failing seed', edits, start)],
  };
}

export function evidenceOf(
  account: Account,
  { witness, leg: lastLeg }: Case<unknown>,
  question?: QuestionLine,
): Evidence {
  const { legs, findings, source, retell } = account;
  if (findings.method === 'seeded') return NO_EVIDENCE;
  const needsSeed = legs
    .slice(0, lastLeg + 1)
    .some((leg) => leg.kind === 'phase' && (leg.bots !== null || (leg.phase === 'setup' && !leg.isNamed)));
  if (needsSeed && typeof witness === 'number') return bySeed(account, witness);
  const additions = retell(witness, lastLeg, question).flatMap((stretch, at): Addition[] => {
    const [leg, lines] = [legs[at], linesOf(account.table, stretch)];
    return leg?.kind === 'phase' && lines.length > 0 ? [{ leg, lines }] : [];
  });
  const [first] = additions;
  if (first === undefined) return NO_EVIDENCE;
  const lines = additions.flatMap((addition) => addition.lines);
  if (lines.length > MOST_LINES) return typeof witness === 'number' ? bySeed(account, witness) : NO_EVIDENCE;
  const what = lines.some((line) => line.startsWith('dice')) ? 'dice' : 'draws';
  const edits = additions.map((addition) => editOf(source, addition));
  return {
    text: ['To see one such run, add these lines:', ...indented(additions.flatMap(blockOf))].join('\n'),
    fixes: [fixOf(source, `Insert the failing ${what}`, edits, first.leg.statement?.location.start ?? 0)],
  };
}

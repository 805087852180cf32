/** What an author gets from a search that is not finished: a plan, a defence, and what to cut. */
import type { Bulk } from '../../../analysis/solver/bulk.ts';
import { shareOf, type Odds, type Prospect } from '../../../analysis/solver/scout/prospect.ts';
import type { Fix } from '../../../compiler/diagnostics/diagnostic.ts';
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import type { Table } from '../../../engine/index.ts';
import { writeMatch } from '../../../source/match.ts';
import { writeDefence, writeStrategy } from '../../../source/strategy.ts';
import { figure, listed } from '../../../text/english.ts';
import { chanceText, intervalText, percent } from '../chances.ts';
import type { Found, ScriptProgress } from '../report.ts';
import { asMarkdown, asText, boundsText, partInWords, type Dossier, type Passage } from './dossier.ts';

function oddsText(odds: Odds): string {
  if (odds.method === 'exact') return chanceText(odds.chance);
  return `about ${percent(shareOf(odds))} (${intervalText(odds.interval, percent)}, sampled in ${figure(odds.games)} games)`;
}

export function foundOf(odds: Odds): Found {
  const chance = shareOf(odds);
  return odds.method === 'exact'
    ? { chance, method: 'exact' }
    : { chance, method: 'sampled', interval: odds.interval, samples: odds.games };
}

/** "a plan reaches about 93%, sampled" */
export function prospectInBrief({ opponents }: Puzzle, { odds }: Prospect): string {
  const chance = odds.method === 'exact' ? percent(odds.chance) : `about ${percent(shareOf(odds))} (sampled)`;
  return `a plan reaches ${chance}${opponents === 'best' ? ' against the strongest defence found' : ''}`;
}

export function prospectPassages(table: Table, puzzle: Puzzle, { plan, defence, odds }: Prospect): Passage[] {
  const failure =
    defence.length > 0 ? 'Each plan that was tried has a defence that stops it' : 'No plan was seen to reach the goal';
  const found = shareOf(odds) > 0 ? 'The best plan found:' : `${failure}. This one came nearest:`;
  const lead = plan === null ? 'No plan was found that does better than the written solution.' : found;
  const passages = [{ lead, lines: plan === null ? [] : writeStrategy(table, puzzle, { lines: plan }) }];
  if (puzzle.opponents === 'default')
    return [...passages, { lead: `Its chance is ${oddsText(odds)}. There may be a better plan.`, lines: [] }];
  const doubt = 'There may be a better plan, and a stronger defence.';
  if (defence.length === 0)
    return [
      ...passages,
      {
        lead: `No defence was found that does more than default answers. Against those its chance is ${oddsText(odds)}. ${doubt}`,
        lines: [],
      },
    ];
  return [
    ...passages,
    { lead: 'The strongest defence found against it:', lines: writeDefence(table, puzzle, defence) },
    { lead: `Against that defence its chance is ${oddsText(odds)}. ${doubt}`, lines: [] },
  ];
}

export function bulkPassages(table: Table, { parts, cuts }: Bulk): Passage[] {
  if (parts.length === 0) return [];
  return [
    { lead: 'What makes the search large, most first:', lines: parts.map((part) => partInWords(table, part)) },
    ...cuts.map((cut) => {
      const names = listed(
        cut.parts.map((part) => partInWords(table, part)),
        'and',
      );
      return { lead: `Without ${names}, this is decided: best is then ${boundsText(cut.best)}.`, lines: [] };
    }),
  ];
}

/** The scenario has a link to the board, like any other. */
export function matchFixes({ puzzle, table, source, file }: Dossier, match: Pick<Prospect, 'plan' | 'defence'>): Fix[] {
  if (file === undefined) return [];
  const { end } = puzzle.location;
  const text = ['', '', ...writeMatch(table, puzzle, match, file)].join(source.lineBreakAt(puzzle.location.start));
  const title = `Insert the ${match.plan ? 'plan' : 'solution'}${match.defence.length > 0 ? ' and its defence' : ''} as a scenario`;
  return [{ kind: 'replace', title, text, location: source.locate({ start: end, end }) }];
}

export function soFarOf(table: Table, puzzle: Puzzle, found: Prospect): ScriptProgress['soFar'] {
  const [brief, passages] = [`so far ${prospectInBrief(puzzle, found)}`, prospectPassages(table, puzzle, found)];
  const { location, text } = puzzle.goal;
  const [hover, details] = [asMarkdown(passages), asText(passages)];
  return { brief, line: { kind: 'goal', location, text, status: 'unknown', label: `… ${brief}`, hover, details } };
}

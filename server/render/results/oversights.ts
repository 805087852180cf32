/** Warns of what a scenario leaves unsaid, though its results rest on it. */
import type { Oversight } from '../../analysis/scenario/oversights.ts';
import type { Diagnostic, Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { Supply } from '../../engine/index.ts';
import { writeMove } from '../../source/moves.ts';
import { playerName } from '../../source/names.ts';
import { headingOf, type Account } from './account.ts';

export const OVERSIGHT_CODES = {
  'unlisted-deck': 'A card or a move draws from a deck or a box that the scenario leaves empty.',
  'unmade-choice': 'A card gives a real choice, and the script leaves it to the first option.',
} as const;

const SUPPLIES: Readonly<Record<Supply, readonly [noun: string, line: string]>> = {
  arcana: ['an Arcana deck', 'deck arcana "NAME", …'],
  hell: ['a Hell deck', 'deck hell "NAME", …'],
  daemons: ['a deck of daemons', 'deck daemons NAME, …'],
  lieutenants: ['boxes of lieutenants', 'box 1 NAME, …'],
};

function messageOf({ table }: Account, oversight: Oversight): Message & { code: keyof typeof OVERSIGHT_CODES } {
  if (oversight.kind === 'unlisted') {
    const [noun, line] = SUPPLIES[oversight.supply];
    return {
      code: 'unlisted-deck',
      title: `${oversight.origin?.card ?? 'A move'} draws from ${noun} that this scenario does not list`,
      explanation: 'A setup holds only what it lists, so nothing is drawn.',
      hint: `add a line such as \`${line}\`.`,
    };
  }
  const { decision, moves } = oversight;
  const [taken, other] = moves.slice(0, 2).map((move) => writeMove({ table }, decision, move));
  return {
    code: 'unmade-choice',
    title: `${playerName(table, decision.seat)} has a choice here that the script does not make`,
    explanation: `The first option was taken: \`${taken}\`. Another is \`${other}\`.`,
    hint: decision.kind === 'aim' ? 'name the target with `on`, or add one of those lines.' : 'add one of those lines.',
  };
}

export function oversightWarnings(account: Account): Diagnostic[] {
  const { scenario, legs, source, findings, isTested } = account;
  // A base card that draws by itself, as a section does, is not what the scenario is about.
  const matters = (each: Oversight): boolean =>
    each.kind !== 'unlisted' || each.line !== null || each.origin === null || isTested(each.origin);
  return findings.oversights.filter(matters).map((oversight): Diagnostic => {
    const leg = legs[oversight.leg];
    const line = oversight.line ?? (leg?.kind === 'phase' ? leg.statement : undefined);
    const location = line ? headingOf(source, line) : scenario.nameLocation;
    return { ...location, severity: 'warning', ...messageOf(account, oversight) };
  });
}

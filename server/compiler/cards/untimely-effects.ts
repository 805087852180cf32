/** Effects that wait for a time which never comes while they last. */
import type { GameEvent, Span } from '../../../grammar/syntax/index.ts';
import { PHASES, type Phase, type Stat } from '../../engine/index.ts';
import { capital } from '../../text/english.ts';
import { curiosityAt } from '../expressions/curiosity.ts';
import { STATS } from '../words/stats.ts';
import type { CardRecord, DefineRecord } from './card-record.ts';
import { codeLinesIn, type CodeLine } from './counter-names.ts';

type Code = CardRecord | DefineRecord;
type Ending = GameEvent & { kind: 'boundary' };
export type Untimely = readonly [span: Span, explanation: string, hint: string];

/** The stats that the rules read in one phase only. */
const PHASE_OF_STAT: Partial<Record<Stat, Phase>> = {
  hand_limit: 'hell',
  income: 'soul',
  upkeep: 'soul',
  legion_cost: 'summoning',
  arcana_cost: 'summoning',
};

const phaseNamed = (word: string | undefined): Phase | undefined => PHASES.find((phase) => phase === word);
const orderOf = (phase: Phase): number => PHASES.findIndex((each) => each === phase);

function phaseAwaitedBy({ meanings }: Code, line: CodeLine): Phase | undefined {
  if (line.kind === 'victory' || line.kind === 'noCircleVictory') return 'end';
  if (line.kind === 'on' || line.kind === 'before')
    return line.event.kind === 'boundary' ? phaseNamed(line.event.phase?.word) : undefined;
  const stat = line.kind === 'modify' ? STATS.get(line.stat.word)?.name : undefined;
  const isReadByCard = [...meanings.terms.values()].some(
    ({ meaning }) => meaning?.is === 'property' && meaning.property.name === stat,
  );
  return stat === undefined || isReadByCard ? undefined : PHASE_OF_STAT[stat];
}

/** These lines, and those that only a `worded` or a `while` holds. */
function unwrapped(lines: readonly CodeLine[]): CodeLine[] {
  return lines.flatMap((line) => (line.kind === 'worded' || line.kind === 'while' ? unwrapped(line.body.lines) : line));
}

function endingOf(line: CodeLine): Ending | undefined {
  const end = line.kind === 'until' ? line.event : line.kind === 'attach' ? line.until : undefined;
  return end?.kind === 'boundary' && end.edge === 'end' && !end.where ? end : undefined;
}

/** Undefined where it is worked out in play. */
function lengthOf({ meanings }: Code, { duration }: Ending): unknown {
  return duration?.count ? meanings.terms.get(duration.count)?.constant?.value : 1;
}

/** The phase in which a daemon casts this card's spell. */
function phaseOfCasting({ declaration }: Code): Phase | undefined {
  if (declaration.kind !== 'arcana') return undefined;
  return phaseNamed(declaration.body.lines.find((line) => line.kind === 'timing')?.timing.word ?? 'action');
}

/** For a block that begins in the phase `cast`, or at any time. */
function whyMissed(code: Code, end: Ending, cast: Phase | undefined, awaited: Phase): string | undefined {
  const named = phaseNamed(end.phase?.word);
  if (end.duration && named)
    return named === awaited ? undefined : `It is in force only during ${capital(named)} Phases.`;
  if (cast === undefined || end.next || end.period === 'game') return undefined;
  const endsThisTurn = named ? orderOf(named) >= orderOf(cast) : end.period !== 'turn' || lengthOf(code, end) === 1;
  const waitsForBattle = !end.duration && (end.period === 'battle' || end.period === 'round');
  if (!endsThisTurn || waitsForBattle) return undefined;
  if (orderOf(awaited) < orderOf(cast))
    return `This turn's ${capital(awaited)} Phase is over by the time that the spell is cast.`;
  return named && orderOf(named) < orderOf(awaited) ? `It ends before the ${capital(awaited)} Phase.` : undefined;
}

function missedPhases(code: Code): Untimely[] {
  const lines = codeLinesIn(code.declaration);
  const own: readonly CodeLine[] = code.declaration.body.lines;
  const direct = own.flatMap((line) => (line.kind === 'effect' ? unwrapped(line.body.lines) : []));
  return lines.flatMap((holder): Untimely[] => {
    const end = endingOf(holder);
    if (end === undefined || !('body' in holder)) return [];
    const length = lengthOf(code, end);
    if (typeof length === 'number' && length < 1)
      return [[end, 'With a number below 1, nothing lasts.', 'change the number, or take this block out.']];
    const cast = direct.includes(holder) ? phaseOfCasting(code) : undefined;
    const hint = end.phase ? 'change how long it lasts.' : 'write `until end of next turn`.';
    return unwrapped(holder.body.lines).flatMap((line): Untimely[] => {
      const awaited = phaseAwaitedBy(code, line);
      const why = awaited && whyMissed(code, end, cast, awaited);
      return why ? [[line.keyword, why, hint]] : [];
    });
  });
}

/** An action spell sees a battle only from a block that outlasts its casting. */
function missedBattles(code: Code): Untimely[] {
  if (phaseOfCasting(code) !== 'action') return [];
  const later = codeLinesIn(code.declaration).filter(({ kind }) => ['until', 'attach', 'atNext'].includes(kind));
  const { terms } = code.meanings;
  return [...terms.keys()]
    .filter(
      (node) => curiosityAt(terms, node) && !later.some(({ start, end }) => start <= node.start && node.end <= end),
    )
    .map((node) => [
      node,
      'No battle is under way as an action spell is cast.',
      'add `timing combat`, or put this inside `at next start of battle { }`.',
    ]);
}

export function untimelyEffects(code: Code): Untimely[] {
  return [...missedPhases(code), ...missedBattles(code)];
}

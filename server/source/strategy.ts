/** Strategies and lines of play, as the lines of a script. */
import { quote, writeName } from '../../grammar/quoting.ts';
import { firstStage, nextStage, phaseAt, type Stage } from '../analysis/solver/course.ts';
import type { Fact, Test } from '../analysis/solver/strategy/facts.ts';
import type { Strategy, StrategyLine } from '../analysis/solver/strategy/lines.ts';
import type { Puzzle } from '../compiler/scripts/model.ts';
import { NEUTRAL, type Table } from '../engine/index.ts';
import { actorOf, writeBareMove } from './moves.ts';
import { block } from './setup-text.ts';
import { writeChoice, writePlace, writePlayer } from './spelling.ts';
import { capital, words } from '../text/english.ts';

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function writeFact(table: Table, fact: Fact): string {
  switch (fact.about) {
    case 'pieces': {
      const { kind, owner, place } = fact;
      const kinds = typeof kind === 'string' ? `${kind}s` : writeChoice(table, kind);
      const whose = owner === NEUTRAL ? `neutral ${kinds}` : `${kinds} of ${writePlayer(table, owner)}`;
      return `count(${words(whose, place && `at ${writePlace(table, place)}`)})`;
    }
    case 'resource':
      return `${writePlayer(table, fact.seat)}.${fact.resource}`;
    case 'hand': {
      const hand = `${writePlayer(table, fact.seat)}.hand`;
      return fact.card === null ? `count(${hand})` : `${quote(fact.card.name)} in ${hand}`;
    }
    case 'daemon':
      return `${writeName(fact.daemon.name)}.${fact.property}`;
    case 'controller':
      return `${writePlace(table, fact.section)}.controller`;
    case 'permanent':
      return `${quote(fact.card.name)} in permanents`;
    case 'visitor':
      return `${capital(fact.visitor)}.place`;
    case 'aspect':
      return 'Lilith.aspect';
    case 'battle':
      return 'here';
  }
}

function writeTest(table: Table, { fact, operator, value }: Test): string {
  const subject = writeFact(table, fact);
  if (typeof value === 'boolean') return value ? subject : `not ${subject}`;
  return `${subject} ${operator} ${typeof value === 'string' ? capital(value) : writeChoice(table, value)}`;
}

function writeLine(table: Table, { decision, move, isTry, repeats }: StrategyLine): string {
  const actor = `${actorOf(table, decision, move)}:`;
  return words(actor, repeats ? 'always' : isTry && 'try', writeBareMove(table, move));
}

/** Neighbours with one condition share an `if`. */
function writeBlock(table: Table, lines: readonly StrategyLine[]): string[] {
  const groups: { readonly condition: string; readonly lines: string[] }[] = [];
  for (const line of lines) {
    const condition = line.tests.map((test) => writeTest(table, test)).join(' and ');
    if (groups.at(-1)?.condition !== condition) groups.push({ condition, lines: [] });
    groups.at(-1)?.lines.push(writeLine(table, line));
  }
  return groups.flatMap((group) =>
    group.condition === '' ? group.lines : [`if ${group.condition} {`, ...indented(group.lines), '}'],
  );
}

/** By stage. */
export function bodiesOf(table: Table, lines: readonly StrategyLine[]): Map<Stage, string[]> {
  const stages = new Set(lines.map(({ stage }) => stage));
  return new Map(
    [...stages].map((stage) => [
      stage,
      writeBlock(
        table,
        lines.filter((line) => line.stage === stage),
      ),
    ]),
  );
}

export function writePhases(puzzle: Puzzle, bodies: ReadonlyMap<Stage, readonly string[]>): string[] {
  const written: string[] = [];
  let reached: Stage = firstStage(puzzle) - 1;
  for (const [stage, body] of [...bodies].sort(([one], [other]) => one - other)) {
    const phase = phaseAt(stage);
    // A phase's name means its next coming, so each turn in which it has no move is named too.
    for (; nextStage(reached, phase) < stage; reached = nextStage(reached, phase)) written.push(`${phase} phase`);
    written.push(...(body.length === 0 ? [`${phase} phase`] : block(`${phase} phase`, body)));
    reached = stage;
  }
  return written;
}

export function writeDefence(table: Table, puzzle: Puzzle, lines: readonly StrategyLine[]): string[] {
  return writePhases(puzzle, bodiesOf(table, lines));
}

/** A whole `solution { }`, which can be pasted into the puzzle. */
export function writeStrategy(table: Table, puzzle: Puzzle, { lines }: Pick<Strategy, 'lines'>): string[] {
  return block('solution', writePhases(puzzle, bodiesOf(table, lines)));
}

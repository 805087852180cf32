/** What happened at each phase and each move. A few runs are made again for this, the likeliest first. */
import { isOptional } from '../../analysis/scenario/cursor.ts';
import { heavierFirst } from '../../analysis/explore/whole-numbers.ts';
import type { Case, Witness } from '../../analysis/scenario/findings.ts';
import type { PhaseLeg } from '../../analysis/scenario/itinerary.ts';
import { MOST_EVENTS } from '../../analysis/scenario/retelling.ts';
import type { LegStretch, MoveStretch, Stretch } from '../../analysis/scenario/retelling.ts';
import type { BlockLine, MoveLine, PhaseStatement, PlayStatement } from '../../compiler/scripts/model.ts';
import { logOf } from '../play/events.ts';
import { phaseName, playerName } from '../../source/names.ts';
import { counted } from '../../text/english.ts';
import { refusalInWords } from '../play/refusals.ts';
import { inOneLine, summarise, type Change } from '../play/summary.ts';
import { headingOf, type Account } from './account.ts';
import { alternativesOf } from './alternatives.ts';
import { percentOf } from './chances.ts';
import { escapeMarkdown, markdownList, markdownTable, paragraphs } from './markdown.ts';
import type { LineResult } from './report.ts';

/** One run's way through a leg, and the weight of the position that it ends in. */
interface Example {
  readonly legs: readonly LegStretch[];
  readonly weight: bigint;
}

type Told = Pick<LineResult, 'label' | 'parts' | 'hover'>;

const MOST_EXAMPLES: number = 8;
const LONGEST_LOG: number = 40;

function labelOf(changes: readonly Change[] = []): string {
  return inOneLine(changes) || 'no change';
}

function headed(head: string, story: string): Told {
  return { label: `${head}: ${story}`, parts: { head, story } };
}

function eventsOf(stretches: readonly (Stretch | undefined)[]): Stretch['events'] {
  return stretches.flatMap((stretch) => stretch?.events ?? []);
}

class Narrator {
  readonly #retold: Map<Witness, LegStretch[]> = new Map();

  constructor(readonly account: Account) {}

  linesOf(leg: PhaseLeg, index: number, statement: PhaseStatement | PlayStatement): LineResult[] {
    const { findings, source } = this.account;
    const outcomes = findings.outcomes.get(index) ?? [];
    const cases: readonly Case<unknown>[] =
      outcomes.length > 0 ? outcomes : findings.faults.filter((fault) => fault.leg === index);
    const examples = cases
      .toSorted(heavierFirst)
      .slice(0, MOST_EXAMPLES)
      .map(({ witness, weight }) => ({ legs: this.#retell(witness, index), weight }));
    if (examples.length === 0) return [];
    const isWhole = findings.method !== 'sampled' && cases.length === examples.length;
    const moves = leg.lines
      .filter((line) => line.kind === 'move')
      .flatMap((line): LineResult[] => {
        const told = this.#move(
          line,
          examples.map(({ legs }) => legs[index]?.moves.filter((move) => move.line === line) ?? []),
          isWhole,
        );
        return told ? [{ kind: 'move', location: line.location, text: line.text, status: 'told', ...told }] : [];
      });
    if (outcomes.length === 0) return moves;
    const told =
      statement.kind === 'play'
        ? this.#play(statement, examples)
        : this.#phase(index, examples, outcomes.length, isWhole);
    return [
      { kind: statement.kind, location: headingOf(source, statement), text: statement.text, status: 'told', ...told },
      ...moves,
    ];
  }

  #retell(witness: Witness, index: number): LegStretch[] {
    const known = this.#retold.get(witness);
    const legs = known && known.length > index ? known : this.account.retell(witness, index);
    this.#retold.set(witness, legs);
    return legs;
  }

  #summary(stretches: readonly (Stretch | undefined)[]): Change[] {
    const isCut = stretches.some((stretch) => stretch?.events.length === MOST_EVENTS);
    return isCut ? [{ text: 'too much happens to tell here' }] : summarise(this.account.table, eventsOf(stretches));
  }

  #log(stretches: readonly (Stretch | undefined)[]): string {
    const lines = logOf(this.account.table, eventsOf(stretches));
    const rest = lines.length > LONGEST_LOG ? ['and more'] : [];
    return markdownList([...lines.slice(0, LONGEST_LOG), ...rest]);
  }

  /** Says no more than the examples bear out. */
  #hedged(summaries: readonly Change[][], stretches: readonly (Stretch | undefined)[], isWhole: boolean): Told {
    const [label, different] = [labelOf(summaries[0]), [...new Set(summaries.map(labelOf))]];
    const isCertain = stretches.length > 0 && stretches.every((stretch) => stretch?.isCertain);
    if (isCertain || this.account.findings.method === 'seeded') return { label, hover: this.#log(stretches) };
    const log = paragraphs('In one run:', this.#log(stretches));
    if (different.length === 1) return { ...(isWhole ? { label } : headed('for example', label)), hover: log };
    const all = isWhole ? alternativesOf(summaries) : null;
    return {
      ...(all === null ? headed('varies, for example', label) : { label: all }),
      hover: paragraphs('Some of the ways that it can go:', markdownList(different), log),
    };
  }

  #move(line: BlockLine & MoveLine, runs: readonly (readonly MoveStretch[])[], isWhole: boolean): Told | null {
    if (!isOptional(line) && line.guard === null && runs.every((uses) => uses.length === 0)) return null;
    const summaries = runs.map((uses) => {
      const refused = uses[0]?.refused;
      const [refusal] = refused?.refusals ?? [];
      if (uses.length === 0) return [{ text: 'not used' }];
      if (!refused || !refusal)
        return line.move.verb === 'join' ? [{ text: 'joins the battle' }] : this.#summary(uses.slice(0, 1));
      const reason = refusalInWords(refused.state, refused.decision, line.move, refusal);
      return [{ text: line.mode === 'cannot' ? `✓ ${reason}` : `skipped: ${reason}` }];
    });
    return this.#hedged(summaries, runs[0]?.slice(0, 1) ?? [], isWhole);
  }

  #phase(index: number, examples: readonly Example[], count: number, isWhole: boolean): Told {
    const { findings, legs } = this.account;
    const summaries = examples.map((example) => this.#summary([example.legs[index]]));
    const labels = summaries.map(labelOf);
    const first = examples[0]?.legs ?? [];
    const passed = legs.flatMap((leg, at) =>
      leg.kind === 'phase' && !leg.isNamed && leg.statement === (legs[index] as PhaseLeg).statement
        ? `${phaseName(leg.phase)}: ${first[at]?.isCertain ? '' : 'for example, '}${labelOf(this.#summary([first[at]]))}`
        : [],
    );
    const onTheWay = passed.length > 0 && paragraphs('Played on the way, with default answers:', markdownList(passed));
    const before = findings.outcomes.get(legs.findLastIndex((leg, at) => at < index && leg.kind === 'phase'));
    // From several positions, one ending does not mean one change, so only a phase with one start has chances to give.
    if (findings.method !== 'exact' || (before?.length ?? 1) > 1 || new Set(labels).size === 1) {
      const told = this.#hedged(summaries, [first[index]], isWhole);
      return { ...told, hover: paragraphs(told.hover, onTheWay) };
    }
    const rows = examples.map(({ weight }, at) => [percentOf(weight, findings.total), labels[at] ?? '']);
    const all = isWhole ? alternativesOf(summaries) : null;
    const rest = count > rows.length && `And ${counted(count - rows.length, 'rarer outcome')}.`;
    return {
      ...headed(
        `${counted(count, 'outcome')}${all === null ? `, the likeliest (${rows[0]?.[0]})` : ''}`,
        all ?? labelOf(summaries[0]),
      ),
      hover: paragraphs(markdownTable(['Chance', 'Outcome'], rows), rest, onTheWay),
    };
  }

  #play(statement: PlayStatement, examples: readonly Example[]): Told {
    const { legs, table, findings } = this.account;
    const played = (examples[0]?.legs ?? []).filter((_, at) => (legs[at] as PhaseLeg).statement === statement);
    const events = eventsOf(played);
    const won = events.find((event) => event.kind === 'winner');
    const turn = events.findLast((event) => event.kind === 'phase')?.turn;
    const ending =
      turn === undefined
        ? 'the game is over'
        : won
          ? `${playerName(table, won.seat)} wins in turn ${turn}`
          : `no winner after turn ${turn}`;
    const isSampled = findings.method === 'sampled';
    return {
      label: isSampled ? `played ${counted(Number(findings.total), 'time')}, for example: ${ending}` : ending,
      hover: escapeMarkdown(`${isSampled ? 'In one run: ' : ''}${labelOf(this.#summary(played))}`),
    };
  }
}

export function happeningsOf(account: Account): LineResult[] {
  const { legs } = account;
  const narrator = new Narrator(account);
  // From the last leg back, so that one retelling serves all the legs before it.
  return [...legs.entries()].reverse().flatMap(([index, leg]) => {
    if (leg.kind !== 'phase' || leg.statement === null) return [];
    const next = legs[index + 1];
    const endsPlay =
      leg.phase === 'end' && leg.bots !== null && !(next?.kind === 'phase' && next.statement === leg.statement);
    return leg.isNamed || endsPlay ? narrator.linesOf(leg, index, leg.statement) : [];
  });
}

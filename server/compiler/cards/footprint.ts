/** What a declaration's code can do, from the words that it is written in. A word that does not say otherwise is wild. */
import type { Footprint, Sight, Stat } from '../../engine/index.ts';
import type { Meanings } from '../expressions/environment.ts';
import { jointSight, mayHoldPieces, sightOf } from '../expressions/sight.ts';
import type { Context } from '../names/context.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { EFFECTS, isPlainEffect } from '../words/effects/index.ts';
import { topicOfHeap } from '../words/topics.ts';
import { codeLinesIn, type CodeLine } from './counter-names.ts';

type Code = Pick<GlobalSymbol<'define'>['record'], 'stirs' | 'meanings' | 'calls'>;

const WILD_LASTINGS: ReadonlySet<string> = new Set(['victory', 'link', 'unleash']);
/** Blocks that run once at most. Any other, such as `attach` to a list, may put its lines in force many times. */
const RUN_ONCE: ReadonlySet<string> = new Set([
  'effect',
  'event',
  'skill',
  'until',
  'while',
  'if',
  'option',
  'row',
  'worded',
]);
/** Each treats every thing of its subject by itself. */
const ONE_BY_ONE: ReadonlySet<string> = new Set(['modify', 'forbid', 'protect', 'destroy']);
const gathered: WeakMap<Context, Footprint> = new WeakMap();

function isWild(line: CodeLine): boolean {
  const statement = line as Parameters<typeof isPlainEffect>[0];
  return isPlainEffect(statement) ? EFFECTS[statement.kind].isTame !== true : WILD_LASTINGS.has(line.kind);
}

export function readsSouls({ terms }: Meanings): boolean {
  return [...terms.values()].some(
    ({ meaning }) => meaning?.is === 'heap' || (meaning?.is === 'property' && meaning.property.name === 'souls'),
  );
}

function strideOf(lines: readonly CodeLine[], codes: readonly Code[]): Footprint['stride'] {
  const mayRepeat = lines.some((line) => line.kind === 'do' || ('body' in line && !RUN_ONCE.has(line.kind)));
  const stride = { own: 0, others: 0 };
  for (const line of lines) {
    if (line.kind !== 'modify' || line.stat.word !== 'move') continue;
    const [amount] = codes.flatMap(({ meanings }) => meanings.terms.get(line.by) ?? []);
    const most = mayRepeat ? Infinity : Math.max(0, Math.ceil(amount?.range?.max ?? Infinity));
    stride.own += most;
    if (mayRepeat || line.subject.kind !== 'selection' || line.subject.side?.word !== 'your') stride.others += most;
  }
  return stride;
}

function sightOfCode(lines: readonly CodeLine[], codes: readonly Code[]): Sight {
  const isForBattle =
    lines.some((line) => line.kind === 'timing' && line.timing.word === 'combat') &&
    lines.every(({ kind }) => kind !== 'action');
  const hearsAfar = (line: CodeLine): boolean => {
    const event = 'event' in line ? line.event : 'until' in line ? line.until : undefined;
    if (event === undefined) return false;
    // Only a deadline is safe: that of a phase or a turn, or the end of the very battle or round that a spell is cast in.
    if (event.kind !== 'boundary' || (line.kind !== 'until' && line.kind !== 'attach')) return true;
    if (event.period !== 'battle' && event.period !== 'round') return false;
    return !isForBattle || event.edge === 'start' || [event.next, event.duration, event.where].some(Boolean);
  };
  const aimsAfar = (line: CodeLine): boolean =>
    line.kind === 'target' &&
    line.from === undefined &&
    codes.some(({ meanings }) => mayHoldPieces(meanings.locals.get(line.name)?.type ?? 'none'));
  if (lines.some((line) => hearsAfar(line) || aimsAfar(line))) return null;
  const subjects = new Set(
    lines.flatMap((line) => (ONE_BY_ONE.has(line.kind) && 'subject' in line ? line.subject : [])),
  );
  return jointSight(
    codes.map(({ meanings }) => sightOf(meanings, (node) => node.kind !== 'selection' || !subjects.has(node))),
  );
}

function codeOf({ record }: GlobalSymbol): Code[] {
  return record !== null && typeof record === 'object' && 'stirs' in record ? [record] : [];
}

/** With that of each `define` that it runs, which can be known only once they are compiled. */
export function footprintIn(context: Context): () => Footprint {
  return () => {
    const known = gathered.get(context);
    if (known !== undefined) return known;
    const reached = new Set<GlobalSymbol>([context.symbol]);
    for (const symbol of reached)
      for (const { calls } of codeOf(symbol)) calls.forEach((called) => reached.add(called));
    const lines = [...reached].flatMap(({ declaration }) => codeLinesIn(declaration));
    const codes = [...reached].flatMap(codeOf);
    // A heap that a `define` is handed may be any.
    const stirs = (heap: string): boolean =>
      codes.some((code) => code.stirs.has(topicOfHeap(heap))) ||
      (reached.size > 1 && lines.some((line) => 'quantity' in line));
    const modifies = (stat: Stat): boolean => lines.some((line) => line.kind === 'modify' && line.stat.word === stat);
    const footprint = {
      isWild: lines.some(isWild),
      givesFavours: stirs('favour'),
      stride: strideOf(lines, codes),
      changesSkulls: modifies('skulls'),
      mayStall: modifies('dice') || lines.some(({ kind }) => kind === 'protect'),
      sight: sightOfCode(lines, codes),
      mindsBribes:
        stirs('soul') ||
        codes.some(({ meanings }) => readsSouls(meanings)) ||
        lines.some(
          (line) => line.kind === 'may' || line.kind === 'on' || line.kind === 'before' || line.kind === 'atNext',
        ),
    };
    gathered.set(context, footprint);
    return footprint;
  };
}

/** Effects that can never act. */
import type { Expression as Syntax, Span } from '../../../grammar/syntax/index.ts';
import { ANTEHELL, PRINTED_LAYOUT, type Stat } from '../../engine/index.ts';
import { findWord } from '../expressions/require-word.ts';
import { bordersInSight } from '../names/borders-in-sight.ts';
import type { Context } from '../names/context.ts';
import { PROTECTION_WORDS } from '../words/choices.ts';
import { placesIn } from '../words/readers.ts';
import { STATS } from '../words/stats.ts';
import { itemType } from '../words/types.ts';
import type { Of } from './blocks.ts';
import type { CardRecord, DefineRecord } from './card-record.ts';
import { allLines, codeLinesIn, type CodeLine } from './counter-names.ts';
import { untimelyEffects } from './untimely-effects.ts';

type Code = CardRecord | DefineRecord;
type Exemption = readonly [kinds: readonly string[], reason: string];

const NO_LIEUTENANTS: readonly string[] = ['legion', 'handler', 'hellhound', 'unit', 'creature'];
const NO_ATTACKERS: Exemption = [['handler', 'lieutenant'], 'Handlers and lieutenants never attack (rule C6).'];
const NO_AREAS: readonly string[] = [...NO_LIEUTENANTS, 'lieutenant', 'piece', 'daemon'];
const AREAS: readonly string[] = ['section', 'place', 'circle'];

/** The things that a stat means nothing to. */
const STAT_EXEMPTIONS: Partial<Record<Stat, Exemption>> = {
  dice: NO_ATTACKERS,
  attack: NO_ATTACKERS,
  capacity: [NO_LIEUTENANTS, 'Only a lieutenant has a capacity (rule C4).'],
  bonus: [NO_LIEUTENANTS, 'Only a lieutenant has a bonus (rule C7). For other pieces, modify `attack`.'],
  income: [['Antehell'], 'Antehell yields nothing (rule B2).'],
};

/** The things that a danger never comes to. */
const DANGER_EXEMPTIONS: Partial<Record<string, Exemption>> = {
  influence: [['daemon', 'hellhound', ...AREAS], 'Influence is never aimed at it (rule A7).'],
  march: [NO_AREAS, 'Only a place can be closed to marches. To hold a piece, write `forbid march for …`.'],
  battle: [['daemon'], 'A battle never harms a daemon (rule C3).'],
  lilith: [['daemon'], 'Lilith never harms a daemon (rule M7).'],
};

/** The narrowest word for what this stands for. A handler has the type of any legion. */
function kindOf({ meanings, declaration }: Code, node: Syntax): string {
  const { meaning, type = 'unknown', constant } = meanings.terms.get(node) ?? {};
  if (constant?.value === ANTEHELL) return 'Antehell';
  if (meaning?.is === 'kind' && meaning.kind.name === 'handler') return 'handler';
  if (meaning?.is === 'property' && meaning.property.name === 'handler') return 'handler';
  const isHandler = (line: CodeLine): boolean => {
    if (line.kind !== 'target' && line.kind !== 'choose' && line.kind !== 'for') return false;
    if (meaning?.is !== 'local' || meanings.locals.get(line.name) !== meaning.local) return false;
    if (line.kind === 'target' && line.type?.name.word === 'handler') return true;
    const from = line.kind === 'for' ? line.list : line.from;
    const source = from && meanings.terms.get(from)?.meaning;
    return source?.is === 'kind' && source.kind.name === 'handler';
  };
  return itemType(type) === 'legion' && codeLinesIn(declaration).some(isHandler) ? 'handler' : itemType(type);
}

function whyBorderIsIdle({ meanings }: Code, line: Of<'link' | 'wall'>, { symbol }: Context): string | undefined {
  const [one, other] = [line.one, line.other].map((end) => meanings.terms.get(end)?.constant);
  if (!one || !other) return undefined;
  const those = placesIn(other.value);
  const touching = placesIn(one.value).flatMap((from) =>
    those.filter((to) => to !== from).map((to) => PRINTED_LAYOUT.neighbours(from).includes(to)),
  );
  if (touching.length === 0) return 'It needs two different places, apart from the Pentagram (rule B5).';
  if (line.kind === 'link')
    return touching.includes(false) ? undefined : 'These places touch already, and no link opens a wall (rule B5).';
  const mayTouch = touching.includes(true) || symbol.module.once(bordersInSight).has('link');
  return mayTouch ? undefined : 'These places do not touch, and no card in sight links any (rule B5).';
}

function whyIdle(code: Code, line: CodeLine, context: Context): string | undefined {
  if (line.kind === 'link' || line.kind === 'wall') return whyBorderIsIdle(code, line, context);
  const exempt = (exemption: Exemption | undefined, subject: Syntax): string | undefined =>
    exemption?.[0].includes(kindOf(code, subject)) ? exemption[1] : undefined;
  const constantOf = (node: Syntax): unknown => code.meanings.terms.get(node)?.constant?.value;
  if (line.kind === 'modify') {
    const stat = STATS.get(line.stat.word)?.name;
    return constantOf(line.by) === 0
      ? 'It changes the stat by 0.'
      : stat && exempt(STAT_EXEMPTIONS[stat], line.subject);
  }
  if (line.kind === 'protect') {
    const dangers = line.from.map((name) => findWord(name, PROTECTION_WORDS)?.value ?? '');
    const reasons = dangers.map((danger) => exempt(DANGER_EXEMPTIONS[danger], line.subject));
    return reasons.includes(undefined) ? undefined : reasons[0];
  }
  if (!('quantity' in line)) return undefined;
  const amount = constantOf(line.quantity.amount);
  if (typeof amount === 'number' && amount <= 0) return 'An amount of 0 or less changes nothing.';
  const isExtraPay = line.kind === 'give' && line.quantity.unit.word === 'extra_pay';
  return isExtraPay ? exempt([NO_LIEUTENANTS, 'Only a lieutenant holds extra pay (rule U5).'], line.to) : undefined;
}

export function warnOfIdleEffects(code: Code, context: Context): void {
  const warn = (span: Span, explanation: string, hint: string = 'change this line, or take it out.'): void =>
    context.report('idle-effect', span, { title: 'This can never have an effect', explanation, hint });
  for (const line of codeLinesIn(code.declaration)) {
    const reason = whyIdle(code, line, context);
    if (reason !== undefined) warn(line, reason);
    const block: readonly CodeLine[] = 'body' in line ? line.body.lines : [];
    const stop = block.findIndex(({ kind }) => kind === 'stop');
    const [unreached] = stop < 0 ? [] : allLines(block.slice(stop + 1));
    if (unreached) warn(unreached.keyword, 'It comes after `stop`.');
  }
  for (const untimely of untimelyEffects(code)) warn(...untimely);
}

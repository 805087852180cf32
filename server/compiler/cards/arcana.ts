/** An Arcana card. */
import type { CardDeclaration, CardLine, SpellLine, Statement } from '../../../grammar/syntax/index.ts';
import type { ArcanaDef, MinorSpell } from '../../engine/index.ts';
import { withGivens } from '../expressions/environment.ts';
import { originOf } from '../expressions/questions.ts';
import { requireWord } from '../expressions/require-word.ts';
import type { Context } from '../names/context.ts';
import { MINOR_WORDS, TIMING_WORDS } from '../words/choices.ts';
import { onlyLine, recordOf, reportMissing, statOf, wholeNumber } from './card-lines.ts';
import type { CardRecord } from './card-record.ts';
import { isLasting } from './lasting.ts';
import type { Site } from './site.ts';
import { compileSpell } from './spells.ts';
import { newSite } from './statements.ts';
import { compileWatch } from './watches.ts';

function minorOf({ env }: Site, line: (CardLine & { kind: 'minor' }) | undefined): MinorSpell | null {
  const { context } = env.compilation;
  const kind = line && requireWord(env, line.spell, MINOR_WORDS, 'minor spell')?.value;
  if (!line || !kind) return null;
  if ((kind === 'pass') !== (line.amount !== undefined)) {
    context.report('impossible-effect', line.amount ?? line.spell, {
      title: kind === 'pass' ? 'Pass needs its number' : 'Only Pass has a number',
      hint: `write \`minor ${kind === 'pass' ? 'pass 3' : kind} cost 2\`.`,
    });
  }
  const places = kind === 'pass' && line.amount ? wholeNumber(context, line.amount, 'The number of a Pass', 1) : 0;
  return { kind, places, cost: line.cost ? wholeNumber(context, line.cost, 'A cost', 0) : 0 };
}

function timingOf(
  site: Site,
  line: (CardLine & { kind: 'timing' }) | undefined,
): Pick<ArcanaDef, 'timing' | 'reactsTo'> & { site: Site } {
  const word = line && requireWord(site.env, line.timing, TIMING_WORDS, 'timing');
  const timing = word?.value ?? 'action';
  if (line?.event) {
    if (word && timing !== 'reaction') {
      site.env.compilation.context.report('impossible-effect', line.timing, {
        title: 'Only a reaction waits for an event',
        hint: 'write `timing reaction to …`.',
      });
    }
    const { watch, env } = compileWatch(site.env, line.event, { before: line.before });
    return { timing, reactsTo: watch, site: { ...site, env, preventable: line.before } };
  }
  const givens = {
    action: { caster: 'daemon' },
    combat: { caster: 'daemon', here: 'place' },
    reaction: { spell: 'card' },
    immediate: {},
  } as const;
  // Where the timing is misspelt, any of them may have been meant.
  const names = word === null ? { ...givens.combat, ...givens.reaction } : givens[timing];
  return { timing, reactsTo: null, site: { ...site, env: withGivens(site.env, names) } };
}

export function isSpellLine(line: CardLine): line is SpellLine {
  return line.kind === 'target' || line.kind === 'cost' || line.kind === 'requires' || line.kind === 'effect';
}

/** `protect this card from spells` needs no holder, since it lasts as long as the casting. */
export function isSelfProtection(line: CardLine | Statement): boolean {
  return line.kind === 'protect' && line.subject.kind === 'thisCard' && line.from.every(({ word }) => word === 'spell');
}

export function compileArcana(card: CardDeclaration, context: Context): CardRecord<ArcanaDef> {
  const { lines, incomplete } = card.body;
  const outer = newSite(card, context, 'spell', { you: 'player', card: 'card' });
  const timingLine = onlyLine(context, lines, 'timing');
  const { site, timing, reactsTo } = timingOf(outer, timingLine);
  const sure = lines.some(isSelfProtection);
  // A card has its counters before its effect runs, wherever the line stands.
  const code: (SpellLine | Statement)[] = [
    ...lines.filter(isLasting).filter((line) => line.kind === 'counter'),
    ...lines
      .filter((line) => isSpellLine(line) || isLasting(line))
      .filter((line) => line.kind !== 'counter' && !isSelfProtection(line)),
  ];
  const { spell, targets } = compileSpell(site, card, code, incomplete);
  if (!code.some((line) => line.kind === 'effect' || line.kind === 'manual')) {
    reportMissing(context, card, 'an `effect`', 'effect { give 1 soul to you }');
  }
  const minor = minorOf(site, onlyLine(context, lines, 'minor'));
  const { text: name, key } = card.name;
  const def: ArcanaDef = {
    type: 'arcana',
    name,
    key,
    copies: statOf(context, card, 'copies', 1),
    timing,
    reactsTo,
    reactsAt: timingLine && originOf(context, timingLine),
    minor,
    spell: Object.assign(spell, { sure }),
  };
  return recordOf(site, 'arcana', card, def, targets);
}

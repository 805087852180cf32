/** A card's rules text, generated from its definition so that the two cannot disagree. */
import type { CardLine, Expression, Statement } from '../../../grammar/syntax/index.ts';
import { isSelfProtection, isSpellLine } from '../../compiler/cards/arcana.ts';
import type { CardRecord } from '../../compiler/cards/card-record.ts';
import { isLasting } from '../../compiler/cards/lasting.ts';
import type { Question } from '../../compiler/expressions/questions.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { MINOR_WORDS, TIMING_WORDS } from '../../compiler/words/choices.ts';
import type { VariantDef } from '../../engine/index.ts';
import { joined, order, remark, sentences, type Clause } from '../../text/clauses.ts';
import { capital, sentence, words } from '../../text/english.ts';
import { led, type Words } from '../../text/phrases.ts';
import { condition } from './conditions.ts';
import { Discourse, type Grammar, type Said } from './discourse.ts';
import { tellHouseRules } from './edicts.ts';
import { tellEvent } from './events.ts';
import { tellSpell } from './lasting.ts';
import { phraseOfList } from './lists.ts';
import { during, momentOf } from './moments.ts';
import { refer } from './nouns.ts';
import type { Phrase } from './phrase.ts';
import { tellLines } from './statements.ts';

export interface Paragraph {
  /** "Event", "Permanent (Heaven)", "Phenomenon", or a skill's name. */
  readonly label: string | null;
  readonly text: string;
}

export interface RulesText {
  readonly paragraphs: readonly Paragraph[];
  readonly minor: { readonly name: string; readonly cost: number } | null;
  /** Of an Arcana card: a number, or X where the text says what it costs. */
  readonly cost: string | null;
  readonly timing: string | null;
  /** Of a Hell card. */
  readonly place: string | null;
}

function lineOf<Kind extends CardLine['kind']>(
  record: CardRecord,
  kind: Kind,
): (CardLine & { kind: Kind }) | undefined {
  return record.declaration.body.lines.find((line): line is CardLine & { kind: Kind } => line.kind === kind);
}

class Story extends Discourse {
  refer(node: Expression, grammar: Grammar = 'object', asList: boolean = true): Words {
    return refer(this, node, grammar, asList);
  }

  phraseOf(node: Expression, ...said: Said): Phrase {
    return phraseOfList(this, node, said);
  }

  tellBlock(lines: readonly Statement[]): Clause[] {
    return tellLines(this, lines);
  }
}

function storyOf(record: CardRecord): Discourse {
  return new Story(record.meanings, record);
}

function paragraph(record: CardRecord, label: string | null, lines: readonly Statement[]): Paragraph {
  const story = storyOf(record);
  if (record.kind === 'hell') story.moment = during('hell');
  return {
    label,
    text: sentences(story.tellBlock(lines)) || (label === null ? '' : 'Nothing happens.'),
  };
}

function tellArcana(record: CardRecord): Paragraph[] {
  const story = storyOf(record);
  const timing = lineOf(record, 'timing');
  const event = timing?.event && tellEvent(story, timing.event, { before: timing.before, which: 'any' });
  const isReaction = timing?.timing.word === 'reaction';
  const moment = event ? `${event.isMoment ? 'at' : 'when'} ${event.text}` : 'when another player plays a card';
  if (isReaction && !event) story.spellName = led('that', 'card');
  const when = timing?.timing.word ?? 'action';
  if (timing?.event) story.moment = momentOf(timing.event);
  else if (when === 'action' || when === 'combat') story.moment = during(when);
  const rank = (line: CardLine): number => (isSelfProtection(line) ? 2 : Number(line.kind === 'action'));
  const code = record.declaration.body.lines
    .filter((line) => isLasting(line) || isSpellLine(line))
    .toSorted((one, other) => rank(one) - rank(other));
  const clauses = tellSpell(story, code, isReaction || timing?.timing.word === 'immediate' ? 'play' : 'cast');
  const gate = isReaction ? clauses.find(({ verb }) => verb === 'play') : undefined;
  const told = (isReaction ? [order('play', moment), ...clauses] : clauses).flatMap((clause, at, all) => {
    if (clause === gate) return [];
    return gate && all[at + 1] === gate ? joined(clause, ', but ', remark(gate.rest)) : clause;
  });
  return [{ label: null, text: sentences(told) || 'Nothing happens.' }];
}

/** Text that is typed from a Hell card brings its labels along, and they are printed once. */
function byOwnLabels({ label, text }: Paragraph): Paragraph[] {
  const [opening = '', ...rest] = text.split(
    /(?:^|(?<=[.!?)"”\n])\s{0,9})(Event|Phenomenon|Permanent(?: \(\w+\))?)(?: ?:| [-–—] )\s*/i,
  );
  const labelled = rest.flatMap((own, at) => {
    const written = capital(own.replace(/^\w+/, (word) => word.toLowerCase()));
    const isOurs = at === 0 && opening === '' && label?.startsWith('Permanent') && written !== 'Phenomenon';
    return at % 2 ? [] : [{ label: isOurs ? label : written, text: rest[at + 1]?.trim() ?? '' }];
  });
  return opening === '' && labelled.length > 0 ? labelled : [{ label, text: opening.trimEnd() }, ...labelled];
}

function tellHell(record: CardRecord): Paragraph[] {
  const event = lineOf(record, 'event');
  const label = event?.area ? `Permanent (${capital(event.area.key)})` : 'Event';
  const loose = record.declaration.body.lines.filter(isLasting);
  const phenomenon = lineOf(record, 'phenomenon')?.body.lines ?? [];
  const first = byOwnLabels(paragraph(record, label, [...loose, ...(event?.body.lines ?? [])]));
  const isTold = phenomenon.length === 0 && first.some((each) => each.label === 'Phenomenon');
  return isTold ? first : [...first, ...byOwnLabels(paragraph(record, 'Phenomenon', phenomenon))];
}

function tellAbilities(record: CardRecord): Paragraph[] {
  const { lines } = record.declaration.body;
  const skills = lines.flatMap((line) =>
    line.kind === 'skill' ? [paragraph(record, line.name.text, line.body.lines)] : [],
  );
  return [paragraph(record, null, lines.filter(isLasting)), ...skills].filter(({ text }) => text !== '');
}

/** Each rule has a paragraph, so that it is plain where a trigger ends. */
function tellVariant(record: CardRecord): Paragraph[] {
  const text = sentences(tellHouseRules((record.def as VariantDef).house));
  const rules = record.declaration.body.lines.filter(isLasting).map((line) => paragraph(record, null, [line]));
  return [{ label: null, text }, ...rules].filter((each) => each.text !== '');
}

function costOf(record: CardRecord, amount: Expression | undefined): string {
  const term = amount && record.meanings.terms.get(amount);
  if (amount === undefined) return '0';
  return term?.constant && term.range ? `${Math.max(0, Math.floor(term.range.min))}` : 'X';
}

export function rulesText(record: CardRecord): RulesText {
  const { kind, text } = record;
  const tell =
    kind === 'arcana' ? tellArcana : kind === 'hell' ? tellHell : kind === 'variant' ? tellVariant : tellAbilities;
  const [minor, timing, place] = [lineOf(record, 'minor'), lineOf(record, 'timing'), lineOf(record, 'cardPlace')];
  const timingWord = (timing && findWord(timing.timing, TIMING_WORDS)) ?? TIMING_WORDS[0];
  return {
    paragraphs: text === null ? tell(record) : [{ label: null, text }],
    minor: minor
      ? { name: words(findWord(minor.spell, MINOR_WORDS)?.english, minor.amount?.digits), cost: minor.cost?.value ?? 0 }
      : null,
    cost: kind === 'arcana' ? costOf(record, lineOf(record, 'cost')?.amount) : null,
    timing: kind === 'arcana' ? (timingWord?.english ?? null) : null,
    place: place ? storyOf(record).noun(place.place) : null,
  };
}

/** One paragraph a line. */
export function plainRulesText(record: CardRecord): string {
  return rulesText(record)
    .paragraphs.map(({ label, text }) => (label === null ? text : `${label}: ${text}`))
    .join('\n');
}

/** A puzzle's goal, or any other truth of a script, as a sentence. */
export function questionText({ syntax, meanings }: Question): string {
  return sentence(condition(new Story(meanings, null), syntax));
}

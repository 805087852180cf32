/** The effects that happen at once, and hold no block. Most are made from the forms that are handed in. */
import { declareKeyword } from '../lexer/vocabulary.ts';
import type { Cursor } from '../parser/cursor.ts';
import { form, group, type Body, type Form } from '../parser/lines.ts';
import { branch, GATE, keyword, OPTION, OR, RULE, seq, type Part } from '../parser/parts.ts';
import { fields, flag, node, oneOf } from '../parser/shapes.ts';
import type { Creation, PlainEffect, Quantity, Recruitment } from '../syntax/index.ts';
import { expression, expressionFrom, path, pile, Precedence } from './expressions.ts';
import { kind, name, word } from './words.ts';

/**
 * How an effect is written: keywords, operands and `[optional parts]` that start with a keyword. `<to:P>` is an
 * expression, which goes into the node's field `to` and is shown to users as `P`. The fields `quantity` and `pile` hold
 * those instead, and `<side=top|bottom>` holds one of some keywords.
 */
export interface EffectForm {
  readonly kind: string;
  readonly form: string;
  /** A whole line, for hints. */
  readonly example: string;
}

/** A form as users are shown it. */
export function shownForm(written: string): string {
  return written.replace(/<\w+[:=]([^>]*)>/g, '$1');
}

// In `give 3 to you`, `to` is not the name of a counter.
const lacksUnit = (cursor: Cursor): boolean =>
  (cursor.at('to') || cursor.at('from')) && !cursor.at('Word', 'to') && !cursor.at('Word', 'from');

export const quantity: Part<Quantity> = RULE(
  'Quantity',
  node({ kind: 'quantity', amount: expression, unit: word('what is counted (such as `souls`)', lacksUnit) }),
);

function stepsOf(written: string): string[] {
  return written.match(/\[[^\]]*\]|<[^>]*>|\S+/g) ?? [];
}

/** An operand leaves a keyword that could go on with it, such as `and` or `at`, to the form. */
function operandBefore(following: string[]): Part<unknown> {
  const required = following.findIndex((step) => !step.startsWith('['));
  const words = following.slice(0, required < 0 ? undefined : required + 1).map((step) => /\w+/.exec(step)?.[0]);
  const isAny = (...some: string[]): boolean => some.some((each) => words.includes(each));
  if (isAny('of', 'at', 'where')) return path;
  if (isAny('in', 'not')) return expressionFrom(Precedence.sum);
  return isAny('and', 'or') ? expressionFrom(Precedence.not) : expression;
}

/** The fields that one step gives. */
function stepPart(step: string, following: string[]): Part<object> {
  if (step.startsWith('[')) {
    const steps = stepsOf(step.slice(1, -1));
    const parts = steps.map((each, at) => stepPart(each, [...steps.slice(at + 1), ...following]));
    return OPTION(fields(...parts) as Part<object>).map((read) => read ?? {});
  }
  const [, field, sign, shown = ''] = /^<(\w+)([:=])(.*)>$/.exec(step) ?? [];
  if (field === undefined) return keyword(declareKeyword(step)).map(() => ({}));
  if (sign === '=') return fields({ [field]: oneOf(...shown.split('|').map(declareKeyword)) });
  return fields({ [field]: field === 'quantity' ? quantity : field === 'pile' ? pile : operandBefore(following) });
}

type Rest = { kind: string; steps: string[] };

function byFirstStep<Each extends Rest>(rests: Each[]): Each[][] {
  const firstOf = ({ steps }: Rest): string => steps[0]?.replace(/:.*/, '') ?? '';
  return [...new Set(rests.map(firstOf))].map((first) => rests.filter((rest) => firstOf(rest) === first));
}

const afterFirst = (rests: Rest[]): Rest[] => rests.map(({ kind, steps }) => ({ kind, steps: steps.slice(1) }));

/** Forms that start alike are read as one, until a keyword tells them apart. */
function restPart(rests: Rest[]): Part<object> {
  const alike = byFirstStep(rests);
  if (alike.length > 1) return branch(...alike.map(restPart));
  const [{ kind, steps }] = rests as [Rest];
  const [step, ...following] = steps;
  return step === undefined ? fields({ kind }) : fields(stepPart(step, following), restPart(afterFirst(rests)));
}

export function formsOfEffects(effects: readonly EffectForm[]): Form<unknown>[] {
  const all = effects.map((effect) => ({ ...effect, steps: stepsOf(effect.form) }));
  return byFirstStep(all).map((alike) => form(alike[0]?.example ?? '', restPart(afterFirst(alike))));
}

function lacksCount(cursor: Cursor): boolean {
  const isNamed = cursor.at('Name', 'at') || cursor.at('Name', 'for') || cursor.at('Name', 'with');
  return cursor.at('Kind') || cursor.at('neutral') || (isNamed && !cursor.at('Name', 'Name', 'at'));
}

const [owner, place] = [seq('for', path), seq('at', expression)];

/** The two that no form can describe. */
const IRREGULAR = [
  form<Body<Creation | Recruitment>>(
    'create 2 legions for you at spot',
    fields(
      {
        kind: 'create',
        count: OPTION(GATE((cursor) => !lacksCount(cursor), expression)),
        neutral: flag('neutral'),
        what: OR(kind(), name('what to create (such as `legions`)')),
        dice: OPTION('with', expression, 'dice'),
        for: undefined,
      } as const,
      OR(fields({ for: owner, at: place }), fields({ at: place, for: OPTION(owner) })),
    ),
  ),
  form<Body<Creation | Recruitment>>('recruit lieutenant for you at spot', {
    kind: 'recruit',
    subject: path,
    for: owner,
    at: OPTION(place),
  }),
];

export const plainEffects = group('Effect', (effects) => [...effects, ...IRREGULAR] as Form<Body<PlainEffect>>[]);

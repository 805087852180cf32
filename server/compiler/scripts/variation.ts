/** A scenario with `vary` lines is compiled once for each case, with the values written in. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Name, ScenarioDeclaration, Span, VaryLine } from '../../../grammar/syntax/index.ts';
import { withArticle } from '../../text/english.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Context } from '../names/context.ts';
import { KINDS } from '../names/kinds.ts';
import type { LocalSymbol, Referent } from '../names/symbols.ts';
import type { ValueReader } from '../setups/value-reader.ts';
import { caseCount, caseName, onceEach, positionsOf } from './cases.ts';
import type { Axis, ScenarioRecord } from './model.ts';
import { readRanges, type ValueRange } from './ranges.ts';
import { substitute, type Binding, type Use } from './substitution.ts';

type CompileCase = (declaration: ScenarioDeclaration, context: Context) => [ScenarioRecord, ValueReader];

interface CompiledCase {
  readonly record: ScenarioRecord;
  readonly read: ValueReader;
  readonly uses: readonly Use[];
  readonly diagnostics: readonly Diagnostic[];
}

function axisOf({ line, values }: ValueRange): Axis {
  const numbers = values.flatMap(({ syntax }) =>
    syntax.kind === 'number' ? syntax.value / (syntax.percent ? 100 : 1) : [],
  );
  return {
    name: line.name.text,
    labels: values.map(({ label }) => label),
    numbers: numbers[0] === undefined ? null : numbers,
  };
}

function nounOf(target: Referent | undefined): string {
  if (target === undefined) return 'value';
  if ('declaration' in target) return KINDS[target.kind].noun;
  return target.kind === 'player' ? 'player' : 'value';
}

/** Checks the names in a list where they stand, and gives what kind of thing they are. */
function checkValues({ line, values }: ValueRange, read: ValueReader): string {
  const { context } = read;
  if (read.players.some(({ name }) => nameKey(name) === line.name.key)) {
    const title = `\`${line.name.text}\` is the name of a player`;
    context.report('bad-vary', line.name, { title, hint: 'give what varies a name of its own.' });
  }
  const nouns = values.map(({ syntax }) => {
    if (syntax.kind === 'number') return 'number';
    read.choice(syntax);
    return syntax.kind === 'member' ? 'section' : nounOf(context.references.at(-1)?.target);
  });
  return nouns.every((noun) => noun === nouns[0]) ? (nouns[0] ?? 'value') : 'value';
}

function reportMisfit({ span, binding: { name, value } }: Use, context: Context): void {
  const noun = withArticle(value.syntax.kind === 'number' ? 'number' : 'section');
  context.report('bad-vary', span, {
    title: `\`${name.text}\` is ${noun}, which cannot stand here`,
    hint: 'write a name here, or vary over a list of names.',
  });
}

function declare(name: Name, type: string, uses: readonly Use[], isIncomplete: boolean, context: Context): void {
  const symbol: LocalSymbol = { kind: 'local', name: name.text, span: name, source: context.source, type };
  const spans: Span[] = uses.filter(({ binding }) => binding.name === name).map(({ span }) => span);
  for (const span of [name, ...spans]) context.refer(span, symbol);
  context.alsoInScope.push(symbol);
  if (spans.length > 0 || context.errorCount > 0 || isIncomplete) return;
  context.report('unused-vary', name, {
    title: `Nothing uses \`${name.text}\`, so its cases are all alike`,
    hint: `write \`${name.text}\` in the place of the value that should vary.`,
  });
}

export function compileVaried(
  declaration: ScenarioDeclaration,
  lines: readonly VaryLine[],
  context: Context,
  compileCase: CompileCase,
): ScenarioRecord {
  const ranges = readRanges(lines, declaration, context);
  if (ranges === null) {
    // Without its values, the rest of the scenario would be blamed for not knowing them.
    const [[record], { references }] = context.aside(() => compileCase(declaration, context));
    context.references.push(...references);
    return record;
  }
  const axes = ranges.map(axisOf);
  const compileAt = (index: number): CompiledCase => {
    const positions = positionsOf(axes, index);
    const bindings = ranges.flatMap(({ line: { name }, values }, at): Binding[] => {
      const value = values[positions[at] ?? 0];
      return value ? [{ name, value }] : [];
    });
    const [written, uses] = substitute(declaration, bindings);
    const misfits = uses.filter(({ fits }) => !fits);
    const [[record, read], found] = context.aside(() => {
      for (const use of misfits) reportMisfit(use, context);
      return compileCase(written, context);
    });
    const isEcho = ({ start, code }: Diagnostic): boolean =>
      code !== 'bad-vary' && misfits.some(({ span }) => span.start === start);
    const useStarts = new Set(uses.map(({ span }) => span.start));
    if (index === 0) context.references.push(...found.references.filter(({ span }) => !useStarts.has(span.start)));
    const values = uses.map(({ span: { start, end }, binding }) => ({ start, end, text: binding.value.written }));
    const inCase = { ...record, case: { name: caseName(axes, index), values } };
    return { record: inCase, read, uses, diagnostics: found.diagnostics.filter((each) => !isEcho(each)) };
  };

  const first = compileAt(0);
  const errors = context.errorCount;
  const types = ranges.map((range) => checkValues(range, first.read));
  const areValuesSound = context.errorCount === errors;
  const cases = areValuesSound ? Array.from({ length: caseCount(axes) }, (_, at) => (at ? compileAt(at) : first)) : [];
  context.diagnostics.push(
    ...onceEach(
      axes,
      cases.map(({ diagnostics }) => diagnostics),
    ),
  );
  for (const [at, { line }] of ranges.entries())
    declare(line.name, types[at] ?? 'value', first.uses, declaration.body.incomplete, context);
  return { ...first.record, variation: { axes, cases: cases.map(({ record }) => record) } };
}

/** What is said about a name that means nothing, the wrong thing, or two things. */
import path from '#path';
import { closest } from '../../../grammar/closest.ts';
import { nameKey, wordKey } from '../../../grammar/keys.ts';
import { quote } from '../../../grammar/quoting.ts';
import type { Name } from '../../../grammar/syntax/index.ts';
import { listed, withArticle } from '../../text/english.ts';
import type { Fix, Message, RelatedPlace } from '../diagnostics/diagnostic.ts';
import type { Module } from '../module.ts';
import type { Context, Unknown } from './context.ts';
import { isGlobal, KINDS, NAMEABLE_KINDS } from './kinds.ts';
import { spelled } from './spelling.ts';
import type { Candidate, GlobalSymbol, SymbolKind } from './symbols.ts';

export function asWritten(name: Name): string {
  return name.quoted ? quote(name.text) : name.text;
}

export function declaredAt(symbol: GlobalSymbol, message: string): RelatedPlace {
  return { location: symbol.source.locate(symbol.declaration.name), message };
}

export function fitting(targets: readonly Candidate['target'][], fits: boolean = true): Candidate[] {
  return targets.map((target) => ({ target, fits }));
}

function suggestionFor(name: Name, wanted: Unknown): string | null {
  const candidates = [...wanted.candidates()].sort((one, other) => Number(other.fits) - Number(one.fits));
  const spellings = candidates.flatMap(({ target }) => {
    const label = isGlobal(target) && target.kind === 'section' ? target.declaration.label : undefined;
    const own = { name: target.name.replace(/^"(.*)"$/, '$1'), text: spelled(target) };
    return label ? [own, { name: label.text, text: quote(label.text) }] : [own];
  });
  const near = closest(name.text, spellings, (spelling) => spelling.name);
  // Counters and the language's words are the same in the singular and the plural, which costs no slip.
  return (near ?? closest(name.word, spellings, (spelling) => wordKey(spelling.name)))?.text ?? null;
}

/** Whether an error that is reported elsewhere may have swallowed the name's declaration. */
function mayBeLost(module: Module, name: Name): boolean {
  if (!module.imported.complete) return true;
  return module.syntax.problems.some(
    ({ code, start }) =>
      code === 'unknown-keyword' &&
      nameKey(module.source.lineText(module.source.lineAt(start)))
        .split(name.quoted ? /["“”]/ : /[\s({]/)
        .includes(name.key),
  );
}

export function reportUnknown(context: Context, name: Name, wanted: Unknown): void {
  const { module } = context.symbol;
  const suggestion = module.suggestionsLeft-- > 0 ? suggestionFor(name, wanted) : null;
  const kinds = wanted.kinds ?? [];
  if (kinds.length > 0 && suggestion === null && mayBeLost(module, name)) return;

  const fixes: Fix[] = [];
  if (suggestion !== null) fixes.push({ kind: 'replace', title: `Change to ${suggestion}`, text: suggestion });
  if (kinds.length > 0) fixes.push({ kind: 'declare', name: name.text, kinds });
  const usualHint = kinds.length > 0 ? 'declare it, or import the file that does.' : 'check its spelling.';
  context.report(wanted.code ?? 'unknown-name', name, {
    title: `There is no ${wanted.what} called ${asWritten(name)}`,
    explanation: wanted.explanation,
    hint: suggestion === null ? (wanted.hint ?? usualHint) : `did you mean ${suggestion}?`,
    fixes,
  });
}

/** For a name that is of none of these kinds. */
export function reportMissing(context: Context, name: Name, kinds: readonly SymbolKind[]): void {
  const what = listed(
    kinds.map((kind) => KINDS[kind].noun),
    'or',
  );
  if (reportWrongKind(context, name, what)) return;
  context.unknown(name, { what, kinds, candidates: () => fitting(context.visible(kinds)) });
}

/** False if nothing has that name. */
export function reportWrongKind(context: Context, name: Name, wanted: string): boolean {
  const other = context.find(name, NAMEABLE_KINDS);
  if (other === null) return false;
  context.report('wrong-kind', name, {
    title: `${asWritten(name)} is ${withArticle(KINDS[other.kind].noun)}, not ${withArticle(wanted)}`,
    hint: `name ${withArticle(wanted)} here.`,
    related: other.module.isBase ? [] : [declaredAt(other, 'It is declared here')],
  });
  return true;
}

export function clashMessage(first: GlobalSymbol, second: GlobalSymbol): Message {
  const files = [first, second].map((symbol) => path.basename(symbol.source.path));
  return {
    title: `${spelled(second)} is declared both in ${files[0]} and in ${files[1]}`,
    explanation: 'Neither is nearer to this file, so the name could mean either.',
    hint: 'rename one of them, or import only one.',
    related: [declaredAt(first, 'One is here'), declaredAt(second, 'The other is here')],
  };
}

/** A clash of cards is reported where it arises, and here only keeps the user of the name from running. */
export function reportAmbiguity(
  context: Context & { errorCount: number },
  name: Name,
  chosen: GlobalSymbol,
  found: readonly GlobalSymbol[],
): void {
  const rival = found.find((other) => other !== chosen && KINDS[other.kind].family === KINDS[chosen.kind].family);
  if (rival === undefined) return;
  context.errorCount++;
  const isReportedElsewhere = rival.module === chosen.module || (chosen.kind !== 'setup' && rival.key === name.key);
  if (!isReportedElsewhere) context.report('name-clash', name, clashMessage(chosen, rival));
}

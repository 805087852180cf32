/** Declarations that take a name which is already in use. */
import path from '#path';
import { closest } from '../../../grammar/closest.ts';
import { quote } from '../../../grammar/quoting.ts';
import { diagnose } from '../diagnostics/catalogue.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { circleOf, placeOf } from '../names/board-names.ts';
import { isOfKind, KINDS, kindsInFamily, NAMEABLE_KINDS } from '../names/kinds.ts';
import { spelled } from '../names/spelling.ts';
import type { GlobalSymbol } from '../names/symbols.ts';
import { asWritten, declaredAt } from '../names/unknown-names.ts';

/** The declaration that this one takes the place of, by its own name or by `replaces NAME`. */
export function replacedBy(symbol: GlobalSymbol): GlobalSymbol | null {
  const { module, declaration, key, kind } = symbol;
  const named = declaration.replaces?.name;
  if (named && named.key !== key) return module.lookup(named.key, [kind]);
  return module.beyond(key, kindsInFamily(kind))[0] ?? null;
}

function duplicate(symbol: GlobalSymbol, earlier: GlobalSymbol): Diagnostic {
  return diagnose('duplicate-name', symbol.source.locate(symbol.declaration.name), {
    title: `${spelled(symbol)} is declared twice`,
    explanation: earlier.name === symbol.name ? undefined : 'Letter case does not tell names apart.',
    hint: 'rename one of them, or remove it.',
    related: [declaredAt(earlier, 'The other is here')],
  });
}

function hiding(symbol: GlobalSymbol, hidden: GlobalSymbol): Diagnostic {
  const { source, declaration } = symbol;
  const home = hidden.module.isBase ? 'the base set' : path.basename(hidden.source.path);
  const location = source.locate({ start: declaration.start, end: declaration.start });
  return diagnose('hides-name', source.locate(declaration.name), {
    title: `${spelled(symbol)} hides the ${KINDS[hidden.kind].noun} of that name in ${home}`,
    hint: 'if you mean that, write `replaces` before the declaration.',
    related: hidden.module.isBase ? [] : [declaredAt(hidden, 'It hides this')],
    fixes: [{ kind: 'replace', title: 'Add `replaces`', text: 'replaces ', location }],
  });
}

/** A circle or a section takes the place of the one that lies there, whatever either is called. */
function renamesPlace(symbol: GlobalSymbol): boolean {
  if (symbol.module.isBase || symbol.declaration.replaces?.name) return false;
  if (symbol.kind === 'circle') return circleOf(symbol) !== null;
  return symbol.kind === 'section' && placeOf(symbol) !== null;
}

function nothingReplaced(symbol: GlobalSymbol): Diagnostic | null {
  const { replaces, name: ownName } = symbol.declaration;
  if (!replaces || renamesPlace(symbol)) return null;
  const name = replaces.name ?? ownName;
  const others = symbol.module.visible([symbol.kind]).filter((other) => other !== symbol);
  const near = closest(name.text, others, (other) => other.name);
  return diagnose('nothing-replaced', symbol.source.locate(name), {
    title: `There is no other ${KINDS[symbol.kind].noun} called ${asWritten(name)} to replace`,
    hint: near ? `did you mean ${spelled(near)}?` : 'remove `replaces`, or import the file that declares the original.',
    fixes: near ? [{ kind: 'replace', title: `Change to ${spelled(near)}`, text: spelled(near) }] : [],
  });
}

export function checkName(symbol: GlobalSymbol): Diagnostic | null {
  const { module, declaration, key, kind } = symbol;
  if (key === '') {
    if (!declaration.name.quoted) return null;
    return diagnose('missing-line', symbol.source.locate(declaration.name), {
      title: `This ${KINDS[kind].noun} has an empty name`,
      hint: `write one between the quotes, as in ${quote('First try')}.`,
    });
  }
  const first = module.names.firstOfFamily(symbol);
  if (first !== symbol) return duplicate(symbol, first);
  if (!isOfKind(symbol, NAMEABLE_KINDS)) return null;
  const replaced = replacedBy(symbol);
  if (replaced === null) return module.imported.complete ? nothingReplaced(symbol) : null;
  if (module.isBase && replaced.module.isBase) return duplicate(symbol, replaced);
  // The shipped idioms take no name from anyone.
  if (replaced.kind === 'define' && replaced.module.isBase) return null;
  return declaration.replaces ? null : hiding(symbol, replaced);
}

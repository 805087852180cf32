/** Hands each kind of declaration to its compiler. */
import { CIRCLE_COUNT, type Circle } from '../engine/index.ts';
import {
  compileArcana,
  compileDaemon,
  compileDefine,
  compileHell,
  compileLieutenant,
  compileSection,
  compileUnit,
  compileVariant,
} from './cards/compile.ts';
import { warnOfDoubts } from './cards/doubts.ts';
import { compileExpansion } from './expansions/expansion.ts';
import { circleOf } from './names/board-names.ts';
import type { Context } from './names/context.ts';
import type { Records } from './names/records.ts';
import type { GlobalSymbol, SymbolKind } from './names/symbols.ts';
import { compilePuzzle } from './scripts/puzzle.ts';
import { compileScenario } from './scripts/scenario.ts';
import { OnceOnly, wholeNumber } from './setups/literals.ts';
import { compileSetup } from './setups/setup.ts';

function compileCircle(symbol: GlobalSymbol<'circle'>, context: Context): Circle | null {
  const { body, name } = symbol.declaration;
  const seen = new OnceOnly(context);
  for (const line of body.lines) {
    if (line.kind === 'stat') {
      seen.add('`depth`', line.keyword);
      wholeNumber(line.value, { what: "A circle's depth", least: 1, most: CIRCLE_COUNT }, context);
    } else {
      context.report('misplaced-line', line.keyword, {
        title: 'A circle holds only its depth',
        hint: 'give the ability to each of its sections.',
      });
    }
  }
  if (!body.incomplete && !body.lines.some((line) => line.kind === 'stat')) {
    context.report('missing-line', name, { title: 'This circle has no depth', hint: 'the outermost has `depth 1`.' });
  }
  return circleOf(symbol);
}

function checkSectionName({ declaration }: GlobalSymbol<'section'>, context: Context): void {
  const symbol = context.require(declaration.circle, ['circle']);
  const circle = symbol && circleOf(symbol);
  if (circle) context.sectionIn(circle, declaration.letter);
}

export function compileDeclaration(symbol: GlobalSymbol, context: Context): Records[SymbolKind] {
  switch (symbol.kind) {
    case 'arcana':
      return warnOfDoubts(compileArcana(symbol.declaration, context), context);
    case 'hell':
      return warnOfDoubts(compileHell(symbol.declaration, context), context);
    case 'variant':
      return warnOfDoubts(compileVariant(symbol.declaration, context), context);
    case 'daemon':
      return warnOfDoubts(compileDaemon(symbol.declaration, context), context);
    case 'lieutenant':
      return warnOfDoubts(compileLieutenant(symbol.declaration, context), context);
    case 'unit':
      return warnOfDoubts(compileUnit(symbol.declaration, context), context);
    case 'section':
      checkSectionName(symbol, context);
      return warnOfDoubts(compileSection(symbol.declaration, context), context);
    case 'circle':
      return compileCircle(symbol, context);
    case 'define':
      return warnOfDoubts(compileDefine(symbol.declaration, context), context);
    case 'setup':
      return compileSetup(symbol.declaration, symbol.declaration.body.lines, context);
    case 'scenario':
      return compileScenario(symbol.declaration, context);
    case 'puzzle':
      return compilePuzzle(symbol.declaration, context);
    case 'expansion':
      return compileExpansion(symbol.declaration, context);
  }
}

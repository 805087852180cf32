/** The line of links over a declaration. */
import type { CodeLens } from 'vscode-languageserver/node';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { CARD_KINDS, DECK_KINDS, isOfKind } from '../compiler/names/kinds.ts';
import type { GlobalSymbol, SymbolKind } from '../compiler/names/symbols.ts';
import type { Whereabouts } from './protocol.ts';
import type { Feature, Session } from './session.ts';

const POSITIONS: readonly SymbolKind[] = ['setup', 'scenario', 'puzzle'];

/** Commands that only our own extension has. */
const WORKBENCH_LENSES: readonly (readonly [kinds: readonly SymbolKind[], title: string, command: string])[] = [
  [POSITIONS, 'Board', 'antehell.showBoard'],
  [POSITIONS, 'Play by hand', 'antehell.playByHand'],
  [CARD_KINDS, 'Show card', 'antehell.showCard'],
  [CARD_KINDS, 'Validate card', 'antehell.validateCard'],
  [['arcana'], 'Price', 'antehell.priceCard'],
  [DECK_KINDS, 'Compare', 'antehell.compareCards'],
  [['expansion'], 'Validate expansion', 'antehell.validate'],
  [['expansion'], 'Compare versions', 'antehell.compareVersions'],
  [['expansion'], 'Print', 'antehell.print'],
  [['expansion'], 'Publish', 'antehell.publish'],
];

/** With no command it is only a label. */
export function lensOver(symbol: GlobalSymbol, session: Session, title: string, command: string = ''): CodeLens {
  const { file, range } = symbol.source.locate(symbol.declaration.name);
  const whereabouts: Whereabouts = [session.uriOf(file), range.start];
  return { range, command: command === '' ? { title, command } : { title, command, arguments: whereabouts } };
}

function workbenchLenses(file: CompiledFile, session: Session): CodeLens[] {
  if (!session.isWorkbench) return [];
  return file.symbols.flatMap((symbol) =>
    WORKBENCH_LENSES.filter(([kinds]) => isOfKind(symbol, kinds)).map(([, title, command]) =>
      lensOver(symbol, session, title, command),
    ),
  );
}

export const lenses: Feature = (session) => {
  session.connection.onCodeLens(
    session.forFile(async (file) => {
      const own = await Promise.all(session.lensSources.map(async (source) => source(file)));
      return [...own.flat(), ...workbenchLenses(file, session)];
    }),
  );
  return { codeLensProvider: {} };
};

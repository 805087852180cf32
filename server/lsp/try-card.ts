/** "Try this card": writes a scenario under a card, with a legal position in which to play it. */
import type { WorkerPool } from '../app/pool/pool.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { lensOver } from './lenses.ts';
import { insertion } from './quick-fixes.ts';
import type { Feature, Session } from './session.ts';

const COMMAND: string = 'antehell.tryCard';

/** Gives why it could not be done, or null. */
async function tryCard(file: CompiledFile, offset: number, pool: WorkerPool, session: Session): Promise<string | null> {
  const { source } = file;
  const card = file.cards.find(({ declaration }) => declaration.start <= offset && offset <= declaration.end);
  if (card === undefined) return 'Put the cursor in a card first.';
  if (session.isReadOnly(file.path)) return 'Copy this card of the base set to a file of your own, and try it there.';
  if (!file.isSound(card)) return 'This card has an error, or uses something that has one. Mend that first.';
  const order = { path: file.path, card: card.name, kind: card.kind };
  const scenario = await pool.run('tryout', order);
  if (session.workspace.textOf(file.path) !== source.text) return 'The file changed meanwhile. Please try again.';
  if (scenario === null) return 'No position was found in which this card does anything. Check its conditions.';

  const lastLine = source.lineAt(card.declaration.end);
  const comment = file.syntax.comments.findLast(({ start }) => source.lineAt(start) === lastLine);
  const end = Math.max(source.lineEnd(lastLine), comment?.end ?? 0);
  const { title, range, text } = insertion('Try this card', end, `\n\n${scenario.trimEnd()}`, file);
  const uri = session.uriOf(file.path);
  const { workspace, window } = session.connection;
  const { applied } = await workspace.applyEdit({
    label: title,
    edit: { changes: { [uri]: [{ range, newText: text }] } },
  });
  if (applied && session.client.window?.showDocument?.support) {
    const start = { line: range.start.line + 2, character: 0 };
    await window.showDocument({ uri, takeFocus: true, selection: { start, end: start } });
  }
  return null;
}

export const tryCards: Feature = (session) => {
  const pool = session.openPool();
  session.lensSources.push((file) =>
    session.isReadOnly(file.path) ? [] : file.cards.map((card) => lensOver(card, session, 'Try this card', COMMAND)),
  );
  session.commands.set(COMMAND, async (file, offset) => {
    const refusal = await tryCard(file, offset, pool, session);
    if (refusal !== null) void session.connection.window.showInformationMessage(refusal);
  });
  return {};
};

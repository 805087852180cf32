/** "Try this card": writes a scenario under a card, with a legal position in which to play it. */
import { CodeActionKind, CodeActionTriggerKind, CodeLensRefreshRequest } from 'vscode-languageserver/node';
import type { CodeLens, Position } from 'vscode-languageserver/node';
import { Cancelled } from '../app/pool/messages.ts';
import type { WorkerPool } from '../app/pool/pool.ts';
import type { Tryout } from '../app/tryout-job.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { CardSymbol } from '../compiler/names/kinds.ts';
import { lensOver } from './lenses.ts';
import { asText } from './protocol.ts';
import { insertion } from './quick-fixes.ts';
import { JOBS_AT_ONCE, type Feature, type Session } from './session.ts';

const [TITLE, TRY, STOP]: readonly [string, string, string] = [
  'Try this card',
  'antehell.tryCard',
  'antehell.stopTrying',
];
/** In milliseconds: after this long it shows its progress, and the user is no longer taken to be waiting. */
const SLOW: number = 400;
const LONGEST_WAIT: number = 3_000;

function cardAt(file: CompiledFile, offset: number): CardSymbol | undefined {
  return file.cards.find(({ declaration }) => declaration.start <= offset && offset <= declaration.end);
}

function keyOf({ kind, key, source }: CardSymbol): string {
  return `${kind} ${key} ${source.path}`;
}

class Trier {
  readonly running: Map<string, AbortController> = new Map();
  readonly #pool: WorkerPool;

  constructor(readonly session: Session) {
    this.#pool = session.openPool(JOBS_AT_ONCE);
  }

  async try(file: CompiledFile, offset: number): Promise<void> {
    const { workspace } = this.session;
    const card = cardAt(file, offset);
    if (card === undefined) return this.#say('Put the cursor in a card first.');
    if (this.session.isReadOnly(file.path))
      return this.#say('Copy this card of the base set to a file of your own, and try it there.');
    if (!file.isSound(card))
      return this.#say('This card has an error, or uses something that has one. Mend that first.');
    if (this.running.has(keyOf(card))) return;
    const started = performance.now();
    const found = await this.#search(card);
    if (found === null) return;
    const { scenario, fault } = found;
    const now = workspace.compileIfThere(file.path);
    const isSame = (each: CardSymbol): boolean =>
      each.source.textOf(each.declaration) === card.source.textOf(card.declaration);
    const unchanged = now?.cards.find(isSame);
    if (!now || !unchanged) return this.#say(`${card.name} has changed meanwhile. Please try again.`);
    if (scenario === null)
      return this.#say(`${fault ?? 'No position was found in which this card does anything. Check its conditions'}.`);
    const isAwaited = now === file && performance.now() - started < LONGEST_WAIT;
    const start = await this.#insert(scenario, unchanged, now);
    if (start === null) return;
    if (isAwaited) await this.#show(now, start);
    const where = `The scenario at line ${start.line + 1}`;
    if (fault !== null || !isAwaited)
      this.#say(fault ? `${fault}. ${where} shows it.` : `${where} tries ${card.name}.`, () => this.#show(now, start));
  }

  /** Null if it was stopped. */
  async #search(card: CardSymbol): Promise<Tryout | null> {
    const stopping = new AbortController();
    const { window } = this.session.connection;
    let bar: ReturnType<typeof window.createWorkDoneProgress> | undefined;
    const timer = setTimeout(() => {
      this.#refreshLenses();
      bar = window.createWorkDoneProgress();
      void bar.then((reporter) => {
        reporter.begin(`Trying ${card.name}`, 0, '', true);
        reporter.token.onCancellationRequested(() => stopping.abort());
      });
    }, SLOW);
    const onProgress = (share: number): void => void bar?.then((reporter) => reporter.report(Math.floor(100 * share)));
    this.running.set(keyOf(card), stopping);
    try {
      const order = { path: card.source.path, card: card.name, kind: card.kind };
      return await this.#pool.run('tryout', order, { signal: stopping.signal, onProgress });
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    } finally {
      clearTimeout(timer);
      this.running.delete(keyOf(card));
      void bar
        ?.then((reporter) => reporter.done())
        .then(
          () => this.#refreshLenses(),
          () => undefined,
        );
    }
  }

  #refreshLenses(): void {
    const { client, connection } = this.session;
    if (client.workspace?.codeLens?.refreshSupport)
      connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
  }

  /** Gives where it starts, or null if the editor refuses. */
  async #insert(scenario: string, card: CardSymbol, file: CompiledFile): Promise<Position | null> {
    const { source } = file;
    const lastLine = source.lineAt(card.declaration.end);
    const comment = file.syntax.comments.findLast(({ start }) => source.lineAt(start) === lastLine);
    const end = Math.max(source.lineEnd(lastLine), comment?.end ?? 0);
    const { range, text } = insertion(TITLE, end, `\n\n${scenario.trimEnd()}`, file);
    const edit = { changes: { [this.session.uriOf(file.path)]: [{ range, newText: text }] } };
    const { applied } = await this.session.connection.workspace.applyEdit({ label: TITLE, edit });
    return applied ? { line: range.start.line + 2, character: 0 } : null;
  }

  async #show(file: CompiledFile, start: Position): Promise<void> {
    const { client, connection } = this.session;
    const params = { uri: this.session.uriOf(file.path), takeFocus: true, selection: { start, end: start } };
    if (client.window?.showDocument?.support) await connection.window.showDocument(params);
  }

  /** VS Code cuts a message short that has no button. Another editor may take the keyboard until one is pressed. */
  #say(words: string, onShow?: () => Promise<void>): void {
    const { connection, isWorkbench } = this.session;
    const buttons = isWorkbench ? [{ title: onShow ? 'Show' : 'OK' }] : [];
    connection.window.showInformationMessage(asText(words), ...buttons).then(
      (clicked) => clicked && onShow?.(),
      () => undefined,
    );
  }
}

export const tryCards: Feature = (session) => {
  const trier = new Trier(session);
  const lensesOver = (card: CardSymbol): CodeLens[] =>
    trier.running.has(keyOf(card))
      ? [lensOver(card, session, 'trying…'), lensOver(card, session, 'Stop', STOP)]
      : [lensOver(card, session, TITLE, TRY)];
  session.lensSources.push((file) => (session.isReadOnly(file.path) ? [] : file.cards.flatMap(lensesOver)));
  // Our own extension has the lens, and would show a light bulb on every line of a card.
  session.fixSources.push((file, { range, context }) => {
    const card = cardAt(file, file.source.offsetAt(range.start));
    const isUnasked = session.isWorkbench && context.triggerKind !== CodeActionTriggerKind.Invoked;
    if (card === undefined || isUnasked || session.isReadOnly(file.path)) return [];
    return lensesOver(card).flatMap(({ command }) =>
      command?.command
        ? { title: command.command === STOP ? 'Stop trying this card' : TITLE, kind: CodeActionKind.Refactor, command }
        : [],
    );
  });
  session.commands.set(TRY, (file, offset) => trier.try(file, offset));
  session.commands.set(STOP, (file, offset) => {
    const card = cardAt(file, offset);
    if (card) trier.running.get(keyOf(card))?.abort();
  });
  return {};
};

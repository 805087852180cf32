/** Puts a panel's requests to the server. Only the latest counts, and it cancels the one before. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { methodOf, sameSubject } from '../../server/app/panels/requests.ts';
import type { PanelRequest, PanelRequests, Shown } from '../../server/app/panels/requests.ts';
import type { Screen } from '../webview/messages.ts';

export interface Cursor {
  readonly textDocument: { readonly uri: string };
  readonly position: { readonly line: number; readonly character: number };
}

/** In milliseconds. A request that takes longer is shown to be under way. */
const PATIENCE: number = 250;

export class Asker {
  #pending: vscode.CancellationTokenSource | undefined;

  constructor(
    readonly client: LanguageClient,
    readonly onFailure: (notice: string) => void,
    readonly onSlow?: () => void,
  ) {}

  get isBusy(): boolean {
    return this.#pending !== undefined;
  }

  cancel(): void {
    this.#pending?.cancel();
    this.#pending = undefined;
  }

  /** Undefined if the request has failed, or a later one has taken its place. */
  async ask<Request extends PanelRequest>(
    request: Request,
    params: PanelRequests[Request]['params'],
  ): Promise<PanelRequests[Request]['result'] | undefined> {
    this.cancel();
    const { token } = (this.#pending = new vscode.CancellationTokenSource());
    const timer = setTimeout(() => this.onSlow?.(), PATIENCE);
    const outcome = await this.client
      .sendRequest<PanelRequests[Request]['result']>(methodOf(request), params, token)
      .then(
        (result) => ({ result }),
        (error: unknown) => ({ error }),
      );
    clearTimeout(timer);
    if (token.isCancellationRequested) return undefined;
    this.#pending = undefined;
    if ('result' in outcome) return outcome.result;
    this.client.error(`${methodOf(request)} failed.`, outcome.error, false);
    this.onFailure('This could not be worked out. Antehell’s log in the Output view says why.');
    return undefined;
  }
}

export const EMPTY_SCREEN: Screen<never> = { subject: null, view: null, notice: '' };

/** While a subject has an error, as it does through most of an edit, its last view stays. */
export function nextScreen<View>(last: Screen<View>, { subject, view }: Shown<View>): Screen<View> {
  if (view !== null) return { subject, view, notice: '' };
  const notice = `This ${subject.kind}, or something that it uses, has an error.`;
  return { subject, view: sameSubject(last.subject, subject) ? last.view : null, notice };
}

/** Puts a panel's requests to whatever answers them. Only the latest counts, and it cancels the one before. */
import { sameSubject } from '../../server/app/panels/requests.ts';
import type { PanelRequest, PanelRequests, Shown } from '../../server/app/panels/requests.ts';
import type { Screen } from '../webview/messages.ts';

export interface Cursor {
  readonly textDocument: { readonly uri: string };
  readonly position: { readonly line: number; readonly character: number };
}

/** The language server, or a published page's worker. It rejects with a message for the user. */
export type Answerer = <Request extends PanelRequest>(
  request: Request,
  params: PanelRequests[Request]['params'],
  signal: AbortSignal,
) => Promise<PanelRequests[Request]['result']>;

/** In milliseconds. A request that takes longer is shown to be under way. */
const PATIENCE: number = 250;

export class Asker {
  #pending: AbortController | undefined;

  constructor(
    readonly answerer: Answerer,
    readonly onFailure: (notice: string) => void,
    readonly onSlow?: () => void,
  ) {}

  get isBusy(): boolean {
    return this.#pending !== undefined;
  }

  cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
  }

  /** Undefined if the request has failed, or a later one has taken its place. */
  async ask<Request extends PanelRequest>(
    request: Request,
    params: PanelRequests[Request]['params'],
  ): Promise<PanelRequests[Request]['result'] | undefined> {
    this.cancel();
    const { signal } = (this.#pending = new AbortController());
    const timer = setTimeout(() => this.onSlow?.(), PATIENCE);
    const outcome = await this.answerer(request, params, signal).then(
      (result) => ({ result }),
      (error: Error) => ({ error }),
    );
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    this.#pending = undefined;
    if ('result' in outcome) return outcome.result;
    this.onFailure(outcome.error.message);
    return undefined;
  }
}

export const EMPTY_SCREEN: Screen<never> = { subject: null, view: null, notice: '', isStale: false };

/** While a subject has an error, as it does through most of an edit, its last view stays. */
export function nextScreen<View>(last: Screen<View>, { subject, view }: Shown<View>): Screen<View> {
  if (view !== null) return { subject, view, notice: '', isStale: false };
  const notice = `This ${subject.kind}, or something that it uses, has an error. The board waits until that is mended.`;
  return { subject, view: sameSubject(last.subject, subject) ? last.view : null, notice, isStale: true };
}

import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { methodOf } from '../../server/app/panels/requests.ts';
import type { Answerer } from './asker.ts';

export function serverAnswerer(client: LanguageClient): Answerer {
  return async (request, params, signal) => {
    const cancelling = new vscode.CancellationTokenSource();
    signal.addEventListener('abort', () => cancelling.cancel());
    try {
      return await client.sendRequest(methodOf(request), params, cancelling.token);
    } catch (error) {
      if (!signal.aborted) client.error(`${methodOf(request)} failed.`, error, false);
      throw new Error('This could not be worked out. Antehell’s log in the Output view says why.', { cause: error });
    }
  };
}

/** The board, play by hand and the card panel. All their work is done in threads of their own. */
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { methodOf, type PanelRequest, type PanelRequests } from '../app/panels/requests.ts';
import { Cancelled } from '../app/pool/messages.ts';
import type { WorkerPool } from '../app/pool/pool.ts';
import { signalOf, type Feature } from './session.ts';

export const panels: Feature = (session) => {
  // A bot may think for seconds in any but the card's, and none should wait for another.
  const pools: Record<PanelRequest, WorkerPool> = {
    board: session.openPool(),
    play: session.openPool(),
    playAsScenario: session.openPool(),
    suggest: session.openPool(),
    card: session.openPool(),
  };
  for (const request of Object.keys(pools) as PanelRequest[]) {
    const answer = async (
      params: PanelRequests[PanelRequest]['params'],
      token: CancellationToken,
    ): Promise<unknown> => {
      const input = { ...params, path: session.pathOf(params.textDocument.uri) };
      try {
        return await pools[request].run(request, input, { signal: signalOf(token) });
      } catch (error) {
        throw error instanceof Cancelled ? new ResponseError(LSPErrorCodes.RequestCancelled, error.message) : error;
      }
    };
    session.connection.onRequest(methodOf(request), answer);
  }
  return {};
};

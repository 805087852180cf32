/** The board, play by hand and the card panel. All their work is done in a thread of their own. */
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { methodOf, type PanelRequest, type PanelRequests } from '../app/panels/requests.ts';
import { Cancelled } from '../app/pool/messages.ts';
import { signalOf, type Feature } from './session.ts';

const REQUESTS: readonly PanelRequest[] = ['board', 'play', 'playAsScenario', 'card'];

export const panels: Feature = (session) => {
  const pool = session.openPool();
  for (const request of REQUESTS) {
    const answer = async (
      params: PanelRequests[PanelRequest]['params'],
      token: CancellationToken,
    ): Promise<unknown> => {
      const input = { ...params, path: session.pathOf(params.textDocument.uri) };
      try {
        return await pool.run(request, input, { signal: signalOf(token) });
      } catch (error) {
        throw error instanceof Cancelled ? new ResponseError(LSPErrorCodes.RequestCancelled, error.message) : error;
      }
    };
    session.connection.onRequest(methodOf(request), answer);
  }
  return {};
};

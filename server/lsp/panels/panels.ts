/** The board, play by hand and the card panel. All their work is done in a thread of their own. */
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { JobRunner, signalOf } from '../jobs/job-runner.ts';
import { Cancelled } from '../jobs/messages.ts';
import type { Feature } from '../session.ts';
import type { PANEL_JOBS } from './panel-jobs.ts';
import { methodOf, type PanelRequest, type PanelRequests } from './protocol.ts';

const REQUESTS: readonly PanelRequest[] = ['board', 'play', 'playAsScenario', 'card'];

export const panels: Feature = (session) => {
  const runner = new JobRunner<typeof PANEL_JOBS>(session, 'panels-worker');
  for (const request of REQUESTS) {
    const answer = async (
      params: PanelRequests[PanelRequest]['params'],
      token: CancellationToken,
    ): Promise<unknown> => {
      const input = { ...params, path: session.pathOf(params.textDocument.uri) };
      try {
        return await runner.run(request, input, { signal: signalOf(token) });
      } catch (error) {
        throw error instanceof Cancelled ? new ResponseError(LSPErrorCodes.RequestCancelled, error.message) : error;
      }
    };
    session.connection.onRequest(methodOf(request), answer);
  }
  return {};
};

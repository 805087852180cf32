import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { UPDATE_CARDS, type CardUpdate, type UpdateCardsParams } from './protocol.ts';
import { JOBS_AT_ONCE, signalOf, type Feature } from './session.ts';

export const importCards: Feature = (session) => {
  const pool = session.openPool(JOBS_AT_ONCE);
  const answer = async (
    { sheet, uri, ...options }: UpdateCardsParams,
    token: CancellationToken,
  ): Promise<CardUpdate> => {
    const order = { ...options, sheet: session.pathOf(sheet), path: session.pathOf(uri) };
    try {
      const { files, ...told } = await pool.run('importing', order, { signal: signalOf(token) });
      return { ...told, files: files.map((file) => ({ ...file, uri: session.uriOf(file.path) })) };
    } catch (error) {
      const { message } = error as Error;
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, message);
      return { succeeded: false, summary: message, problems: message, report: '', files: [] };
    }
  };
  session.connection.onRequest(UPDATE_CARDS, answer);
  return {};
};

/** "Validate expansion", on the texts as the editor has them. */
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import { UnreadableFile } from '../compiler/files/file-system.ts';
import { STOP_VALIDATION, VALIDATE, VALIDATION_PROGRESS } from './protocol.ts';
import type { ValidateParams, ValidationPage, ValidationProgress } from './protocol.ts';
import type { Feature } from './session.ts';

export const validation: Feature = (session) => {
  const { connection, workspace } = session;
  let latest = new AbortController();

  // A cancelled request would lose the results so far, so stopping is a message of its own.
  connection.onNotification(STOP_VALIDATION, () => latest.abort());
  session.on('shutdown', () => latest.abort());

  connection.onRequest(VALIDATE, async ({ uri }: ValidateParams): Promise<ValidationPage> => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    const onProgress = ({ stage, share }: ValidationProgress): void => {
      if (!signal.aborted) void connection.sendNotification(VALIDATION_PROGRESS, { stage, share });
    };
    const { validate } = await import('../app/validation/validate.ts');
    const { renderPage } = await import('../render/validation/page.ts');
    try {
      return { html: renderPage(await validate(workspace, session.pathOf(uri), { signal, onProgress })) };
    } catch (error) {
      throw error instanceof UnreadableFile ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  });
  return {};
};

/** The commands that the server carries out itself, so that they work in any editor. */
import { ErrorCodes, Position, ResponseError } from 'vscode-languageserver/node';
import type { Feature } from './session.ts';

/** In milliseconds. */
const DOUBLE_CLICK: number = 500;

/** It comes after the features that add commands. */
export const commands: Feature = (session) => {
  let last = { call: '', time: 0 };
  session.connection.onExecuteCommand(async ({ command, arguments: given = [] }) => {
    const [uri, position] = given as unknown[];
    const run = session.commands.get(command);
    if (run === undefined || typeof uri !== 'string' || !Position.is(position)) {
      throw new ResponseError(ErrorCodes.InvalidParams, 'A command needs a known name, a URI and a position.');
    }
    const file = session.compile(uri);
    // Another card may have come to stand in the same place.
    const line = file?.source.lineText(file.source.lineAt(file.source.offsetAt(position)));
    const [call, time] = [JSON.stringify([command, given, line]), performance.now()];
    if (call === last.call && time - last.time < DOUBLE_CLICK) return null;
    last = { call, time };
    if (file) await run(file, file.source.offsetAt(position));
    return null;
  });
  return { executeCommandProvider: { commands: [...session.commands.keys()] } };
};

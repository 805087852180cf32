import { spawn } from 'node:child_process';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { packagePath } from '../../server/app/package-root.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Editor } from './editor.ts';

/**
 * The server of the last build in a process of its own, as the extension starts it. Tests that run scripts use it,
 * because a thread takes seconds to load from source. Run `npm run build` before running one of them alone.
 */
export async function startBuiltServer(files, options = { initializationOptions: { workbench: true } }) {
  const server = spawn(process.execPath, [packagePath('dist', 'server.cjs'), '--stdio']);
  const end = () => {
    process.off('exit', end);
    server.kill();
  };
  process.on('exit', end);
  const editor = new Editor(createProtocolConnection(server.stdout, server.stdin), scratchFolder(files), end);
  await editor.start(options);
  return editor;
}

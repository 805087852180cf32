import { spawn } from 'node:child_process';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { packagePath } from '../../server/compiler/package-root.ts';
import { Editor } from '../lsp/editor.ts';
import { scratchFolder } from '../tools/scratch.ts';

/** The server of the last build in a process of its own, as the extension starts it, inline simulation and all. */
export async function startBuiltServer(files) {
  const server = spawn(process.execPath, [packagePath('dist', 'server.cjs'), '--stdio']);
  process.once('exit', () => server.kill());
  const editor = new Editor(createProtocolConnection(server.stdout, server.stdin), scratchFolder(files), () => server.kill());
  await editor.start({ initializationOptions: { workbench: true } });
  return editor;
}

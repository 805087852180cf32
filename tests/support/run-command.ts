import { format, stripVTControlCharacters } from 'node:util';
import { mock } from 'node:test';
import { runProgram } from '../../server/cli/program.ts';

/** Runs `antehell` in this process, from a folder. `output` holds both streams. */
export async function runCommand(folder: string, args: readonly string[]): Promise<{ code: number; output: string }> {
  const before = process.cwd();
  let output = '';
  const keep = (text) => Boolean((output += text));
  const mocks = [
    ...[process.stdout, process.stderr].map((stream) => mock.method(stream, 'write', keep)),
    ...['log', 'error'].map((name) => mock.method(console, name, (...parts) => keep(`${format(...parts)}\n`))),
    // Each run would add a listener of its own.
    mock.method(process.stdout, 'on', () => process.stdout),
  ];
  process.chdir(folder);
  try {
    await runProgram(['node', 'antehell', ...args]);
    return { code: Number(process.exitCode ?? 0), output: stripVTControlCharacters(output) };
  } finally {
    process.chdir(before);
    for (const each of mocks) each.mock.restore();
    process.exitCode = undefined;
  }
}

import type { Command } from 'commander';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, for an editor')
    .option('--stdio', 'talk over standard input and output, which is also the default')
    .option('--clientProcessId <id>', "end when the editor's process does")
    .addHelpText('after', '\nExamples:\n  antehell lsp --stdio')
    .action(async () => {
      const { startLanguageServer } = await import('./run/run-lsp.ts');
      startLanguageServer();
    });
}

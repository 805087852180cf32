/** Writes the reference part of docs/commands.md from the commands' own help: `npx tsx tests/docs/commands-page.ts`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createProgram } from '../../server/cli/program.ts';
import { packagePath } from '../../server/app/package-root.ts';

export const PAGE = packagePath('docs', 'commands.md');

const MARK = '<!-- The rest is written from --help by `npx tsx tests/docs/commands-page.ts`. -->';

export function helpOf(command) {
  let help = '';
  command.configureOutput({
    writeOut: (text) => (help += text),
    getOutHelpWidth: () => 100,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return help.trim();
}

export function commandsPage() {
  const [opening] = readFileSync(PAGE, 'utf8').split(MARK);
  const sections = createProgram().commands.map(
    (command) => `## ${command.name()}\n\n\`\`\`text\n${helpOf(command)}\n\`\`\``,
  );
  return `${opening}${[MARK, ...sections].join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, commandsPage());

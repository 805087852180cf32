/** What a user sees of a release, taken through the command alone. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

export const WINTER = 'scenarios/examples/winter-expansion.hell';
export const SCRIPT_FOLDERS = [
  'scenarios/examples',
  'scenarios/puzzles',
  'scenarios/rules',
  'scenarios/starter',
  'games',
];

export async function jsonOf(folder, args) {
  const { output } = await runCommand(folder, [...args, '--format', 'json']);
  return JSON.parse(output);
}

/** A line for each script and each of its answers. Only figures are kept of an answer, as its words may improve. */
export async function resultsOf(folder, inner) {
  const { scripts, diagnostics } = await jsonOf(folder, ['test', inner]);
  const answers = ({ kind, status, label, details = [], place }) => {
    if (!['show', 'expect', 'goal', 'solution'].includes(kind)) return [];
    const figures = [label, ...details].join(' ').match(/-?\d[\d.,/]*%?/g) ?? [];
    return `  ${[place.line, kind, status, ...figures].join(' ')}`;
  };
  return [
    ...diagnostics.filter(({ severity }) => severity === 'error').map(({ code, title }) => `error ${code}: ${title}`),
    ...scripts.flatMap(({ place, name, verdict, method, lines }) => [
      `${place.file}: ${name}: ${verdict}, ${method}`,
      ...lines.flatMap(answers),
    ]),
  ];
}

/** Each flag in a command's help: `--output`, `-o`, and `--format json` for each choice. */
export async function flagsOf(command) {
  const { output } = await runCommand(scratchFolder(), [command, '--help']);
  return output.split(/^(?= {2}-)/m).flatMap((entry) => {
    const [, short, long, value] = /^ {2}(?:(-\w), )?(--[\w-]+)( <)?/.exec(entry) ?? [];
    if (!long) return [];
    const choices = /choices:([\s\S]*?)(?:default|\))/.exec(entry)?.[1].match(/\w+/g) ?? [];
    return [...(short ? [short] : []), value ? `${long} VALUE` : long, ...choices.map((each) => `${long} ${each}`)];
  });
}

/** The code and severity of each diagnostic that a call gives. */
export async function diagnosticsOf({ files, args }) {
  const { output } = await runCommand(scratchFolder(files), args);
  return [...output.matchAll(/^\S+:\d+:\d+:? (error|warning|hint) ([\w-]+):/gm)].map(
    ([, level, code]) => `${level} ${code}`,
  );
}

/** The manual's table is held to the catalogues by its own test. */
export function documentedCodes() {
  return [...readFileSync(packagePath('docs/diagnostics.md'), 'utf8').matchAll(/^\| `([\w-]+)`/gm)].map(
    ([, code]) => code,
  );
}

export function editorSurface() {
  const { commands, configuration, languages } = JSON.parse(
    readFileSync(packagePath('package.json'), 'utf8'),
  ).contributes;
  const settings = [configuration]
    .flat()
    .flatMap(({ properties }) => Object.entries<Record<string, unknown>>(properties));
  return [
    ...languages.flatMap(({ id, extensions }) => extensions.map((extension) => `language ${id} ${extension}`)),
    ...commands.map(({ command }) => `command ${command}`),
    ...settings.flatMap(([name, setting]) => [
      `setting ${name} defaults to ${JSON.stringify(setting.default)}`,
      ...[setting.type, setting.enum ?? []].flat().map((taken) => `setting ${name} takes ${taken}`),
    ]),
  ];
}

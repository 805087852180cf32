/**
 * Runs the examples of each page of the manual, in order, in a folder that holds a copy of scenarios/.
 *
 * ```hell             a whole file, which must check and pass; with `fails` it must not
 * ```LANG file=NAME   saved for later examples; `append=NAME` adds to such a file
 * ```sh               each `antehell` line must exit with 0, or with N if it ends in `# exits N`; `cd` is followed
 * ```text output      each line must be in the output of the commands above it, in order; `…` stands for any text
 * ```text printed     the name and the rules text of each card in the file above it
 */
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { renderDiagnostic } from '../../server/render/diagnostics.ts';
import { plainRulesText } from '../../server/render/rules-text/rules-text.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder, writeFiles } from '../support/scratch.ts';
import path from 'node:path';

const PAGES = [
  'README.md',
  ...['docs', 'extension/media/walkthrough'].flatMap((folder) =>
    readdirSync(packagePath(folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  ),
].filter((page) => existsSync(packagePath(page)));

const workspace = openWorkspace();

function blocksOf(page) {
  const text = readFileSync(packagePath(page), 'utf8');
  return [...text.matchAll(/^( *)```(\w*)(.*)\n([^]*?)^ *```$/gm)].map((match) => {
    const [, indent, language, marks, body] = match;
    return {
      language,
      marks: Object.fromEntries(
        marks
          .trim()
          .split(/\s+/)
          .map((mark) => [...mark.split('='), true]),
      ),
      body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
      line: text.slice(0, match.index).split('\n').length,
    };
  });
}

function save({ marks, body, line }, reader) {
  const name = marks.file ?? marks.append ?? `example-${line}.hell`;
  const file = path.join(reader.folder, name);
  writeFiles(reader.folder, { [name]: marks.append ? `${readFileSync(file, 'utf8')}\n${body}` : body });
  return file;
}

async function runFile(block, reader) {
  const isKept = Boolean(block.marks.file ?? block.marks.append);
  const saved = save(block, reader);
  // Files that are kept may change, so they are read afresh.
  const compiler = isKept ? openWorkspace() : workspace;
  const file = compiler.compile(saved);
  const style = { textOf: (name) => compiler.textOf(name), cwd: reader.folder };
  const errors = [...file.diagnostics, ...file.importedDiagnostics].filter(({ severity }) => severity === 'error');
  const { code, output } =
    errors.length === 0 && file.scripts.length > 0
      ? await runCommand(reader.folder, ['test', saved])
      : { code: Math.sign(errors.length), output: errors.map((each) => renderDiagnostic(each, style)).join('\n') };
  reader.cards = file.cards;
  if (!isKept) rmSync(saved);
  assert.equal(code, block.marks.fails ? 1 : 0, output || 'The example was to fail, and does not.');
}

async function runCommands({ body }, reader) {
  reader.output = '';
  for (const line of body.replaceAll('\\\n', ' ').split('\n')) {
    const [command, ...words] = [...line.matchAll(/"([^"]*)"|'([^']*)'|#.*|(\S+)/g)].flatMap(
      (match) => match[1] ?? match[2] ?? match[3] ?? [],
    );
    if (command === 'cd' && existsSync(path.join(reader.folder, words[0]))) {
      reader.folder = path.join(reader.folder, words[0]);
    }
    if (command !== 'antehell') continue;
    const redirect = words.indexOf('>');
    const args = redirect < 0 ? words : words.slice(0, redirect);
    const neverEnds = args[0] === 'lsp' || args.includes('--watch');
    const { code, output } = await runCommand(reader.folder, neverEnds ? [...args, '--help'] : args);
    assert.equal(code, Number(/# exits (\d)/.exec(line)?.[1] ?? 0), `${line}\n${output}`);
    if (redirect >= 0) writeFiles(reader.folder, { [words[redirect + 1]]: output });
    reader.output += output;
  }
}

const flat = (text) => text.replace(/\s+/g, ' ').trim();

function assertPrinted({ body }, { cards }) {
  assert.equal(flat(body), flat(cards.map(({ name, record }) => `${name}: ${plainRulesText(record)}`).join(' ')));
}

function assertShown({ body }, { output }) {
  const printed = flat(output);
  let position = 0;
  for (const part of body.split(/[\n…]/).map(flat)) {
    position = printed.indexOf(part, position);
    assert.notEqual(position, -1, `The output does not have "${part}" at that point:\n${output}`);
    position += part.length;
  }
}

function stepOf({ language, marks, body }) {
  if (language === 'hell') return runFile;
  if (language === 'sh') return /^(antehell|cd) /m.test(body) ? runCommands : null;
  if (marks.output) return assertShown;
  if (marks.printed) return assertPrinted;
  return (marks.file ?? marks.append) ? save : null;
}

for (const page of PAGES) {
  describe(`the examples of ${page}`, () => {
    const reader = { folder: '', output: '', cards: [] };
    before(() => {
      reader.folder = scratchFolder();
      cpSync(packagePath('scenarios'), path.join(reader.folder, 'scenarios'), { recursive: true });
    });
    for (const block of blocksOf(page).filter(stepOf)) {
      it(`line ${block.line}: ${block.body.split('\n')[0]}`, async () => void (await stepOf(block)(block, reader)));
    }
  });
}

import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const SOURCE = ['grammar/**/*.ts', 'server/**/*.ts', 'extension/**/*.ts', 'tools/**/*.ts'];

/** Imports run one way: a folder may import those of an earlier row, and none of its own row or a later one. */
const LAYERS = [
  ['grammar'],
  ['server/text'],
  ['server/engine'],
  ['server/compiler'],
  ['server/analysis'],
  ['server/source'],
  ['server/render'],
  ['server/sheets'],
  ['server/app'],
  ['server/lsp'],
  ['server/cli', 'extension'],
];

const NO_EDITOR = { regex: '^vscode(-languageclient.*)?$', message: 'Only extension/ talks to VS Code.' };
const NO_PROTOCOL = { regex: '^vscode-languageserver', message: 'Only the outer layer knows the protocol.' };
const NO_NODE = { regex: '^node:', message: 'This code does no I/O.' };
const ROUND_THE_DOOR = {
  regex: '/engine/(?!(index|effects)\\.ts$)',
  message: 'Come into the engine by its front door, engine/index.ts.',
};
const NO_EFFECTS = { regex: '/engine/effects\\.ts$', message: "Only the compiler makes a card's effects." };
const WITH_EXTENSION = { regex: '^\\.\\.?/.*(?<!\\.ts|\\.json)$', message: 'End a relative import in .ts.' };

/** All from `grammar` to `render` runs in a browser too. */
const PORTABLE = LAYERS.slice(0, LAYERS.findIndex(([folder]) => folder === 'server/render') + 1).flat();

function bansIn(folder) {
  if (folder === 'extension') return [];
  if (folder === 'server/lsp' || folder === 'server/cli') return [NO_EDITOR];
  return [NO_EDITOR, NO_PROTOCOL, ...(PORTABLE.includes(folder) ? [NO_NODE] : [])];
}

function importRules(folder, row) {
  const later = [...LAYERS.slice(row).flat(), 'tests'].filter((other) => other !== folder);
  const order = later.map((other) => ({
    regex: `^(\\.\\./)+${other.replace('server/', '(server/)?')}/`,
    message: `${folder} may not import ${other}.`,
  }));
  const doors = folder === 'server/compiler' ? [ROUND_THE_DOOR] : [ROUND_THE_DOOR, NO_EFFECTS];
  return {
    files: [`${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...order, ...doors, ...bansIn(folder), WITH_EXTENSION] }],
    },
  };
}

// One tsconfig covers both Node and the panels' pages, so the compiler knows the globals of each everywhere.
const onlyIn = (own, other) => Object.keys(own).filter((name) => !(name in other));
const BROWSER_GLOBALS = onlyIn(globals.browser, globals.node);
const NODE_GLOBALS = onlyIn(globals.node, globals.browser);
const IMPURE_GLOBALS = ['Date', 'performance', 'process', 'console', 'fetch', 'crypto', 'setTimeout', 'setInterval'];

export default defineConfig(
  globalIgnores(['dist', '.cache', '.vscode-test']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    linterOptions: { noInlineConfig: true },
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: SOURCE,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      'max-lines': ['error', 350],
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => importRules(folder, row))),
  {
    files: PORTABLE.map((folder) => `${folder}/**/*.ts`),
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS, ...NODE_GLOBALS] },
  },
  {
    files: ['server/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS, ...new Set([...NODE_GLOBALS, ...IMPURE_GLOBALS])],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Ask the driver.' }],
    },
  },
  { files: ['extension/{webview,reader}/**/*.ts'], rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] } },
);

/** Past one of these the compiler refuses at once. The engine's own limits are in its `PLAY_LIMITS`. */
export const COMPILE_LIMITS = {
  /** Files that one file imports, directly or not. */
  importedFiles: 5_000,
  /** Imports of imports. */
  importDepth: 50,
  /** Files and folders, of any kind, that are looked at under one folder. */
  folderEntries: 50_000,
  /** Setups that start `from` one another. */
  setupDepth: 100,
  /** In `play N turns`, `stop after N turns` and `turn N`. */
  turns: 10_000,
  /** Of a scenario with `vary` lines. */
  cases: 400,
  /** Its length times its cases. */
  caseCharacters: 5_000_000,
} as const;

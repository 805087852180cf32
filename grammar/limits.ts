/** The longest file, in characters. */
export const MAX_FILE_LENGTH = 5_000_000;

/** The most words, signs, comments and line breaks in one file. Each takes far more memory than its text. */
export const MAX_TOKENS = 1_200_000;

/** How deep blocks, brackets and operators such as `not` may stand inside one another. */
export const MAX_NESTING = 100;

/** How many steps one chain may have, such as `a + b + …`, `a.b.…` or `else if`, with all that it stands inside. */
export const MAX_CHAIN = 250;

/** After this many syntax problems in one file, the rest are left out. */
export const MAX_PROBLEMS = 500;

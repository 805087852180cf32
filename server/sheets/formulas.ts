/** An apostrophe keeps a spreadsheet from running a cell. Those that the text itself starts with get one more. */
const LIKE_A_FORMULA: RegExp = /^'*[=+\-@\t\r＝＋－＠]/;

export function guardFormula(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
}

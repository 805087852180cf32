/** Any text as `//` lines, which nothing in it can get out of. */
export function asComments(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => `// ${line.replace(/(?!\t)\p{Cc}/gu, ' ')}`.trimEnd());
}

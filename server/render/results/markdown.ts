/** Keeps users' text as text in a hover. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~#&!$]/g, '\\$&').replace(/\s*[\r\n]+\s*/g, ' ');
}

export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |`;
  return [row(headings), row(headings.map(() => '---')), ...rows.map(row)].join('\n');
}

export function markdownList(items: readonly string[]): string {
  return items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
}

export function paragraphs(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

import removeMarkdown from 'remove-markdown';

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

/** For an editor that shows no Markdown. What was escaped is a user's text, and stays as it is. */
export function plainText(markdown: string): string {
  const kept: string[] = [];
  const guarded = markdown.replace(
    /\\(\p{P}|\p{S})|```\w*\n([^]*?)```|`([^`\n]+)`/gu,
    (_, ...parts: (string | undefined)[]) => {
      return `\ue000${kept.push(parts[0] ?? parts[1]?.trimEnd() ?? parts[2] ?? '') - 1}\ue000`;
    },
  );
  const bare = removeMarkdown(guarded, { stripListLeaders: false });
  return bare.replace(/\ue000(\d+)\ue000/g, (_, at: string) => kept[Number(at)] ?? '');
}

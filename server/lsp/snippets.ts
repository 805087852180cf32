/** A snippet as plain text, with each placeholder at its default. */
export function withoutPlaceholders(snippet: string): string {
  const defaults = new Map<string, string>();
  return snippet
    .replace(/\$\{(\d+)(?::((?:\\.|[^}\\])*)|\|([^,|]*)[^}]*)\}/g, (_, stop: string, text?: string, first?: string) => {
      defaults.set(stop, text ?? first ?? '');
      return text ?? first ?? '';
    })
    .replace(/\$(\d+)/g, (_, stop: string) => defaults.get(stop) ?? '')
    .replaceAll('\\}', '}')
    .replaceAll('\t', '  ');
}

/** Makes a snippet of the plainest way to write a form such as `give N souls|favours to P [secretly]`. */
export function snippetFromForm(form: string): string {
  let bare = form;
  while (/\[[^[\]]*\]/.test(bare)) bare = bare.replace(/ ?\[[^[\]]*\]/g, '');
  const [keyword = ''] = bare.trim().split(/[ ,]/);
  const [first = ''] = bare.trim().split(new RegExp(`,? (?:or )?${keyword}\\b`));
  let stops = 0;
  return first
    .replace(/, …/g, '')
    .replace(/ \{.*\}$/, ' {\n\t$0\n}')
    .replace(/[a-z]+(\|[a-z]+)+(?= |$)|[A-Z]+\b(\|[A-Za-z]+(?: to B)?)*|…/g, (part) => {
      if (/^[a-z]/.test(part)) return `\${${++stops}|${part.replaceAll('|', ',')}|}`;
      return part === '…' ? `$${++stops}` : `\${${++stops}:${part.split('|')[0]}}`;
    });
}

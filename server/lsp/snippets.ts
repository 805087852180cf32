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
  const placeholder = (part: string): string => {
    const options = part.split('|');
    const words = options.filter((option) => /[a-z]/.test(option));
    if (words.length > 1) return `\${${++stops}|${words.join(',')}|}`;
    return part === '…' ? `$${++stops}` : `\${${++stops}:${options[0]}}`;
  };
  return (
    first
      .replace(/, …/g, '')
      .replace(/ \{.*\}$/, ' {\n\t$0\n}')
      // Of choices that run over several words, as in `P.hand|arcana discards|play`, only the first is kept.
      .replace(/\|\w+ \w+\|.*|\|\w+ to B/, '')
      .replace(/\w+(\|\w+)+|\b[A-Z]+\b|…/g, placeholder)
  );
}

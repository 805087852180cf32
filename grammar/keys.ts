const PLAIN_TEXT = /^[!-~]+(?: [!-~]+){0,99}$/;

/** What two spellings of one user's name have in common: letter case, accent encoding, apostrophes and spacing. */
export function nameKey(text: string): string {
  if (PLAIN_TEXT.test(text)) return text.toLowerCase();
  return (
    text
      // Sorting a letter's accents takes time in the square of their number, so a joiner breaks up long runs.
      .replace(/\p{M}{30}/gu, '$&\u034f')
      .normalize('NFD')
      // The way through capitals makes ß equal ss, and ς equal σ.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .normalize('NFC')
      .replace(/[‘’ʼ]/g, "'")
      .replace(/\u00ad|\u200b|\u2060|\ufe0e|\ufe0f/g, '')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

const IRREGULAR_PLURALS = new Map([
  ['dice', 'die'],
  ['dies', 'die'],
  ['phenomena', 'phenomenon'],
  ['arcanum', 'arcana'],
  ['bonuses', 'bonus'],
  ['statuses', 'status'],
  ['viruses', 'virus'],
  ['lives', 'life'],
  ['knives', 'knife'],
  ['wolves', 'wolf'],
  ['thieves', 'thief'],
  ['teeth', 'tooth'],
  ['children', 'child'],
]);

const OTHER_SPELLINGS = new Map([
  ['favor', 'favour'],
  ['disfavor', 'disfavour'],
  ['flavor', 'flavour'],
  ['neighbor', 'neighbour'],
  ['armor', 'armour'],
  ['honor', 'honour'],
  ['demon', 'daemon'],
  ['dæmon', 'daemon'],
  ['neutralise', 'neutralize'],
  ['neutralised', 'neutralized'],
  ['canceled', 'cancelled'],
]);

function singular(word: string): string {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return irregular;
  const stem = word.length > 2 && /[^isu]s$/.test(word) ? word.slice(0, -1) : word;
  // An `e` that may belong to the plural goes from both forms, so that torches meets torch, and axes meets axe.
  return stem.replace(/(?<=ss|sh|ch|x|..o)e$/, '').replace(/(?<=..)ie$/, 'y');
}

/** `nameKey`, in the singular and in British spelling: `Favors` gives `favour`, and `dice` gives `die`. */
export function wordKey(text: string): string {
  return nameKey(text)
    .split('_')
    .map(singular)
    .map((part) => OTHER_SPELLINGS.get(part) ?? part)
    .join('_');
}

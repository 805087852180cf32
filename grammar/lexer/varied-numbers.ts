/** The names that `vary` gives to numbers. The parser must know them to tell `place n legions` from `place Sulla`. */
import { nameKey } from '../keys.ts';
import { matches, type Token } from './vocabulary.ts';

/** For each token of a declaration that has any: from their `variedKey`s to their spellings. */
export type VariedNumbers = ReadonlyMap<Token, ReadonlyMap<string, string>>;

/** Quotes keep a name apart from a bare word. */
export function variedKey(token: Token): string {
  return token.terminal === 'Quoted' ? `"${nameKey(token.text)}"` : token.key;
}

function variesNumber(tokens: readonly Token[], at: number): boolean {
  const [before, name, word] = [tokens[at - 1]?.terminal, tokens[at + 1], tokens[at + 2]];
  if (before !== 'LineBreak' && before !== '{' && before !== '}') return false;
  if (name === undefined || !matches(name, 'Name')) return false;
  if (word?.terminal !== 'in') return true;
  let first = at + 3;
  while (tokens[first]?.terminal === '[' || tokens[first]?.terminal === 'LineBreak') first++;
  const item = tokens[first];
  return item !== undefined && !matches(item, 'Name');
}

export function findVariedNumbers(tokens: readonly Token[]): VariedNumbers {
  const found = new Map<Token, ReadonlyMap<string, string>>();
  let [depth, opening] = [0, 0];
  let names: Map<string, string> | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const terminal = tokens[at]?.terminal;
    if (terminal === '{' && depth++ === 0) opening = at;
    else if (terminal === 'vary' && depth > 0 && variesNumber(tokens, at)) {
      const name = tokens[at + 1] as Token;
      (names ??= new Map()).set(variedKey(name), name.image);
    } else if (terminal === '}' && --depth === 0 && names) {
      for (const token of tokens.slice(opening, at + 1)) found.set(token, names);
      names = undefined;
    }
  }
  return found;
}

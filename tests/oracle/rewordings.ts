/** Ways to write the same case differently. They catch what is wrong in the engine itself, which the oracle shares. */

interface Rewording {
  name: string;
  reword(text: string): string;
  /** Whether a default answer that takes the first option may then take another. */
  movesDefaults(text: string): boolean;
}

/** The new titles sort the other way round. */
const TITLES = { Apple: 'Yam', Mango: 'Leek', Spell: 'Hex', Trick: 'Feint', Zebra: 'Bean' };

/** Picks by a die with a face for each item. */
function byDie(_, name: string, list: string): string {
  const rolls = [2, 3, 4, 5, 6, 7, 8].map((sides) => `if count(${name}s) == ${sides} { set ${name}_at to d${sides} }`);
  return `let ${name}s = ${list}
let ${name}_at = 1
${rolls.join('\n')}
let ${name} = first(${name}s)
for item in ${name}s {
if ${name}_at == 1 { set ${name} to item }
set ${name}_at to ${name}_at - 1
}`;
}

export const REWORDINGS: Rewording[] = [
  {
    name: 'with the cards renamed',
    reword: (text) => text.replace(/"(\w+)"/g, (_, title) => `"${TITLES[title] ?? title}"`),
    movesDefaults: (text) => text.includes('from arcana deck'),
  },
  {
    name: 'with the declarations in reverse',
    reword(text) {
      const declarations = text.split('\n\n');
      return [...declarations.slice(0, -1).reverse(), declarations.at(-1)].join('\n\n');
    },
    movesDefaults: () => false,
  },
  {
    name: 'with the options in reverse',
    reword: (text) => text.replace(/^( *option .*)\n( *option .*)$/gm, '$2\n$1'),
    movesDefaults: () => true,
  },
  {
    name: 'with a die in place of `random`',
    reword: (text) => (text.includes('on rolled') ? text : text.replace(/let (\w+) = random\((.*)\)$/gm, byDie)),
    movesDefaults: () => false,
  },
];

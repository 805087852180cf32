/** Code that compiles, and cannot be what its author meant. */
import type { Expression as Syntax, Name } from '../../../grammar/syntax/index.ts';
import type { Local, Meanings } from '../expressions/environment.ts';
import { isComparison } from '../expressions/comparisons.ts';
import type { Context } from '../names/context.ts';
import { isHeapType } from '../words/types.ts';
import type { CardRecord, DefineRecord } from './card-record.ts';
import { codeLinesIn } from './counter-names.ts';
import { warnOfIdleEffects } from './idle-effects.ts';
import { warnOfStaleText } from './stale-text.ts';

type Code = CardRecord | DefineRecord;

const NAME_THE_OUTER: string =
  'give the outer item a name, as in `for p in players { … }` or `choose p from players where …`.';

function localOf({ terms }: Meanings, node: Syntax): Local | undefined {
  const meaning = terms.get(node)?.meaning;
  return meaning?.is === 'local' ? meaning.local : undefined;
}

function warnOfUnusedNames({ declaration, meanings }: Code, read: ReadonlySet<unknown>, context: Context): void {
  const warn = (name: Name, explanation: string): void => {
    const local = meanings.locals.get(name);
    if (local === undefined || read.has(local)) return;
    const hint = 'use it, or take it out.';
    context.report('unused-name', name, { title: `\`${name.text}\` is never used`, explanation, hint });
  };
  const lines = codeLinesIn(declaration);
  // Players may be meant to use it at the table.
  if (lines.some(({ kind }) => kind === 'manual')) return;
  for (const line of lines) {
    if (line.kind === 'let') warn(line.name, 'It is worked out, and changes nothing.');
    if (line.kind === 'choose') warn(line.name, 'A player has to choose it, and the choice changes nothing.');
  }
  if (declaration.kind === 'define')
    for (const { name } of declaration.parameters) warn(name, 'What a card passes for it changes nothing.');
}

/** Gives the places that it has warned of. */
function warnOfSelfComparisons({ meanings }: Code, context: Context): Syntax[] {
  const spelling = (node: Syntax): string => context.source.textOf(node).toLowerCase().replace(/\s+/g, '');
  return [...meanings.terms].flatMap(([node, { chance, constant }]) => {
    if (node.kind !== 'binary' || !isComparison(node.operator) || chance || constant) return [];
    const local = localOf(meanings, node.left);
    const isSame = spelling(node.left) === spelling(node.right) || (local && local === localOf(meanings, node.right));
    if (!isSame) return [];
    const saysIt = /\bit\b/i.test(context.source.textOf(node));
    context.report('self-comparison', node, {
      title: `This compares a thing with itself, so it is always ${['==', '<=', '>='].includes(node.operator)}`,
      explanation: saysIt
        ? '`it` is the item of the nearest list, and hides the `it` of any list around that.'
        : undefined,
      hint: saysIt ? NAME_THE_OUTER : 'change one side.',
    });
    return [node];
  });
}

/** A list whose own item is never read, while `it` is written within it, has had its `it` hidden. */
function warnOfHiddenIts({ meanings }: Code, read: ReadonlySet<unknown>, known: Syntax[], context: Context): void {
  const nodes = [...meanings.terms.keys()];
  const its = nodes.filter((node) => node.kind === 'name' && node.name.key === 'it');
  for (const list of its.length === 0 ? [] : nodes) {
    const item = meanings.locals.get(list);
    const test = list.kind === 'call' ? list.args[1] : 'where' in list ? list.where : undefined;
    if (item === undefined || test === undefined || read.has(item)) continue;
    const isWithin = ({ start }: Syntax): boolean => test.start <= start && start < test.end;
    const hiding = its.find((node) => isWithin(node) && localOf(meanings, node)?.given === 'it');
    if (hiding === undefined || known.some(isWithin)) continue;
    context.report('hidden-it', hiding, {
      title: 'This `it` is the item of the inner list',
      explanation: 'Nothing here reads the item of the outer list, so all of its items come out the same.',
      hint: NAME_THE_OUTER,
    });
  }
}

export function warnOfDoubts<Compiled extends Code>(code: Compiled, context: Context): Compiled {
  const { declaration, meanings } = code;
  const lines = codeLinesIn(declaration);
  const isBroken =
    declaration.body.incomplete ||
    lines.some((line) => line.broken || ('body' in line && line.body.incomplete)) ||
    [...meanings.terms.values()].some(({ type }) => type === 'unknown');
  if (isBroken || context.errorCount > 0) return code;
  const read = new Set([...meanings.terms.keys()].map((node) => localOf(meanings, node)));
  // A parameter that names a counter or a resource is read as a unit, which is no expression.
  const declaring = new Set<unknown>(
    declaration.kind === 'define' ? declaration.parameters.map(({ name }) => name) : [],
  );
  for (const [name, local] of meanings.locals) if (isHeapType(local.type) && !declaring.has(name)) read.add(local);
  warnOfUnusedNames(code, read, context);
  warnOfHiddenIts(code, read, warnOfSelfComparisons(code, context), context);
  warnOfIdleEffects(code, context);
  if (code.kind !== 'define') warnOfStaleText(code, context);
  return code;
}

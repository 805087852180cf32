/** A scenario's syntax with values in the place of its varied names. A value takes the span of the name. */
import type { Name, Span } from '../../../grammar/syntax/index.ts';
import type { SyntaxNode } from '../../../grammar/walk.ts';
import type { VariedValue } from './ranges.ts';

export interface Binding {
  readonly name: Name;
  readonly value: VariedValue;
}

export interface Use {
  readonly span: Span;
  readonly binding: Binding;
  /** False where only a name can stand, and the value is none. */
  readonly fits: boolean;
}

/** Names that are declared there, or are words of the language. So `vary souls …` leaves `Red.souls` alone. */
const FIXED_FIELDS: ReadonlySet<string> = new Set(['member', 'callee', 'phase', 'deck', 'from', 'because']);
const NAMING_NODES: ReadonlySet<string> = new Set(['scenario', 'player', 'house', 'setCounter', 'lasting']);

function isFixed(kind: string, field: string): boolean {
  if (kind === 'deal' || kind === 'selection') return field === 'names' || field === 'what';
  return FIXED_FIELDS.has(field) || (field === 'name' && NAMING_NODES.has(kind));
}

function movedTo<Part>(part: Part, { start, end }: Span): Part {
  if (typeof part !== 'object' || part === null) return part;
  const fields = Object.entries(part).map(([field, inner]): unknown[] => [field, movedTo(inner, { start, end })]);
  return { ...Object.fromEntries(fields), start, end } as Part;
}

export function substitute<Root extends SyntaxNode>(root: Root, bindings: readonly Binding[]): [Root, Use[]] {
  const uses: Use[] = [];
  // Quotes keep a title apart, as in `vary smite in ["Smite", "Nay"]`.
  const bindingOf = ({ key, quoted }: Name): Binding | undefined =>
    bindings.find(({ name }) => name.key === key && name.quoted === quoted);
  const asName = (name: Name): Name => {
    const binding = bindingOf(name);
    if (binding === undefined) return name;
    const { syntax } = binding.value;
    uses.push({ span: name, binding, fits: syntax.kind === 'name' });
    return syntax.kind === 'name' ? movedTo(syntax.name, name) : name;
  };
  const rewritten = (part: unknown, kind: string, field: string): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => rewritten(item, kind, field));
    if ('key' in part) return isFixed(kind, field) ? part : asName(part as Name);
    const node = 'kind' in part ? (part as SyntaxNode) : undefined;
    if (node?.kind === 'vary') return part;
    const name = node?.kind === 'name' ? node.name : node?.kind === 'number' ? node.varied : undefined;
    const binding = name && bindingOf(name);
    if (name && binding) {
      uses.push({ span: name, binding, fits: true });
      return movedTo(binding.value.syntax, name);
    }
    const fields = Object.entries(part).map(([key, inner]) => [key, rewritten(inner, node?.kind ?? kind, key)]);
    return Object.fromEntries(fields);
  };
  return [rewritten(root, root.kind, '') as Root, uses];
}

import type * as Syntax from './syntax/index.ts';

/** Everything in a tree that has a `kind`. */
export type SyntaxNode =
  | Syntax.SourceFile
  | Syntax.Declaration
  | Syntax.Replaces
  | Syntax.Block<SyntaxNode>
  | Syntax.ExpansionLine
  | Syntax.CardLine
  | Syntax.Statement
  | Syntax.ChoiceOption
  | Syntax.TableRow
  | Syntax.GameEvent
  | Syntax.Quantity
  | Syntax.Binding
  | Syntax.TypeName
  | Syntax.Expression
  | Syntax.SetupValue
  | Syntax.PlayerLine
  | Syntax.DaemonEntry
  | Syntax.ScenarioLine
  | Syntax.PuzzleLine
  | Syntax.PhaseLine
  | Syntax.Move
  | Syntax.Troop
  | Syntax.RouteStop;

/** A name, with the field of its node that holds it, such as `from` or `cards`. */
export interface NameInNode {
  name: Syntax.Name;
  field: string;
}

function collect(value: unknown, field: string, nodes: SyntaxNode[], names: NameInNode[]): void {
  if (typeof value !== 'object' || value === null) return;
  if ('kind' in value) nodes.push(value as SyntaxNode);
  else if ('key' in value) names.push({ name: value as Syntax.Name, field });
  else for (const part of Object.values(value)) collect(part, field, nodes, names);
}

function partsOf(node: SyntaxNode): { nodes: SyntaxNode[]; names: NameInNode[] } {
  const parts = { nodes: [], names: [] };
  for (const [field, value] of Object.entries(node)) collect(value, field, parts.nodes, parts.names);
  return parts;
}

/** The nodes straight below this one, in the order of the text. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  return partsOf(node).nodes.sort((a, b) => a.start - b.start);
}

/** The names that this node holds itself, in the order of the text. */
export function namesOf(node: SyntaxNode): NameInNode[] {
  return partsOf(node).names.sort((a, b) => a.name.start - b.name.start);
}

/** Visits each node before those below it. `ancestors` is outermost first, and changes as the walk goes on. */
export function walk(root: SyntaxNode, visit: (node: SyntaxNode, ancestors: readonly SyntaxNode[]) => void): void {
  const ancestors: SyntaxNode[] = [];
  const enter = (node: SyntaxNode): void => {
    visit(node, ancestors);
    ancestors.push(node);
    for (const child of childrenOf(node)) enter(child);
    ancestors.pop();
  };
  enter(root);
}

function touches(span: Syntax.Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

/** The nodes around a cursor, outermost first. A cursor right after a node is still in it, unless another starts there. */
export function nodePathAt(root: SyntaxNode, offset: number): SyntaxNode[] {
  const path: SyntaxNode[] = [];
  for (let node: SyntaxNode | undefined = root; node;) {
    path.push(node);
    const around: SyntaxNode[] = childrenOf(node).filter((child) => touches(child, offset));
    node = around.findLast((child) => child.end > child.start) ?? around[0];
  }
  return path;
}

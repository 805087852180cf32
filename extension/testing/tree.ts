/** The items of the Testing view: each file that has scripts, and its scenarios and puzzles. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { ScriptsChanged } from '../../server/lsp/protocol.ts';

/** A label would show `$(name)` as an icon. */
function labelOf(name: string): string {
  return name.replaceAll('$(', '\\$(') || '(unnamed)';
}

function childrenOf(items: vscode.TestItemCollection): vscode.TestItem[] {
  return [...items].map(([, item]) => item);
}

/** A script's id is its name, so that it keeps its results while its file is edited. Gives the file's item, if any. */
export function updateFile(
  controller: vscode.TestController,
  client: LanguageClient,
  { uri, scripts }: ScriptsChanged,
): vscode.TestItem | undefined {
  const address = vscode.Uri.parse(uri);
  const id = address.toString();
  if (scripts.length === 0) return void controller.items.delete(id);
  const file =
    controller.items.get(id) ??
    controller.createTestItem(id, labelOf(vscode.workspace.asRelativePath(address)), address);
  file.sortText = file.label;
  const items = scripts.map(({ kind, name, range }, index) => {
    const item = file.children.get(name) ?? controller.createTestItem(name, labelOf(name), address);
    item.range = client.protocol2CodeConverter.asRange(range);
    item.description = kind === 'puzzle' ? kind : undefined;
    item.sortText = String(index).padStart(6, '0');
    return item;
  });
  // Two scripts of one name are an error, which the first of them reports.
  file.children.replace([...new Map(items.reverse().map((item) => [item.id, item])).values()].reverse());
  controller.items.add(file);
  return file;
}

/** The scripts that a request means, as the tree stands now. */
export function scriptsOf(controller: vscode.TestController, request: vscode.TestRunRequest): vscode.TestItem[] {
  const isAmong = (items: readonly vscode.TestItem[] | undefined, script: vscode.TestItem): boolean | undefined =>
    items?.some((item) =>
      item.parent ? item.id === script.id && item.parent.id === script.parent?.id : item.id === script.parent?.id,
    );
  return childrenOf(controller.items)
    .sort((one, other) => one.label.localeCompare(other.label))
    .flatMap((file) => childrenOf(file.children))
    .filter((script) => (isAmong(request.include, script) ?? true) && !isAmong(request.exclude, script));
}

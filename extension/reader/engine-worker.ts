/** The engine, off the page's main thread. It gives the answers that the language server gives the board panel. */
import { board, play, playAsScenario, suggest, type BoardContext } from '../../server/app/panels/board.ts';
import type { Input } from '../../server/app/panels/requests.ts';
import type { Library } from '../../server/app/publish/edition.ts';
import { workspaceOf } from '../../server/app/publish/library.ts';
import type { CompiledFile } from '../../server/compiler/compiled-file.ts';
import { supplyAssets } from '../../server/render/drawing/assets.ts';
import type { Call, Provisions, Reply } from './engine.ts';

const ANSWERS = { board, play, playAsScenario, suggest } as const;

function serve({ texts, studies }: Library): (call: Call) => unknown {
  const workspace = workspaceOf(texts);
  const solvedFiles = new Map<string, CompiledFile>();
  return ({ request, params }) => {
    const path = params.textDocument.uri;
    const name = 'target' in params && 'name' in params.target ? params.target.name : null;
    const { book, solved } = studies.find((each) => each.path === path && each.name === name) ?? {};
    if (request === 'board' && solved !== undefined && !solvedFiles.has(solved))
      solvedFiles.set(solved, workspace.tryOut(path, solved));
    const file = (request === 'board' && solvedFiles.get(solved ?? '')) || workspace.compile(path);
    const context: BoardContext = {
      workspace: { compileIfThere: () => file, isBase: (each) => workspace.isBase(each) },
      checkpoint: () => undefined,
      book,
    };
    return request === 'card' ? null : ANSWERS[request]({ ...params, path } as Input<'board'> & Input<'play'>, context);
  };
}

let answer: ReturnType<typeof serve> | undefined;

self.addEventListener('message', ({ data }: MessageEvent<Provisions | Call>) => {
  if ('library' in data) {
    supplyAssets((name) => new Uint8Array(data.fonts[name] ?? []));
    answer = serve(data.library);
    return;
  }
  try {
    self.postMessage({ id: data.id, result: answer?.(data) } satisfies Reply);
  } catch (error) {
    self.postMessage({ id: data.id, error: String(error) } satisfies Reply);
  }
});

/** The page's line to its worker. */
import type { PanelRequest, PanelRequests } from '../../server/app/panels/requests.ts';
import { BOARD_FONTS, type Library } from '../../server/app/publish/edition.ts';
import type { Answerer } from '../panels/asker.ts';
import { openParcel, whenRead } from './parcels.ts';

export interface Provisions {
  readonly library: Library;
  readonly fonts: Readonly<Partial<Record<string, ArrayBuffer>>>;
}

export interface Call {
  readonly id: number;
  readonly request: PanelRequest;
  readonly params: PanelRequests[PanelRequest]['params'];
}

export interface Reply {
  readonly id: number;
  readonly result?: unknown;
  readonly error?: string;
}

const NO_WORKER: string =
  'This browser will not run the game. Save the file, and open it in Chrome, Edge, Firefox or Safari.';

async function startWorker(onReply: (reply: Reply) => void, onDeath: () => void): Promise<Worker> {
  await whenRead();
  const code = new Blob([await openParcel('engine').blob()], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(code));
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => onReply(data));
  worker.addEventListener('error', onDeath);
  const fonts = await Promise.all(
    BOARD_FONTS.map(async (name) => [name, await openParcel(name).arrayBuffer()] as const),
  );
  const library = (await openParcel('library').json()) as Library;
  worker.postMessage({ library, fonts: Object.fromEntries(fonts) } satisfies Provisions);
  return worker;
}

/** Its worker starts with the first request. */
function workerAnswerer(): Answerer {
  const waiting = new Map<number, (reply: Reply) => void>();
  let [worker, calls]: [Promise<Worker> | undefined, number] = [undefined, 0];
  const onDeath = (): void => {
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: NO_WORKER });
  };
  return (request, params) =>
    new Promise((resolve, reject) => {
      const id = ++calls;
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error === undefined) resolve(result as never);
        else reject(new Error(error));
      });
      worker ??= startWorker((reply) => waiting.get(reply.id)?.(reply), onDeath);
      worker.then((started) => started.postMessage({ id, request, params } satisfies Call), onDeath);
    });
}

/** Advice and writing a game down take seconds, and have a worker of their own, so that no move waits for them. */
export function pageAnswerer(): Answerer {
  const [quick, slow] = [workerAnswerer(), workerAnswerer()];
  return (request, ...rest) => (request === 'play' || request === 'board' ? quick : slow)(request, ...rest);
}

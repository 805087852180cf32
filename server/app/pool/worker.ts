/** A thread's side of a pool. It does the batches that it is sent, in order. */
import { parentPort, workerData } from 'node:worker_threads';
import { useShippedAssets } from '../assets.ts';
import { openWorkspace } from '../disk.ts';
import { JOBS, type JobName } from '../jobs.ts';
import { Cancelled, type Harvest, type Reply, type Request } from './messages.ts';

/** In milliseconds. */
const REPORT_INTERVAL: number = 200;

const workspace = openWorkspace(workerData as string);

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

async function run({ name, input, first, end, cancelled, texts, changedOnDisk }: Request): Promise<Harvest> {
  for (const entry of changedOnDisk) workspace.changedOnDisk(entry);
  for (const [file, text] of texts) {
    if (text === null) workspace.closeText(file);
    else workspace.setText(file, text);
  }
  const job = await JOBS[name as JobName]();
  reply({ kind: 'loaded' });

  const started = performance.now();
  let nextReport = started + REPORT_INTERVAL;
  const checkpoint = (): void => {
    if (Atomics.load(cancelled, 0) !== 0) throw new Cancelled();
  };
  const report = (progress: unknown): void => {
    checkpoint();
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + REPORT_INTERVAL;
    reply({ kind: 'progress', progress });
  };
  const outputs: unknown[] = [];
  for (let index = first; index < end; index++) {
    checkpoint();
    outputs.push(await job(input as never, { workspace, index, checkpoint, report }));
  }
  return { outputs, milliseconds: performance.now() - started };
}

useShippedAssets();
// Reading the base set now keeps it out of the time that the first job is allowed.
workspace.tryOut('untitled.hell', '').visible(['daemon']);
let earlier = Promise.resolve();
parentPort?.on('message', (request: Request) => {
  earlier = earlier
    .then(async () => reply({ kind: 'done', harvest: await run(request) }))
    .catch((error: Error) => reply({ kind: 'failed', error }));
});

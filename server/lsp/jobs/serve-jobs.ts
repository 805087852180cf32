/** The thread's side of a JobRunner. */
import { parentPort, workerData } from 'node:worker_threads';
import { Workspace } from '../../compiler/workspace.ts';
import { Cancelled, type JobContext, type JobReply, type JobRequest, type Jobs, type ThreadData } from './messages.ts';

/** In milliseconds. */
const REPORT_INTERVAL: number = 200;

function reply(message: JobReply): void {
  parentPort?.postMessage(message);
}

function contextFor(id: number, workspace: Workspace, cancelled: Int32Array): JobContext<unknown> {
  let nextReport = performance.now() + REPORT_INTERVAL;
  const checkpoint = (): void => {
    if (Atomics.load(cancelled, 0) === id) throw new Cancelled();
  };
  const report = (progress: unknown): void => {
    checkpoint();
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + REPORT_INTERVAL;
    reply({ kind: 'progress', progress });
  };
  return { workspace, checkpoint, report };
}

export function serveJobs(jobs: Jobs): void {
  const { baseFolder, cancelled } = workerData as ThreadData;
  const workspace = new Workspace(undefined, baseFolder);

  async function run({ id, name, input, texts, changedOnDisk }: JobRequest): Promise<unknown> {
    for (const entry of changedOnDisk) workspace.changedOnDisk(entry);
    for (const [file, text] of texts) {
      if (text === null) workspace.closeText(file);
      else workspace.setText(file, text);
    }
    const context = contextFor(id, workspace, cancelled);
    context.checkpoint();
    return await jobs[name]?.(input as never, context);
  }

  parentPort?.on('message', (request: JobRequest) => {
    run(request)
      .then((output) => reply({ kind: 'done', output }))
      .catch((error: Error) => reply({ kind: 'failed', error }));
  });
  // Reading the base set now spares the first job the wait.
  workspace.tryOut('untitled.hell', '').visible(['daemon']);
  reply({ kind: 'started' });
}

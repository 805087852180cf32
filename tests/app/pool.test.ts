import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { Workspace } from '../../server/compiler/workspace.ts';
import { JobRunner } from '../../server/lsp/jobs/job-runner.ts';
import { ThreadDied } from '../../server/lsp/jobs/job-thread.ts';
import { Cancelled } from '../../server/lsp/jobs/messages.ts';
import { LONG, PURSE } from '../lsp/samples.ts';

describe('a job runner', () => {
  const workspace = new Workspace();
  const session = Object.assign(new EventEmitter(), { workspace });
  const runner = new JobRunner(session, 'script-worker');
  const threads = [];
  const noteThread = (thread) => threads.push(thread);

  before(() => {
    process.on('worker', noteThread);
    workspace.setText('jobs.hell', PURSE + LONG);
  });
  after(() => {
    process.off('worker', noteThread);
    session.emit('shutdown');
  });

  const runQuick = async () => (await runner.run('run', { path: 'jobs.hell', index: 0 })).verdict;

  async function startLong(signal) {
    const reports = new EventEmitter();
    const onProgress = () => reports.emit('progress');
    const job = runner.run('run', { path: 'jobs.hell', index: 1, samples: 1e8 }, { signal, onProgress });
    await Promise.race([job, once(reports, 'progress')]);
    return { job };
  }

  it('cancels a job at once, and goes on with the next', async () => {
    const controller = new AbortController();
    const { job } = await startLong(controller.signal);
    const next = runQuick();
    controller.abort();
    await assert.rejects(job, Cancelled);
    assert.equal(await next, 'passed');
  });

  it('passes on what a job throws', async () => {
    await assert.rejects(runner.run('run', { path: 'no such.hell', index: 0 }), /Cannot read/);
  });

  it('starts a thread that died again, with the unsaved texts', async () => {
    const { job } = await startLong();
    const before = threads.length;
    void threads.at(-1).terminate();
    await assert.rejects(job, ThreadDied);
    assert.equal(await runQuick(), 'passed');
    assert.ok(threads.length > before);
  });
});

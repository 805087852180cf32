import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { outcomeOf, setupOf } from '../../server/analysis/games/series.ts';
import { openWorkspace } from '../../server/app/disk.ts';
import { WorkerPool } from '../../server/app/pool/pool.ts';
import { Cancelled, ThreadDied } from '../../server/app/pool/messages.ts';
import { LONG, PURSE } from '../lsp/samples.ts';

describe('a pool of one thread', () => {
  const workspace = openWorkspace();
  const pool = new WorkerPool(workspace, 1);
  const threads = [];
  const noteThread = (thread) => threads.push(thread);

  before(() => {
    process.on('worker', noteThread);
    workspace.setText('jobs.hell', PURSE + LONG);
  });
  after(() => {
    process.off('worker', noteThread);
    return pool.close();
  });

  const runQuick = async () => (await pool.run('script', { path: 'jobs.hell', index: 0 })).verdict;

  async function startLong(signal) {
    const reports = new EventEmitter();
    const onProgress = () => reports.emit('progress');
    const job = pool.run('script', { path: 'jobs.hell', index: 1, samples: 1e8 }, { signal, onProgress });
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
    await assert.rejects(pool.run('script', { path: 'no such.hell', index: 0 }), /Cannot read/);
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

describe('a series of jobs on a pool', () => {
  const series = { start: 2, seed: 5, bots: ['random'], turns: 2, checkInvariants: false };
  const input = { path: 'none.hell', series };
  const workspace = openWorkspace();
  workspace.setText(input.path, '');
  const pool = new WorkerPool(workspace, 2);
  after(() => pool.close());

  it('gives what one thread would, in order', async () => {
    const setup = setupOf(workspace.compile(input.path), series);
    const outputs = [];
    assert.equal(await pool.runSeries('game', input, 150, (outcome, index) => outputs.push([index, outcome])), 150);
    assert.deepEqual(
      outputs,
      Array.from({ length: 150 }, (_, index) => [index, outcomeOf(setup, series, index)]),
    );
  });

  it('hands on nothing after it is cancelled, and leaves the pool fit for more', async () => {
    const controller = new AbortController();
    const stopAtTen = (_, index) => index === 9 && controller.abort();
    assert.equal(await pool.runSeries('game', input, 1e6, stopAtTen, controller.signal), 10);
    assert.equal(await pool.runSeries('game', input, 3, () => undefined), 3);
  });

  it('passes on what a job throws', async () => {
    await assert.rejects(pool.runSeries('game', { path: 'no such.hell', series }, 50, assert.fail), /Cannot read/);
  });

  it('ends with the pool', async () => {
    assert.ok((await pool.runSeries('game', input, 1e6, () => void pool.close())) < 1e6);
    await assert.rejects(pool.run('game', input), Cancelled);
  });
});

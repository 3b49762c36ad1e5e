import { duckdbRunner } from '@af/runner-duckdb';
import { runnerQueueSuite } from '@af/test-support/runner-queue-suite';

runnerQueueSuite({
  createRunner: duckdbRunner,
  packageName: '@af/runner-duckdb',
  cwd: import.meta.dirname,
  endless: 'SELECT sum(hash(range)) FROM range(1e15::BIGINT)',
  quick: 'FROM t',
});

import { localCodeRunner } from '@af/runner-local';
import { runnerQueueSuite } from '@af/test-support/runner-queue-suite';

runnerQueueSuite({
  createRunner: localCodeRunner,
  packageName: '@af/runner-local',
  cwd: import.meta.dirname,
  options: { language: 'javascript' },
  endless: 'setTimeout(() => {}, 60_000)',
  quick: '1',
});

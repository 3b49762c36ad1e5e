/** For authors of code runners. */
export { checkLimits, LONGEST_TIMER_MS } from '../base/checks.js';
export { createQueue, type Queue } from './queue.js';
export { DEFAULT_CODE_TIMEOUT_MS } from './runner.js';

/** For authors of code runners. */
export { LONGEST_TIMER_MS } from '../base/checks.js';
export { checkLimits } from '../base/options.js';
export { payloadText } from '../text/payload.js';
export { createQueue, type Queue } from './queue.js';
export { DEFAULT_CODE_TIMEOUT_MS } from './runner.js';

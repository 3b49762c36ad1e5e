export { localCodeRunner, type LocalCodeRunnerOptions } from './runner.js';

export { isDuckdbInstalled } from './installed.js';
export type { TableDescription } from './job.js';
export { duckdbRunner, type DuckdbRunner, type DuckdbRunnerOptions } from './runner.js';

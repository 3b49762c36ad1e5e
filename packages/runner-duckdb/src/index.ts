export { duckdbRunner, type DuckdbRunnerOptions } from './runner.js';

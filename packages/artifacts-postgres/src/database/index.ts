/** For `@af/sessions-postgres`, which keeps tables of its own under the same laws. */
export { Database, type DatabaseOptions } from './database.js';
export { faultOf } from './faults.js';
export type { Query } from './pool.js';
export type { Tables } from './tables.js';

/** For `@af/sessions-sqlite`, which keeps a file of its own under the same laws. */
export { faultOf } from './faults.js';
export { explainOpening, openDatabase, type Schema } from './open.js';
export { shrink } from './shrink.js';

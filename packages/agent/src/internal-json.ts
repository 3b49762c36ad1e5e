/** A part of `./internal` that loads by itself, for threads and child processes that must start quickly. */
export { keysOfFirstObject } from './views/json/key-order.js';
export { exactJson, isLongInteger, LongInteger, mayHoldLongInteger } from './views/json/long-integers.js';
export { quoteLongIntegers } from './views/json/node.js';

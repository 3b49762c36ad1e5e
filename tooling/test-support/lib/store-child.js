// The process that `store-process.js` starts.
import { once } from 'node:events';
import { promisify } from 'node:util';
import * as jobs from './store-jobs.js';

const { module, factory, options } = JSON.parse(process.argv[2]);
const create = (await import(module))[factory];
const send = promisify(process.send.bind(process));

const order = once(process, 'message');
await send({ isReady: true });
const [{ job, input }] = await order;

const open = () => create(options);
const store = await open();
const result = await jobs[job](store, input, { open, report: (progress) => send({ progress }) });
await store.close();
await send({ result });
// A client's idle sockets would keep the process alive.
process.exit(0);

// Prints the time and the growth of the process's peak, to read one row of a CSV of so many megabytes.
import assert from 'node:assert/strict';
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { documentReaders } from '@af/readers';
import { MB, salesCsv, scope } from './data.js';

const store = inMemoryArtifacts({ retention: { maxBytesPerScope: 100 * MB } });
const data = salesCsv(Number(process.argv.at(-1)) * MB);
const { ref } = (await store.put(scope, { kind: 'file', mediaType: 'text/csv', data })).meta;
const conversation = createClaimCheck({ store, readers: documentReaders() }).open(scope);

gc!();
const [before, start] = [process.memoryUsage.rss(), performance.now()];
const call = { id: 'call', name: 'read_artifact', args: { ref, path: '/1000/id' } };
assert.equal((await conversation.run(call, () => assert.fail())).text, '1000');
const mb = (process.resourceUsage().maxRSS * 1024 - before) / MB;
console.log(JSON.stringify({ ms: performance.now() - start, mb }));

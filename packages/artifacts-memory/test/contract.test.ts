import { describeArtifactStore } from '@af/contract-tests/vitest';
import { inMemoryArtifacts } from '../src/index.js';

describeArtifactStore('memory', {
  create: (options) => inMemoryArtifacts(options),
  eviction: 'least-recently-used',
  notApplicable: {
    corrupt: 'nothing outside the store can reach its payloads',
    reopen: 'artifacts last only as long as the store',
    breakBackend: 'it has no backend',
    streaming: 'it would have to buffer',
  },
});

// One question through the installed viewer, server, client, DuckDB and SQLite sessions.
import assert from 'node:assert/strict';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { createAgentClient } from '@af/react';
import { startViewer } from '@af/viewer';

const { url, close } = await startViewer({
  store: inMemoryArtifacts(),
  sessionsFile: 'sessions.db',
  port: 0,
});
assert.match(await (await fetch(url)).text(), /af analyst/);
const files = [new File(['name,n\na,1\nb,2\n'], 'data.csv')];
console.log((await createAgentClient({ url: `${url}/api` }).send('n by name', { files })).output);
await close();

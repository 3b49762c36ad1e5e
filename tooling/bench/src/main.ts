// npm run bench [-- SUITE...]. With `--write` it also rewrites those suites' tables in the docs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPeers } from './install-peers.js';
import { headOf, lineOf, writeDocs } from './report.js';
import type { Row } from './measure.js';

const SUITES = [
  'file',
  'indexed',
  'postgres',
  'buckets',
  'agent',
  'load',
  'history',
  'sessions',
  'query',
  'reading',
  'sql',
  'uploads',
  'proxy',
  'records',
  'tokens',
  'scripts',
];
const WITH_PEERS = ['tokens', 'scripts'];

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${SUITES.join(', ')}.`);

for (const suite of positionals.length === 0 ? SUITES : positionals) {
  const rows: Row[] = [];
  const execPath = WITH_PEERS.includes(suite) ? await installPeers() : process.execPath;
  const folder = await mkdtemp(join(tmpdir(), 'af-bench-'));
  // A process for each, so that none inherits another's heap.
  const child = fork(new URL('run-suite.js', import.meta.url), [suite, folder], {
    execPath,
    execArgv: ['--max-old-space-size=8000', '--no-warnings'],
    env: {
      ...process.env,
      AWS_EC2_METADATA_DISABLED: 'true',
      METADATA_SERVER_DETECTION: 'none',
      DO_NOT_TRACK: '1',
      LANGSMITH_TRACING: 'false',
      LANGSMITH_TRACING_V2: 'false',
      LANGCHAIN_TRACING: undefined,
      LANGCHAIN_TRACING_V2: 'false',
      OTEL_SDK_DISABLED: 'true',
    },
  });
  child.on('message', (row: Row) => {
    if (rows.length === 0) console.log(`\n${headOf(row)}`);
    console.log(lineOf(row));
    rows.push(row);
  });
  const [status] = (await once(child, 'close')) as [number | null];
  await rm(folder, { recursive: true, force: true });
  if (status !== 0) throw new Error(`The suite "${suite}" failed.`);
  if (values.write) await writeDocs(suite, rows);
}

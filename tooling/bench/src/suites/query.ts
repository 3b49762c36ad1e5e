import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import { KB, MB, put, sales, scope } from '../data.js';
import { race, type Figure } from '../measure.js';

const COUNT = `.filter((sale) => sale.region === 'north' && sale.amount > 500).length`;
const QUERIES = [
  { work: 'A warm query over 100 KB', bytes: 100 * KB, rounds: 25, target: 0.5 },
  // Each query parses its input and makes a copy, which has expired by the next.
  { work: 'A first query over 10 MB', bytes: 10 * MB, rounds: 9, target: 6, options: { cacheMs: 1 } },
  { work: 'A second query over 10 MB', bytes: 10 * MB, rounds: 9, target: 0.5 },
];

/** A whole call of `query_artifact`, against what a model with a shell would run. */
export default async function* query(folder: string): AsyncGenerator<Figure> {
  const store = inMemoryArtifacts({ retention: { maxBytesPerScope: 100 * MB } });
  for (const { work, bytes, rounds, target, options } of QUERIES) {
    const conversation = createClaimCheck({ store, query: quickjsRunner(options) }).open(scope);
    const rows = sales(bytes);
    const expected = String(rows.filter(({ region, amount }) => region === 'north' && amount > 500).length);
    const text = JSON.stringify(rows);
    const { meta } = await put(store, text);
    await writeFile(join(folder, 'sales.json'), text);
    const call = { id: 'query', name: 'query_artifact', args: { code: meta.ref + COUNT } };
    const script = `console.log(String(JSON.parse(fs.readFileSync('sales.json', 'utf8'))${COUNT}))`;

    yield race([work, '`node -e` on a file', target], rounds, {
      async ours() {
        const answer = await conversation.run(call, () => assert.fail('The tool is built in.'));
        assert.equal(answer.text, expected);
      },
      async theirs() {
        const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], { cwd: folder });
        assert.equal(stdout.trim(), expected);
      },
    });
  }
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeRunnerTool, createClaimCheck } from '@af/agent';
import { createDispatcher } from '@af/agent/dispatch';
import { ENDS_AS_LABEL } from '@af/csv/internal';
import { createAgentClient } from '@af/react';
import { documentReaders } from '@af/readers';
import { duckdbRunner } from '@af/runner-duckdb';
import { quickjsRunner } from '@af/runner-quickjs';
import { expect, onTestFinished, test } from 'vitest';
import { TOTAL_WORDS } from '../../../packages/agent/src/views/json/totals.js';
import { readTable } from '../../../packages/react/src/views/table-data.js';
import { readDataset } from '../../cli/src/demo/dataset.js';
import { startOwnViewer } from './browser.js';

const SCOPE = { conversationId: 'tools' };
const sumOf = (amounts) => amounts.reduce((sum, amount) => sum + Number(amount), 0);

test.each([
  ['a total', 'shop,n\nx,70\nx,55\nx,30\nTotal,155\n', 'utf8', 155, /left out 1 row of totals/i],
  [
    'titles, euros and a warning, in UTF-16',
    '\uFEFFSales, net\nMonday, 3 March\nshop;n\nx;1.200 €\nx;950 €\nx;12,- €\nWARNING: cut at 3 rows\n',
    'utf16le',
    2162,
    /WARNING: cut at 3 rows/,
  ],
])(
  'a file with %s gives the same sum and note everywhere',
  async (_, text, encoding, sum, note) => {
    const data = Buffer.from(text, encoding);
    const { store, url } = await startOwnViewer();
    const { meta } = await store.put(SCOPE, { kind: 'file/csv', mediaType: 'text/csv', data });
    async function call(readers, name, args) {
      const claimCheck = createClaimCheck({ store, readers, query: quickjsRunner() });
      const tools = [codeRunnerTool({ name: 'sql', runner: duckdbRunner() })];
      const { dispatch } = createDispatcher({ tools, artifacts: { claimCheck } });
      const context = { scope: SCOPE, runId: 'run', signal: new AbortController().signal };
      return (await dispatch({ id: '1', name, args }, context)).text;
    }

    const claimCheck = createClaimCheck({ store, readers: documentReaders(), maxInlineChars: 10 });
    const placed = await claimCheck
      .open(SCOPE)
      .place({ id: '0', name: 'fetch' }, { result: new Uint8Array(data) });
    expect(placed.ticket.preview).toContain('array of 3');
    expect(placed.ticket.preview).toMatch(note);

    const code = `${meta.ref}.reduce((sum, row) => sum + row.n, 0)`;
    const queried = await call(documentReaders(), 'query_artifact', { code });
    expect(queried.split('\n')[0]).toBe(String(sum));
    expect(queried).toMatch(note);

    for (const readers of [documentReaders(), []]) {
      const selected = await call(readers, 'sql', { code: 'SELECT sum(n) FROM t', inputs: { t: meta.ref } });
      expect(selected).toContain(`\n[${sum}]`);
      expect(selected).toMatch(note);
    }

    const folder = mkdtempSync(join(tmpdir(), 'af-demo-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'sales.csv'), data);
    const demo = await readDataset(join(folder, 'sales.csv'));
    expect(sumOf(demo.rows.map(({ n }) => n))).toBe(sum);
    expect(demo.notes.join()).toMatch(note);

    const client = createAgentClient({ url: `${url}/api`, sessionId: 's' });
    const { output } = await client.send('n by shop', { files: [new File([data], 'sales.csv')] });
    expect(output).toContain(`One group.\nIt is highest for x, at ${sum.toLocaleString('en-US')}.`);
    expect(output).toMatch(note);

    const pane = await readTable(new Blob([data]), { ...meta, mediaType: 'Text/CSV' });
    expect(pane.rowCount).toBe(3);
    expect(pane.notes.join()).toMatch(note);
  },
  120_000,
);

test('a query and SQL take the same words in JSON for the label of a total', () => {
  expect(ENDS_AS_LABEL.source).toContain(`(${TOTAL_WORDS})`);
});

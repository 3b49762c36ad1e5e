import { expect, onTestFinished, test, vi } from 'vitest';
import { fixture } from './fixture.js';

// The workspace holds one release of the binding, so its version is pretended.
vi.mock('node:module', () => ({ createRequire: () => () => ({ version: '13.2.0' }) }));

test('better-sqlite3 13 is refused by name on Node 20, and accepted from Node 22', () => {
  const versions = vi.spyOn(process, 'versions', 'get');
  onTestFinished(() => versions.mockRestore());
  versions.mockReturnValue({ node: '20.19.0' });
  expect(() => fixture()).toThrow(/13\.2\.0 crashes on Node 20.*"\^12"/);
  versions.mockReturnValue({ node: '22.0.0' });
  expect(fixture().store.journalMode).toBe('wal');
});

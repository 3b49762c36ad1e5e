import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { fileArtifacts } from '../src/index.js';

export const scope = { conversationId: 'chat' };
export const described = { kind: 'note', mediaType: 'text/plain' };

/** A store in a folder that lasts as long as the test. */
export function fixture(options = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'af-file-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  const store = fileArtifacts({ directory, ...options });
  return {
    store,
    directory,
    pathOf: (name = '') => join(directory, '_/_/chat', name),
    tree: () => readdirSync(directory, { recursive: true }).sort(),
    put: async (data, into = scope) => (await store.put(into, { ...described, data })).meta.ref,
  };
}

import { findClientFiles } from './client-files.js';
import { openConfig } from './open-config.js';
import { readProxyEntry } from './proxy-entry.js';
import { remoteUrl } from './remote-entry.js';
import { wrappedUrl } from './remote-steps.js';
import { entriesOf } from './servers.js';
import { expanded } from './variables.js';

/** The URL of each entry with this name, wrapped or not. A file or a variable that cannot be read gives none. */
export async function configuredUrls(name: string): Promise<string[]> {
  const results = await Promise.allSettled(
    findClientFiles().map(async (path) => {
      const opened = await openConfig(path, false);
      const entries = opened ? entriesOf(opened.config).filter((entry) => entry.name === name) : [];
      return entries.flatMap((entry) => {
        const ours = readProxyEntry(entry);
        const url = ours ? wrappedUrl(entry, ours) : remoteUrl(entry);
        return url ? new URL(expanded(url, entry.client)).href : [];
      });
    }),
  );
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

import { readFileSync } from 'node:fs';
import { sqliteSessions } from '@af/sessions-sqlite';
import { startOwnViewer } from './browser.js';

export const scope = { conversationId: 's' };

/** Makes the viewer's session one turn that presented each `{ ref, as }`. */
export async function present(viewer, artifacts) {
  const presented = [];
  for (const { ref, as } of artifacts)
    presented.push({ ref, as, snapshot: await viewer.store.head(scope, ref) });
  const sessions = sqliteSessions({ file: viewer.sessionsFile });
  await sessions.update(scope, () =>
    JSON.stringify({ version: 1, turns: [{ id: 't', messages: [], presented }] }),
  );
  await sessions.close();
  return { ...viewer, presented };
}

/** A viewer whose session has presented each `[mediaType, data, as?, label?]`. */
export async function presenting(artifacts) {
  const viewer = await startOwnViewer();
  const stored = [];
  for (const [mediaType, data, as = 'file', label] of artifacts) {
    const { meta } = await viewer.store.put(scope, { kind: 'test/data', mediaType, data, label });
    stored.push({ ref: meta.ref, as });
  }
  return present(viewer, stored);
}

/** Clicks a button of the pane, and gives the file that the browser saved. */
export async function downloadFrom(pane, button) {
  const [download] = await Promise.all([
    pane.page().waitForEvent('download'),
    pane.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

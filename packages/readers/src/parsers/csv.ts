import type { ArtifactView } from '@af/agent/claim-check';
import { readCsv } from '@af/csv';
import { capitalised } from './wording.js';

export { looksLikeCsv } from '@af/csv';

export function parseCsv(text: string): ArtifactView {
  try {
    const { rows, notes } = readCsv(text);
    return { text, value: rows, notes: notes.map(capitalised) };
  } catch (cause) {
    throw new Error(`This CSV cannot be read as rows: ${(cause as Error).message}`, { cause });
  }
}

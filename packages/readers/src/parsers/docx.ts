import type { ArtifactView } from '@af/agent/claim-check';
import { OfficeFile } from './office-parts.js';
import { WordWalker } from './docx-walker.js';
import { notRead } from './marks.js';
import { damaged } from './wording.js';

export function parseDocx(bytes: Uint8Array): ArtifactView {
  const { page, hasPendingChanges } = walk(bytes);
  const { text, outline } = page.finish();
  if (text.replaceAll(notRead('image'), '').trim() === '')
    throw new Error('This Word document has no text: it is empty, or holds only images.');
  const notes = hasPendingChanges
    ? ['It has tracked changes that nobody has accepted yet. They are marked as pending.']
    : [];
  return { text, outline, notes };
}

function walk(bytes: Uint8Array): WordWalker {
  try {
    const walker = new WordWalker(new OfficeFile(bytes, 'word/document.xml'));
    walker.walk();
    return walker;
  } catch (cause) {
    throw damaged('Word document', cause);
  }
}

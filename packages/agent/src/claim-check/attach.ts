import { isBinaryPayload } from '@af/artifacts-core/payload';
import { bytesOf } from '../text/binary.js';
import { filePutInput, type NamedFile } from '../text/file.js';
import { payloadBody } from '../text/payload.js';
import { previewInTurns } from '../views/describe-view.js';
import { makeView, type View } from '../views/view.js';
import { previewOfHeldTable } from './code/sql.js';
import { formOf, type PayloadForm } from './reason.js';
import { putForRun } from './scoped/put.js';
import type { StoredAttachment } from '../vocabulary/model.js';
import type { ScopedStore } from './scoped/context.js';

export interface Attached {
  readonly attachment: StoredAttachment;
  /** Its ticket, as one line for the model. */
  readonly text: string;
}

interface AttachPolicy {
  readonly previewChars: number;
  reason(kind: string, form: PayloadForm, view: View): string | undefined;
}

/** Stores a user's file as `file/<ext>`. */
export async function attach(scoped: ScopedStore, file: NamedFile, policy: AttachPolicy): Promise<Attached> {
  const put = await filePutInput(file);
  const meta = await putForRun(scoped, put);
  const { label: name = file.name, ref, kind, mediaType, bytes } = meta;
  const attachment = { name, ref, kind, mediaType, bytes };
  const data = isBinaryPayload(file.data) ? await bytesOf(file.data) : payloadBody(file.data);
  const view = await makeView({ data, mediaType }, scoped);
  if (view.format) scoped.views.set(scoped.scope, meta, view);
  const preview =
    (await previewOfHeldTable(scoped, meta, data, view, policy.previewChars)) ??
    (await previewInTurns(view, policy.previewChars, scoped.signal));
  const reason = policy.reason(kind, formOf({ data, mediaType }, view), view);
  return { attachment, text: JSON.stringify({ ...attachment, preview, reason }) };
}

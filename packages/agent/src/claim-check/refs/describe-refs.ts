import { isArtifactRef } from '@af/artifacts-core';
import { errorText } from '../../text/result-text.js';
import { previewOf } from '../../views/describe-view.js';
import { reach } from '../../views/reach.js';
import { select } from '../../views/select.js';
import { makeView, type View } from '../../views/view.js';
import { viewOfClaim } from '../scoped/redeem.js';
import { refsWrittenIn, type WrittenRef } from './find-refs.js';
import type { ScopedStore } from '../scoped/context.js';

/** A person reads these previews, so they do not follow `previewChars`. */
const PREVIEW_CHARS = 600;

/** A ref in a call's arguments, as a person who approves the call should see it. */
export interface DescribedRef {
  /** The argument's name, or its dotted path. */
  readonly argument: string;
  readonly ref: string;
  /** What follows the `#`, if anything does. */
  readonly selector?: string;
  /** The artifact's label, else its kind. */
  readonly label?: string;
  /** The size of the whole artifact. */
  readonly bytes?: number;
  /** What the ref and its selector stand for: all of it if it is short, and otherwise its preview. */
  readonly preview?: string;
  /** Why the ref gives no data. The call would be refused. */
  readonly problem?: string;
}

/** It rejects if the store does. */
export async function describeRefs(scoped: ScopedStore, args: unknown): Promise<DescribedRef[]> {
  const described: DescribedRef[] = [];
  for (const written of refsWrittenIn(args)) {
    const { argument, ref, selector } = written;
    if (!isArtifactRef(ref)) continue;
    described.push({ argument, ref, ...(selector && { selector }), ...(await factsOf(scoped, written)) });
  }
  return described;
}

async function factsOf(scoped: ScopedStore, written: WrittenRef): Promise<Partial<DescribedRef>> {
  const meta = await scoped.store.head(scoped.scope, written.ref, { signal: scoped.signal });
  if (!meta) return { problem: 'It is unknown or has expired.' };
  const facts = { label: meta.label ?? meta.kind, bytes: meta.bytes };
  const view = await viewOfClaim(scoped, { ...written, toolName: 'describeRefs' }, meta);
  if (!written.selector?.startsWith('/')) return { ...facts, preview: previewForPerson(view) };
  try {
    const reached = await reach(view, written.selector, scoped.signal);
    const part = { data: select(reached.view, reached.pointer).json, mediaType: 'application/json' };
    return { ...facts, preview: previewForPerson(await makeView(part, scoped)) };
  } catch (error) {
    return { ...facts, problem: errorText(error) };
  }
}

function previewForPerson(view: View): string | undefined {
  const { text } = view;
  return text !== undefined && text.length <= PREVIEW_CHARS ? text : previewOf(view, PREVIEW_CHARS);
}

import { ARTIFACT_REF_PREFIX, refusalFor } from '@af/artifacts-core';
import { MAX_SEARCHED, reportRefusal, type Claim } from './refusal.js';
import type { ScopedStore } from './context.js';

/** This many characters do not match another ref by chance. One typo leaves either the first or the last ten intact. */
const TELLING_CHARS = 10;

function tellingPartsOf(ref: string): string[] {
  const letters = ref.slice(ARTIFACT_REF_PREFIX.length);
  return [letters.slice(0, TELLING_CHARS), letters.slice(-TELLING_CHARS)];
}

/**
 * Throws if one of these is a live ref with a typo in it. Anything else that looks like a ref may be another system's
 * id, and is left alone.
 *
 * @param advice How to write the ref properly.
 */
export async function rejectMistypedRefs<Suspect extends Claim & { readonly ref: string }>(
  scoped: ScopedStore,
  suspects: readonly Suspect[],
  advice: (ref: string, suspect: Suspect) => string,
): Promise<void> {
  const [first] = suspects;
  if (!first) return;
  const { store, scope, signal } = scoped;
  const { artifacts } = await store.list(scope, { limit: MAX_SEARCHED, signal }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw new Error(
      reportRefusal(scoped, first, refusalFor(error), 'looks like a ref, and the store failed'),
    );
  });
  for (const suspect of suspects) {
    const meant = artifacts.find(({ ref }) => tellingPartsOf(ref).some((part) => suspect.ref.includes(part)));
    if (!meant) continue;
    const mayBeNamed = scoped.list || suspect.ref.includes(meant.ref);
    const problem = mayBeNamed
      ? `is nearly ${meant.ref}. ${advice(meant.ref, suspect)}`
      : 'is a ref with a typo in it. Copy the ref again from its ticket';
    throw new Error(reportRefusal(scoped, suspect, { reason: 'invalid-input' }, problem));
  }
}

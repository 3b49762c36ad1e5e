import { InvalidArtifactError } from './errors.js';
import { refusalFor, type ArtifactEventFact, type ArtifactEventSink, type ArtifactOp } from './events.js';
import { isArtifactRef } from './ref.js';
import { assertArtifactScope } from './scope.js';
import type {
  ArtifactCallOptions,
  ArtifactListOptions,
  ArtifactListResult,
  ArtifactMeta,
  ArtifactOrigin,
  ArtifactRecord,
  ArtifactRef,
  ArtifactScope,
  ArtifactStore,
  PutArtifactInput,
} from './port.js';

export type ToolArtifactPutInput = Omit<PutArtifactInput, 'origin'>;

/** The five verbs in one scope, which their holder can neither see nor change. */
export interface ToolArtifacts {
  put(input: ToolArtifactPutInput, options?: ArtifactCallOptions): Promise<ArtifactMeta>;
  head(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactMeta | null>;
  get(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<ArtifactRecord | null>;
  delete(ref: ArtifactRef, options?: ArtifactCallOptions): Promise<void>;
  list(options?: ArtifactListOptions): Promise<ArtifactListResult>;
}

export interface BindArtifactsOptions {
  /** Stamped on every put. A caller's own `origin` is discarded. */
  readonly origin?: ArtifactOrigin;
  readonly onEvent?: ArtifactEventSink;
}

/**
 * Fixes a store to one scope, for code that must not reach any other, such as a tool.
 *
 * @example
 * ```ts
 * import { bindArtifacts, type ArtifactStore } from '@af/artifacts-core';
 *
 * declare const store: ArtifactStore;
 *
 * const artifacts = bindArtifacts(store, { conversationId: 'chat-1' });
 * const { ref } = await artifacts.put({ kind: 'note', mediaType: 'text/plain', data: 'Hello.' });
 * console.log((await artifacts.get(ref))?.data);
 * ```
 */
export function bindArtifacts(
  store: ArtifactStore,
  givenScope: ArtifactScope,
  { origin, onEvent }: BindArtifactsOptions = {},
): ToolArtifacts {
  assertArtifactScope(givenScope);
  // A spread would lose a field that is a getter, and with it the tenant.
  const { tenant, principal, conversationId } = givenScope;
  const scope = Object.freeze({ ...(tenant && { tenant }), ...(principal && { principal }), conversationId });
  const emit = harmless(onEvent);

  async function reporting<Result>(
    { op, ref }: { op: ArtifactOp; ref?: ArtifactRef },
    options: ArtifactCallOptions | undefined,
    verb: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await verb();
    } catch (error) {
      if (!options?.signal?.aborted) emit({ type: 'refused', op, ...refField(ref), ...refusalFor(error) });
      throw error;
    }
  }

  function reportLookUp(via: 'head' | 'get', ref: ArtifactRef, meta: ArtifactMeta | null | undefined): void {
    if (meta) return emit({ type: 'resolved', ref, via, kind: meta.kind, bytes: meta.bytes });
    const reason = typeof ref === 'string' ? 'missing-or-expired' : 'invalid-input';
    emit({ type: 'refused', op: via, reason, ...refField(ref) });
  }

  return {
    async put(input, options) {
      const put = (): ReturnType<ArtifactStore['put']> => store.put(scope, { ...input, origin }, options);
      const { meta, swept } = await reporting({ op: 'put' }, options, put);
      for (const removal of swept) emit({ type: 'expired', ...removal });
      if (onEvent) emit({ type: 'minted', ...structuredClone(meta) });
      return meta;
    },
    async head(ref, options) {
      const meta = await reporting({ op: 'head', ref }, options, () => store.head(scope, ref, options));
      reportLookUp('head', ref, meta);
      return meta;
    },
    async get(ref, options) {
      const record = await reporting({ op: 'get', ref }, options, () => store.get(scope, ref, options));
      reportLookUp('get', ref, record?.meta);
      return record;
    },
    delete: (ref, options) =>
      reporting({ op: 'delete', ref }, options, () => store.delete(scope, ref, options)),
    list: (options) => reporting({ op: 'list' }, options, () => store.list(scope, options)),
  };
}

/** Rejects every call, so that having no store never looks like having an empty one. */
export function unconfiguredArtifacts({
  onEvent,
}: Pick<BindArtifactsOptions, 'onEvent'> = {}): ToolArtifacts {
  const refuse = (op: ArtifactOp) => async (): Promise<never> => {
    harmless(onEvent)({ type: 'refused', op, reason: 'no-store' });
    throw new InvalidArtifactError(
      `${op} refused: there is no store. Give one to Agent.create({ artifacts }).`,
    );
  };
  return {
    put: refuse('put'),
    head: refuse('head'),
    get: refuse('get'),
    delete: refuse('delete'),
    list: refuse('list'),
  };
}

/** An event names only a well-formed ref: a caller may have passed the payload in its place. */
function refField(ref: unknown): { ref?: ArtifactRef } {
  return isArtifactRef(ref) ? { ref } : {};
}

/** The sink, made so that its throwing or rejecting reaches nobody. */
function harmless(sink: ArtifactEventSink | undefined): (fact: ArtifactEventFact) => void {
  return (fact) => {
    if (sink) new Promise((resolve) => resolve(sink(fact))).catch(() => {});
  };
}

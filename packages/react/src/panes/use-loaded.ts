import { useEffect, useState } from 'react';
import { messageOf } from '../format.js';

/** Has neither field while it loads. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
}

/**
 * Runs `load` whenever it changes, and never shows an earlier one's result.
 *
 * @example
 * ```tsx
 * import { useLoaded, type AgentClient } from '@af/react';
 * import { useCallback } from 'react';
 *
 * export function Label({ client, artifact }: { client: AgentClient; artifact: string }) {
 *   const { value, error } = useLoaded(useCallback((signal) => client.head(artifact, { signal }), [client, artifact]));
 *   return <span>{error ?? value?.label}</span>;
 * }
 * ```
 */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value> & { load?: unknown }>({});
  useEffect(() => {
    const abort = new AbortController();
    const settle = (loaded: Loaded<Value>): void =>
      void (abort.signal.aborted || setState({ ...loaded, load }));
    load(abort.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => abort.abort();
  }, [load]);
  return state.load === load ? state : {};
}

import { useCallback, type ReactElement, type ReactNode } from 'react';
import { useLoaded } from '@af/react';
import { plural, visible } from './words.js';

async function ask<Value>(path: string, signal: AbortSignal): Promise<Value> {
  const response = await fetch(`api/${path}`, { signal }).catch((cause: unknown) => {
    throw new Error('af inspect has stopped. Start it again, and open the address that it prints.', {
      cause,
    });
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Value;
}

/** Asks the server, and shows its answer or why there is none. */
export function Answer<Value>({
  path,
  query = {},
  children,
}: {
  path: string;
  query?: Record<string, string | undefined>;
  children: (value: Value) => ReactNode;
}): ReactNode {
  const given = Object.entries(query).filter((field): field is [string, string] => field[1] !== undefined);
  const url = `${path}?${new URLSearchParams(given).toString()}`;
  const { value, error } = useLoaded(useCallback((signal) => ask<Value>(url, signal), [url]));
  if (error !== undefined)
    return (
      <p className="problem" role="alert">
        {visible(error)}
      </p>
    );
  return value === undefined ? <p className="af-muted">Loading…</p> : children(value);
}

export function Problems({ problems }: { problems: readonly string[] }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <p className="problem">
      Left out, as unreadable: {plural(problems.length, 'record')}. {visible(problems[0]!)}
    </p>
  );
}

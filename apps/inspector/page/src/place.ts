/** What the page shows is kept in the fragment of its address, so that Back and a reload work. */
import { useSyncExternalStore } from 'react';

export interface Place {
  readonly session?: string;
  /** The artifact or the record whose origin is shown. */
  readonly ref?: string;
  readonly before?: string;
  readonly tool?: string;
  /** The call that is open in a session, or the box that is open in a drawing. */
  readonly open?: string;
}

export function hrefOf(place: Place): string {
  const fields = Object.entries(place).filter((field): field is [string, string] => Boolean(field[1]));
  return `#${new URLSearchParams(fields).toString()}`;
}

function placeOf(hash: string): Place {
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** Changes what is open without adding to the history. */
export function rememberOpen(open: string | undefined): void {
  location.replace(hrefOf({ ...placeOf(location.hash), open }));
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function usePlace(): Place {
  return placeOf(useSyncExternalStore(subscribe, () => location.hash));
}

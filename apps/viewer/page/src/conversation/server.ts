import type { About, SessionActivity, SessionTickets } from '../../../src/wire/api.js';

interface Replies {
  readonly about: About;
  readonly activity: SessionActivity;
  readonly tickets: SessionTickets;
}

/** Asks one of the viewer's own routes. */
export async function askServer<Route extends keyof Replies>(
  route: Route,
  sessionId = '',
): Promise<Replies[Route]> {
  const response = await fetch(`/api/${route}`, { headers: { 'x-session-id': sessionId } });
  return (await response.json()) as Replies[Route];
}

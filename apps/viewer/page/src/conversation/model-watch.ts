import { AgentClientError } from '@af/react';
import { askServer } from './server.js';
import type { About } from '../../../src/wire/api.js';

/**
 * Tells `show` which model the server has, and returns the `fetch` for the agent's client. The server may be started
 * again with another model while the page is open. The next turn is then held back, so that the person sees the name first.
 */
export function watchModel(
  show: (about: About) => void,
): (url: string, init: RequestInit) => Promise<Response> {
  async function look(): Promise<About> {
    const about = await askServer('about');
    show(about);
    return about;
  }
  // If the server is gone, the chat says so.
  let shown = look().catch(() => undefined);

  return async (url, init) => {
    // Only a turn is asked for as a stream.
    if (new Headers(init.headers).get('accept') !== 'text/event-stream') return fetch(url, init);
    const [before, now] = [await shown, await look()];
    shown = Promise.resolve(now);
    if (before && before.model === now.model) return fetch(url, init);
    throw new AgentClientError(
      'ERR_BAD_REQUEST',
      `af serve now uses ${now.model ?? 'the scripted model'}. Nothing was sent to it. Try again to go on.`,
    );
  };
}

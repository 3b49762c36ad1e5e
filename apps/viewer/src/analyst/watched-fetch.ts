import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { ModelFailure } from './model-failure.js';

const WEB_PAGE =
  'A web page came in place of the model’s answer. Check the model’s address, and whether the network wants a sign-in.';
const DROPPED = 'The connection to the model dropped before its answer was complete.';

/**
 * A `fetch` that fails with a `ModelFailure` on silence, on a web page and on a dropped connection. It watches bytes and
 * not tokens, since a model that is reasoning or writing a call sends no token.
 */
export function watchedFetch(silenceMs: number): typeof fetch {
  const complaint = `The model sent nothing for ${silenceMs / 1000} s. If it is only slow, start af serve with a longer --silence.`;
  const delay = Math.min(silenceMs, LONGEST_TIMER_MS);
  return async (url, init) => {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(new ModelFailure(complaint)), delay).unref();
    const signal = AbortSignal.any([silence.signal, ...(init?.signal ? [init.signal] : [])]);
    const response = await fetch(url, { ...init, signal });
    if (response.ok && response.headers.get('content-type')?.includes('html')) {
      await response.body?.cancel();
      throw new ModelFailure(WEB_PAGE);
    }
    timer.refresh();
    const reader = response.body?.getReader();
    const watched =
      reader &&
      new ReadableStream<Uint8Array>({
        async pull(controller): Promise<void> {
          const { done, value } = await reader.read().catch((error: unknown) => {
            throw signal.aborted ? error : new ModelFailure(DROPPED);
          });
          if (done) {
            clearTimeout(timer);
            return controller.close();
          }
          timer.refresh();
          controller.enqueue(value);
        },
        cancel: (reason) => reader.cancel(reason),
      });
    return new Response(watched, response);
  };
}

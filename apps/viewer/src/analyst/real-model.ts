import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { ModelFailure, modelFailure, type Access } from './model-failure.js';
import type { LLMProvider } from '@af/agent';
import type { LanguageModel } from 'ai';

interface Vendor {
  readonly keyVariable: string;
  readonly urlVariable?: string;
  load(id: string, settings: { fetch: typeof fetch }): Promise<LanguageModel>;
}

const VENDORS = new Map<string, Vendor>(
  Object.entries({
    anthropic: {
      keyVariable: 'ANTHROPIC_API_KEY',
      urlVariable: 'ANTHROPIC_BASE_URL',
      load: async (id, settings) => (await import('@ai-sdk/anthropic')).createAnthropic(settings)(id),
    },
    openai: {
      keyVariable: 'OPENAI_API_KEY',
      urlVariable: 'OPENAI_BASE_URL',
      // Chat completions are also what local servers speak.
      load: async (id, settings) => (await import('@ai-sdk/openai')).createOpenAI(settings).chat(id),
    },
    google: {
      keyVariable: 'GOOGLE_GENERATIVE_AI_API_KEY',
      load: async (id, settings) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(id),
    },
  } satisfies Record<string, Vendor>),
);

/** A provider that fails only with a `ModelFailure`, also when the model has sent nothing for `silenceMs`. */
export async function realModel(model: string, silenceMs = 60_000): Promise<LLMProvider> {
  const [, name = '', id = ''] = /^([^:]+):(.+)$/.exec(model) ?? [];
  const vendor = VENDORS.get(name);
  if (!vendor)
    throw new Error(`A model is PROVIDER:ID, and PROVIDER is one of ${[...VENDORS.keys()].join(', ')}.`);
  const access = accessTo(model, vendor);
  const { aiSdkProvider } = await import('@af/ai-sdk');
  const languageModel = await vendor.load(id, { fetch: impatientFetch(silenceMs) });
  // A person is waiting, and can retry.
  const provider = aiSdkProvider(languageModel, { maxRetries: 1 });

  function fail(thrown: unknown): never {
    throw modelFailure(thrown, access);
  }
  return {
    name: provider.name,
    complete: (request) => provider.complete(request).catch(fail),
    async *stream(request) {
      try {
        yield* provider.stream!(request);
      } catch (thrown) {
        fail(thrown);
      }
    },
  };
}

function accessTo(model: string, { keyVariable, urlVariable }: Vendor): Access {
  const key = process.env[keyVariable];
  if (!key) throw new Error(`${model} needs a key. Set ${keyVariable}.`);
  const url = urlVariable && process.env[urlVariable];
  if (url && !URL.canParse(url))
    throw new Error(`${urlVariable} must be a URL, such as http://localhost:8080/v1.`);
  return { keyVariable, key, baseUrl: url ? new URL(url) : undefined };
}

/** Watches bytes and not tokens, since a model that is reasoning or writing a call sends no token. */
function impatientFetch(silenceMs: number): typeof fetch {
  const complaint = `The model sent nothing for ${silenceMs / 1000} s. If it is only slow, start af serve with a longer --silence.`;
  const delay = Math.min(silenceMs, LONGEST_TIMER_MS);
  return async (url, init) => {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(new ModelFailure(complaint)), delay).unref();
    const signal = AbortSignal.any([silence.signal, ...(init?.signal ? [init.signal] : [])]);
    const response = await fetch(url, { ...init, signal });
    timer.refresh();
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        timer.refresh();
        controller.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    });
    return new Response(response.body?.pipeThrough(watch), response);
  };
}

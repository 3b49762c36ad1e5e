import { PRESENT_TOOL_NAME } from '@af/agent';
import { ModelFailure, modelFailure, type Access } from './model-failure.js';
import { watchedFetch } from './watched-fetch.js';
import type { LLMProvider, LLMRequest, LLMResponse } from '@af/agent';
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

/** A provider that fails only with a `ModelFailure`, also for an empty answer, and for silence of `silenceMs`. */
export async function realModel(model: string, silenceMs = 60_000): Promise<LLMProvider> {
  const [, name = '', id = ''] = /^([^:]+):(.+)$/.exec(model) ?? [];
  const vendor = VENDORS.get(name);
  if (!vendor)
    throw new Error(`A model is PROVIDER:ID, and PROVIDER is one of ${[...VENDORS.keys()].join(', ')}.`);
  const access = accessTo(model, vendor);
  const { aiSdkProvider } = await import('@af/ai-sdk');
  const languageModel = await vendor.load(id, { fetch: watchedFetch(silenceMs) });
  // A person is waiting, and can retry.
  const provider = aiSdkProvider(languageModel, { maxRetries: 1 });

  function fail(thrown: unknown): never {
    throw modelFailure(thrown, access);
  }
  return {
    name: provider.name,
    complete: (request) =>
      provider
        .complete(request)
        .then((response) => unlessEmpty(response, request))
        .catch(fail),
    async *stream(request) {
      try {
        for await (const part of provider.stream!(request))
          yield part.type === 'response' ? { ...part, response: unlessEmpty(part.response, request) } : part;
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

/** An empty reply would end the turn blank. A model that has just presented something may have nothing to add. */
function unlessEmpty(response: LLMResponse, { messages }: LLMRequest): LLMResponse {
  const { content, toolCalls, stopReason } = response;
  const last = messages.at(-1);
  const hasPresented = last?.toolName === PRESENT_TOOL_NAME && !last.error;
  if (content.trim() || toolCalls.length > 0 || stopReason === 'content-filter' || hasPresented)
    return response;
  throw new ModelFailure(
    stopReason === 'length'
      ? 'The model’s answer was cut off before its first word.'
      : 'The model’s answer was empty.',
  );
}

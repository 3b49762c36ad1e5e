import type { LLMProvider } from '@af/agent';
import type { LanguageModel } from 'ai';

const VENDORS = new Map<string, { key: string; load(): Promise<(id: string) => LanguageModel> }>([
  [
    'anthropic',
    { key: 'ANTHROPIC_API_KEY', load: async () => (await import('@ai-sdk/anthropic')).anthropic },
  ],
  // Chat completions are also what local servers speak, at OPENAI_BASE_URL.
  [
    'openai',
    {
      key: 'OPENAI_API_KEY',
      load: () =>
        import('@ai-sdk/openai').then(
          ({ openai }) =>
            (id) =>
              openai.chat(id),
        ),
    },
  ],
  [
    'google',
    { key: 'GOOGLE_GENERATIVE_AI_API_KEY', load: async () => (await import('@ai-sdk/google')).google },
  ],
]);

export async function realModel(model: string): Promise<LLMProvider> {
  const [, name = '', id = ''] = /^([^:]+):(.+)$/.exec(model) ?? [];
  const vendor = VENDORS.get(name);
  if (!vendor)
    throw new Error(`A model is PROVIDER:ID, and PROVIDER is one of ${[...VENDORS.keys()].join(', ')}.`);
  if (!process.env[vendor.key]) throw new Error(`${model} needs a key. Set ${vendor.key}.`);
  const { aiSdkProvider } = await import('@af/ai-sdk');
  return aiSdkProvider((await vendor.load())(id));
}

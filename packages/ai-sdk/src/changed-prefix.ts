/**
 * Claude binds a thinking block to the system prompt, tools and messages before it, and refuses a request in which
 * they have changed. A skill's step and a shelved batch both change them.
 */
import { isRecord } from '@af/agent/internal';
import type { generateText } from 'ai';

type ProviderOptions = Parameters<typeof generateText>[0]['providerOptions'];

/** A way to send earlier reasoning. */
export interface Approach {
  readonly providerOptions: ProviderOptions;
  readonly omitsReasoning?: true;
}

export interface PrefixRecovery {
  /** The first approach that the model has not refused. */
  current(): Approach;
  /** If `error` refuses a changed prefix and another approach is left, moves on to it. Otherwise throws `error`. */
  recover(tried: Approach, error: unknown): void;
}

/** Remembers what one model has refused, so that each refusal is paid for once. */
export function prefixRecovery(providerOptions: ProviderOptions): PrefixRecovery {
  const approaches = [{ providerOptions }, ...remediesFor(providerOptions)];
  let index = 0;
  return {
    current: () => approaches[index]!,
    recover(tried, error) {
      const next = approaches.indexOf(tried) + 1;
      if (!isPrefixRefusal(error) || next === approaches.length) throw error;
      // A request of another conversation may have moved on already.
      index = Math.max(index, next);
    },
  };
}

function remediesFor(providerOptions: ProviderOptions): Approach[] {
  const given = providerOptions?.anthropic?.thinking;
  const thinking = isRecord(given) ? given : {};
  // The caller has chosen what a mismatch does.
  if (thinking.blockBinding) return [];

  // The last resort, for thinking modes and gateways that do not take the option.
  const omitReasoning: Approach = { providerOptions, omitsReasoning: true };
  if (thinking.type === 'between_tools' || thinking.type === 'disabled') return [omitReasoning];

  const dropBlocks = {
    // These models have no thinking budget. The SDK would switch to `adaptive` itself, and lose the option.
    ...(thinking.type === 'enabled' ? { type: 'adaptive' } : thinking),
    blockBinding: { prefixMismatchBehavior: 'drop_block' },
  };
  const anthropic = { ...providerOptions?.anthropic, thinking: dropBlocks };
  return [{ providerOptions: { ...providerOptions, anthropic } }, omitReasoning];
}

/** By its words, which survive the SDK's retry error and a gateway's wrapping. */
function isPrefixRefusal(error: unknown): boolean {
  return isRecord(error) && String(error.message).includes('bound to a different conversation');
}

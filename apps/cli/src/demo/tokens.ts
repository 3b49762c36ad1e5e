import type { LLMRequest } from '@af/agent';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

/** Counts with o200k. Text such as `<|endoftext|>` is the user's data, and counts as ordinary text. */
export function tokensIn(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}

/** Everything in one request: the system prompt, the tool schemas, and each message with its tool calls. */
export function requestTokens({ systemPrompt = '', tools = [], messages }: LLMRequest): number {
  const texts = messages.flatMap(({ content, toolCalls }) => [
    content,
    toolCalls ? JSON.stringify(toolCalls) : '',
  ]);
  return [systemPrompt, JSON.stringify(tools), ...texts].reduce((sum, text) => sum + tokensIn(text), 0);
}

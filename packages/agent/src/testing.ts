import { refuse } from './base/checks.js';
import type { LLMProvider, LLMRequest, LLMResponse } from './vocabulary/model.js';

/** The answer's text, or part of a response. A call may leave out its `id` and `args`. */
export type MockReply =
  | string
  | (Partial<Omit<LLMResponse, 'toolCalls'>> & {
      readonly toolCalls?: readonly {
        readonly id?: string;
        readonly name: string;
        readonly args?: unknown;
      }[];
    });

export type MockOptions =
  | { readonly replies: readonly MockReply[] }
  | { readonly respond: (request: LLMRequest) => MockReply | Promise<MockReply> };

/**
 * A scripted model: it plays `replies` in order, or lets `respond` decide from each request.
 *
 * @example
 * ```ts
 * import { mock } from '@af/agent/testing';
 *
 * const provider = mock({ replies: [{ toolCalls: [{ name: 'load_orders' }] }, 'Three orders are late.'] });
 * ```
 */
export function mock(options: MockOptions): LLMProvider {
  const respond = 'respond' in options ? options.respond : inOrder(options.replies);
  let calls = 0;

  async function complete(request: LLMRequest): Promise<LLMResponse> {
    const reply = await respond(request);
    const { content = '', toolCalls = [], ...rest } = typeof reply === 'string' ? { content: reply } : reply;
    return {
      content,
      toolCalls: toolCalls.map(({ id = `call_${++calls}`, name, args = {} }) => ({ id, name, args })),
      ...rest,
    };
  }

  return {
    name: 'scripted',
    complete,
    async *stream(request) {
      const response = await this.complete(request);
      for (const [text] of response.content.matchAll(/\S+\s*|\s+/g)) yield { type: 'token', text };
      yield { type: 'response', response };
    },
  };
}

function inOrder(replies: readonly MockReply[]): () => MockReply {
  if (replies === undefined) refuse('mock takes { replies: [...] } or { respond(request) }.');
  let played = 0;
  return () =>
    replies[played++] ??
    refuse(`The script has ${replies.length} replies, and the agent asked for another. Add one.`);
}

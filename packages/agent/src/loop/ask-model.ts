import { refuse } from '../base/checks.js';
import { emit } from '../events/events.js';
import type { DispatchRun } from '../dispatch/types.js';
import type { LLMProvider, LLMRequest, LLMResponse } from '../vocabulary/model.js';

/** One request to the model, with its tokens published as they come. */
export async function askModel(
  provider: LLMProvider,
  request: LLMRequest,
  run: DispatchRun,
): Promise<LLMResponse> {
  const response = provider.stream
    ? await follow(provider.stream(request), run)
    : await provider.complete(request);
  if (!response)
    refuse(`The provider "${provider.name}" gave no response. A stream must end with a "response" part.`);
  const content = response.content ?? '';
  // Saved in any other form, a reply would make its session unreadable.
  if (typeof content !== 'string')
    refuse(`The provider "${provider.name}" must give its content as a string.`);
  return {
    ...response,
    content,
    // Some vendors leave out a call's id, or give a number.
    toolCalls: (response.toolCalls ?? []).map(({ id, name, args }) => ({
      id: String(id ?? ''),
      name: String(name ?? ''),
      args,
    })),
  };
}

async function follow(
  parts: ReturnType<Required<LLMProvider>['stream']>,
  run: DispatchRun,
): Promise<LLMResponse | undefined> {
  let response: LLMResponse | undefined;
  for await (const part of parts) {
    run.signal.throwIfAborted();
    if (part.type === 'token') emit(run, 'agentfootprint.stream.token', { text: part.text });
    else if (part.type === 'response') response = part.response;
  }
  return response;
}

/** Plays a scripted model against a host. */
import { createClaimCheck } from '@af/agent/claim-check';
import { inMemoryArtifacts } from '@af/artifacts-memory';
import { quickjsRunner } from '@af/runner-quickjs';
import type { AgentEventListener, ClaimCheck, JsonSchema, ToolSpec } from '@af/agent';
import type { ArtifactScope } from '@af/artifacts-core';

/** A request, as the host's model received it. */
export interface SeenRequest {
  readonly tools: readonly ToolSpec[];
  /** Every tool result in it, in order. `images` are base64. */
  readonly results: readonly { readonly text: string; readonly images?: readonly string[] }[];
}

export interface HostRun {
  readonly claimCheck: ClaimCheck;
  readonly scope: ArtifactScope;
  /** Make each a tool in the framework's usual way, with its usual validation. */
  readonly tools: readonly (ToolSpec & { execute(args: never, signal?: AbortSignal): unknown })[];
  /** Answers each request with calls, or with the final text. */
  readonly model: (request: SeenRequest) => { name: string; args: object }[] | string;
  /** Install it in the framework's own way of stopping a call. It says whether the call may run. */
  readonly guard?: (args: Record<string, unknown>) => boolean;
  /** Tools that need a person's approval, in the framework's own way. Only the suite for scripts sets it, and no person is asked there. */
  readonly needsPerson?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onEvent?: AgentEventListener;
}

/** Runs one turn of up to 100 requests to its end. It rejects if the framework does. */
export type RunHost = (run: HostRun) => Promise<unknown>;

export const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
export const SCOPE = { conversationId: 'chat' };
export const sandbox = quickjsRunner();

export const refIn = (text: string) => /art_\w{22}/.exec(text)[0];
export const object = (properties): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
export const tool = (name, execute, properties = {}) => ({
  name,
  description: name,
  inputSchema: object(properties),
  execute,
});

export function player(runHost: RunHost) {
  /** Each step gives one call, from the text of the results so far. Resolves to the last request's results. */
  return async function play(tools, steps, { options = {}, store = inMemoryArtifacts(), ...run } = {}) {
    const requests: SeenRequest[] = [];
    function model(request: SeenRequest) {
      const step = steps[requests.push(request) - 1];
      if (!step) return 'Done.';
      const [name, args = {}] =
        typeof step === 'string' ? [step] : step(request.results.map(({ text }) => text));
      return [{ name, args }];
    }
    await runHost({
      claimCheck: createClaimCheck({ store, ...options }),
      scope: SCOPE,
      tools,
      model,
      ...run,
    });
    const { results } = requests.at(-1);
    return { store, requests, results, texts: results.map(({ text }) => text) };
  };
}

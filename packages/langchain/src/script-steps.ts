/** What only the end of the middleware list knows or can do for a script. */
import { AIMessage, type ToolCall } from '@langchain/core/messages';
import { isLangChainTool, type StructuredToolInterface } from '@langchain/core/tools';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import type { ArtifactScope } from '@af/artifacts-core';

/** On a model's request: hears the tools that are left of it when it is sent. */
const ON_SENT = Symbol('hears the tools that were sent');
/** On the request of a script's call: that call's signal. */
export const SIGNAL = Symbol("the signal of a script's call");

/** How many replies with a script are remembered. One may wait long for a person. */
const MAX_STEPS = 1000;

type Marks = { [ON_SENT]?: (tools: readonly { name?: unknown }[]) => void; [SIGNAL]?: AbortSignal };

/** The tools that the model was offered when it wrote each script. LangChain lists them only in a model's request. */
export class ScriptSteps {
  readonly #tools = new Map<string, StructuredToolInterface[]>();

  constructor(private readonly scriptToolName?: string) {}

  /** @param send Sends the request, with `mark` spread into it. */
  async record<Reply>(
    scope: ArtifactScope,
    tools: readonly { name?: unknown }[],
    send: (mark: Marks) => Reply | Promise<Reply>,
  ): Promise<Reply> {
    let sent = new Set<unknown>();
    const reply = await send({ [ON_SENT]: (left) => (sent = new Set(left.map(({ name }) => name))) });
    for (const call of AIMessage.isInstance(reply) ? (reply.tool_calls ?? []) : []) {
      if (call.name !== this.scriptToolName) continue;
      const offered = tools.filter((tool) => sent.has(tool.name) && isLangChainTool(tool));
      this.#tools.set(keyOf(scope, call), offered as StructuredToolInterface[]);
      if (this.#tools.size > MAX_STEPS) this.#tools.delete(this.#tools.keys().next().value!);
    }
    return reply;
  }

  /** `undefined` if another process, or another build of the agent, got the reply. */
  toolsOf(scope: ArtifactScope, call: ToolCall): StructuredToolInterface[] | undefined {
    return this.#tools.get(keyOf(scope, call));
  }
}

const keyOf = (scope: ArtifactScope, { id }: ToolCall): string => JSON.stringify([scope, id]);

export function lastMiddleware(): AgentMiddleware {
  return createMiddleware({
    name: 'ArtifactsScriptsMiddleware',
    wrapModelCall(request, handler) {
      (request as Marks)[ON_SENT]?.(request.tools);
      return handler(request);
    },
    // LangChain gives a tool the run's signal, whatever the request says. Earlier middleware sees the tool itself.
    wrapToolCall(request, handler) {
      const signal = (request as Marks)[SIGNAL];
      const tool = request.tool as StructuredToolInterface | undefined;
      if (!signal || !tool) return handler(request);
      const invoke = (input: unknown, config: object): unknown => tool.invoke(input, { ...config, signal });
      return handler({ ...request, tool: { name: tool.name, invoke } as never });
    },
  });
}

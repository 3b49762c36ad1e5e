import {
  READ_ARTIFACT_TOOL_NAME,
  type AgentEventListener,
  type ArtifactPlacement,
  type ToolContext,
} from '@af/agent';
import { createDispatcher, type Dispatcher } from '@af/agent/dispatch';
import { ProtocolError } from '@modelcontextprotocol/client';
import { addsNothing, flatten } from '../flatten.js';
import { findRefs, refuseSlips, remoteTool, withPayloadsAsText } from '../refs.js';
import { bytesOnWire, MAX_MESSAGE_BYTES, toMcpResult, toMcpTool } from '../wire.js';
import { byDistinctName, type Catalog, type Listed } from './catalog.js';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type {
  CallToolRequestParams,
  CallToolResult,
  ContentBlock,
  ServerContext,
  Tool,
} from '@modelcontextprotocol/server';

const TICKET_REASON = `Pass ref as any string argument, or to ${READ_ARTIFACT_TOOL_NAME}.`;

export interface ClaimCheck {
  readonly store: ArtifactStore;
  readonly scope: ArtifactScope;
  readonly placement: ArtifactPlacement;
  readonly onEvent?: AgentEventListener;
}

/** The upstreams' tools, behind the dispatch pipeline. */
export class ProxiedTools {
  readonly #runId = `run_${crypto.randomUUID()}`;
  #routes = new Map<string, Listed<Tool>>();
  #dispatcher: Dispatcher;

  constructor(
    private readonly catalog: Catalog<Tool>,
    private readonly claimCheck: ClaimCheck,
  ) {
    this.#dispatcher = this.#createDispatcher();
  }

  async list(): Promise<Tool[]> {
    this.#routes = byDistinctName(await this.catalog.refresh(), [READ_ARTIFACT_TOOL_NAME]);
    this.#dispatcher = this.#createDispatcher();
    // A client throws when a result does not match the outputSchema, and a ticket never does.
    const theirs = Array.from(this.#routes, ([name, { item }]) => ({
      ...item,
      name,
      outputSchema: undefined,
    }));
    const ours = this.#dispatcher.tools.slice(theirs.length).map(toMcpTool);
    return [...theirs, ...ours.map((tool) => ({ ...tool, annotations: { readOnlyHint: true } }))];
  }

  async call(params: CallToolRequestParams, request: ServerContext): Promise<CallToolResult> {
    const { name } = params;
    if (!this.#routes.has(name) && name !== READ_ARTIFACT_TOOL_NAME) await this.list();
    const route = this.#routes.get(name);
    const { scope, placement, onEvent } = this.claimCheck;
    let result: CallToolResult | undefined;
    let kept: ContentBlock[] = [];
    let failure: unknown;

    async function execute(resolved: unknown, ctx: ToolContext): Promise<unknown> {
      const { upstream, item } = route!;
      await refuseSlips(name, params.arguments ?? {}, ctx);
      const args = withPayloadsAsText(name, params.arguments ?? {}, resolved);
      try {
        result = await upstream.forward(
          'tools/call',
          { ...params, name: item.name, arguments: args },
          request,
        );
      } catch (error) {
        throw (failure = error);
      }
      kept = blocksToKeep(result.content, placement);
      const rest = result.content.filter((block) => !kept.includes(block));
      return flatten(result, rest, { toolName: name, ctx, maxResourceChars: placement.maxInlineChars / 2 });
    }

    const { id, signal } = request.mcpReq;
    const outcome = await this.#dispatcher.dispatch(
      { id: String(id), name, args: params.arguments, execute },
      { scope, runId: this.#runId, signal, onEvent },
    );
    if (failure instanceof ProtocolError) {
      const isShort = bytesOnWire(failure.data ?? null) <= placement.maxInlineChars;
      throw new ProtocolError(failure.code, outcome.text, isShort ? failure.data : undefined);
    }
    const isWhole =
      outcome.verbatim && result?.content.every((block) => block.type === 'text' || kept.includes(block));
    if (!result || !isWhole) return { ...toMcpResult(outcome, kept), _meta: result?._meta };
    const isTooLargeTwice = kept.length > 0 && bytesOnWire(result) > MAX_MESSAGE_BYTES && addsNothing(result);
    return isTooLargeTwice ? { ...result, structuredContent: undefined } : result;
  }

  #createDispatcher(): Dispatcher {
    const { store, placement } = this.claimCheck;
    // Each call brings its own `execute`.
    const tools = [...this.#routes.keys()].map((name) =>
      remoteTool({ name, description: '', findRefs, execute() {} }),
    );
    return createDispatcher({
      tools,
      artifacts: { store, placement },
      present: false,
      ticketReason: TICKET_REASON,
    });
  }
}

/** What reaches the client as it is: images and audio while one message holds them, links and resources while short. */
function blocksToKeep(
  content: readonly ContentBlock[],
  { maxInlineChars }: ArtifactPlacement,
): ContentBlock[] {
  const within = (maxBytes: number, ...types: ContentBlock['type'][]): ContentBlock[] => {
    const blocks = content.filter(({ type }) => types.includes(type));
    return bytesOnWire(blocks) <= maxBytes ? blocks : [];
  };
  return [
    ...within(MAX_MESSAGE_BYTES - 4 * maxInlineChars, 'image', 'audio'),
    ...within(maxInlineChars, 'resource_link'),
    ...within(maxInlineChars, 'resource'),
  ];
}

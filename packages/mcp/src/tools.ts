import { defineTool, placedResultKind } from '@af/agent';
import { payloadText } from '@af/agent/claim-check';
import { assertOptions, rule } from '@af/agent/internal';
import { LONGEST_TIMER_MS } from '@af/agent/runner';
import { flatten, forModel, type Keep } from './flatten.js';
import { allPages } from './pages.js';
import type { JsonSchema, Tool, ToolContext, ToolWants } from '@af/agent';
import type { CallToolResult } from '@modelcontextprotocol/server';

/** A connected client of either version of the MCP SDK. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<{
    tools: { name: string; description?: string; inputSchema: JsonSchema }[];
    nextCursor?: string;
  }>;
  callTool(
    params: { name: string; arguments?: Record<string, unknown> },
    ...options: never[]
  ): Promise<unknown>;
}

export interface McpToolsOptions {
  /** Goes before each name, for two servers that have a tool of one name. */
  readonly prefix?: string;
  /** The server's name for a tool → its string arguments that take a ref. The server gets the payload as text. */
  readonly wants?: Readonly<Record<string, ToolWants>>;
  /** How long a call may take. Default: the client's own limit, a minute. */
  readonly timeoutMs?: number;
}

/**
 * A server's tools as agent tools. Images, audio and blobs in their results become binary artifacts.
 *
 * @example
 * ```ts
 * import type { AgentBuilder } from '@af/agent';
 * import { mcpTools, type McpClient } from '@af/mcp';
 *
 * declare const builder: AgentBuilder, client: McpClient;
 *
 * const agent = builder.tool(...(await mcpTools(client))).build();
 * ```
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Tool[]> {
  assertOptions('mcpTools', options, { prefix: rule.text, wants: rule.any, timeoutMs: rule.limit(1) });
  const { prefix = '', timeoutMs } = options;
  const timeout = timeoutMs && Math.min(timeoutMs, LONGEST_TIMER_MS);
  const wanted = new Map(Object.entries(options.wants ?? {}));
  const listed = (await allPages((params) => client.listTools(params))).flatMap(({ tools }) => tools);
  const unknown = [...wanted.keys()].find((name) => !listed.some((tool) => tool.name === name));
  if (unknown !== undefined)
    throw new TypeError(`wants names "${unknown}", and the server has no such tool.`);

  return listed.map(({ name, description = '', inputSchema: { $schema, ...inputSchema } }) => {
    const wants = wanted.get(name);
    const toolName = prefix + name;
    const tool = defineTool({
      name: toolName,
      description,
      inputSchema,
      ...(wants && { wants }),
      async execute(args, ctx) {
        const params = { name, arguments: withWantedAsText(toolName, args, ctx) };
        // Version 1 takes a result schema before the options.
        const rest = [...('getProtocolEra' in client ? [] : [undefined]), { signal: ctx.signal, timeout }];
        const answer = forModel((await client.callTool(params, ...(rest as never[]))) as CallToolResult);
        const part = { kind: placedResultKind(toolName), label: `${toolName} result` };
        const keep: Keep = async (data, mediaType) =>
          ctx.hasArtifacts
            ? ctx.artifacts.put({ ...part, mediaType, data }, { signal: ctx.signal }).catch(() => undefined)
            : undefined;
        const { result, error } = await flatten(answer, answer.content, keep);
        if (error) throw new Error(result as string);
        return result;
      },
    });
    // The server validates the arguments itself, once the payloads are in them.
    return { ...tool, validate: (value) => ({ value }) };
  });
}

function withWantedAsText(
  toolName: string,
  args: Record<string, unknown>,
  { wanted = {} }: ToolContext,
): typeof args {
  const texts = Object.entries(wanted).map(([argument, { ref, mediaType }]): [string, string] => {
    const text = payloadText(args[argument], mediaType);
    if (text !== undefined) return [argument, text];
    throw new Error(`${toolName} did not run: ${ref} is binary, and a string argument takes only text.`);
  });
  return { ...args, ...Object.fromEntries(texts) };
}

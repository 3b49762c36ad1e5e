import { checkOptions } from '@af/agent/dispatch';
import { flatten } from './flatten.js';
import { remoteTool, withPayloadsAsText } from './refs.js';
import type { JsonSchema, Tool, ToolWants } from '@af/agent';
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

/** A server's tools as agent tools. Images, audio and blobs in their results become binary artifacts. */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Tool[]> {
  checkOptions('mcpTools', options, ['prefix', 'wants', 'timeoutMs']);
  const { prefix = '', timeoutMs: timeout } = options;
  const wanted = new Map(Object.entries(options.wants ?? {}));
  const listed = await listAll(client);
  const unknown = [...wanted.keys()].find((name) => !listed.some((tool) => tool.name === name));
  if (unknown !== undefined)
    throw new TypeError(`wants names "${unknown}", and the server has no such tool.`);

  return listed.map(({ name, description = '', inputSchema: { $schema, ...inputSchema } }) => {
    const wants = wanted.get(name);
    return remoteTool({
      name: prefix + name,
      description,
      inputSchema,
      ...(wants && { wants }),
      async execute(args, ctx) {
        const texts = Object.entries(ctx.wanted ?? {}).map(([argument, { ref }]): [string, unknown] => [
          argument,
          withPayloadsAsText(prefix + name, ref, args[argument]),
        ]);
        const params = { name, arguments: { ...args, ...Object.fromEntries(texts) } };
        // Version 1 takes a result schema before the options.
        const rest = [...('getProtocolEra' in client ? [] : [undefined]), { signal: ctx.signal, timeout }];
        const result = (await client.callTool(params, ...(rest as never[]))) as CallToolResult;
        return flatten(result, result.content, { toolName: prefix + name, ctx });
      },
    });
  });
}

async function listAll(client: McpClient): Promise<Awaited<ReturnType<McpClient['listTools']>>['tools']> {
  let page = await client.listTools();
  const tools = [...page.tools];
  while (page.nextCursor) {
    page = await client.listTools({ cursor: page.nextCursor });
    tools.push(...page.tools);
  }
  return tools;
}

import { existsSync } from 'node:fs';
import { loadOptional } from '../process/load-optional.js';
import type { ServerCommand } from './as-client.js';

/** A server that npx has to download first may be slow to start. */
const TIMEOUT_MS = 60_000;
const LOG_CHARS = 4000;
const SHOWN_LINES = 3;

export interface Connection {
  readonly tools: readonly string[];
  /** Resolves to the result's text. */
  call(tool: string, args: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

/** Starts an entry and lists its tools. A failure quotes the end of its log, without the values in `secrets`. */
export async function connect(start: ServerCommand, secrets: readonly string[]): Promise<Connection> {
  const [{ Client }, { StdioClientTransport }] = await loadOptional('@af/mcp', 'af doctor', () =>
    Promise.all([import('@modelcontextprotocol/client'), import('@modelcontextprotocol/client/stdio')]),
  );
  if (!existsSync(start.cwd)) throw new Error(`its folder ${start.cwd} is not there.`);
  const transport = new StdioClientTransport({ ...start, stderr: 'pipe' });
  let log = '';
  transport.stderr!.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-LOG_CHARS)));
  const client = new Client({ name: 'af-doctor', version: '1' });
  const options = { timeout: TIMEOUT_MS };
  try {
    await client.connect(transport, options);
    const { tools } = client.getServerCapabilities()?.tools
      ? await client.listTools(undefined, options)
      : { tools: [] };
    return {
      tools: tools.map(({ name }) => name),
      async call(name, args) {
        const { content } = await client.callTool({ name, arguments: args }, options);
        return content.map((block) => (block.type === 'text' ? block.text : '')).join('\n');
      },
      close: () => client.close(),
    };
  } catch (cause) {
    // A proxy that has answered once says what is wrong in its answer. Otherwise only its log does.
    const reason = (!client.getServerCapabilities() && excerpt(log)) || (cause as Error).message;
    await client.close();
    throw new Error(
      secrets.reduce((text, secret) => text.replaceAll(secret, '***'), reason),
      { cause },
    );
  }
}

/** A stack trace ends in frames, so the lines that name an error come first. */
function excerpt(log: string): string {
  const lines = log
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const telling = lines.filter((line) => /^af: |^\w*error\b/i.test(line));
  return (telling.length > 0 ? telling : lines).slice(-SHOWN_LINES).join(' ').replaceAll('af: ', '');
}

// A process that tries the one server on its stdin, and prints the result.
import { json } from 'node:stream/consumers';
import { checkMcpServer, type McpServerConfig } from '@af/mcp';

const result = await checkMcpServer((await json(process.stdin)) as McpServerConfig);
process.stdout.write(JSON.stringify(result), () => process.exit());

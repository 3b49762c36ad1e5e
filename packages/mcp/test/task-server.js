// A stdio MCP server whose tool `research` runs only as a task.
import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const tasks = new InMemoryTaskStore();
const capabilities = { tasks: { cancel: {}, requests: { tools: { call: {} } } } };
const server = new McpServer({ name: 'tasks', version: '1' }, { capabilities, taskStore: tasks });
const reply = (text) => ({ content: [{ type: 'text', text }] });

server.experimental.tasks.registerToolTask(
  'research',
  { inputSchema: { finding: z.string().optional() }, execution: { taskSupport: 'required' } },
  {
    async createTask({ finding }, { taskStore }) {
      const task = await taskStore.createTask({ pollInterval: 10 });
      // Without a finding, the task never ends.
      if (finding) setTimeout(() => taskStore.storeTaskResult(task.taskId, 'completed', reply(finding)), 30);
      return { task };
    },
  },
);
server.registerTool('latest', {}, () => reply(tasks.getAllTasks().at(-1).status));
await server.connect(new StdioServerTransport());

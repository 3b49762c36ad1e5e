import { isSpecType, specTypeSchemas } from '@modelcontextprotocol/client';
import type { CallToolResult, Client, RequestOptions } from '@modelcontextprotocol/client';

export const TASK_STATUS = 'notifications/tasks/status';

/** Runs a tool call as a task and waits for its result, so that the proxy's client sees an ordinary call. */
export async function callAsTask(
  client: Client,
  params: Record<string, unknown>,
  options: RequestOptions,
): Promise<CallToolResult> {
  const { CallToolResult, Result } = specTypeSchemas;
  const started = await client.request({ method: 'tools/call', params }, Result, options);
  if (!isSpecType.CreateTaskResult(started)) {
    // A server may answer at once, for example to refuse the arguments.
    if (isSpecType.CallToolResult(started)) return { content: [], ...started };
    throw new Error('its answer is neither a task nor a result');
  }
  const ofTask = { taskId: started.task.taskId };
  try {
    // The server answers once the task has ended, and until then sends the task's questions as requests.
    return await client.request({ method: 'tasks/result', params: ofTask }, CallToolResult, options);
  } catch (error) {
    // Cancelling a request does not stop its task.
    if (options.signal?.aborted)
      client.request({ method: 'tasks/cancel', params: ofTask }, Result).catch(() => {});
    throw error;
  }
}

import { AgentError } from '../errors.js';
import { askModel } from './ask-model.js';
import type { Presentation } from '../built-ins/present.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import type { DispatchRun, ToolCall } from '../dispatch/types.js';
import type { ResolvedOptions } from './options.js';
import type { LLMMessage, LLMResponse, Usage } from './provider.js';

/** A built agent's parts. They never change, so any number of runs can share them. */
export interface Blueprint extends ResolvedOptions {
  readonly systemPrompt?: string;
  readonly dispatcher: Dispatcher;
}

/** What one run has done so far. */
export interface Progress {
  readonly messages: LLMMessage[];
  readonly presented: Presentation[];
  usage: Usage;
}

/** Asks the model and runs its calls until it answers. */
export async function converse(blueprint: Blueprint, progress: Progress, run: DispatchRun): Promise<string> {
  const { provider, model, systemPrompt, dispatcher, maxIterations } = blueprint;
  const tools = dispatcher.tools.length > 0 ? dispatcher.tools : undefined;
  for (let iteration = 0; iteration < maxIterations; iteration++) {
    run.signal.throwIfAborted();
    const request = { model, systemPrompt, messages: [...progress.messages], tools, signal: run.signal };
    const response = await askModel(provider, request, run);
    run.signal.throwIfAborted();
    note(progress, response);
    if (response.toolCalls.length === 0) return response.content;
    progress.messages.push(
      ...(await Promise.all(response.toolCalls.map((call) => answer(dispatcher, call, run)))),
    );
  }
  throw new AgentError(
    'ERR_MAX_ITERATIONS',
    `The model was still calling tools after ${maxIterations} requests. Raise maxIterations, or narrow the task.`,
  );
}

function note(progress: Progress, { content, toolCalls, providerData, usage }: LLMResponse): void {
  progress.messages.push({
    role: 'assistant',
    content,
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(providerData !== undefined && { providerData }),
  });
  progress.usage = {
    inputTokens: progress.usage.inputTokens + (usage?.inputTokens ?? 0),
    outputTokens: progress.usage.outputTokens + (usage?.outputTokens ?? 0),
  };
}

async function answer(dispatcher: Dispatcher, call: ToolCall, run: DispatchRun): Promise<LLMMessage> {
  const { text, error } = await dispatcher.dispatch(call, run);
  return { role: 'tool', content: text, toolCallId: call.id, toolName: call.name, ...(error && { error }) };
}

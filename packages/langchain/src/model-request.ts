import { AIMessage, ToolMessage, type BaseMessage } from '@langchain/core/messages';
import { isLangChainTool, type StructuredToolInterface } from '@langchain/core/tools';
import { toJsonSchema } from '@langchain/core/utils/json_schema';
import { imageRefsOf, withText } from './messages.js';
import type { ClaimCheck, Conversation, JsonSchema, LLMMessage } from '@af/agent';
import type { HostSettings } from '@af/agent/claim-check';
import type { ModelRequest } from 'langchain';

type Request = Pick<ModelRequest, 'tools' | 'model' | 'modelSettings' | 'responseFormat'>;

export function inputSchemaOf(tool: unknown): JsonSchema | undefined {
  return isLangChainTool(tool) ? toJsonSchema(tool.schema) : undefined;
}

/** The request's tools as the model should see them, and what the claim check needs to know of them. */
export function toolsForModel(
  claimCheck: ClaimCheck,
  { tools, model, modelSettings, responseFormat }: Request,
  isGuarded: (toolName: string) => boolean,
  isDirectOnly: (tool: StructuredToolInterface) => boolean,
): { host: HostSettings; changes: Pick<Request, 'tools' | 'modelSettings'> } {
  const builtInNames = claimCheck.toolsFor({}).map(({ name }) => name);
  const local = (tools as unknown[]).filter((tool) => isLangChainTool(tool));
  const theirs = local
    .filter(({ name }) => !builtInNames.includes(name))
    .map((tool) => {
      const { name, description = '', schema } = tool;
      const guards = {
        isGuardedFirst: isGuarded(name),
        isDirectOnly: isDirectOnly(tool as StructuredToolInterface),
      };
      return { name, description, inputSchema: toJsonSchema(schema), ...guards };
    });
  // A vendor runs its own tools, and LangChain adds one for a structured response. Neither comes through here.
  const host = { tools: theirs, hasOtherTools: local.length < tools.length || !!responseFormat };
  const changed = theirs.flatMap((tool) => {
    const offered = claimCheck.offer(tool);
    return offered.inputSchema === tool.inputSchema ? [] : offered;
  });
  const specs = new Map([...claimCheck.toolsFor(host), ...changed].map((spec) => [spec.name, spec]));

  const isUselessScript = ({ name }: { name?: unknown }): boolean =>
    typeof name === 'string' && name === claimCheck.scriptToolName && !specs.has(name);

  // LangChain refuses a changed tool in a request, and takes a plain description of one.
  const offered = tools
    .filter((tool) => !isUselessScript(tool))
    .map((tool) => {
      const spec = isLangChainTool(tool) && specs.get(tool.name);
      if (!spec) return tool;
      return {
        name: spec.name,
        description: spec.description,
        schema: spec.inputSchema,
        extras: tool.extras,
      };
    });
  // A strict schema has no optional argument, and LangChain makes all tools strict or none. Each tool checks its own.
  const isStrict: unknown = modelSettings?.strict ?? Reflect.get(model, 'supportsStrictToolCalling');
  const settings = isStrict && specs.size > 0 ? { ...modelSettings, strict: false } : modelSettings;
  return { host, changes: { tools: offered, modelSettings: settings } };
}

/** The history with its old results shelved, and the data of the images that are left. */
export async function messagesForModel(
  claimCheck: ClaimCheck,
  conversation: Conversation,
  messages: readonly BaseMessage[],
): Promise<BaseMessage[]> {
  const history = messages.map(toLLMMessage);
  const request = await conversation.loadImages(claimCheck.shelve(history));
  return messages.map((message, index) => {
    if (request[index] === history[index] || !ToolMessage.isInstance(message)) return message;
    const { content, images = [] } = request[index]!;
    const urls = images.map(({ mediaType, data }) => `data:${mediaType};base64,${data}`);
    return withText(
      message,
      content,
      urls.map((url) => ({ type: 'image_url', image_url: { url } })),
    );
  });
}

function toLLMMessage(message: BaseMessage): LLMMessage {
  const content = message.text;
  if (AIMessage.isInstance(message)) {
    const toolCalls = message.tool_calls?.map(({ id = '', name, args }) => ({ id, name, args }));
    return { role: 'assistant', content, toolCalls };
  }
  if (!ToolMessage.isInstance(message)) return { role: 'user', content };
  const { tool_call_id: toolCallId, name: toolName, status } = message;
  const error = status === 'error' || undefined;
  return { role: 'tool', content, toolCallId, toolName, error, images: imageRefsOf(message) };
}

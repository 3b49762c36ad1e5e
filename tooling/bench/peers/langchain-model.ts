import { ContextOverflowError } from '@langchain/core/errors';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { WindowExceeded } from '../dist/tokens/model.js';
import type { ModelProfile } from '@langchain/core/language_models/profile';
import type { ChatResult } from '@langchain/core/outputs';
import type { Request, ScriptedModel, ToolSchema } from '../dist/tokens/model.js';

/** The scripted model, as LangChain takes one. */
export class LangChainModel extends BaseChatModel {
  readonly #model: ScriptedModel;
  readonly #tools: readonly ToolSchema[];

  constructor(model: ScriptedModel, tools: readonly ToolSchema[] = []) {
    super({});
    this.#model = model;
    this.#tools = tools;
  }

  _llmType(): string {
    return 'scripted';
  }

  override get profile(): ModelProfile {
    return { maxInputTokens: this.#model.window };
  }

  override bindTools(tools: BindToolsInput[]): LangChainModel {
    const schemas = tools.map((tool) => {
      const { name, description = '', parameters } = convertToOpenAITool(tool).function;
      return { name, description, inputSchema: parameters };
    });
    return new LangChainModel(this.#model, schemas);
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    try {
      const { text, calls } = this.#model.respond(this.#toRequest(messages));
      return { generations: [{ text, message: new AIMessage({ content: text, tool_calls: [...calls] }) }] };
    } catch (error) {
      throw error instanceof WindowExceeded ? new ContextOverflowError(error.message) : error;
    }
  }

  #toRequest(messages: readonly BaseMessage[]): Request {
    return {
      system: messages.find(({ type }) => type === 'system')?.text ?? '',
      tools: this.#tools,
      messages: messages
        .filter(({ type }) => type !== 'system')
        .map((message) => ({
          text: message.text,
          calls: AIMessage.isInstance(message) ? message.tool_calls : undefined,
          isResult: message.type === 'tool',
        })),
    };
  }
}

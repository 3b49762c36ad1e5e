import { ContextWindowOverflowError, Model } from '@strands-agents/sdk';
import { WindowExceeded } from '../dist/tokens/model.js';
import type {
  BaseModelConfig,
  ContentBlock,
  Message as StrandsMessage,
  ModelStreamEvent,
  StreamOptions,
  ToolResultContent,
} from '@strands-agents/sdk';
import type { Call, Message, Reply, Request, ScriptedModel } from '../dist/tokens/model.js';

/** The scripted model, as Strands takes one. */
export class StrandsModel extends Model {
  readonly #model: ScriptedModel;
  #config: BaseModelConfig;

  constructor(model: ScriptedModel) {
    super();
    this.#model = model;
    this.#config = { modelId: 'scripted', contextWindowLimit: model.window };
  }

  updateConfig(config: BaseModelConfig): void {
    this.#config = { ...this.#config, ...config };
  }

  getConfig(): BaseModelConfig {
    return this.#config;
  }

  async *stream(messages: StrandsMessage[], options: StreamOptions = {}): AsyncIterable<ModelStreamEvent> {
    try {
      yield* eventsOf(this.#model.respond(toRequest(messages, options)));
    } catch (error) {
      throw error instanceof WindowExceeded ? new ContextWindowOverflowError(error.message) : error;
    }
  }
}

function toRequest(
  messages: readonly StrandsMessage[],
  { systemPrompt = '', toolSpecs = [] }: StreamOptions,
): Request {
  return {
    system: typeof systemPrompt === 'string' ? systemPrompt : systemPrompt.map(textOf).join('\n'),
    tools: toolSpecs.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema: { ...inputSchema },
    })),
    messages: messages.flatMap(({ content }) => content.map(toMessage)),
  };
}

function toMessage(block: ContentBlock): Message {
  if (block.type === 'toolUseBlock')
    return { text: '', calls: [{ name: block.name, args: block.input as Call['args'] }] };
  if (block.type === 'toolResultBlock') return { text: block.content.map(textOf).join('\n'), isResult: true };
  return { text: textOf(block) };
}

function textOf(block: ContentBlock | ToolResultContent): string {
  if (block.type === 'textBlock') return block.text;
  if (block.type === 'jsonBlock') return JSON.stringify(block.json);
  throw new Error(`The scripted model cannot count a ${block.type}.`);
}

function* eventsOf({ text, calls, inputTokens }: Reply): Generator<ModelStreamEvent> {
  yield { type: 'modelMessageStartEvent', role: 'assistant' };
  if (text) {
    yield { type: 'modelContentBlockStartEvent' };
    yield { type: 'modelContentBlockDeltaEvent', delta: { type: 'textDelta', text } };
    yield { type: 'modelContentBlockStopEvent' };
  }
  for (const { id, name, args } of calls) {
    yield { type: 'modelContentBlockStartEvent', start: { type: 'toolUseStart', name, toolUseId: id } };
    yield {
      type: 'modelContentBlockDeltaEvent',
      delta: { type: 'toolUseInputDelta', input: JSON.stringify(args) },
    };
    yield { type: 'modelContentBlockStopEvent' };
  }
  yield { type: 'modelMessageStopEvent', stopReason: calls.length > 0 ? 'toolUse' : 'endTurn' };
  // Strands decides when to summarise by the usage that the model reports.
  yield { type: 'modelMetadataEvent', usage: { inputTokens, outputTokens: 0, totalTokens: inputTokens } };
}

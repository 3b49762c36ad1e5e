import { DIRECT_TOOL_CALL, experimental_codeModeTool as codeModeTool } from '@ai-sdk/code-mode';
import { generateText, isStepCount, jsonSchema, tool, type LanguageModel, type ToolSet } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { MAX_CALLS, type Coder, type Program } from '../dist/scripts/coder.js';
import { resultOf, type Call, type Message, type Script, type ScriptedModel } from '../dist/tokens/model.js';

type Prompt = Parameters<MockLanguageModelV4['doGenerate']>[0]['prompt'];

/** As in its guide: the tools can be called from code only, so the model is not sent their schemas. */
export const codeMode = coderFor('AI SDK code mode', ['code_mode']);
/** The model can also call each tool itself, as it can with af and with deepagents. */
export const codeModeAndDirect = coderFor('AI SDK code mode + direct calls', ['code_mode', DIRECT_TOOL_CALL]);

function coderFor(name: string, callers: readonly ('code_mode' | typeof DIRECT_TOOL_CALL)[]): Coder {
  return {
    name,
    run({ question, tools }, model) {
      const executionPolicy = { maxBridgeRequests: MAX_CALLS, maxInFlightBridgeRequests: MAX_CALLS };
      const own: ToolSet = Object.fromEntries(
        tools.map(({ name, description, inputSchema, execute }) => [
          name,
          tool({ description, inputSchema: jsonSchema<Call['args']>(inputSchema), execute }),
        ]),
      );
      return generateText({
        model: languageModel(model),
        prompt: question,
        tools: { ...own, code_mode: codeModeTool({ executionPolicy }) },
        experimental_toolCallers: Object.fromEntries(tools.map(({ name }) => [name, callers])),
        stopWhen: isStepCount(10),
      });
    },
    evaluate,
    // Each program starts afresh. Fetching again costs far fewer tokens than returning the data to the model.
    *askTwice({ statements }, first, second) {
      return [
        yield* evaluate({ statements, result: first }),
        yield* evaluate({ statements, result: second }),
      ];
    },
  };
}

function evaluate({ statements, result }: Program): Script<string> {
  return resultOf({ name: 'code_mode', args: { js: `${statements}\nreturn ${result}` } });
}

/** The scripted model, as the AI SDK takes one. */
function languageModel(model: ScriptedModel): LanguageModel {
  return new MockLanguageModelV4({
    async doGenerate({ prompt, tools = [] }) {
      const { text, calls } = model.respond({
        system: '',
        tools: tools
          .filter((each) => each.type === 'function')
          .map(({ name, description = '', inputSchema }) => ({
            name,
            description,
            inputSchema: { ...inputSchema },
          })),
        messages: prompt.flatMap(messagesOf),
      });
      return {
        content:
          calls.length === 0
            ? [{ type: 'text', text }]
            : calls.map(({ id, name, args }) => ({
                type: 'tool-call',
                toolCallId: id,
                toolName: name,
                input: JSON.stringify(args),
              })),
        finishReason: { unified: calls.length === 0 ? 'stop' : 'tool-calls', raw: undefined },
        usage: {
          inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 0, text: 0, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
}

function messagesOf({ content }: Prompt[number]): Message[] {
  if (typeof content === 'string') return [{ text: content }];
  return content.flatMap((part): Message[] => {
    if (part.type === 'text') return [{ text: part.text }];
    if (part.type === 'tool-call')
      return [{ text: '', calls: [{ name: part.toolName, args: part.input as Call['args'] }] }];
    if (part.type !== 'tool-result' || !('value' in part.output)) return [];
    const { value } = part.output;
    return [{ text: typeof value === 'string' ? value : JSON.stringify(value), isResult: true }];
  });
}

// Three vendors' streaming APIs, as far as a scripted model needs them. `tools` and `results` read a request, and
// `events` answers with a call of one of those tools or, given none, with a last word.

const textOf = (content) =>
  typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join('\n');

export const responses = {
  tools: ({ tools = [] }) =>
    tools.flatMap((tool) =>
      tool.type === 'namespace' ? tool.tools.map(({ name }) => ({ name, namespace: tool.name })) : [tool],
    ),
  results: ({ input = [] }) =>
    input.filter(({ type }) => type === 'function_call_output').map(({ output }) => textOf(output)),
  events(call) {
    const item = call
      ? {
          type: 'function_call',
          call_id: call.id,
          name: call.tool.name,
          namespace: call.tool.namespace,
          arguments: JSON.stringify(call.args),
        }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    return [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: 'scripted' } },
    ];
  },
};

export const gemini = {
  tools: ({ tools = [] }) => tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
  results: ({ contents = [] }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse: result }) =>
        result ? [result.response.output ?? result.response.error] : [],
      ),
  events(call) {
    const part = call ? { functionCall: { name: call.tool.name, args: call.args } } : { text: 'Done.' };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  },
};

export const chatCompletions = {
  tools: ({ tools = [] }) => tools.map((tool) => tool.function),
  results: ({ messages = [] }) =>
    messages.filter(({ role }) => role === 'tool').map(({ content }) => textOf(content)),
  events(call) {
    if (!call) return [{ choices: [{ index: 0, delta: { content: 'Done.' }, finish_reason: 'stop' }] }];
    const called = { name: call.tool.name, arguments: JSON.stringify(call.args) };
    const delta = { tool_calls: [{ index: 0, id: call.id, type: 'function', function: called }] };
    return [{ choices: [{ index: 0, delta, finish_reason: 'tool_calls' }] }];
  },
};

/** Scripted replies in each vendor's own wire format, with the endings that aimock cannot give. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

// A reply is `{ parts, end }`, or `{ error }` for a 400. A part is `{ text }`, `{ thought, signature }` or
// `{ call, args, signature }`. `end` is 'length', 'filter', 'novel', or 'none' for a stream that stops inside its last part.

const argsText = ({ args = {} }) => (typeof args === 'string' ? args : JSON.stringify(args));
const hasCall = (parts) => parts.some(({ call }) => call);

function anthropic({ parts, end }, id) {
  const reasons = { length: 'max_tokens', filter: 'refusal', novel: 'novel' };
  const stop_reason = reasons[end] ?? (hasCall(parts) ? 'tool_use' : 'end_turn');
  const usage = { input_tokens: 1, output_tokens: 1 };
  const blocks = parts.map((part, index) => {
    if (part.call) {
      const start = { type: 'tool_use', id: `call_${id}_${index}`, name: part.call, input: {} };
      const whole = { ...start, input: typeof part.args === 'object' ? part.args : {} };
      return { start, whole, deltas: [{ type: 'input_json_delta', partial_json: argsText(part) }] };
    }
    const { text, thought: thinking, signature = '' } = part;
    if (text !== undefined)
      return {
        start: { type: 'text', text: '' },
        whole: { type: 'text', text },
        deltas: [{ type: 'text_delta', text }],
      };
    return {
      start: { type: 'thinking', thinking: '' },
      whole: { type: 'thinking', thinking, signature },
      deltas: [
        { type: 'thinking_delta', thinking },
        ...(signature ? [{ type: 'signature_delta', signature }] : []),
      ],
    };
  });
  const events = [
    { type: 'message_start', message: { id, usage } },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
  return {
    whole: { type: 'message', id, content: blocks.map(({ whole }) => whole), stop_reason, usage },
    events: end === 'none' ? events.slice(0, -3) : events,
  };
}

function responses({ parts, end }, replyId) {
  const reason = { length: 'max_output_tokens', filter: 'content_filter', novel: 'novel' }[end];
  const items = parts.map((part, index) => {
    const id = `item_${replyId}_${index}`;
    if (part.call) {
      const delta = argsText(part);
      const item = { type: 'function_call', id, call_id: `call_${id}`, name: part.call, arguments: delta };
      return { item: { ...item, status: 'completed' }, kind: 'function_call_arguments', delta };
    }
    if (part.thought) {
      const item = { type: 'reasoning', id, summary: [{ type: 'summary_text', text: part.thought }] };
      return { item, kind: 'reasoning_summary_text', delta: part.thought };
    }
    const content = [{ type: 'output_text', text: part.text, annotations: [] }];
    return {
      item: { type: 'message', role: 'assistant', id, content },
      kind: 'output_text',
      delta: part.text,
    };
  });
  const response = {
    id: replyId,
    created_at: 1,
    model: 'gpt-5',
    output: items.map(({ item }) => item),
    incomplete_details: reason && { reason },
    usage: { input_tokens: 1, output_tokens: 1 },
  };
  const events = [
    { type: 'response.created', response },
    ...items.flatMap(({ item, kind, delta }, output_index) => [
      { type: 'response.output_item.added', output_index, item: { ...item, arguments: '' } },
      { type: `response.${kind}.delta`, item_id: item.id, output_index, summary_index: 0, delta },
      { type: 'response.output_item.done', output_index, item },
    ]),
    { type: reason ? 'response.incomplete' : 'response.completed', response },
  ];
  return { whole: response, events: end === 'none' ? events.slice(0, -2) : events };
}

function gemini({ parts, end }) {
  const finishReason = { length: 'MAX_TOKENS', filter: 'SAFETY', novel: 'NOVEL' }[end] ?? 'STOP';
  const written = parts.map(({ call, args, text, thought, signature }) => ({
    ...(call
      ? { functionCall: { name: call, args: typeof args === 'object' ? args : {} } }
      : { text: text ?? thought, thought: thought && true }),
    thoughtSignature: signature,
  }));
  const chunk = (parts, finishReason?) => ({
    candidates: [{ content: { role: 'model', parts }, finishReason }],
  });
  const events = [...written.map((part) => chunk([part])), chunk([], finishReason)];
  return { whole: chunk(written, finishReason), events: end === 'none' ? events.slice(0, -1) : events };
}

function chat({ parts, end }, id) {
  const reasons = { length: 'length', filter: 'content_filter', novel: 'novel' };
  const finish_reason = reasons[end] ?? (hasCall(parts) ? 'tool_calls' : 'stop');
  const message = {
    role: 'assistant',
    reasoning_content: parts.map(({ thought }) => thought).join(''),
    content: parts.map(({ text }) => text).join(''),
    tool_calls: parts
      .filter(({ call }) => call)
      .map((part, index) => ({
        index,
        id: `call_${id}_${index}`,
        type: 'function',
        function: { name: part.call, arguments: argsText(part) },
      })),
  };
  const events = [{ choices: [{ delta: message }] }, { choices: [{ delta: {}, finish_reason }] }];
  return {
    whole: { choices: [{ index: 0, message, finish_reason }] },
    events: end === 'none' ? events.slice(0, -1) : events,
  };
}

const FORMATS = { anthropic, responses, gemini, chat };

/** A real client against a loopback server. Each step of `script` answers one request: a reply, or a function of the body. */
export async function wire({ format, create }, script) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const step = script[bodies.push(body) - 1] ?? { error: 'The script has ended.' };
    const reply = typeof step === 'function' ? step(body) : step;
    if (reply.error) {
      const error = { type: 'invalid_request_error', message: reply.error };
      return response.writeHead(400).end(JSON.stringify({ type: 'error', error }));
    }
    const { whole, events } = FORMATS[format](reply, `r${bodies.length}`);
    if (!body.stream && !request.url.includes('alt=sse')) return response.end(JSON.stringify(whole));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    bodies,
    model: create({ baseURL: `http://127.0.0.1:${server.address().port}/v1`, apiKey: 'test' }),
  };
}

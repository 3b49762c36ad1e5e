import { withArtifacts } from '@af/langchain';
import { createAgent, createMiddleware, humanInTheLoopMiddleware, tool, ToolMessage } from 'langchain';
import { z } from 'zod';
import { scriptedModel } from '../../../packages/langchain/test/scripted-model.js';
import { scriptSuite } from './script-suite.js';
import { hostSuite } from './suite.js';
import type { RunHost } from './play.js';

const imagesIn = (content) =>
  Array.isArray(content) ? content.flatMap(({ image_url }) => image_url?.url.split(',')[1] ?? []) : undefined;

// Even without af, LangChain's check of a JSON Schema throws on a pattern that Unicode mode rejects. Zod's does not.
const schemaOf = (schema) =>
  JSON.stringify(schema).includes('"pattern"') ? z.fromJSONSchema(schema) : schema;

const runLangChain: RunHost = ({
  claimCheck,
  scope,
  tools,
  model,
  guard = () => true,
  needsPerson,
  signal,
  onEvent,
}) =>
  createAgent({
    model: scriptedModel(({ tools, results }) =>
      model({
        tools: tools.map(({ parameters, ...spec }) => ({ ...spec, inputSchema: parameters })),
        results: results.map(({ text, content }) => ({ text, images: imagesIn(content) })),
      }),
    ),
    tools: tools.map(({ name, description, inputSchema, execute }) =>
      tool((args, config) => execute(args, config.signal), {
        name,
        description,
        schema: schemaOf(inputSchema),
      }),
    ),
    middleware: withArtifacts(
      [
        ...(needsPerson ?? []).map((name) => humanInTheLoopMiddleware({ interruptOn: { [name]: true } })),
        createMiddleware({
          name: 'guard',
          wrapToolCall: (request, handler) =>
            guard(request.toolCall.args)
              ? handler(request)
              : new ToolMessage({ content: 'no', tool_call_id: request.toolCall.id, status: 'error' }),
        }),
      ],
      { claimCheck, scope: () => scope, onEvent },
    ),
  }).invoke({ messages: 'Go.' }, { signal, recursionLimit: 200 });

hostSuite('LangChain', runLangChain);
scriptSuite('LangChain', runLangChain);

import { emit } from '../../events/events.js';
import { shorten } from '../../text/cut.js';
import { MAX_LABEL_CHARS } from '../../text/file.js';
import { checkStoredClaim, reportResolved } from '../scoped/redeem.js';
import { argumentCheck } from '../call/arguments.js';
import type { BuiltInTool } from './built-in.js';
import type { Presentation } from '../../vocabulary/presentation.js';

export const PRESENT_TOOL_NAME = 'present';

export interface PresentedResult extends Presentation {
  readonly presented: true;
}

const inputSchema = {
  type: 'object',
  properties: { ref: { type: 'string' }, as: { type: 'string' }, label: { type: 'string' } },
  required: ['ref', 'as'],
};

const checkArguments = argumentCheck<{ as: string; label?: string }>(PRESENT_TOOL_NAME, inputSchema);

export const presentTool: BuiltInTool = {
  spec: {
    name: PRESENT_TOOL_NAME,
    description: 'Show an artifact to the user as a table, chart, image, text or file.',
    inputSchema,
  },

  async perform(args, { scoped }) {
    // The ref comes first: where it is missing, the refs that would work say more than the schema does.
    const meta = await checkStoredClaim(scoped, {
      toolName: PRESENT_TOOL_NAME,
      argument: 'ref',
      ref: args.ref,
    });
    const asked = checkArguments(args);
    reportResolved(scoped, meta, 'head');
    const { ref, kind, mediaType, bytes } = meta;
    const label = asked.label ? shorten(asked.label, MAX_LABEL_CHARS) : meta.label;
    const snapshot = { kind, mediaType, bytes, ...(label !== undefined && { label }) };
    const presentation = { ref, as: shorten(asked.as, MAX_LABEL_CHARS), snapshot };
    emit(scoped, 'agentfootprint.artifacts.presented', presentation);
    return { result: { presented: true, ...presentation } satisfies PresentedResult };
  },
};

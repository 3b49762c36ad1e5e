import { shorten } from '../content/cut.js';
import { MAX_LABEL_CHARS } from '../content/file.js';
import { checkClaim, reportResolved, type Claim } from '../dispatch/redeem.js';
import { emit } from '../events.js';
import { jsonSchemaValidator } from '../tools/schema.js';
import type { ArtifactMeta, ArtifactRef } from '@af/artifacts-core';
import type { BuiltInTool } from '../dispatch/types.js';

export const PRESENT_TOOL_NAME = 'present';

/** Enough to describe an artifact after it has expired. */
export type PresentSnapshot = Pick<ArtifactMeta, 'kind' | 'mediaType' | 'bytes' | 'label'>;

/** An artifact that the model chose to show. */
export interface Presentation {
  readonly ref: ArtifactRef;
  /** The model's word for the form, such as "table". */
  readonly as: string;
  readonly snapshot: PresentSnapshot;
}

export interface PresentedResult extends Presentation {
  readonly presented: true;
}

const inputSchema = {
  type: 'object',
  properties: { ref: { type: 'string' }, as: { type: 'string' }, label: { type: 'string' } },
  required: ['ref', 'as'],
};

const claimIn = ({ ref }: Record<string, unknown>): Claim => ({ argument: 'ref', ref });

export const presentTool: BuiltInTool = {
  name: PRESENT_TOOL_NAME,
  description: 'Show an artifact to the user as a table, chart, image, text or file.',
  inputSchema,
  validate: jsonSchemaValidator(inputSchema),
  claims: (args) => [claimIn(args)],

  async perform(args, call): Promise<PresentedResult> {
    const asked = args as { as: string; label?: string };
    const meta = await checkClaim(call, claimIn(args));
    reportResolved(call, meta, 'head');
    const { ref, kind, mediaType, bytes } = meta;
    const label = asked.label ? shorten(asked.label, MAX_LABEL_CHARS) : meta.label;
    const snapshot = { kind, mediaType, bytes, ...(label !== undefined && { label }) };
    const presentation = { ref, as: shorten(asked.as, MAX_LABEL_CHARS), snapshot };
    emit(call.run, 'agentfootprint.artifacts.presented', presentation);
    return { presented: true, ...presentation };
  },
};

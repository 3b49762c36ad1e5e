import { estimateTokens } from '../../text/tokens.js';
import { readView, type ReadRequest } from '../../views/read.js';
import { checkClaim, viewOfClaim } from '../scoped/redeem.js';
import { argumentCheck } from '../call/arguments.js';
import type { BuiltInTool } from './built-in.js';
import { listArtifacts } from './listing.js';
import { showImage } from './show-image.js';

export const READ_ARTIFACT_TOOL_NAME = 'read_artifact';

/** However small the budget, a page has room for some text beside its cursor. */
const MIN_PAGE_CHARS = 100;

const inputSchema = {
  type: 'object',
  properties: {
    ref: { type: 'string' },
    path: { type: 'string' },
    search: { type: 'string' },
    regex: { type: 'string' },
    context: { type: 'integer' },
    line: { type: 'integer' },
    lines: { type: 'integer' },
    raw: { type: 'boolean' },
    cursor: { type: 'string' },
  },
};

/**
 * Refuses unknown arguments, since ignoring an `offset` would give the first page again. The schema that the model sees
 * leaves this rule out, to save tokens.
 */
const checkArguments = argumentCheck<ReadRequest>(READ_ARTIFACT_TOOL_NAME, {
  ...inputSchema,
  propertyNames: { enum: Object.keys(inputSchema.properties) },
});

export const readArtifactTool: BuiltInTool = {
  spec: {
    name: READ_ARTIFACT_TOOL_NAME,
    description:
      'Read or search an artifact. path: JSON Pointer. search: literal text, any case. context: lines around hits. line: first line, negative from the end.',
    inputSchema,
  },

  recordedAs: 'read',
  describeFor: ({ list }) => (list ? 'Omit ref to list.' : ''),

  async perform(args, { scoped, maxAnswerChars, maxPageTokens, showsImages }) {
    if (!args.ref && scoped.list)
      return { result: await listArtifacts(scoped, checkArguments(args).cursor, maxAnswerChars) };
    const claim = { toolName: READ_ARTIFACT_TOOL_NAME, argument: 'ref', ref: args.ref };
    const meta = await checkClaim(scoped, claim);
    const request = checkArguments(args);
    const image = showsImages && (await showImage(scoped, claim, meta));
    if (image) return image;
    const view = await viewOfClaim(scoped, claim, meta);
    const read = (maxChars: number): Promise<string> => readView(view, request, maxChars, scoped.signal);
    return { result: await readWithin(read, maxAnswerChars, maxPageTokens) };
  },
};

/** What a page costs shows only once it is read, so one that costs too much is read again, shorter. */
async function readWithin(
  read: (maxChars: number) => Promise<string>,
  maxChars: number,
  maxTokens?: number,
): Promise<string> {
  const page = await read(maxChars);
  if (maxTokens === undefined || maxChars <= MIN_PAGE_CHARS) return page;
  const share = maxTokens / estimateTokens(page);
  if (share >= 1) return page;
  const fewerChars = Math.floor(Math.min(page.length, maxChars) * share * 0.95);
  return readWithin(read, Math.max(fewerChars, MIN_PAGE_CHARS), maxTokens);
}

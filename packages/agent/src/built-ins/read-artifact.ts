import { describeBinary } from '../content/result-text.js';
import { checkClaim, type Claim } from '../dispatch/redeem.js';
import { parseCursor, type Place } from '../reading/cursor.js';
import { openDocument } from '../reading/document.js';
import { listArtifacts } from '../reading/listing.js';
import { offsetOfLine, readPage } from '../reading/page.js';
import { searchText } from '../reading/search.js';
import { jsonSchemaValidator } from '../tools/schema.js';
import type { ArtifactPlacement, BuiltInTool } from '../dispatch/types.js';

export const READ_ARTIFACT_TOOL_NAME = 'read_artifact';

const MIN_ANSWER_CHARS = 2000;

const inputSchema = {
  type: 'object',
  properties: {
    ref: { type: 'string' },
    path: { type: 'string' },
    search: { type: 'string' },
    line: { type: 'integer' },
    cursor: { type: 'string' },
  },
};

type ReadArguments = Partial<Record<'ref' | 'path' | 'search' | 'cursor', string>> & { line?: number };

/** Stricter than what the model is shown, and pays for: an `offset` that is ignored would give the first page again. */
const checkArguments = jsonSchemaValidator({
  ...inputSchema,
  propertyNames: { enum: Object.keys(inputSchema.properties) },
});
const claimsIn = ({ ref }: Record<string, unknown>): Claim[] => (ref ? [{ argument: 'ref', ref }] : []);

export function readArtifactTool(
  { maxInlineChars }: ArtifactPlacement,
  maxToolResultChars = Infinity,
): BuiltInTool {
  const maxChars = Math.min(Math.max(maxInlineChars, MIN_ANSWER_CHARS), maxToolResultChars);
  return {
    name: READ_ARTIFACT_TOOL_NAME,
    description:
      'Read part of an artifact. path: JSON Pointer. search: literal text. line: first line. Omit ref to list artifacts.',
    inputSchema,
    // Some models send every optional argument, as null.
    validate: (args) =>
      checkArguments(
        Object.fromEntries(Object.entries(args as object).filter(([, value]) => value !== null)),
      ),
    claims: claimsIn,

    async perform(args, call) {
      const { path, search, line = 1, cursor } = args as ReadArguments;
      const [claim] = claimsIn(args);
      if (!claim) return listArtifacts(call, cursor, maxChars);

      const meta = await checkClaim(call, claim);
      const resumed = cursor ? parseCursor(cursor) : undefined;
      const query = resumed ?? { path, search: search || undefined };
      const text = await openDocument(call, meta, query.path);
      if (text === undefined) return describeBinary(meta.mediaType, meta.bytes);

      const place: Place = resumed ?? { ...query, offset: offsetOfLine(text, line) };
      if (place.offset > text.length)
        throw new Error('That cursor is from another artifact. Start without one.');
      return place.search ? searchText(text, place.search, place, maxChars) : readPage(text, place, maxChars);
    },
  };
}

import { extensionFor } from '../../text/media-type.js';
import { isAboutCursor } from '../../views/cursor.js';
import { queryOf, type ReadRequest } from '../../views/query.js';
import { readView } from '../../views/read.js';
import { searchMany, type Answer, type Searched } from '../../views/search-many.js';
import { argumentCheck } from '../call/arguments.js';
import { readWithin } from './page-limits.js';
import { previewOfTable } from '../code/sql.js';
import { checkClaim, streamClaim, viewOfClaim } from '../scoped/redeem.js';
import { MAX_SEARCHED, type Claim } from '../scoped/refusal.js';
import { listArtifacts, liveArtifacts } from './listing.js';
import { showImage } from './show-image.js';
import type { ArtifactMeta } from '@af/artifacts-core';
import type { ScopedStore } from '../scoped/context.js';
import type { BuiltInContext, BuiltInTool } from './built-in.js';

export const READ_ARTIFACT_TOOL_NAME = 'read_artifact';

const SEVERAL_REFS = /^[\s,]*art_\w+(?:[\s,]+art_\w+)+[\s,]*$/;

const properties = {
  ref: { type: 'string' },
  all: { type: 'boolean' },
  about: { type: 'string' },
  search: { type: 'string' },
  regex: { type: 'string' },
  path: { type: 'string' },
  context: { type: 'integer' },
  line: { type: 'integer' },
  lines: { type: 'integer' },
  raw: { type: 'boolean' },
  cursor: { type: 'string' },
};
const inputSchema = { type: 'object', properties };
const schemaWithFile = { type: 'object', properties: { ...properties, file: { type: 'boolean' } } };

type Request = ReadRequest & { readonly file?: boolean };

/**
 * Refuses unknown arguments, since ignoring an `offset` would give the first page again. The schema that the model sees
 * leaves this rule out, to save tokens.
 */
function strictCheck(schema: typeof inputSchema): (args: Record<string, unknown>) => Request {
  const propertyNames = { enum: Object.keys(schema.properties) };
  return argumentCheck<Request>(READ_ARTIFACT_TOOL_NAME, { ...schema, propertyNames });
}

const [checkWithoutFile, checkWithFile] = [strictCheck(inputSchema), strictCheck(schemaWithFile)];

export const readArtifactTool: BuiltInTool = {
  spec: {
    name: READ_ARTIFACT_TOOL_NAME,
    description:
      'Read or search an artifact. all: read it whole. about: keywords, gives the best passages. search: literal text, any case. path: JSON Pointer. context: lines around hits. line: first line, negative from the end.',
    inputSchema,
  },

  recordedAs: 'read',
  describeFor: ({ list, copyToFile }) =>
    (list ? 'Omit ref to list or search all.' : 'To search several, put spaces between refs.') +
    (copyToFile ? ' file: path of a copy, for your shell.' : ''),

  schemaFor: ({ copyToFile }) => (copyToFile ? schemaWithFile : inputSchema),

  async perform(args, context) {
    const { scoped, limits, copyToFile } = context;
    const check = copyToFile ? checkWithFile : checkWithoutFile;
    const refs = typeof args.ref === 'string' && SEVERAL_REFS.test(args.ref) ? args.ref.match(/\w+/g) : null;
    if (refs || (!args.ref && scoped.list)) return { result: await readSeveral(refs, check(args), context) };

    const claim = claimOf(args.ref);
    const meta = await checkClaim(scoped, claim);
    const request = check(args);
    if (request.file) return { result: await describeCopy(meta, request, context) };
    const image = context.showsImages && (await showImage(scoped, claim, meta));
    if (image) return image;
    // A first look at a large table must not load it.
    const isFirstLook = Object.keys(args).length === 1;
    const table =
      isFirstLook &&
      (await previewOfTable(scoped, meta, () => streamClaim(scoped, claim), limits.page.maxChars));
    if (table) return { result: table };
    const view = await viewOfClaim(scoped, claim, meta);
    const read: Answer = (maxChars) => readView(view, request, maxChars, scoped.signal);
    return { result: await readWithin(read, queryOf(request).all ? limits.all : limits.page) };
  },
};

function claimOf(ref: unknown): Claim {
  return { toolName: READ_ARTIFACT_TOOL_NAME, argument: 'ref', ref };
}

/** @param refs `null` for every live artifact. */
async function readSeveral(
  refs: readonly string[] | null,
  request: Request,
  { scoped, limits }: BuiltInContext,
): Promise<string> {
  const { about, search, regex, cursor, file } = request;
  if (file) throw new Error('file takes one ref.');
  if (!about && !search && !regex && !isAboutCursor(cursor)) {
    if (refs) throw new Error('Several refs go only with about, search or regex. Pass one ref.');
    return listArtifacts(scoped, cursor, limits.page.maxChars);
  }
  const { artifacts, cursor: older } = refs
    ? { artifacts: await checkEach(scoped, refs), cursor: undefined }
    : await liveArtifacts(scoped, MAX_SEARCHED);
  const searched = artifacts.map((meta) => searchedOf(scoped, meta));
  const answer = await searchMany(searched, request, scoped.signal);
  const note = older ? 'Older artifacts were left out. ' : '';
  const read: Answer = async (maxChars) => note + (await answer(maxChars - note.length));
  return readWithin(read, queryOf(request).all ? limits.all : limits.page);
}

async function checkEach(scoped: ScopedStore, refs: readonly string[]): Promise<ArtifactMeta[]> {
  const metas: ArtifactMeta[] = [];
  for (const ref of new Set(refs)) metas.push(await checkClaim(scoped, claimOf(ref)));
  return metas;
}

/** One that is huge, damaged or gone by now does not end the search of the others. */
function searchedOf(scoped: ScopedStore, meta: ArtifactMeta): Searched {
  return {
    ref: meta.ref,
    async view() {
      if (meta.bytes > scoped.maxViewBytes) return undefined;
      return viewOfClaim(scoped, claimOf(meta.ref), meta).catch(() => void scoped.signal.throwIfAborted());
    },
  };
}

async function describeCopy(
  { ref, mediaType }: ArtifactMeta,
  { path, about, search, regex }: Request,
  { scoped: { scope, signal }, copyToFile }: BuiltInContext,
): Promise<string> {
  if (path || about || search || regex)
    throw new Error('file copies a whole artifact. Pass only ref with it.');
  const copy = await copyToFile!(scope, ref, { extension: extensionFor(mediaType), signal });
  if (copy === null) throw new Error(`${ref} is unknown or has expired.`);
  return `${copy}\nThis copy is removed with the artifact. Changing it changes nothing stored.`;
}

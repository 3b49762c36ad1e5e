/** A ticket's last sentence, which tells the model what it can do with the ref. */
import { isTextual } from '../text/payload.js';
import { estimateTokens } from '../text/tokens.js';
import { anyOf } from '../text/words.js';
import { noticeBefore } from '../views/read.js';
import { pageLimits } from './tools/page-limits.js';
import { toolsThatWant } from './refs/host-tool.js';
import { whereRefsPass } from './takers.js';
import { IMAGE_TYPES } from './scoped/images.js';
import { RUN_SCRIPT_TOOL_NAME } from './scripts/settings.js';
import { PRESENT_TOOL_NAME } from './tools/present.js';
import { QUERY_ARTIFACT_TOOL_NAME } from './tools/query-artifact.js';
import { READ_ARTIFACT_TOOL_NAME } from './tools/read-artifact.js';
import type { View, ViewSource } from '../views/view.js';
import type { HostSettings } from './call/host-settings.js';
import type { Settings } from './options.js';

const MAX_NAMED_TOOLS = 6;

/** Whether a payload is text, JSON with other text around it, bytes that a reader makes text of, bytes that it could not, an image, or other bytes. */
export type PayloadForm = 'text' | 'json-in-text' | 'document' | 'unreadable' | 'image' | 'binary';

export function formOf({ data, mediaType }: ViewSource, view: View): PayloadForm {
  if (hasTextAroundJson(view)) return 'json-in-text';
  if (view.text !== undefined) return typeof data === 'string' || isTextual(mediaType) ? 'text' : 'document';
  if (IMAGE_TYPES.includes(mediaType)) return 'image';
  return view.problem ? 'unreadable' : 'binary';
}

function hasTextAroundJson(view: View): boolean {
  const root = view.isJson || view.raw || view.text === undefined ? undefined : view.root();
  return root !== undefined && root.length < root.document.text.trim().length;
}

export function reasonFor(
  { kind, form, view }: { readonly kind: string; readonly form: PayloadForm; readonly view: View },
  settings: Settings,
  builtInNames: readonly string[],
  host: HostSettings,
): string {
  const { tools = [], ticketReason } = host;
  if (ticketReason !== undefined) return ticketReason;
  const takers = [
    ...toolsThatWant(tools, kind),
    ...tools.filter(({ findRefs }) => findRefs).map(({ name }) => name),
    ...builtInsThatHelp(form, settings, builtInNames),
  ];
  const where = whereRefsPass(settings, host, builtInNames.length > 0);
  const reason = reasonNaming(takers.slice(0, MAX_NAMED_TOOLS), where && where + SELECTOR_ADVICE[form]);
  return [reason, wayToReadWhole(view, settings, host)].filter(Boolean).join(' ');
}

/** For a text that one page with `all` holds. Data is left out, since a query serves it better. */
export function wayToReadWhole(view: View, settings: Settings, host: HostSettings): string | undefined {
  const { maxChars, maxTokens } = pageLimits(settings, host).all;
  if (!settings.read || !view.text || view.text.length > maxChars) return undefined;
  if (view.hasValue && !view.outline) return undefined;
  const page = noticeBefore(view) + view.text;
  const tokens = estimateTokens(page);
  if (page.length > maxChars || tokens > maxTokens) return undefined;
  return `${READ_ARTIFACT_TOOL_NAME} with all: true shows it whole (about ${Number(tokens.toPrecision(2))} tokens).`;
}

/** A model tries whatever a ticket names, so it names no tool that would show nothing. */
function builtInsThatHelp(
  form: PayloadForm,
  { images, scripts }: Settings,
  names: readonly string[],
): string[] {
  const hasText = form === 'text' || form === 'json-in-text' || form === 'document';
  return names.flatMap((name) => {
    if (name === (scripts?.name ?? RUN_SCRIPT_TOOL_NAME)) return [];
    if (hasText || name === PRESENT_TOOL_NAME) return name;
    // A query can take bytes, such as Parquet.
    if (name === QUERY_ARTIFACT_TOOL_NAME) return form === 'binary' ? name : [];
    return form === 'image' && images ? `${name} to see it` : [];
  });
}

const AS_BASE64 = ' with #base64 after it';
const SELECTOR_ADVICE: Record<PayloadForm, string> = {
  text: '',
  'json-in-text': '. That passes the text around the JSON too: for the JSON alone, put # after ref',
  document: ' with #text or #base64 after it',
  unreadable: AS_BASE64,
  image: AS_BASE64,
  binary: AS_BASE64,
};

function reasonNaming(takers: readonly string[], asAnArgument?: string): string {
  const ways = [takers.length > 0 && `to ${anyOf(takers)}`, asAnArgument].filter(Boolean);
  return ways.length > 0 ? `Pass ref ${ways.join(', or ')}.` : 'It is stored, and no tool takes it.';
}

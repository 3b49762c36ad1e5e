import { isBinaryPayload } from '@af/artifacts-core/payload';
import { checkOptions, refuse } from '../checks.js';
import { filePutInput, type NamedFile } from '../content/file.js';
import { isTextual } from '../content/media-type.js';
import { DEFAULT_PREVIEW_CHARS, previewJson, previewText } from '../content/preview.js';
import { parseStructure } from '../content/result-text.js';
import { bindToRun } from '../dispatch/publish.js';
import type { DispatchArtifacts, DispatchRun } from '../dispatch/types.js';
import type { LLMMessage } from './provider.js';

export type Attachment = NamedFile;

interface UserInput {
  readonly message: string;
  readonly attachments?: readonly Attachment[];
}

export type RunInput = string | UserInput;

/** The user's message. Its attachments are stored, and a ticket for each follows the text. */
export async function userMessage(
  { message, attachments = [] }: UserInput,
  artifacts: DispatchArtifacts | undefined,
  run: DispatchRun,
): Promise<LLMMessage> {
  if (attachments.length === 0) return { role: 'user', content: message };
  if (!artifacts) refuse('Attachments need a store. Give one to Agent.create({ artifacts }).');

  const store = bindToRun(artifacts.store, run);
  const previewChars = artifacts.placement?.previewChars ?? DEFAULT_PREVIEW_CHARS;
  const tickets: string[] = [];
  for (const attachment of attachments) {
    const put = await filePutInput(attachment);
    const { label: name, ref, kind, mediaType, bytes } = await store.put(put, { signal: run.signal });
    const preview = previewChars > 0 ? await previewOf(attachment.data, mediaType, previewChars) : undefined;
    tickets.push(JSON.stringify({ name, ref, kind, mediaType, bytes, preview }));
  }
  return { role: 'user', content: `${message}\n\nAttached:\n${tickets.join('\n')}` };
}

export function checkedInput(input: RunInput): UserInput {
  if (typeof input === 'string') return { message: input };
  checkOptions("A run's input", input, ['message', 'attachments']);
  if (typeof input.message !== 'string') refuse("A run's message must be a string.");
  if (!Array.isArray(input.attachments ?? [])) refuse('attachments must be an array of { name, data }.');
  for (const attachment of input.attachments ?? []) {
    checkOptions('An attachment', attachment, ['name', 'data', 'mediaType']);
    if (typeof attachment.name !== 'string' || !attachment.name || attachment.data === undefined) {
      refuse('An attachment needs a file name and data.');
    }
  }
  return input;
}

async function previewOf(data: unknown, mediaType: string, maxChars: number): Promise<string | undefined> {
  if (isBinaryPayload(data)) {
    return isTextual(mediaType)
      ? previewOf(await new Blob([data as BlobPart]).text(), mediaType, maxChars)
      : undefined;
  }
  if (typeof data !== 'string') return previewJson(data, maxChars);
  const json = parseStructure(data);
  return json ? previewJson(json, maxChars) : previewText(data, maxChars);
}

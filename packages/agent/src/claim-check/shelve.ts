import { isArtifactRef } from '@af/artifacts-core';
import { isRecord } from '../base/checks.js';
import { footerOf, WORTH_A_REF_CHARS } from './scoped/footer.js';
import { chooseShelved, type Weighed } from './history/batches.js';
import { createEstimator } from './history/estimates.js';
import { oncePerMessage } from './history/remember.js';
import { stepsOf, type StepResult } from './history/steps.js';
import { isShelved, keepsErrors, type Settings } from './options.js';
import { READ_ARTIFACT_TOOL_NAME } from './tools/read-artifact.js';
import type { LLMMessage } from '../vocabulary/model.js';
import type { BuiltInTool } from './tools/built-in.js';
import type { ClaimCheck } from './types.js';

/** Where a result can be read again, and how long it is here. */
interface Source {
  /** Empty for a search of several artifacts. */
  readonly ref: string;
  readonly chars: number;
}

interface Shelvable extends Weighed, Source {
  readonly index: number;
  readonly toolName: string;
}

const footerOfMessage = oncePerMessage(footerOf);

export function createShelve(
  settings: Settings,
  builtIns: ReadonlyMap<string, BuiltInTool>,
): ClaimCheck['shelve'] {
  const { history, read } = settings;
  if (!history) return (messages) => [...messages];
  const estimate = createEstimator();

  function shelvable(result: StepResult): Shelvable | undefined {
    const { index, message, call } = result;
    const toolName = message.toolName ?? call?.name;
    if (toolName === undefined || !isShelved(settings, toolName)) return undefined;
    if (message.error && !keepsErrors(settings, builtIns.has(toolName))) return undefined;
    const isPage = read && toolName === READ_ARTIFACT_TOOL_NAME;
    const source = isPage ? sourceOfPage(result) : sourceOfResult(message);
    return (
      source && { index, toolName, isPage, tokens: estimate(message), ref: source.ref, chars: source.chars }
    );
  }

  /** Every later request has the same line, so it is written once. */
  const lines = new WeakMap<LLMMessage, { whole: string; ref: string; shelved: LLMMessage }>();

  function shelvedForm<Message extends LLMMessage>(message: Message, result: Shelvable): Message {
    const known = lines.get(message);
    if (known?.whole === message.content && known.ref === result.ref) return known.shelved as Message;
    const content = shelvedLine(result, {
      hasImage: !!message.images?.length,
      isError: !!message.error,
      canRead: read,
    });
    const shelved: Message & { images?: unknown } = { ...message, content };
    if (message.images) delete shelved.images;
    lines.set(message, { whole: message.content, ref: result.ref, shelved });
    return shelved;
  }

  return (messages) => {
    const steps = stepsOf(messages).map((step) => step.map(shelvable).filter((result) => !!result));
    const request = [...messages];
    for (const result of chooseShelved(steps, history.maxTokens)) {
      request[result.index] = shelvedForm(messages[result.index]!, result);
    }
    return request;
  };
}

function sourceOfPage({ message: { content, images }, call }: StepResult): Source | undefined {
  const args = call?.name === READ_ARTIFACT_TOOL_NAME && isRecord(call.args) ? call.args : {};
  const isWorthShelving = content.length > WORTH_A_REF_CHARS || images?.length;
  if (!isWorthShelving) return undefined;
  if (isArtifactRef(args.ref)) return { ref: args.ref, chars: content.length };
  const isSearchOfSeveral = args.about || args.search || args.regex;
  return isSearchOfSeveral ? { ref: '', chars: content.length } : undefined;
}

/** A footer's ref holds only the text, so a result that came with images stays. */
function sourceOfResult(message: LLMMessage): Source | undefined {
  return message.images?.length ? undefined : footerOfMessage(message);
}

/** Every later request pays for it. A page needs no hint: its own call shows how to get it again. */
function shelvedLine(
  { toolName, isPage, chars, ref }: Shelvable,
  { hasImage, isError, canRead }: Record<'hasImage' | 'isError' | 'canRead', boolean>,
): string {
  const size = hasImage ? 'an image' : `${chars} chars`;
  const way = canRead && !isPage ? READ_ARTIFACT_TOOL_NAME : 'ref';
  return `[${toolName} ${isError ? 'error' : 'result'} shelved, ${size}${ref && `: ${way} ${ref}`}]`;
}

import { isRecord } from '@af/agent/internal';
import { outputOf } from './model-output.js';
import { callPart, carries, type Part, type ProviderData } from './parts.js';
import type { ToolNames } from './tool-names.js';
import type { Vendor } from './vendor.js';
import type { LLMMessage } from '@af/agent';
import type { ModelMessage } from 'ai';

interface Target {
  readonly vendor: Vendor;
  readonly names: ToolNames;
  readonly omitsReasoning?: boolean;
}

/**
 * Converts the history to messages that the vendor accepts. Replies are fixed here rather than when they arrive, so
 * that replies from a stored session are fixed too.
 */
export function toModelMessages(messages: readonly LLMMessage[], target: Target): ModelMessage[] {
  const { vendor, names } = target;
  return messages.flatMap((message): ModelMessage[] => {
    const { role, content, toolCallId = '', toolName = '', error, images } = message;
    if (role === 'user') return [{ role, content }];
    if (role === 'tool') {
      const output = outputOf({ text: content, error, images }, vendor.imageForm);
      const result = { type: 'tool-result', toolCallId, toolName: names.toVendor(toolName), output } as const;
      return [{ role, content: [result] }];
    }
    const parts = acceptedParts(storedParts(message), target);
    return parts.length > 0 ? [{ role, content: parts.map((part) => withVendorCall(part, names)) }] : [];
  });
}

function storedParts({ content, toolCalls = [], providerData }: LLMMessage): Part[] {
  const stored = (providerData as Partial<ProviderData> | undefined)?.aiSdkContent;
  return stored ?? [{ type: 'text', text: content }, ...toolCalls.map(callPart)];
}

function acceptedParts(parts: readonly Part[], { vendor, omitsReasoning }: Target): Part[] {
  const lastSaid = parts.findLastIndex(saysSomething);
  // Vendors reject an empty message, and reasoning alone counts as empty.
  if (lastSaid === -1) return [];

  return parts.filter((part, index) => {
    if (saysSomething(part)) return true;
    if (part.type === 'reasoning' && omitsReasoning) return false;
    // Gemini needs every signature back, even one on a blank part.
    if (carries(part, 'thoughtSignature')) return !vendor.isClaude;
    // Reasoning that leads to nothing was cut off, and is rejected.
    if (index > lastSaid) return false;
    // OpenAI needs the item that followed its reasoning, even a blank one.
    if (part.type === 'text') return carries(part, 'itemId') && !vendor.isClaude;
    // Other vendors, such as DeepSeek, sign nothing and still need their reasoning back.
    return !vendor.isClaude || carries(part, 'signature') || carries(part, 'redactedData');
  });
}

function saysSomething(part: Part): boolean {
  return part.type === 'tool-call' || (part.type === 'text' && part.text.trim() !== '');
}

/** Vendors reject a history whose arguments are not an object, even where their own model wrote them. */
function withVendorCall(part: Part, names: ToolNames): Part {
  if (part.type !== 'tool-call') return part;
  return { ...part, toolName: names.toVendor(part.toolName), input: isRecord(part.input) ? part.input : {} };
}

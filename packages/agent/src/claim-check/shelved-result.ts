import { parseStructure } from '../text/result-text.js';
import { footerOf, refFooter } from './scoped/footer.js';
import { isShelved, type Settings } from './options.js';
import { errorKind } from './place-error.js';
import { placedResultKind } from './scoped/ticket.js';
import { READ_ARTIFACT_TOOL_NAME } from './tools/read-artifact.js';
import type { ArtifactRecord } from '@af/artifacts-core';
import type { LLMMessage } from '../vocabulary/model.js';
import type { Claim } from './scoped/refusal.js';
import type { BuiltInTool } from './tools/built-in.js';

/**
 * A result that was shown whole, as the history still has it, for when the store has lost its copy. It is never stored
 * again, since the copy may have been deleted on purpose.
 */
export function shelvedResultIn(
  history: readonly LLMMessage[],
  { ref, toolName: reader }: Pick<Claim, 'ref' | 'toolName'>,
  settings: Settings,
  builtIns: ReadonlyMap<string, BuiltInTool>,
): ArtifactRecord | undefined {
  if (typeof ref !== 'string') return undefined;
  const footer = refFooter(ref);
  // A page is another artifact's text, which may end like a footer.
  const isOwnResult = ({ role, toolName }: LLMMessage): boolean =>
    role === 'tool' && !!toolName && toolName !== READ_ARTIFACT_TOOL_NAME && isShelved(settings, toolName);
  const message = history.find(
    (each) => isOwnResult(each) && each.content.endsWith(footer) && footerOf(each.content),
  );
  if (!message?.toolName) return undefined;

  const { toolName, error } = message;
  const data = message.content.slice(0, -footer.length);
  const isJson = !error && parseStructure(data) !== undefined;
  // A query's log and notes follow its result. The model may read them, but they must not pass for data.
  const mayHaveNote = builtIns.has(toolName) && !isJson;
  if (mayHaveNote && reader !== READ_ARTIFACT_TOOL_NAME) return undefined;
  const meta = {
    ref,
    kind: error ? errorKind(toolName) : placedResultKind(toolName),
    label: `${toolName} ${error ? 'error' : 'result'}`,
    mediaType: isJson ? 'application/json' : 'text/plain',
    bytes: new TextEncoder().encode(data).length,
    createdAt: Date.now(),
  };
  return { meta, data };
}

import { openConversation } from './conversation.js';
import type { HostSettings } from './call/host-settings.js';
import {
  isListed,
  maxInlineCharsOf,
  passesRefs,
  settingsFrom,
  type ClaimCheckOptions,
  type Settings,
} from './options.js';
import { Recorder } from './recorder/recorder.js';
import { offer } from './refs/offer.js';
import { describeTakers } from './takers.js';
import { createCaches } from './scoped/context.js';
import { scriptSettings } from './scripts/settings.js';
import { createShelve } from './shelve.js';
import { presentTool } from './tools/present.js';
import { queryArtifactTool } from './tools/query-artifact.js';
import { readArtifactTool } from './tools/read-artifact.js';
import { runScriptTool } from './tools/run-script.js';
import type { ToolSpec } from '../vocabulary/tools.js';
import type { BuiltInTool } from './tools/built-in.js';
import type { ClaimCheck } from './types.js';

/**
 * Keeps large results out of a model's context: it stores them, gives the model tickets, and turns the refs that the
 * model passes on back into data.
 *
 * @example
 * ```ts
 * import { createClaimCheck } from '@af/agent/claim-check';
 * import { inMemoryArtifacts } from '@af/artifacts-memory';
 *
 * const claimCheck = createClaimCheck({ store: inMemoryArtifacts() });
 * const conversation = claimCheck.open({ conversationId: 'chat-1' });
 *
 * // Offer the model claimCheck.tools beside your own. Then, for each call that it makes:
 * const call = { id: 'call_1', name: 'read_log', args: {} };
 * const { text } = await conversation.run(call, () => 'GET / 200\n'.repeat(100_000));
 * ```
 */
export function createClaimCheck(options: ClaimCheckOptions): ClaimCheck {
  const settings = settingsFrom(options);
  const builtIns = builtInsFor(settings);
  const shared = {
    settings,
    builtIns: new Map(builtIns.map((tool) => [tool.spec.name, tool])),
    caches: createCaches(settings.store),
    recorder: settings.records ? new Recorder() : undefined,
  };
  return {
    store: settings.store,
    list: settings.list,
    records: settings.records === true,
    scriptToolName: settings.scripts && scriptSettings(settings.scripts).name,
    tools: describeBuiltIns(builtIns, settings, {}),
    toolsFor: (host) => describeBuiltIns(builtIns, settings, host),
    offer: (tool) => offer(tool, passesRefs(settings, tool)),
    passesRefs: (tool) => passesRefs(settings, tool),
    maxInlineCharsOf: (toolName = '') => maxInlineCharsOf(settings, toolName),
    shelve: createShelve(settings, shared.builtIns),
    flush: async (scope) => shared.recorder?.flush(scope),
    open: (scope, conversationOptions = {}) => openConversation(shared, scope, conversationOptions),
  };
}

function builtInsFor({ query, sql, read, scripts, present }: Settings): BuiltInTool[] {
  return [
    query && queryArtifactTool(query, sql !== undefined),
    read && readArtifactTool,
    query && scripts && runScriptTool(query, scriptSettings(scripts)),
    present && presentTool,
  ].filter((tool) => !!tool);
}

function describeBuiltIns(
  builtIns: readonly BuiltInTool[],
  settings: Settings,
  given: HostSettings,
): ToolSpec[] {
  const host = { ...given, list: isListed(settings, given) };
  return builtIns.flatMap((tool, index) => {
    const addition = tool.describeFor?.(host);
    if (addition === false) return [];
    const sentences = [tool.spec.description, addition, index === 0 && describeTakers(settings, host)];
    const inputSchema = tool.schemaFor?.(host) ?? tool.spec.inputSchema;
    return { ...tool.spec, inputSchema, description: sentences.filter(Boolean).join(' ') };
  });
}

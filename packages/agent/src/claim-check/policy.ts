import { WORTH_A_REF_CHARS } from './footer.js';
import type { HostSettings } from './call/host-settings.js';
import { isShelved, keepsErrors, maxInlineCharsOf, type Settings } from './options.js';
import { reasonFor, type PayloadForm } from './reason.js';
import { toolsThatWant } from './refs/host-tool.js';
import { placedResultKind } from './scoped/ticket.js';
import type { BuiltInTool } from './tools/built-in.js';

/** How the results of one tool are placed. */
export interface Policy {
  /** A longer result gets a ticket. */
  readonly maxInlineChars: number;
  /** Whether a result that is shown whole must be stored as well, because a tool or a query is likely to take it next. */
  needsRef(text: string): boolean;
  /** Its results may be shelved, so those that are worth a ref are stored too. */
  readonly isShelved: boolean;
  /** Nothing that the model reads is longer. */
  readonly maxChars: number;
  readonly previewChars: number;
  readonly keepErrors: boolean;
  /** The ticket's last sentence. */
  reason(form: PayloadForm): string;
}

export function policyFor(
  toolName: string,
  settings: Settings,
  builtIns: ReadonlyMap<string, BuiltInTool>,
  host: HostSettings,
): Policy {
  const { tools = [], maxToolResultChars: maxChars = Infinity } = host;
  const kind = placedResultKind(toolName);
  const builtIn = builtIns.get(toolName);
  const isWanted = toolsThatWant(tools, kind).length > 0;
  return {
    maxInlineChars: maxInlineCharsOf(settings, toolName),
    needsRef: ({ length }) => isWanted || (builtIn?.makesData === true && length > WORTH_A_REF_CHARS),
    isShelved: isShelved(settings, toolName),
    maxChars,
    previewChars: settings.previewChars,
    keepErrors: keepsErrors(settings, !!builtIn),
    reason: (form) => reasonFor({ kind, form }, settings, [...builtIns.keys()], host),
  };
}

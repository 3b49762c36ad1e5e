import { WORTH_A_REF_CHARS } from './scoped/footer.js';
import type { HostSettings } from './call/host-settings.js';
import { isShelved, keepsErrors, maxInlineCharsOf, type Settings } from './options.js';
import { reasonFor, type PayloadForm } from './reason.js';
import { toolsThatWant } from './refs/host-tool.js';
import { placedResultKind } from './scoped/ticket.js';
import type { View } from '../views/view.js';
import type { BuiltInTool } from './tools/built-in.js';

/** How the results of one tool are placed. */
export interface Policy {
  /** A longer result gets a ticket. */
  readonly maxInlineChars: number;
  /** Whether a result that is shown whole must be stored as well, because a tool or a query is likely to take it next. */
  needsRef(text: string): boolean;
  /** Its results may be shelved. */
  readonly isShelved: boolean;
  /** A result that is shown whole is stored too, if it is worth a ref. */
  readonly storesShown: boolean;
  /** Nothing that the model reads is longer. */
  readonly maxChars: number;
  readonly previewChars: number;
  readonly keepErrors: boolean;
  /** The ticket's last sentence. */
  reason(form: PayloadForm, view: View): string;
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
    storesShown: isShelved(settings, toolName) || host.storesShownResults === true,
    maxChars,
    previewChars: settings.previewChars,
    keepErrors: keepsErrors(settings, !!builtIn),
    reason: (form, view) => reasonFor({ kind, form, view }, settings, [...builtIns.keys()], host),
  };
}

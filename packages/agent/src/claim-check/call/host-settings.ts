import { rule, type OptionRules } from '../../base/options.js';
import type { ArtifactRef, ArtifactScope } from '@af/artifacts-core';
import type { HostTool } from '../refs/host-tool.js';

/** What a host adds to the claim check's settings when it opens a conversation. */
export interface HostSettings {
  /** The host's tools. Tickets name those that take their kind, and a result that one of them `wants` always gets a ref. */
  readonly tools?: readonly HostTool[];
  /** The model may also have tools that the claim check does not stand before. It is then told which tools take refs. */
  readonly hasOtherTools?: boolean;
  /** The same, for a host that stands before whole servers: the model is told their names, in place of their tools' names. */
  readonly servers?: readonly string[];
  /** `false` has the effect of the claim check's own `list: false`, for a host that cannot tell its chats apart. */
  readonly list?: boolean;
  /** The most that the model may read of one call. A longer result is placed, whatever `maxInlineChars` is. */
  readonly maxToolResultChars?: number;
  /** What a ticket tells the model to do with its ref. Default: it names the tools that take it. */
  readonly ticketReason?: string;
  /** A result of over 500 characters that is shown whole is stored too, and ends with its ref. */
  readonly storesShownResults?: boolean;
  /**
   * Adds `file` to `read_artifact`, for a model whose own tools reach this machine's files. It resolves to the path of a
   * copy, or to `null` if the artifact is gone.
   */
  readonly copyToFile?: (
    scope: ArtifactScope,
    ref: ArtifactRef,
    options: { readonly extension: string; readonly signal: AbortSignal },
  ) => Promise<string | null>;
}

export const HOST_RULES: OptionRules<HostSettings> = {
  tools: rule.any,
  hasOtherTools: rule.flag,
  servers: rule.listOf(rule.text),
  list: rule.flag,
  maxToolResultChars: rule.count(),
  ticketReason: rule.text,
  storesShownResults: rule.flag,
  copyToFile: rule.callback,
};

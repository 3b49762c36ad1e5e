import { refuse } from '../base/checks.js';
import { assertOptions, rule, withDefaults, type OptionRules } from '../base/options.js';
import { READ_SKILL_TOOL_NAME } from '../vocabulary/tools.js';
import { declaresRefs, type HostTool } from './refs/host-tool.js';
import { SCRIPTS_RULE, type ScriptOptions } from './scripts/settings.js';
import type { ArtifactStore } from '@af/artifacts-core';
import type { HostSettings } from './call/host-settings.js';
import type { CodeRunner } from '../runner/runner.js';
import type { ArtifactReader } from '../views/reader.js';

/** Settings for one tool, in place of the claim check's own. */
interface ClaimCheckToolOptions {
  /** `Infinity` leaves the tool's results alone. */
  readonly maxInlineChars?: number;
  /** `false` for a tool that reads refs itself, as through `ctx.artifacts`. */
  readonly passRefs?: boolean;
  /** `false` keeps the tool's results in every request, whatever `history` is. */
  readonly shelve?: boolean;
}

export interface ClaimCheckOptions {
  readonly store: ArtifactStore;
  /** A longer result is stored, and the model gets its ticket. Default: 8,000. */
  readonly maxInlineChars?: number;
  /** The longest page of `read_artifact` with `all: true`. Default: 38,000, since some MCP clients cut a result at 40,000. */
  readonly maxReadChars?: number;
  /** Default: 600. With 0 a ticket has no preview. */
  readonly previewChars?: number;
  /** `false` leaves out `read_artifact`. */
  readonly read?: boolean;
  /** `true` adds `present`, for a host that has a screen. */
  readonly present?: boolean;
  /** Any argument that is exactly a ref is replaced by data. Default: `true`. */
  readonly passRefs?: boolean;
  /**
   * `false` is for a scope that several chats share. The model is then never shown a ref that it did not name or cause:
   * `read_artifact` lists nothing, and a refusal suggests nothing. Default: `true`.
   */
  readonly list?: boolean;
  /** A long error is stored, and the model gets its ref with its start and end. Default: `true`. */
  readonly keepErrors?: boolean;
  /** They make other formats readable, such as those of `documentReaders()`. The first that knows a payload reads it. */
  readonly readers?: readonly ArtifactReader[];
  /** Adds `query_artifact`, which runs the model's code on this runner. Give one that is a sandbox. */
  readonly query?: CodeRunner;
  /** Gives the code of `query` the function `sql`, which runs here and takes tables of any size. */
  readonly sql?: CodeRunner;
  /** Adds `run_script`, whose code runs on `query` and may call these tools. */
  readonly scripts?: ScriptOptions;
  /** `read_artifact` shows an image as an image. Default: `false`, since some providers send it as base64 text. */
  readonly images?: boolean;
  /** A larger payload is not parsed: it is only paged, searched and passed on as it is. Default: 64 MiB. */
  readonly maxViewBytes?: number;
  /**
   * Bounds a long run. Results of over 500 characters are stored as well as shown. When those in a request pass
   * `maxTokens`, the oldest become one line each, with the ref that reads them back.
   */
  readonly history?: { readonly maxTokens: number };
  /** Each call that makes or uses an artifact leaves a record, which `@af/agent/records` reads. Default: `false`. */
  readonly records?: boolean;
  /** Sets `expiresAt` on what the claim check stores. */
  readonly ttlMs?: number;
  /** By tool name. */
  readonly tools?: Readonly<Record<string, ClaimCheckToolOptions>>;
}

const DEFAULTS = {
  maxInlineChars: 8000,
  maxReadChars: 38_000,
  previewChars: 600,
  read: true,
  present: false,
  passRefs: true,
  list: true,
  keepErrors: true,
  readers: [] as readonly ArtifactReader[],
  images: false,
  maxViewBytes: 64 * 2 ** 20,
};

const RULES: OptionRules<ClaimCheckOptions> = {
  store: rule.any,
  maxInlineChars: rule.limit(),
  maxReadChars: rule.limit(),
  previewChars: rule.count(0),
  read: rule.flag,
  present: rule.flag,
  passRefs: rule.flag,
  list: rule.flag,
  keepErrors: rule.flag,
  images: rule.flag,
  readers: rule.such(
    (readers) => Array.isArray(readers) && readers.every(isReader),
    'must be an array of { format, read }, such as documentReaders() gives',
  ),
  query: rule.having('start', 'must be a code runner, such as quickjsRunner()'),
  sql: rule.such(
    (runner) => (runner as CodeRunner | null)?.takesStreams === true,
    'must be a SQL runner that takes streams, such as duckdbRunner()',
  ),
  scripts: SCRIPTS_RULE,
  maxViewBytes: rule.limit(),
  history: rule.group({ maxTokens: rule.count() }, ['maxTokens']),
  records: rule.flag,
  ttlMs: rule.count(),
  tools: rule.mapOf(
    rule.group({ maxInlineChars: rule.limit(), passRefs: rule.flag, shelve: rule.flag }),
    'must map tool names to settings, as in { search: { passRefs: false } }',
  ),
};

export type Settings = ClaimCheckOptions & typeof DEFAULTS;

/** Checks the options, and fills in the defaults. */
export function settingsFrom(options: ClaimCheckOptions): Settings {
  assertOptions('createClaimCheck', options, RULES);
  if (typeof options.store?.put !== 'function') {
    refuse('createClaimCheck needs a store, such as { store: inMemoryArtifacts() }.');
  }
  if (options.scripts && !options.query?.callsHost) {
    refuse('scripts needs a runner whose code can call tools. Give query: quickjsRunner().');
  }
  if (options.sql && !options.query?.callsHost) {
    refuse('sql needs a runner whose code can call it. Give query: quickjsRunner().');
  }
  return withDefaults(DEFAULTS, options);
}

export function isListed(settings: Settings, host: HostSettings): boolean {
  return settings.list && host.list !== false;
}

export function maxInlineCharsOf(settings: Settings, toolName: string): number {
  return settings.tools?.[toolName]?.maxInlineChars ?? settings.maxInlineChars;
}

export function passesRefs(settings: Settings, tool: HostTool): boolean {
  if (declaresRefs(tool)) return false;
  return (
    settings.tools?.[tool.name]?.passRefs ?? (settings.passRefs && !tool.isGuardedFirst && !tool.takesNoRefs)
  );
}

/** Whether this tool's results may be shelved. A skill's instructions hold for the rest of the run, so they stay. */
export function isShelved({ history, tools }: Settings, toolName: string): boolean {
  const own = tools?.[toolName];
  const isLeftAlone = own?.shelve === false || own?.maxInlineChars === Infinity;
  return history !== undefined && !isLeftAlone && toolName !== READ_SKILL_TOOL_NAME;
}

/** A built-in tool's error is advice to the model, and no data. */
export function keepsErrors({ keepErrors }: Settings, isBuiltIn: boolean): boolean {
  return keepErrors && !isBuiltIn;
}

function isReader(reader: ArtifactReader): boolean {
  return typeof reader?.format === 'string' && typeof reader.read === 'function';
}

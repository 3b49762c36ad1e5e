/** Which of a server's tools are offered and run. */
export interface ToolFilter {
  /** Only these, by the server's own names for them. `*` stands for any text. Default: all. */
  readonly includeTools?: readonly string[];
  /** Never these, whatever `includeTools` says. */
  readonly disabledTools?: readonly string[];
}

// These match a key in lower case, without `_` and `-`, since clients spell one key in several ways.
const ALLOW_LIST = /^(included?|allow(ed)?|enabled?)?tools$/;
const DENY_LIST = /^(excluded?|disabled?|disallow(ed)?|deny|denied|block(ed)?)tools$/;
/** The keys that we read, and those of clients that only spare a prompt, set a time or describe the server. */
const HARMLESS =
  /^(args|disabled|(auto|always)(approve|allow).*|.*timeout.*|(oauth)?scopes|tags|watchpaths)$/;
const MAY_RESTRICT =
  /tool|allow|den[yi]|block|(in|ex)clude|disable|only|permi|forbid|restrict|filter|sandbox|policy|approv|confirm/;

/** Reads an entry's lists of tools. It throws on an unknown key that looks like a restriction, or that holds a list. */
export function toolFilterOf(entry: Record<string, unknown>): ToolFilter {
  const filter: { includeTools?: string[]; disabledTools?: string[] } = {};
  for (const [key, value] of Object.entries(entry)) {
    const word = key.toLowerCase().replace(/[_-]/g, '');
    if (value === null || HARMLESS.test(word)) continue;
    if (DENY_LIST.test(word)) (filter.disabledTools ??= []).push(...namesIn(key, value));
    else if (ALLOW_LIST.test(word)) {
      if (filter.includeTools) throw new Error(`"${key}" is its second list of allowed tools. Keep one`);
      // Gemini CLI also takes a name with its parameters after it.
      filter.includeTools = namesIn(key, value).map((name) => name.replace(/\(.*/s, ''));
    } else if (MAY_RESTRICT.test(word) ? !isOff(word, value) : Array.isArray(value) && value.length > 0) {
      const fix = 'Remove it, and name tools in "includeTools" or "disabledTools"';
      throw new Error(`"${key}" may restrict the server, and af cannot enforce it. ${fix}`);
    }
  }
  return filter;
}

/** `readOnly: false` restricts nothing, but `allowWrites: false` does. */
const isOff = (word: string, value: unknown): boolean => value === false && /only|sandbox/.test(word);

export function namesIn(key: string, value: unknown): string[] {
  if (Array.isArray(value) && value.every((name) => typeof name === 'string')) return value;
  throw new Error(`"${key}" must be a list of names`);
}

export function allows({ includeTools = ['*'], disabledTools = [] }: ToolFilter, name: string): boolean {
  const matches = (pattern: string): boolean =>
    new RegExp(`^${pattern.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replaceAll('*', '.*')}$`, 's').test(name);
  return includeTools.some(matches) && !disabledTools.some(matches);
}

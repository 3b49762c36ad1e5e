/** Tells the model which tools take refs. A tool that af does not stand before would get a ref as if it were the data. */
import type { HostSettings } from './call/host-settings.js';
import { passesRefs, type Settings } from './options.js';

const WHAT_PASSES =
  'a ref, or a part such as art_…#/rows/0, as any argument, or {{art_…}} inside text, and gets the data in its place.';

const MAX_REPEATED_CHARS = 80;

interface Takers {
  /** Which tools take refs, as the subject of a sentence. It is absent if none does. */
  readonly subject?: string;
  readonly isEveryTool: boolean;
  /** The subject leaves out tools without naming them. */
  readonly leavesOutOthers?: true;
}

/** The sentence for the description of the first built-in tool. It is paid for on every request, so it is said once. */
export function describeTakers(settings: Settings, host: HostSettings): string | undefined {
  const { subject, leavesOutOthers } = takersAmong(settings, host);
  if (subject === undefined)
    return settings.passRefs ? 'Another tool takes a ref only where its schema says so.' : undefined;
  const sentence = `${subject.charAt(0).toUpperCase()}${subject.slice(1)} takes ${WHAT_PASSES}`;
  return leavesOutOthers ? `${sentence} No other tool does.` : sentence;
}

/**
 * Where a ticket says that its ref may be passed, or `undefined` if no tool takes it as an argument.
 *
 * @param isDescribed Whether a built-in tool's description names the tools, so that a ticket need not.
 */
export function whereRefsPass(
  settings: Settings,
  host: HostSettings,
  isDescribed: boolean,
): string | undefined {
  const { subject, isEveryTool } = takersAmong(settings, host);
  if (isEveryTool) return 'as any argument';
  if (subject === undefined) return undefined;
  // Some clients hide a tool's description until the model searches for it, so a short list is repeated.
  const isNamed = !isDescribed || subject.length <= MAX_REPEATED_CHARS;
  return `as an argument of ${isNamed ? subject.replace(/^each of/, 'any of').replace(/,$/, '') : 'a tool that takes refs'}`;
}

function takersAmong(settings: Settings, { tools, hasOtherTools, servers }: HostSettings): Takers {
  const known = tools ?? Object.keys(settings.tools ?? {}).map((name) => ({ name }));
  const taking = known.filter((tool) => passesRefs(settings, tool)).map(({ name }) => name);
  const refusing = known.filter((tool) => !passesRefs(settings, tool)).map(({ name }) => name);
  const except = refusing.length > 0 ? `, except ${refusing.join(', ')},` : '';
  const some = { isEveryTool: false, leavesOutOthers: true } as const;

  if (settings.passRefs && servers && servers.length > 0) {
    return {
      ...some,
      subject: `each tool of the server${servers.length > 1 ? 's' : ''} ${servers.join(', ')}${except}`,
    };
  }
  const areMostTaking = tools ? taking.length > refusing.length || refusing.length === 0 : true;
  if (settings.passRefs && !hasOtherTools && !servers && areMostTaking)
    return { subject: `any other tool${except}`, isEveryTool: refusing.length === 0 };
  if (taking.length === 0) return { isEveryTool: false };
  return { ...some, subject: taking.length > 1 ? `each of ${taking.join(', ')}` : `only ${taking[0]}` };
}

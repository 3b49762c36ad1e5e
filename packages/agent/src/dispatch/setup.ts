import { refuse } from '../base/checks.js';
import { assertOptions, rule } from '../base/options.js';
import { createClaimCheck } from '../claim-check/create.js';
import { claimCheckRule } from '../claim-check/host-options.js';
import type { ClaimCheck } from '../claim-check/types.js';
import type { ToolMiddleware } from '../tools/middleware.js';
import type { Tool } from '../tools/tool.js';
import type { ToolSpec } from '../vocabulary/tools.js';
import type { DispatchArtifacts, DispatcherOptions, GivenClaimCheck } from './types.js';

/** The options that do not depend on the tools, checked. */
export interface Services extends Pick<
  DispatcherOptions,
  'credentials' | 'maxToolResultChars' | 'ticketReason' | 'hasOtherTools' | 'servers'
> {
  readonly claimCheck?: ClaimCheck;
  /** A store that was given without placement serves `wants` and `present`, and takes no results. */
  readonly placesResults: boolean;
}

/** All that calls run against. */
export interface Setup extends Services {
  /** The user's tools. */
  readonly tools: readonly Tool[];
  /** The host's own, such as `read_skill`. The model must read their answers, so those are never placed. */
  readonly internalTools: readonly Tool[];
  readonly middleware: readonly ToolMiddleware[];
  /** Whether a call may wait for a person. */
  readonly canPause: boolean;
  /** Tools that are not on offer yet, each with what the model must do first. */
  readonly withheld?: ReadonlyMap<string, string>;
}

const ARTIFACTS_RULE = rule.group({
  claimCheck: claimCheckRule,
  store: rule.any,
  placement: rule.group({ maxInlineChars: rule.count(0), previewChars: rule.count(0), read: rule.flag }, [
    'maxInlineChars',
  ]),
  // This one is the agent's, whose `artifacts` object may be given to a dispatcher as it is.
  recordings: rule.any,
});

export function servicesFrom(options: Omit<DispatcherOptions, 'tools' | 'middleware'>): Services {
  const { artifacts, credentials, maxToolResultChars, ticketReason, hasOtherTools, servers, present } =
    options;
  if ('open' in Object(artifacts)) refuse('Give a claim check as artifacts: { claimCheck }.');
  assertOptions(
    'artifacts',
    { artifacts, credentials, maxToolResultChars },
    {
      artifacts: ARTIFACTS_RULE,
      credentials: rule.having('getCredential', 'must be an object with a getCredential function'),
      maxToolResultChars: rule.count(),
    },
  );
  const claimCheck = artifacts && claimCheckFrom(artifacts, present);
  const placesResults = (artifacts?.claimCheck ?? artifacts?.placement) !== undefined;
  return { credentials, maxToolResultChars, ticketReason, hasOtherTools, servers, claimCheck, placesResults };
}

function claimCheckFrom(artifacts: DispatchArtifacts | GivenClaimCheck, present?: boolean): ClaimCheck {
  const { claimCheck, store, placement = { maxInlineChars: Infinity, read: false } } = artifacts;
  if (!claimCheck) {
    if (typeof store?.put !== 'function')
      refuse('artifacts needs a store, such as { store: inMemoryArtifacts() }, or a claimCheck.');
    return createClaimCheck({ store, ...placement, present: present ?? true, passRefs: false });
  }
  if (artifacts.store ?? artifacts.placement)
    refuse('artifacts takes a claimCheck, or a store and its placement, not both. Keep only claimCheck.');
  if (present !== undefined) refuse('With a claimCheck, set present in createClaimCheck.');
  return claimCheck;
}

/** Refuses tools and middleware that could not work together. */
export function checkedSetup(setup: Setup): Setup {
  const { tools, internalTools, claimCheck } = setup;
  checkMiddleware(setup.middleware);
  if (tools.some((tool) => typeof tool?.validate !== 'function')) {
    refuse('Make each tool with defineTool({ name, description, execute }).');
  }
  checkToolNames(tools, [...(claimCheck?.tools ?? []), ...internalTools]);
  const wanting = tools.find(({ wants }) => wants);
  if (wanting && !claimCheck) {
    refuse(
      `${wanting.name} wants artifacts, but there is no store. Give one as artifacts, as in Agent.create({ artifacts }).`,
    );
  }
  return setup;
}

export function checkMiddleware(middleware: readonly ToolMiddleware[]): void {
  for (const hooks of middleware) {
    if (typeof hooks?.name !== 'string' || !(hooks.onToolCall || hooks.onToolResult)) {
      refuse('Middleware needs a name, and onToolCall or onToolResult.');
    }
  }
}

/** What to offer the model: the user's tools, then the built-in ones. */
export function specsOf({ tools, internalTools, claimCheck, hasOtherTools, servers }: Setup): ToolSpec[] {
  // `defineTool` has already described a tool's `wants`.
  const offered = tools.map((tool) => (claimCheck?.passesRefs(tool) ? claimCheck.offer(tool) : tool));
  return [
    ...offered,
    ...(claimCheck?.toolsFor({ tools, hasOtherTools, servers }) ?? []),
    ...internalTools,
  ].map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
}

/** Refuses two tools of one name, and a tool that has the name of a built-in one. */
export function checkToolNames(
  tools: readonly Pick<ToolSpec, 'name'>[],
  builtIns: readonly ToolSpec[],
): void {
  const names = new Set<string>();
  for (const { name } of tools) {
    if (names.has(name)) refuse(`Two tools are named "${name}". Rename one.`);
    names.add(name);
  }
  const taken = builtIns.find(({ name }) => names.has(name));
  if (taken) refuse(`The name "${taken.name}" is reserved for a built-in tool. Rename yours.`);
}

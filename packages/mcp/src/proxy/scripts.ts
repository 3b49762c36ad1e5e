import { createHash, randomUUID } from 'node:crypto';
import { withLongIntegers } from '@af/agent/internal';
import { forModel, type Keep } from '../flatten.js';
import { toMcpResult, toMcpTool, withoutBareJson } from '../wire.js';
import { audienceOf } from './apps.js';
import { ScriptApprovals, type Elicit } from './script-approval.js';
import { resultForScript } from './script-result.js';
import { allows, type ToolFilter } from './tool-filter.js';
import { mayHaveRun } from './upstream.js';
import type * as Core from '@af/agent/claim-check';
import type * as Mcp from '@modelcontextprotocol/server';
import type { Listed } from './catalog.js';

const PROGRESS_MS = 1000;

export interface ProxiedScriptOptions {
  readonly claimCheck: Core.ClaimCheck;
  /** With the claim check's `scripts`: tools that a script may call without a question to the person. `'*'` is all. */
  readonly scriptTools?: readonly string[];
  /** Keeps tools out of a script's reach, where the client and not the proxy hides them from the model. */
  readonly scriptFilter?: ToolFilter;
}

/** The client that sent a request. */
export interface Caller {
  /** The same object for every request of one connection. */
  readonly connection: object;
  /** On HTTP without sessions, each request is a connection of its own. */
  readonly isSessionless: boolean;
  readonly capabilities: Mcp.ClientCapabilities;
  /** Absent if it cannot be asked. */
  readonly elicit?: Elicit;
}

/** A server's tool, and what the claim check knows of it under the client's name for it. */
export interface Route extends Listed<Mcp.Tool> {
  readonly tool: Core.HostTool;
}

interface ConnectionState {
  readonly id: string;
  /** The tools to which the client has let a direct call through. */
  readonly called: Set<string>;
}

/** Lets the claim check's scripts call the servers' tools. */
export class ProxiedScripts {
  readonly #connections = new WeakMap<object, ConnectionState>();
  /** What ends each script that is under way, by its client and its code. */
  readonly #running = new Map<string, AbortController>();

  constructor(
    readonly name: string,
    private readonly conversation: Core.Conversation,
    private readonly options: ProxiedScriptOptions,
  ) {}

  /** The script's tool, or nothing if no tool is in its reach. It has no hints, so a client takes it for one that writes. */
  list(routes: readonly Route[], client: Mcp.ClientCapabilities): Mcp.Tool[] {
    const tools = this.#inReach(routes, client).map(({ tool }) => tool);
    const specs = this.options.claimCheck.toolsFor({ tools, hasOtherTools: true });
    return specs
      .filter(({ name }) => name === this.name)
      .map((spec) =>
        toMcpTool({
          ...spec,
          description: `${spec.description} Leave out any prefix that your client adds to NAME.`,
        }),
      );
  }

  noteDirectCall({ connection }: Caller, route: Listed<Mcp.Tool>): void {
    this.#stateOf(connection).called.add(keyOf(route));
  }

  async call(
    args: Record<string, unknown> | undefined,
    routes: readonly Route[],
    request: Mcp.ServerContext,
    caller: Caller,
  ): Promise<Mcp.CallToolResult> {
    const { mcpReq } = request;
    const digest = createHash('sha256')
      .update(JSON.stringify([request.http?.authInfo?.token, args?.code]))
      .digest('hex');
    // Without sessions, only its code and its credentials show that a script was sent again.
    const clientId = caller.isSessionless ? digest : this.#stateOf(caller.connection).id;

    // A client may give up without saying so. One of the 2026 protocol cannot say so while it has a question to answer.
    const key = `${clientId} ${digest}`;
    const sentAgain = new AbortController();
    this.#running.get(key)?.abort(new Error('This script was stopped, because it was sent again.'));
    this.#running.set(key, sentAgain);

    const progress = reportProgress(mcpReq);
    const call = { id: String(mcpReq.id), name: this.name, args };
    const script = { ...this.#hostFor(routes, caller), clientId, onCall: progress.onCall };
    try {
      const signal = AbortSignal.any([mcpReq.signal, sentAgain.signal]);
      const { placed } = await this.conversation.runSteps(call, {}, { signal, script });
      return withoutBareJson(toMcpResult(placed));
    } finally {
      progress.end();
      if (this.#running.get(key) === sentAgain) this.#running.delete(key);
    }
  }

  #hostFor(routes: readonly Route[], caller: Caller): Core.ScriptHost {
    const reached = new Map(
      this.#inReach(routes, caller.capabilities).map((route) => [route.tool.name, route]),
    );
    const approvals = new ScriptApprovals(caller.elicit);
    return {
      tools: Array.from(reached.values(), ({ tool }) => tool),
      isOutcomeUnknown: mayHaveRun,
      stepsOf: (call) => {
        const route = reached.get(call.name)!;
        const opensOnUse = opensAfterDirectCall(route) && !caller.isSessionless;
        return {
          tool: route.tool,
          // The server judges the arguments, as it does those of a direct call.
          validate: (args) => args,
          guard: (args) =>
            this.#runsUnasked(route, caller) ? {} : { approval: () => approvals.of(call, args, opensOnUse) },
          perform: ({ args }) => this.#perform(call, route, args),
        };
      },
    };
  }

  async #perform(
    call: Core.ScriptCall,
    { upstream, item }: Route,
    args: Record<string, unknown>,
  ): Promise<Core.CallOutcome> {
    const { signal } = call;
    const params = { arguments: withLongIntegers(item.inputSchema, args) };
    // A server's progress shows that it is not silent. The client gets the progress of the script.
    const mcpReq = { signal, notify: async () => {}, _meta: { progressToken: call.id } };
    const sent = await upstream.callTool(item, params, { mcpReq }, call.notCounting);
    const keep: Keep = (data, mediaType) => this.conversation.keep(call, { data, mediaType }, { signal });
    return resultForScript(forModel(sent), keep, call.form === 'raw');
  }

  #inReach(routes: readonly Route[], client: Mcp.ClientCapabilities): Route[] {
    const { includeTools, disabledTools } = this.options.scriptFilter ?? {};
    return routes.filter(({ item, tool }) => {
      const names = [item.name, tool.name];
      // A client's rule may name a tool as the model sees it, with an underscore in place of a dot.
      const spellings = [...names, ...names.map((name) => name.replace(/[^\w-]/g, '_'))];
      return (
        names.some((name) => allows({ includeTools }, name)) &&
        spellings.every((name) => allows({ disabledTools }, name)) &&
        audienceOf(item, client) !== 'widget'
      );
    });
  }

  #runsUnasked(route: Route, { connection }: Caller): boolean {
    const names = ['*', route.tool.name, route.item.name];
    if (this.options.scriptTools?.some((name) => names.includes(name))) return true;
    return opensAfterDirectCall(route) && this.#stateOf(connection).called.has(keyOf(route));
  }

  #stateOf(connection: object): ConnectionState {
    if (!this.#connections.has(connection))
      this.#connections.set(connection, { id: randomUUID(), called: new Set() });
    return this.#connections.get(connection)!;
  }
}

/**
 * Whether the tool says that it changes nothing, and does not say that it reaches the open world. A tool that takes no
 * refs never opens, since the user wants to see all that it gets.
 */
function opensAfterDirectCall({ item: { annotations }, tool }: Route): boolean {
  return annotations?.readOnlyHint === true && annotations.openWorldHint !== true && !tool.takesNoRefs;
}

/** The client's name for a tool may pass to another when the lists change. This does not. */
function keyOf({ upstream, item }: Listed<Mcp.Tool>): string {
  return JSON.stringify([upstream.name, item.name]);
}

/** Reports at a steady pace, also during one slow call, so that a client which resets its timeout on progress keeps waiting. */
function reportProgress({ notify, _meta }: Mcp.ServerContext['mcpReq']): {
  onCall: (call: Core.LoggedCall) => void;
  end(): void;
} {
  const progressToken = _meta?.progressToken;
  let [progress, ended] = [0, 0];
  function report(): void {
    const params = { progressToken, progress: ++progress, message: `Calls that have ended: ${ended}` };
    notify({ method: 'notifications/progress', params }).catch(() => {});
  }
  const timer = progressToken === undefined ? undefined : setInterval(report, PROGRESS_MS);
  return {
    onCall: ({ status }) => void (status !== 'unknown' && ended++),
    end: () => clearInterval(timer),
  };
}

import { ProtocolError } from '@modelcontextprotocol/client';
import { addsNothing, flatten, forModel, textsIn, type Keep } from '../flatten.js';
import { isRecord } from '../record.js';
import {
  ALWAYS_LOAD,
  bytesOnWire,
  MAX_MESSAGE_BYTES,
  toMcpResult,
  toMcpTool,
  withoutBareJson,
} from '../wire.js';
import { audienceOf } from './apps.js';
import { passBlocks, refBlock, type PassedBlocks } from './blocks.js';
import { byDistinctName, Catalog, type Listed } from './catalog.js';
import { ProxiedScripts, type Caller, type ProxiedScriptOptions, type Route } from './scripts.js';
import { allows } from './tool-filter.js';
import { unknownNameWarnings } from './unknown-names.js';
import type { AgentEventListener, ToolCall } from '@af/agent';
import type * as Core from '@af/agent/claim-check';
import type { ArtifactScope } from '@af/artifacts-core';
import type * as Mcp from '@modelcontextprotocol/server';
import type { Servers } from './servers.js';

/** What becomes of a tool's results. A widget reads `structuredContent`, so there it stays beside the ticket. */
type Treatment = 'placed' | 'placed-beside-widget' | 'untouched';

type InputSchema = Mcp.Tool['inputSchema'];

interface Answer extends Core.CallOutcome {
  /** The upstream's own result. */
  readonly sent: Mcp.CallToolResult;
  readonly treatment: Treatment;
  readonly passed: PassedBlocks;
}

export interface ProxiedToolsOptions extends ProxiedScriptOptions {
  /** Every chat of every client shares it, so the proxy never lists it. */
  readonly scope: ArtifactScope;
  /** Tools whose results and `outputSchema` reach the client unchanged. */
  readonly inline?: readonly string[];
  /** Tools that take no refs, because a client's prompt or rule would see the ref and not the data. */
  readonly noRefs?: readonly string[];
  /** `false` leaves the artifact resources, and the claim check's tools apart from scripts, to another proxy on the same store and scope. */
  readonly builtIns?: boolean;
  /** For the proxy that offers the built-in tools: the client's names for the servers that take refs, which the model is told. */
  readonly forServers?: readonly string[];
  /** Adds `file` to `read_artifact`. Give it only if the client runs on this machine, as one on stdio does. */
  readonly copyToFile?: Core.HostSettings['copyToFile'];
  readonly onEvent?: AgentEventListener;
}

/** The upstreams' tools, with the claim check around each call. */
export class ProxiedTools {
  #routes = new Map<string, Listed<Mcp.Tool>>();
  readonly #catalog: Catalog<'Tool'>;
  readonly #conversation: Core.Conversation;
  readonly #builtInNames: readonly string[];
  readonly #scripts?: ProxiedScripts;
  /** The conversation keeps `tools`, so that array is refilled whenever the servers list anew. */
  readonly #host: Core.HostSettings & { readonly tools: Core.HostTool[] };

  constructor(
    private readonly servers: Servers,
    private readonly options: ProxiedToolsOptions & Pick<Core.ConversationOptions, 'records'>,
  ) {
    const { claimCheck, scope, builtIns = true, forServers, copyToFile, onEvent } = options;
    this.#catalog = new Catalog(servers, 'Tool');
    this.#host = {
      tools: [],
      hasOtherTools: true,
      servers: forServers,
      list: false,
      storesShownResults: true,
      copyToFile,
    };
    this.#conversation = claimCheck.open(scope, { ...this.#host, onEvent, records: options.records });
    this.#builtInNames = builtIns ? claimCheck.toolsFor(this.#host).map(({ name }) => name) : [];
    const { scriptToolName } = claimCheck;
    if (scriptToolName) this.#scripts = new ProxiedScripts(scriptToolName, this.#conversation, options);
  }

  async list(client: Mcp.ClientCapabilities): Promise<Mcp.Tool[]> {
    const { claimCheck } = this.options;
    await this.#refresh();
    const theirs = Array.from(this.#routes, ([name, { item }]) => {
      const { inputSchema } = claimCheck.offer({ ...this.#hostTool(name, item), description: '' });
      // A client throws when a result does not match the outputSchema, and a ticket never does.
      const outputSchema =
        this.#treatmentOf(name, item, client) === 'untouched' ? item.outputSchema : undefined;
      const offered = withObjectProperties(inputSchema as InputSchema);
      // `execution` tells a client to use tasks, and the proxy runs those itself.
      return { ...item, name, inputSchema: offered, outputSchema, execution: undefined };
    });
    const ours = claimCheck
      .toolsFor(this.#host)
      .filter(({ name }) => this.#builtInNames.includes(name))
      .map((spec) => ({ ...toMcpTool(spec), annotations: { readOnlyHint: true }, _meta: ALWAYS_LOAD }));
    return [...theirs, ...ours, ...(this.#scripts?.list(this.#allRoutes(), client) ?? [])];
  }

  async call(
    params: Mcp.CallToolRequestParams,
    request: Mcp.ServerContext,
    caller: Caller,
  ): Promise<Mcp.CallToolResult> {
    if (params.name === this.#scripts?.name) {
      if (this.#routes.size === 0) await this.#refresh();
      return this.#scripts.call(params.arguments, this.#allRoutes(), request, caller);
    }
    const { id, signal } = request.mcpReq;
    const call = { id: String(id), name: params.name, args: params.arguments };
    let route: Listed<Mcp.Tool>;
    let treatment: Treatment | undefined;
    const steps: Core.CallSteps<Answer> = {
      tool: async () => {
        route = await this.#route(call.name);
        this.#scripts?.noteDirectCall(caller, route);
        return this.#hostTool(call.name, route.item);
      },
      perform: async ({ args }) => {
        const { upstream, item } = route;
        const sent = await upstream.callTool(item, { ...params, arguments: args }, request);
        treatment = this.#treatmentOf(call.name, item, caller.capabilities);
        if (treatment !== 'untouched') return { ...(await this.#split(call, sent, signal)), sent, treatment };
        return {
          result: textsIn(forModel(sent).content).join('\n'),
          sent,
          treatment,
          passed: new Map(),
          ...(sent.isError && { error: true }),
        };
      },
      place: (outcome) =>
        treatment === 'untouched'
          ? { text: String(outcome.result), error: outcome.error }
          : this.#conversation.place(call, outcome, { signal }),
    };
    const isBuiltIn = this.#builtInNames.includes(call.name);
    const { placed, performed, thrown } = await this.#conversation.runSteps(call, isBuiltIn ? {} : steps, {
      signal,
    });
    if (thrown instanceof ProtocolError) {
      const isShort = bytesOnWire(thrown.data ?? null) <= this.options.claimCheck.maxInlineCharsOf();
      throw new ProtocolError(thrown.code, placed.text, isShort ? thrown.data : undefined);
    }
    return withoutBareJson(performed && !isBuiltIn ? replyOf(performed, placed) : toMcpResult(placed));
  }

  async #refresh(): Promise<void> {
    const listed = await this.#catalog.refresh();
    const allowed = listed.filter(({ upstream, item }) => allows(upstream.config, item.name));
    this.#routes = byDistinctName(allowed, this.#builtInNames.concat(this.#scripts?.name ?? []));
    const tools: Core.HostTool[] = this.#allRoutes().map(({ tool }) => tool);
    // With `forServers`, the names belong to tools behind other proxies.
    if (this.options.forServers)
      for (const name of this.options.noRefs ?? [])
        if (!this.#routes.has(name)) tools.push({ name, takesNoRefs: true });
    this.#host.tools.splice(0, Infinity, ...tools);
    if (!this.options.forServers)
      this.#warnOfUnknownNames([...this.#routes.keys(), ...listed.map(({ item }) => item.name)]);
  }

  #warnOfUnknownNames(known: readonly string[]): void {
    const { inline, noRefs, scriptTools } = this.options;
    const warnings = [
      ...unknownNameWarnings(
        inline,
        'to stay inline',
        known.concat(this.#builtInNames, this.#scripts?.name ?? []),
      ),
      ...unknownNameWarnings(noRefs, 'to take no refs', known),
      ...unknownNameWarnings(
        scriptTools?.filter((name) => name !== '*'),
        'to run in scripts without a question',
        known,
      ),
    ];
    for (const warning of warnings) this.servers.warnOnce(warning);
  }

  #allRoutes(): Route[] {
    return Array.from(this.#routes, ([name, listed]) => ({
      ...listed,
      tool: this.#hostTool(name, listed.item),
    }));
  }

  /** @param name What the client calls the tool. */
  #hostTool(
    name: string,
    { name: own, inputSchema, annotations }: Mcp.Tool,
  ): Core.HostTool & { inputSchema: InputSchema } {
    return {
      name,
      inputSchema,
      isReadOnly: annotations?.readOnlyHint,
      takesNoRefs: this.options.noRefs?.some((each) => [name, own].includes(each)),
    };
  }

  #treatmentOf(name: string, tool: Mcp.Tool, client: Mcp.ClientCapabilities): Treatment {
    const audience = audienceOf(tool, client);
    const { inline = [], claimCheck } = this.options;
    const isInline = inline.includes(name) || inline.includes(tool.name);
    if (audience === 'widget' || isInline || claimCheck.maxInlineCharsOf(name) === Infinity)
      return 'untouched';
    return audience === 'both' ? 'placed-beside-widget' : 'placed';
  }

  /** Splits a result into the blocks that pass, and one outcome to place. */
  async #split(
    call: ToolCall,
    sent: Mcp.CallToolResult,
    signal: AbortSignal,
  ): Promise<Core.CallOutcome & Pick<Answer, 'passed'>> {
    const maxInlineChars = this.options.claimCheck.maxInlineCharsOf(call.name);
    const stored: { ref: string; kind: string; label: string }[] = [];
    const keep: Keep = async (data, mediaType) => {
      const ticket = await this.#conversation.keep(call, { data, mediaType }, { signal });
      if (ticket) stored.push({ ref: ticket.ref, kind: ticket.kind, label: mediaType });
      return ticket;
    };
    const passed = await passBlocks(sent.content, maxInlineChars, keep);
    const others = sent.content.filter((block) => !passed.has(block));
    return { ...(await flatten(forModel(sent), others, keep, maxInlineChars / 2)), stored, passed };
  }

  async #route(name: string): Promise<Listed<Mcp.Tool>> {
    if (!this.#routes.has(name)) await this.#refresh();
    const route = this.#routes.get(name);
    if (route) return route;
    const { only } = this.servers;
    if (only?.offers('tools') && allows(only.config, name))
      return { upstream: only, item: { name, inputSchema: { type: 'object' } } };
    throw new Error(`There is no tool "${name.slice(0, 80)}". Call only the tools that you were given.`);
  }
}

function replyOf(answer: Answer, placed: Core.Placed): Mcp.CallToolResult {
  if (answer.treatment === 'untouched') return answer.sent;
  const reply = placed.ref ? withRef(answer, placed, placed.ref) : withTickets(answer, placed);
  if (answer.treatment === 'placed') return reply;
  const withData = { ...reply, structuredContent: answer.sent.structuredContent };
  return bytesOnWire(withData) <= MAX_MESSAGE_BYTES ? withData : reply;
}

/** A result that is shown whole and stored too. Its ref has a block of its own, so that the upstream's blocks stay exact. */
function withRef(answer: Answer, placed: Core.Placed, ref: string): Mcp.CallToolResult {
  const block = refBlock(ref);
  const text = placed.text.slice(0, -`\n${block.text}`.length);
  const own = withTickets(answer, { text, verbatim: true });
  const reply = withoutBareJson(own);
  // Some clients show only `structuredContent`, so one that the proxy made has the ref too.
  const made =
    own.structuredContent === undefined && isRecord(reply.structuredContent) && reply.structuredContent;
  return {
    ...reply,
    content: [...reply.content, block],
    ...(made && { structuredContent: { ...made, ref } }),
  };
}

/** The upstream's own result wherever the claim check changed nothing. */
function withTickets({ sent, passed }: Answer, placed: Core.Placed): Mcp.CallToolResult {
  if (!placed.verbatim || sent.content.some((block) => block.type !== 'text' && !passed.has(block))) {
    const others = sent.content.flatMap((block) => passed.get(block) ?? []);
    return { ...toMcpResult(placed, others), _meta: sent._meta };
  }
  const reply = { ...sent, content: sent.content.flatMap((block) => passed.get(block) ?? block) };
  // `structuredContent` often repeats the blocks, and would bring back the bytes that a ticket replaced.
  const hasTickets = [...passed].some(([block, shown]) => !shown.includes(block));
  const isTooLargeTwice = passed.size > 0 && bytesOnWire(reply) > MAX_MESSAGE_BYTES;
  const dropsCopy = (hasTickets || isTooLargeTwice) && addsNothing(sent);
  return dropsCopy ? { ...reply, structuredContent: undefined } : reply;
}

/** JSON Schema allows `true` and `false` as a property's schema, but a version 1 client rejects the whole list for one. */
function withObjectProperties(schema: InputSchema): InputSchema {
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(
    ([name, property]) =>
      [name, isRecord(property) ? property : property === false ? { not: {} } : {}] as const,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}

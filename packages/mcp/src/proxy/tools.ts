import { failure } from '@af/agent/claim-check';
import { ProtocolError } from '@modelcontextprotocol/client';
import { addsNothing, flatten, textsIn } from '../flatten.js';
import { isRecord } from '../record.js';
import { bytesOnWire, MAX_MESSAGE_BYTES, toMcpResult, toMcpTool } from '../wire.js';
import { audienceOf } from './apps.js';
import { passAsTheyAre, passWithRefs, type PassedBlocks } from './blocks.js';
import { byDistinctName, Catalog, type Listed } from './catalog.js';
import { allows } from './tool-filter.js';
import type { PlacedToolResult, ToolCall, ToolSpec } from '@af/agent';
import type { CallOutcome, ClaimCheck, Conversation, Placed } from '@af/agent/claim-check';
import type {
  CallToolRequestParams,
  CallToolResult,
  ClientCapabilities,
  ServerContext,
  Tool,
} from '@modelcontextprotocol/server';
import type { Servers } from './servers.js';

/** How a call ended, before the claim check has placed it. */
interface Answer {
  readonly outcome: CallOutcome;
  /** What the upstream sent, if it sent a result. */
  readonly result?: CallToolResult;
  readonly passed?: PassedBlocks;
  readonly thrown?: unknown;
  readonly treatment?: Treatment;
}

/** What becomes of a tool's results. A widget reads `structuredContent`, so there it stays beside the ticket. */
type Treatment = 'placed' | 'placed-beside-widget' | 'untouched';

interface ProxiedToolsOptions {
  readonly servers: Servers;
  readonly claimCheck: ClaimCheck;
  readonly conversation: Conversation;
  /**
   * With `{ store, placement }` a ref always stands for its text, media reach the client with nothing added, and every
   * tool is treated alike.
   */
  readonly isShorthand: boolean;
  /** Those of the claim check's tools that this proxy offers. */
  readonly builtIns: readonly ToolSpec[];
  readonly onWarning: (message: string) => void;
}

/** The upstreams' tools, with the claim check around each call. */
export class ProxiedTools {
  #routes = new Map<string, Listed<Tool>>();
  readonly #catalog: Catalog<'Tool'>;

  constructor(private readonly options: ProxiedToolsOptions) {
    this.#catalog = new Catalog(options.servers, 'Tool', options.onWarning);
  }

  async list(client: ClientCapabilities): Promise<Tool[]> {
    const { builtIns, claimCheck, isShorthand } = this.options;
    await this.#refresh();
    const theirs = Array.from(this.#routes, ([name, { item }]) => ({
      ...item,
      name,
      inputSchema: withObjectProperties(
        isShorthand
          ? item.inputSchema
          : (claimCheck.offer({ ...item, name, description: '' }).inputSchema as Tool['inputSchema']),
      ),
      // A client throws when a result does not match the outputSchema, and a ticket never does.
      outputSchema: this.#treatmentOf(name, item, client) === 'untouched' ? item.outputSchema : undefined,
    }));
    return [
      ...theirs,
      ...builtIns.map((spec) => ({ ...toMcpTool(spec), annotations: { readOnlyHint: true } })),
    ];
  }

  async call(
    params: CallToolRequestParams,
    request: ServerContext,
    client: ClientCapabilities,
  ): Promise<CallToolResult> {
    const { id, signal } = request.mcpReq;
    const call = { id: String(id), name: params.name, args: params.arguments };
    const tracker = this.options.conversation.track(call);
    tracker.start(call.args);
    const answer = await this.#answer(call, params, request, client).catch((thrown: unknown): Answer => ({
      outcome: failure(thrown),
      thrown,
    }));
    const placed = await this.#place(call, answer, signal).catch((reason: unknown) => {
      // A proxy has no event for a run's end, so nothing else would tell a listener that a cancelled call is over.
      tracker.end({ text: String(failure(reason).result), error: true });
      throw reason;
    });
    tracker.end(placed);
    if (answer.result && answer.treatment === 'untouched') return answer.result;
    const reply = this.#reply(answer, placed);
    if (answer.treatment !== 'placed-beside-widget') return reply;
    const withData = { ...reply, structuredContent: answer.result?.structuredContent };
    return bytesOnWire(withData) <= MAX_MESSAGE_BYTES ? withData : reply;
  }

  /** What the model reads of an answer. It rejects only on an abort. */
  async #place(call: ToolCall, { outcome, result, treatment }: Answer, signal: AbortSignal): Promise<Placed> {
    signal.throwIfAborted();
    if (!result || treatment !== 'untouched')
      return this.options.conversation.place(call, outcome, { signal });
    return { text: textsIn(result.content).join('\n'), ...(result.isError && { error: true }) };
  }

  async #refresh(): Promise<void> {
    const { builtIns } = this.options;
    const listed = await this.#catalog.refresh();
    this.#routes = byDistinctName(
      listed.filter(({ upstream, item }) => allows(upstream.config, item.name)),
      builtIns.map(({ name }) => name),
    );
  }

  #treatmentOf(name: string, tool: Tool, client: ClientCapabilities): Treatment {
    const { claimCheck, isShorthand } = this.options;
    if (isShorthand) return 'placed';
    const audience = audienceOf(tool, client);
    if (audience === 'widget' || claimCheck.maxInlineCharsOf(name) === Infinity) return 'untouched';
    return audience === 'both' ? 'placed-beside-widget' : 'placed';
  }

  async #answer(
    call: ToolCall,
    params: CallToolRequestParams,
    request: ServerContext,
    client: ClientCapabilities,
  ): Promise<Answer> {
    const { builtIns, conversation, isShorthand } = this.options;
    const { name } = call;
    const { signal } = request.mcpReq;
    if (builtIns.some((spec) => spec.name === name))
      return { outcome: await conversation.call(call, { signal }) };

    const { upstream, item } = await this.#route(name);
    const { args, inputs } = await conversation.resolve(
      { name, inputSchema: isShorthand ? undefined : item.inputSchema },
      call.args,
      { signal },
    );
    const result = await upstream.forward(
      'tools/call',
      { ...params, name: item.name, arguments: args },
      request,
    );
    const treatment = this.#treatmentOf(name, item, client);
    if (treatment === 'untouched') return { outcome: { result }, result, treatment };
    const { outcome, passed } = await this.#split(call, result, signal);
    return { outcome: { ...outcome, inputs }, result, passed, treatment };
  }

  /** Parts a result into the blocks that pass, and one outcome to place. */
  async #split(
    call: ToolCall,
    result: CallToolResult,
    signal: AbortSignal,
  ): Promise<Pick<Required<Answer>, 'outcome' | 'passed'>> {
    const { claimCheck, conversation, isShorthand } = this.options;
    const maxInlineChars = claimCheck.maxInlineCharsOf(call.name);
    const stored: { ref: string; kind: string; label: string }[] = [];
    const keep = async (
      data: string | Uint8Array,
      mediaType: string,
    ): Promise<PlacedToolResult | undefined> => {
      const ticket = await conversation.keep(call, { data, mediaType }, { signal });
      if (ticket) stored.push({ ref: ticket.ref, kind: ticket.kind, label: mediaType });
      return ticket;
    };
    const passed = isShorthand
      ? passAsTheyAre(result.content, maxInlineChars)
      : await passWithRefs(result.content, maxInlineChars, keep);
    const outcome = await flatten(
      result,
      result.content.filter((block) => !passed.has(block)),
      {
        maxResourceChars: maxInlineChars / 2,
        keep: async (data, mediaType) => (await keep(data, mediaType))?.ref,
      },
    );
    return { outcome: { ...outcome, stored }, passed };
  }

  async #route(name: string): Promise<Listed<Tool>> {
    if (!this.#routes.has(name)) await this.#refresh();
    const route = this.#routes.get(name);
    if (route) return route;
    const {
      servers: { only },
      isShorthand,
    } = this.options;
    if (!isShorthand && only?.offers('tools') && allows(only.config, name))
      return { upstream: only, item: { name, inputSchema: { type: 'object' } } };
    throw new Error(`There is no tool "${name.slice(0, 80)}". Call only the tools that you were given.`);
  }

  /** The upstream's own result wherever the claim check changed nothing. */
  #reply({ result, passed = new Map(), thrown }: Answer, placed: Placed): CallToolResult {
    if (thrown instanceof ProtocolError) {
      const isShort = bytesOnWire(thrown.data ?? null) <= this.options.claimCheck.maxInlineCharsOf();
      throw new ProtocolError(thrown.code, placed.text, isShort ? thrown.data : undefined);
    }
    if (!result) return toMcpResult(placed);
    const isWhole =
      placed.verbatim && result.content.every((block) => block.type === 'text' || passed.has(block));
    if (!isWhole)
      return {
        ...toMcpResult(
          placed,
          result.content.flatMap((block) => passed.get(block) ?? []),
        ),
        _meta: result._meta,
      };

    const reply = { ...result, content: result.content.flatMap((block) => passed.get(block) ?? block) };
    // `structuredContent` often repeats the blocks, and would bring back the bytes that a ticket replaced.
    const hasTickets = [...passed].some(([block, shown]) => !shown.includes(block));
    const isTooLargeTwice = passed.size > 0 && bytesOnWire(reply) > MAX_MESSAGE_BYTES;
    return (hasTickets || isTooLargeTwice) && addsNothing(result)
      ? { ...reply, structuredContent: undefined }
      : reply;
  }
}

/** JSON Schema allows `true` and `false` as a property's schema, but a version 1 client rejects the whole list for one. */
function withObjectProperties(schema: Tool['inputSchema']): Tool['inputSchema'] {
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(
    ([name, property]) =>
      [name, isRecord(property) ? property : property === false ? { not: {} } : {}] as const,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}

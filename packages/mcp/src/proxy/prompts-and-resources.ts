import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  UriTemplate,
} from '@modelcontextprotocol/server';
import { ARTIFACT_SCHEME, fitting, isArtifactUri, readArtifactResource } from '../artifact-resources.js';
import { byDistinctName, Catalog, type Listed } from './catalog.js';
import type { Prompt, Server } from '@modelcontextprotocol/server';
import type { ArtifactScope, ArtifactStore } from '@af/artifacts-core';
import type { Servers } from './servers.js';
import type { Upstream } from './upstream.js';

/** Sends each request for a prompt or a resource to the upstream that has it. */
export class PromptsAndResources {
  readonly #prompts: Catalog<'Prompt'>;
  readonly #resources: Catalog<'Resource'>;
  readonly #templates: Catalog<'ResourceTemplate'>;

  /** @param artifacts Those that can be read as resources, if any. They are never listed, since chats share them. */
  constructor(
    private readonly servers: Servers,
    private readonly artifacts: { readonly store: ArtifactStore; readonly scope: ArtifactScope } | undefined,
  ) {
    this.#prompts = new Catalog(servers, 'Prompt');
    this.#resources = new Catalog(servers, 'Resource');
    this.#templates = new Catalog(servers, 'ResourceTemplate');
  }

  serveOn(server: Server): void {
    const { artifacts } = this;
    server.setRequestHandler('prompts/list', async () => ({
      prompts: Array.from(byDistinctName(await this.#prompts.refresh()), ([name, { item }]) => ({
        ...item,
        name,
      })),
    }));
    server.setRequestHandler('prompts/get', async ({ params }, request) => {
      const { upstream, item } = await this.#prompt(params.name);
      return upstream.forward('prompts/get', { ...params, name: item.name }, request);
    });
    server.setRequestHandler('resources/list', async () => ({
      resources: itemsOf(await this.#resources.refresh()),
    }));
    server.setRequestHandler('resources/templates/list', async () => ({
      resourceTemplates: [
        ...itemsOf(await this.#templates.refresh()),
        ...(artifacts ? [{ name: 'artifact', uriTemplate: `${ARTIFACT_SCHEME}{ref}` }] : []),
      ],
    }));
    server.setRequestHandler('resources/read', async ({ params }, request) => {
      const { uri } = params;
      if (artifacts && isArtifactUri(uri)) return readArtifactResource(artifacts.store, artifacts.scope, uri);
      return fitting(
        uri,
        await this.#askOwner(uri, (owner) => owner.forward('resources/read', params, request)),
      );
    });
    for (const method of ['resources/subscribe', 'resources/unsubscribe'] as const) {
      server.setRequestHandler(method, async ({ params }, request) =>
        // An artifact never changes.
        artifacts && isArtifactUri(params.uri)
          ? {}
          : this.#askOwner(params.uri, (owner) => owner.forward(method, params, request)),
      );
    }
    server.setRequestHandler('completion/complete', async ({ params }, request) => {
      const { ref } = params;
      const prompt = ref.type === 'ref/prompt' ? await this.#prompt(ref.name) : undefined;
      const owner = ref.type === 'ref/prompt' ? prompt?.upstream : await this.#ownerOf(ref.uri);
      if (!owner?.offers('completions')) return { completion: { values: [] } };
      const own = prompt ? { ...ref, name: prompt.item.name } : ref;
      return owner.forward('completion/complete', { ...params, ref: own }, request);
    });
  }

  /** For a client that cannot be told of a failure. */
  subscribe(uri: string): void {
    if (isArtifactUri(uri)) return;
    this.#askOwner(uri, (owner) => owner.request('resources/subscribe', { uri })).catch(() => {});
  }

  async #prompt(name: string): Promise<Listed<Prompt>> {
    const found =
      byDistinctName(this.#prompts.known).get(name) ??
      byDistinctName(await this.#prompts.refresh()).get(name);
    if (found) return found;
    const { only } = this.servers;
    if (only?.offers('prompts')) return { upstream: only, item: { name } };
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt "${name}".`);
  }

  async #ownerOf(uri: string): Promise<Upstream | undefined> {
    await this.servers.usable;
    if (this.servers.only?.offers('resources')) return this.servers.only;
    const find = (): Upstream | undefined =>
      (
        this.#resources.known.find(({ item }) => item.uri === uri) ??
        this.#templates.known.find(
          ({ item }) => item.uriTemplate === uri || new UriTemplate(item.uriTemplate).match(uri),
        )
      )?.upstream;
    if (!find()) await Promise.all([this.#resources.refresh(), this.#templates.refresh()]);
    return find();
  }

  /** A tool may link to a resource that no server lists. Then each is asked in turn. */
  async #askOwner<Answer>(uri: string, ask: (owner: Upstream) => Promise<Answer>): Promise<Answer> {
    const owner = await this.#ownerOf(uri);
    let failure: unknown = new ResourceNotFoundError(uri);
    for (const candidate of owner
      ? [owner]
      : this.servers.all.filter((upstream) => upstream.offers('resources'))) {
      try {
        return await ask(candidate);
      } catch (error) {
        failure = error;
      }
    }
    throw failure;
  }
}

function itemsOf<Item>(listed: readonly Listed<Item>[]): Item[] {
  return listed.map(({ item }) => item);
}

import { isSpecType, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { allPages } from '../pages.js';
import { isRecord } from '../record.js';
import { PATIENCE_MS, reasonFor, type Upstream } from './upstream.js';
import type { SpecTypes } from '@modelcontextprotocol/server';
import type { Servers } from './servers.js';

/** The longest tool name that every vendor accepts. */
const MAX_NAME_CHARS = 64;
/** What the pipeline takes. One odd name must not cost the whole list. */
const USABLE_NAME = /^\S.{0,127}$/;

const LISTS = {
  Tool: { capability: 'tools', method: 'tools/list', key: 'tools' },
  Prompt: { capability: 'prompts', method: 'prompts/list', key: 'prompts' },
  Resource: { capability: 'resources', method: 'resources/list', key: 'resources' },
  ResourceTemplate: { capability: 'resources', method: 'resources/templates/list', key: 'resourceTemplates' },
} as const;

export interface Listed<Item> {
  readonly upstream: Upstream;
  readonly item: Item;
}

/** One kind of list, from every upstream. One that fails keeps its last list, so that no other's names change. */
export class Catalog<Kind extends keyof typeof LISTS, Item = SpecTypes[Kind]> {
  readonly #lists = new Map<Upstream, readonly Item[]>();

  constructor(
    private readonly servers: Servers,
    private readonly kind: Kind,
  ) {}

  get known(): Listed<Item>[] {
    return this.servers.all.flatMap((upstream) =>
      (this.#lists.get(upstream) ?? []).map((item) => ({ upstream, item })),
    );
  }

  async refresh(): Promise<Listed<Item>[]> {
    const { capability } = LISTS[this.kind];
    await this.servers.usable;
    const asked = this.servers.all.filter((upstream) => upstream.offers(capability) || upstream.needsLogin);
    await Promise.all(
      asked.map(async (upstream) => {
        try {
          const valid = (await this.#allPages(upstream)).filter((item) => this.#isValid(upstream, item));
          this.#lists.set(upstream, valid);
        } catch (error) {
          // A client shows this error to the person, who would not learn why a list is empty.
          if (upstream.needsLogin && this.servers.only)
            throw new Error(upstream.describe(), { cause: error });
          if (upstream.needsLogin) return;
          // Many a server has resources and no templates.
          if (error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.MethodNotFound))
            return;
          this.servers.options.onWarning(
            upstream.describe(`did not list its ${capability} (${reasonFor(error)})`),
          );
        }
      }),
    );
    return this.known;
  }

  async #allPages(upstream: Upstream): Promise<unknown[]> {
    const { method, key } = LISTS[this.kind];
    // The only server holds up no other.
    const limits = this.servers.only ? {} : { timeout: PATIENCE_MS };
    const pages = await allPages((params) => upstream.request(method, params, limits));
    if (!pages.every((page) => Array.isArray(page[key]))) throw new Error(`its answer has no "${key}"`);
    return pages.flatMap((page) => page[key]);
  }

  /** A client rejects a whole list for one item that breaks the protocol. */
  #isValid(upstream: Upstream, item: unknown): item is Item {
    if (isSpecType[this.kind](item)) return true;
    const name = isRecord(item) && typeof item.name === 'string' ? item.name.slice(0, 80) : '';
    const problem = `among its ${LISTS[this.kind].capability} in a form that MCP does not allow, so it is left out`;
    this.servers.warnOnce(upstream.describe(`lists "${name}" ${problem}`));
    return false;
  }
}

/** Each item keeps its name, unless that is shared, reserved or unusable. Then it is `<server>__<name>`. */
export function byDistinctName<Item extends { name: string }>(
  listed: readonly Listed<Item>[],
  reserved: readonly string[] = [],
): Map<string, Listed<Item>> {
  const names = [...reserved, ...listed.map(({ item }) => item.name)];
  const named = new Map<string, Listed<Item>>();
  for (const entry of listed) {
    const own = entry.item.name;
    const qualified = `${entry.upstream.name.replace(/[^\w-]/g, '_')}__${own}`;
    let name = own;
    if (names.indexOf(own) !== names.lastIndexOf(own) || !USABLE_NAME.test(own)) {
      name = qualified.slice(0, MAX_NAME_CHARS);
      for (let n = 2; named.has(name) || names.includes(name); n++)
        name = `${qualified.slice(0, MAX_NAME_CHARS - 4)}_${n}`;
    }
    named.set(name, entry);
  }
  return named;
}

import { reasonFor, type Upstream } from './upstream.js';
import type { Client, RequestOptions } from '@modelcontextprotocol/client';
import type { ServerCapabilities } from '@modelcontextprotocol/server';

/** How long a listing waits for one server, since the others wait with it. */
export const PATIENCE_MS = 10_000;
/** The longest tool name that every vendor accepts. */
const MAX_NAME_CHARS = 64;
/** What the pipeline takes. One odd name must not cost the whole list. */
const USABLE_NAME = /^\S.{0,127}$/;

export interface Listed<Item> {
  readonly upstream: Upstream;
  readonly item: Item;
}

/** One kind of list, from every upstream. One that fails keeps its last list, so that no other's names change. */
export class Catalog<Item> {
  readonly #lists = new Map<Upstream, readonly Item[]>();

  constructor(
    private readonly upstreams: readonly Upstream[],
    private readonly capability: keyof ServerCapabilities,
    private readonly list: (client: Client, options: RequestOptions) => Promise<readonly Item[]>,
    private readonly onWarning: (message: string) => void,
  ) {}

  get known(): Listed<Item>[] {
    return this.upstreams.flatMap((upstream) =>
      (this.#lists.get(upstream) ?? []).map((item) => ({ upstream, item })),
    );
  }

  async refresh(): Promise<Listed<Item>[]> {
    const asked = this.upstreams.filter((upstream) => upstream.offers(this.capability));
    await Promise.all(
      asked.map(async (upstream) => {
        try {
          this.#lists.set(upstream, await this.list(upstream.client, { timeout: PATIENCE_MS }));
        } catch (error) {
          this.onWarning(upstream.describe(`did not list its ${this.capability} (${reasonFor(error)})`));
        }
      }),
    );
    return this.known;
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

import type { Bridge, Core } from './guest-stubs.js';

type Pairs = [name: string, value: string][];

/** Base64, text encodings and URLs. */
export function webPart(core: Core, { ask }: Bridge): Record<string, unknown> {
  const { Array, ArrayBuffer, Object, String, Symbol, TypeError, Uint8Array, WeakMap } = core;
  const texts = (values: unknown[]): unknown[] =>
    values.map((value) => (value === undefined ? value : String(value)));

  class TextEncoder {
    get encoding(): string {
      return 'utf-8';
    }

    encode(text: unknown = ''): Uint8Array {
      return ask('encodeText', [String(text)]);
    }

    encodeInto(text: string, target: Uint8Array): { read: number; written: number } {
      const counts = ask<{ read: number; written: number }>('countEncoded', [text, target.length]);
      target.set(this.encode(text.slice(0, counts.read)));
      return counts;
    }
  }

  class TextDecoder {
    constructor(label?: unknown, options?: unknown) {
      Object.assign(this, ask('decoderSettings', [label, options]));
    }

    decode(input: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0), options?: TextDecodeOptions): string {
      if (options?.stream)
        throw new TypeError('The stream option is not supported. Decode all the bytes at once.');
      const isView = ArrayBuffer.isView(input);
      if (!isView && !(input instanceof ArrayBuffer))
        throw new TypeError('decode takes a Uint8Array or an ArrayBuffer.');
      const bytes = isView
        ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength).slice().buffer
        : input;
      return bytes.byteLength === 0 ? '' : ask('decodeText', [{ ...this }], bytes);
    }
  }

  /** Where each `URLSearchParams` keeps its query: by itself, or in its URL. */
  const queries = new WeakMap<object, { search: string }>();

  function onQuery<Answer>(params: object, method: string, args: unknown[]): Answer {
    const query = queries.get(params)!;
    const { value, changed } = ask<{ value: Answer; changed?: string }>('query', [
      query.search,
      method,
      ...texts(args),
    ]);
    if (changed !== undefined) query.search = changed;
    return value;
  }

  class URLSearchParams {
    constructor(init: unknown = '') {
      let given: unknown = String(init);
      if (typeof init === 'object' && init !== null) {
        const pairs = Symbol.iterator in init ? (init as Iterable<Iterable<unknown>>) : Object.entries(init);
        given = Array.from(pairs, (pair) => (typeof pair === 'object' ? Array.from(pair, String) : pair));
      }
      queries.set(this, { search: ask('newQuery', [given]) });
    }

    get size(): number {
      return [...this].length;
    }

    entries(): IterableIterator<Pairs[number]> {
      return onQuery<Pairs>(this, 'entries', []).values();
    }

    keys(): IterableIterator<string> {
      return [...this].map(([name]) => name).values();
    }

    values(): IterableIterator<string> {
      return [...this].map(([, value]) => value).values();
    }

    forEach(visit: (value: string, name: string, params: this) => void, self?: unknown): void {
      for (const [name, value] of this) visit.call(self, value, name, this);
    }

    [Symbol.iterator](): IterableIterator<Pairs[number]> {
      return this.entries();
    }
  }

  for (const method of ['append', 'delete', 'get', 'getAll', 'has', 'set', 'sort', 'toString']) {
    Object.defineProperty(URLSearchParams.prototype, method, {
      value(this: object, ...args: unknown[]): unknown {
        return onQuery(this, method, args);
      },
    });
  }

  const urlFields = new WeakMap<object, Record<string, string>>();

  class URL {
    readonly #params = Object.create(URLSearchParams.prototype) as URLSearchParams;

    constructor(...args: unknown[]) {
      urlFields.set(this, ask('parseUrl', texts(args)));
      queries.set(this.#params, this as unknown as { search: string });
    }

    static canParse(...args: unknown[]): boolean {
      return ask('canParseUrl', texts(args));
    }

    static parse(...args: unknown[]): URL | null {
      return URL.canParse(...args) ? new URL(...args) : null;
    }

    get searchParams(): URLSearchParams {
      return this.#params;
    }

    toString(): string {
      return urlFields.get(this)!.href!;
    }

    toJSON(): string {
      return this.toString();
    }
  }

  // `structuredClone` refuses an object by its tag.
  for (const { prototype, name } of [TextEncoder, TextDecoder, URL, URLSearchParams])
    Object.defineProperty(prototype, Symbol.toStringTag, { value: name });

  for (const field of ask<string[]>('urlFields', [])) {
    Object.defineProperty(URL.prototype, field, {
      get(this: URL) {
        return urlFields.get(this)![field];
      },
      set(this: URL, value: unknown) {
        urlFields.set(this, ask('changeUrl', [this.toString(), field, String(value)]));
      },
    });
  }

  return {
    atob: (text: unknown): string => ask('atob', [String(text)]),
    btoa: (text: unknown): string => ask('btoa', [String(text)]),
    TextEncoder,
    TextDecoder,
    URL,
    URLSearchParams,
  };
}

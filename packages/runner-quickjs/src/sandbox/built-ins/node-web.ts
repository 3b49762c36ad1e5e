/** Node's side of `guest-web.ts`. It keeps no state: each operation is given all that it needs. */

const URL_FIELDS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

type DecoderSettings = Pick<TextDecoder, 'encoding' | 'fatal' | 'ignoreBOM'>;

function fieldsOf(url: URL): Record<string, string> {
  return Object.fromEntries(URL_FIELDS.map((field) => [field, url[field]]));
}

export const WEB_OPERATIONS = {
  atob: (text: string): string => atob(text),
  btoa: (text: string): string => btoa(text),

  encodeText: (text: string): Uint8Array => new TextEncoder().encode(text),
  countEncoded: (text: string, room: number): object =>
    new TextEncoder().encodeInto(text, new Uint8Array(Math.min(room, 3 * text.length))),

  decoderSettings(label?: string, options?: TextDecoderOptions): DecoderSettings {
    const { encoding, fatal, ignoreBOM } = new TextDecoder(label, options);
    return { encoding, fatal, ignoreBOM };
  },

  decodeText({ encoding, ...options }: DecoderSettings, bytes: Uint8Array): string {
    const decoder = new TextDecoder(encoding, options);
    // Unless it streams, Node 20 reads windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: encoding === 'windows-1252' });
  },

  urlFields: (): readonly string[] => URL_FIELDS,
  canParseUrl: (...args: [string, string?]): boolean => URL.canParse(...args),
  parseUrl: (...args: [string, string?]): object => fieldsOf(new URL(...args)),
  changeUrl: (href: string, field: string, value: string): object =>
    fieldsOf(Object.assign(new URL(href), { [field]: value })),

  newQuery: (init: string | string[][]): string => String(new URLSearchParams(init)),

  query(search: string, method: 'get' | 'entries', ...args: [string]): { value?: unknown; changed?: string } {
    const params = new URLSearchParams(search);
    const value: unknown = method === 'entries' ? [...params] : params[method](...args);
    // The methods that change a query are those that return nothing.
    return value === undefined ? { changed: String(params) } : { value };
  },
};

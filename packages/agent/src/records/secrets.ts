import { isRecord } from '../base/checks.js';

export const MASK = '[masked]';
/** A shorter value would be found all over a text by chance. */
const MIN_ECHO_CHARS = 4;
/** At each end of a text. That is far more than a record keeps of it. */
const SEARCHED_CHARS = 100_000;

/** For a name in lower case with only its letters. A token that only turns a page is no secret. */
const SECRET_NAME = new RegExp(
  [
    'pass(?:word|wd|phrase|code)|secret(?!ar)|credential|authorization|cookie|connectionstring',
    '(?:api|access|private|signing|encryption|license|ssh|session|subscription|account|master|auth)key',
    '(?<!page|next|continuation|pagination|cursor)token$|(?:access|refresh|auth|api)tokens$',
    '(?:pwd|jwt|bearer)$|^(?:db|user|smtp|admin)?pass$|^(?:basic|x)?auth$|^(?:otp|totp|pin|cvv|cvc|dsn)$',
  ].join('|'),
);

/** A name that is given a quoted value, as in code or JSON. The value may have been cut off. */
const QUOTED = /(?<![\w-])([\w-]{2,64})(["'`]?\]?\s{0,4}[:=]\s{0,4})(["'`])((?:\\.|(?!\3)[^\\\n])*)/g;
/** The same with no quotes, as in a query string or a command line. */
const BARE = /(?<![\w-])([\w-]{2,64})=(?![=>])([^\s"'`&;,()[\]\\]+)/g;
/** A name that is given a number, as in code or JSON. */
const NUMBER = /(?<![\w-])([\w-]{1,64})(["'`]?\]?\s{0,4}[:=]\s{0,4})(-?\d+(?:\.\d+)?)\b/g;
const HEADER = /\b((?:authorization|cookie|x-api-key): ?)(?!["'`\s[])([^\n"'`\\]+)/gi;
const IN_URL = /(:\/\/[^\s/:@"']{0,200}:)([^\s/@"']{1,200})(?=@)/g;

function isSecretName(name: unknown): boolean {
  return typeof name === 'string' && SECRET_NAME.test(name.toLowerCase().replace(/[^a-z]/g, ''));
}

/** Masks what is named like a secret. It remembers those values, and masks them too wherever a later text repeats one. */
export class SecretMask {
  readonly #values = new Set<string>();
  #longestFirst: string[] = [];
  readonly #numbers = new Set<string>();
  /** Each value that is too short to be found alone, after its name and a space. */
  readonly #pairs = new Set<string>();

  /** Notes the secrets in plain JSON. */
  learn(json: unknown): void {
    this.#walk(json, (text) => this.#maskNamed(text));
  }

  /** Takes every string and number in plain JSON for a secret, whatever it is named. */
  learnAll(json: unknown): void {
    this.#hide(json);
  }

  /** A masked copy of plain JSON. */
  json(json: unknown): unknown {
    this.learn(json);
    return this.#walk(json, (text) => this.text(text));
  }

  text(text: string): string {
    const masked = this.#maskNamed(text);
    if (this.#longestFirst.length < this.#values.size)
      this.#longestFirst = [...this.#values].sort((a, b) => b.length - a.length);
    return this.#longestFirst
      .reduce((rest, value) => rest.replaceAll(value, MASK), masked)
      .replace(/\b\d+(?:\.\d+)?\b/g, (digits) => (this.#numbers.has(digits) ? MASK : digits));
  }

  #walk(json: unknown, maskText: (text: string) => string): unknown {
    if (typeof json === 'string') return maskText(json);
    if (Array.isArray(json)) {
      // As in ['--password', 'x'].
      const followsFlag = (index: number): boolean =>
        /^--[\w-]+$/.test(String(json[index - 1])) && isSecretName(json[index - 1]);
      return json.map((item, index) => (followsFlag(index) ? this.#hide(item) : this.#walk(item, maskText)));
    }
    if (!isRecord(json)) return json;
    // As in { name: 'Authorization', value: 'x' }.
    const isSecretPair = isSecretName(json.name) || isSecretName(json.key);
    return Object.fromEntries(
      Object.entries(json).map(([name, value]) => [
        name,
        isSecretName(name) || (isSecretPair && name === 'value')
          ? this.#hide(value)
          : this.#walk(value, maskText),
      ]),
    );
  }

  #maskNamed(text: string): string {
    if (text.length > 2 * SEARCHED_CHARS) {
      const [start, end] = [text.slice(0, SEARCHED_CHARS), text.slice(-SEARCHED_CHARS)];
      return this.#maskNamed(start) + text.slice(SEARCHED_CHARS, -SEARCHED_CHARS) + this.#maskNamed(end);
    }
    return text
      .replace(QUOTED, (all, name: string, sign: string, quote: string, value: string) => {
        // A quoted value may be JSON itself, with its own quotes escaped.
        if (this.#isSecret(name, value)) return name + sign + quote + this.#hide(value);
        if (!/[:=]/.test(value)) return all;
        const inner = value.replaceAll(`\\${quote}`, quote);
        const masked = this.#maskNamed(inner);
        return masked === inner ? all : name + sign + quote + masked.replaceAll(quote, `\\${quote}`);
      })
      .replace(BARE, (all, name: string, value: string) =>
        isSecretName(name) ? `${name}=${this.#hide(value)}` : all,
      )
      .replace(NUMBER, (all, name: string, sign: string, value: string) =>
        this.#isSecret(name, value) ? name + sign + this.#hide(value) : all,
      )
      .replace(HEADER, (_, name: string, value: string) => name + this.#hide(value))
      .replace(IN_URL, (_, user: string, password: string) => user + this.#hide(password));
  }

  #isSecret(name: string, value: string): boolean {
    return isSecretName(name) || this.#pairs.has(`${name} ${value}`);
  }

  #hide(value: unknown, name = ''): string {
    if (typeof value === 'object' && value !== null)
      for (const [key, each] of Object.entries(value)) this.#hide(each, key);
    if (typeof value !== 'string' && typeof value !== 'number') return MASK;
    const text = String(value);
    if (text.length < MIN_ECHO_CHARS) this.#pairs.add(`${name} ${text}`);
    else if (typeof value === 'number') this.#numbers.add(String(Math.abs(value)));
    // A ref says where a secret came from, and is none itself.
    else if (!/^(?:art_|\[masked)/.test(text)) this.#values.add(text).add(JSON.stringify(text).slice(1, -1));
    return MASK;
  }
}

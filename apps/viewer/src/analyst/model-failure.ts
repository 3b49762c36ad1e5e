/** Why the model gave no answer, for the person who asked. It holds no secret, and so has no `cause`. */
export class ModelFailure extends Error {
  constructor(
    message: string,
    /** The question was not the cause, so the agent keeps it in what later turns send. */
    readonly isRetryable = true,
  ) {
    super(message);
  }
}

/** Where the model is, and the variables that say so. */
export interface Access {
  readonly keyVariable: string;
  readonly key: string;
  readonly baseUrl?: URL;
}

/** Of the AI SDK's errors, and of the plain objects that vendors put in a stream. */
interface VendorError {
  readonly name?: string;
  readonly message?: string;
  readonly statusCode?: number;
  readonly lastError?: unknown;
  readonly cause?: unknown;
}

/** With these a vendor refuses what a request holds, and would refuse it again. */
const REFUSALS = [400, 403, 413, 422];
const PARSE_ERRORS = ['AI_JSONParseError', 'AI_TypeValidationError', 'AI_InvalidResponseDataError'];
const MAX_QUOTE_CHARS = 300;
/** Vendors echo a key in part, so a word is hidden if it shares this many characters with a secret. */
const TELLING_CHARS = 8;

export function modelFailure(thrown: unknown, access: Access): ModelFailure {
  const { name, message = String(thrown), statusCode, lastError, cause } = Object(thrown) as VendorError;
  if (thrown instanceof ModelFailure) return thrown;
  if (cause instanceof ModelFailure) return cause;
  if (lastError) return modelFailure(lastError, access);

  const quote = withoutSecrets(String(message), access).slice(0, MAX_QUOTE_CHARS);
  // What a vendor says of a wrong key is mostly that key.
  if (statusCode === 401)
    return new ModelFailure(
      `The model’s vendor refused the key (401). Correct ${access.keyVariable}, and start af serve again.`,
    );
  if (statusCode === 429)
    return new ModelFailure(
      `The model is over a rate limit or quota (429). Wait, then retry. It said: ${quote}`,
    );
  if (statusCode && statusCode >= 400)
    return new ModelFailure(`The model answered ${statusCode}: ${quote}`, !REFUSALS.includes(statusCode));
  if (name === 'AI_APICallError' && !statusCode)
    return new ModelFailure(`The model cannot be reached. ${quote}`);
  if (PARSE_ERRORS.includes(name ?? ''))
    return new ModelFailure('The model’s answer is not in its vendor’s format, and cannot be read.');
  return new ModelFailure(`The model gave no answer: ${quote}`);
}

function withoutSecrets(text: string, access: Access): string {
  const parts = secretsOf(access).flatMap(tellingPartsOf);
  return text
    .replace(/\bhttps?:\/\/\S+/g, (url) => (URL.canParse(url) ? new URL(url).origin : '[hidden]'))
    .replace(/\S+/g, (word) =>
      word.includes('***') || parts.some((part) => word.includes(part)) ? '[hidden]' : word,
    );
}

/** A gateway may take its token in any part of the URL. */
function secretsOf({ key, baseUrl }: Access): string[] {
  if (!baseUrl) return [key];
  const { username, password, pathname, searchParams } = baseUrl;
  const longSegments = pathname.split('/').filter(({ length }) => length > TELLING_CHARS);
  return [key, username, password, ...longSegments, ...searchParams.values()].filter(Boolean);
}

function tellingPartsOf(secret: string): string[] {
  const length = Math.max(1, secret.length - TELLING_CHARS + 1);
  return Array.from({ length }, (_, start) => secret.slice(start, start + TELLING_CHARS));
}

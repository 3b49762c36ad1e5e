import { InvalidArtifactError } from '@af/artifacts-core';
import type { ErrorReply, WireErrorCode } from '@af/agent/wire';

const STATUS: Record<WireErrorCode, number> = {
  ERR_BAD_REQUEST: 400,
  ERR_UNAUTHENTICATED: 401,
  ERR_NO_ROUTE: 404,
  ERR_ARTIFACT_NOT_FOUND: 404,
  ERR_NO_PAUSE: 409,
  ERR_NOTHING_TO_RETRY: 409,
  ERR_TOO_LARGE: 413,
  ERR_INTERNAL: 500,
  ERR_BUSY: 503,
};
const RETRY_AFTER_SECONDS = 5;

/** An error whose message is written for the client. */
export class Refusal extends Error {
  constructor(
    readonly code: WireErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function badRequest(message: string): never {
  throw new Refusal('ERR_BAD_REQUEST', message);
}

/** Turns any error into what the client may know of it. */
export type Explain = (error: unknown) => ErrorReply;

export function explainer(
  request: Request,
  onError: (error: unknown) => void,
  explainError?: (error: unknown) => string | undefined,
): Explain {
  return (error) => {
    if (error instanceof Refusal) return { error: error.message, code: error.code };
    // Such as an upload over the store's budget. These messages hold no payload, scope or SDK text.
    if (error instanceof InvalidArtifactError) return { error: error.message, code: 'ERR_BAD_REQUEST' };
    const explanation = explainError?.(error);
    if (explanation) return { error: explanation, code: 'ERR_INTERNAL' };
    if (!request.signal.aborted) onError(error);
    return {
      error: 'The server failed. Try again, or ask its operator to look at the log.',
      code: 'ERR_INTERNAL',
    };
  };
}

export function jsonResponse(body: object, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store' } });
}

export function errorResponse(reply: ErrorReply): Response {
  const response = jsonResponse(reply, STATUS[reply.code]);
  if (reply.code === 'ERR_BUSY') response.headers.set('retry-after', String(RETRY_AFTER_SECONDS));
  return response;
}

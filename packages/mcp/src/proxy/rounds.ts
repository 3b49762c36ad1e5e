/**
 * A client of the 2026 protocol takes no requests. A question of a server or of the proxy goes to it as the result of a call, which it then
 * sends again with the answer. The server sees one call throughout.
 */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { inputRequired, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { InputRequest, Result, ServerContext } from '@modelcontextprotocol/server';
import type { Respond } from './client-connection.js';

/** A call whose client has not come back by then is cancelled. */
const MAX_ABSENCE_MS = 3_600_000;
/** A server never says when it has taken in an answer that belongs to no call, such as its roots. */
const TAKE_IN_MS = 250;
/** How long a server that hears of new roots has to ask for them, before the call goes on. */
const ASK_AGAIN_MS = 1000;

interface Question {
  readonly request: InputRequest;
  /** The signal of the one call that may carry it. Default: any call may. */
  readonly owner?: AbortSignal;
  readonly resolve: (answer: Result) => void;
  readonly reject: (reason: unknown) => void;
}

interface Call {
  readonly cancel: AbortController;
  /** That of the latest round. */
  context: ServerContext;
  /** Absent until the server has been called. */
  result?: Promise<Result>;
  asked: readonly Question[];
  /** Present between two rounds. */
  expiry?: NodeJS.Timeout;
}

export class Rounds {
  readonly #unasked = new Set<Question>();
  readonly #events = new EventEmitter().setMaxListeners(0);
  /** The calls that wait for answers, by their `requestState`. */
  readonly #paused = new Map<string, Call>();
  #hasMissedRoots = false;

  /** @param offerRoots Makes the servers ask for roots again. */
  constructor(private readonly offerRoots: () => void = () => {}) {}

  /** @param during The call that the question belongs to, as `serve` gave it to `respond`. */
  ask(request: InputRequest, signal: AbortSignal, during?: ServerContext): Promise<Result> {
    return new Promise((resolve, reject) => {
      const question = { request, owner: during?.mcpReq.signal, resolve, reject };
      this.#unasked.add(question);
      const withdraw = (): void => {
        // A server asks for roots as it starts, and may give up long before the first call.
        if (this.#unasked.delete(question) && request.method === 'roots/list') this.#hasMissedRoots = true;
        reject(signal.reason as Error);
      };
      if (signal.aborted) return withdraw();
      signal.addEventListener('abort', withdraw);
      this.#events.emit('question');
    });
  }

  /** Serves one round of a call: it ends with the call's result, or with questions. */
  async serve(context: ServerContext, respond: Respond): Promise<Result> {
    const { signal } = context.mcpReq;
    const call = this.#resume(context) ?? { cancel: new AbortController(), context, asked: [] };
    const round = new AbortController();
    signal.addEventListener('abort', () => call.cancel.abort(signal.reason), { signal: round.signal });
    const nextQuestion = (): Promise<undefined> =>
      once(this.#events, 'question', { signal: round.signal }).then(() => undefined);
    try {
      if (!call.result && call.asked.length > 0) await delay(TAKE_IN_MS);
      if (this.#hasMissedRoots) {
        this.#hasMissedRoots = false;
        this.offerRoots();
        await Promise.race([nextQuestion(), delay(ASK_AGAIN_MS)]);
      }
      while (this.#questionsFor(call).length === 0) {
        const result = await Promise.race([nextQuestion(), (call.result ??= respond(acrossRounds(call)))]);
        if (result) return result;
      }
      return this.#pause(call);
    } finally {
      round.abort();
    }
  }

  #questionsFor({ cancel }: Call): Question[] {
    return [...this.#unasked].filter(({ owner = cancel.signal }) => owner === cancel.signal);
  }

  #pause(call: Call): Result {
    const requestState = randomUUID();
    call.asked = this.#questionsFor(call);
    for (const question of call.asked) this.#unasked.delete(question);
    this.#paused.set(requestState, call);
    call.expiry = setTimeout(() => {
      this.#paused.delete(requestState);
      for (const { reject } of call.asked) reject(unanswered());
      call.cancel.abort();
    }, MAX_ABSENCE_MS).unref();
    const inputRequests = Object.fromEntries(call.asked.map(({ request }, index) => [index, request]));
    return inputRequired({ inputRequests, requestState });
  }

  #resume(context: ServerContext): Call | undefined {
    const { requestState, inputResponses = {} } = context.mcpReq;
    const state = requestState<string>();
    if (state === undefined) return undefined;
    const call = this.#paused.get(state);
    if (!call)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'This call has ended, or has expired.');
    this.#paused.delete(state);
    clearTimeout(call.expiry);
    call.expiry = undefined;
    call.context = context;
    for (const [index, { resolve, reject }] of call.asked.entries()) {
      if (index in inputResponses) resolve(inputResponses[index] as Result);
      else reject(unanswered());
    }
    return call;
  }
}

function unanswered(): Error {
  return new Error('The client gave no answer.');
}

/** A context that outlives its round. Progress goes to the open round, under that round's token. */
function acrossRounds(call: Call): ServerContext {
  const notify: ServerContext['mcpReq']['notify'] = async ({ method, params }) => {
    const { mcpReq } = call.context;
    const progressToken = mcpReq._meta?.progressToken;
    if (!call.expiry && progressToken !== undefined)
      await mcpReq.notify({ method, params: { ...params, progressToken } });
  };
  return { ...call.context, mcpReq: { ...call.context.mcpReq, signal: call.cancel.signal, notify } };
}

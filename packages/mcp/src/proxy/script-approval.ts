/** A client's permission rules never see a script's calls, so the proxy asks the person itself. */
import { setTimeout as delay } from 'node:timers/promises';
import { shorten } from '@af/agent/internal';
import type { ScriptCall } from '@af/agent/claim-check';
import type { ElicitRequestFormParams, Result } from '@modelcontextprotocol/server';

const MAX_SHOWN_STRING_CHARS = 300;
const MAX_SHOWN_ARGUMENT_CHARS = 1000;
const MAX_SHOWN_CHARS = 4000;
/** The calls of one `Promise.all` arrive one by one. They are counted once none has come for this long. */
const GATHER_MS = 100;

/** Puts a question to the person. */
export type Elicit = (params: ElicitRequestFormParams, signal: AbortSignal) => Promise<Result>;

/** The answers of the person, for one script. */
export class ScriptApprovals {
  readonly #answers = new Map<string, Promise<void>>();

  /** @param elicit Absent if the client cannot be asked. */
  constructor(private readonly elicit: Elicit | undefined) {}

  /**
   * Resolves if the call may run, and rejects with what the model should read. The person is asked once for each tool.
   *
   * @param opensOnUse After one direct call, the tool would need no approval.
   */
  of(call: ScriptCall, args: object, opensOnUse: boolean): Promise<void> {
    if (!this.#answers.has(call.name)) this.#answers.set(call.name, this.#ask(call, args, opensOnUse));
    return this.#answers.get(call.name)!;
  }

  async #ask({ name, signal, unfinished }: ScriptCall, args: object, opensOnUse: boolean): Promise<void> {
    if (!this.elicit) throw unapproved(name, opensOnUse, 'this client cannot ask for it');
    let waiting = 0;
    while (waiting !== unfinished()) {
      waiting = unfinished();
      await delay(GATHER_MS, undefined, { signal });
    }
    const message = question(name, args, waiting);
    const { action } = await this.elicit(
      { message, requestedSchema: { type: 'object', properties: {} } },
      signal,
    ).catch((): Result => ({}));
    if (action === 'decline')
      throw new Error(`${name} did not run: the user declined it for this script. Ask them how to go on.`);
    if (action !== 'accept') throw unapproved(name, opensOnUse, 'the question got no answer');
  }
}

function question(name: string, args: object, waiting: number): string {
  // Each string and each argument is cut by itself, so that a long one hides no other.
  const cut = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? shorten(value, MAX_SHOWN_STRING_CHARS) : value;
  const shown = Object.entries(args).map(([key, value]: [string, unknown]) =>
    shorten(JSON.stringify({ [key]: value }, cut).slice(1, -1), MAX_SHOWN_ARGUMENT_CHARS),
  );
  return [
    `Let a script call ${name}? ${waiting === 1 ? '1 call waits' : `${waiting} calls wait`}, and more may follow.`,
    `The first has these arguments: ${shorten(`{${shown.join()}}`, MAX_SHOWN_CHARS)}`,
    `A yes covers every call of ${name} in the rest of this script, whatever its arguments.`,
  ].join('\n');
}

function unapproved(name: string, opensOnUse: boolean, reason: string): Error {
  const way = opensOnUse
    ? `Call ${name} directly once, and then scripts may call it.`
    : `Call ${name} directly, outside a script.`;
  return new Error(
    `${name} did not run: a script needs the user's approval for it, and ${reason}. ${way} Or the user can add --script-tool ${name} to the arguments of af proxy.`,
  );
}

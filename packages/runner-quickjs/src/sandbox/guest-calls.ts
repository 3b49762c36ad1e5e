/** The functions of the host, as the code sees them. Like `guest.ts`, it is sent to QuickJS as its source. */
import type { Write } from './guest.js';
import type { HostOffer } from './job.js';

interface GuestCalls {
  /** Makes the globals of a `HostOffer`. An input keeps its name. */
  offer(json: string): void;
  resolve(callId: number, value: unknown): void;
  reject(callId: number, message: string): void;
}

interface OpenCall {
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
  /** Made with the call, so that its stack has the call's line. */
  readonly error: Error;
}

/** @param send Returns the call's id. */
export function makeCalls(write: Write, send: (path: string, args: string) => number): GuestCalls {
  const { Error, JSON, Map, Object, Promise, Proxy, Reflect, TypeError } = globalThis;
  const { ArrayBuffer, Uint8Array } = globalThis;
  const global = globalThis;
  const openCalls = new Map<number, OpenCall>();

  function refusePromise(): never {
    throw new TypeError('An argument holds a promise. Put await before the call that made it.');
  }

  /** Written as base64 alone, bytes could not be told from a string. */
  function markBytes(value: unknown): unknown {
    return value instanceof Uint8Array || value instanceof ArrayBuffer ? { '@bytes': value } : value;
  }

  function hostFunction(...path: string[]): (...args: unknown[]) => Promise<unknown> {
    return (...args) => {
      while (args.length > 0 && args.at(-1) === undefined) args.pop();
      const error = new Error();
      const callId = send(
        JSON.stringify(path),
        write(path.length === 1 ? args.map(markBytes) : args, refusePromise),
      );
      return new Promise((resolve, reject) => openCalls.set(callId, { resolve, reject, error }));
    };
  }

  function hostObject(name: string, members: readonly string[]): object {
    return new Proxy(Object.fromEntries(members.map((member) => [member, hostFunction(name, member)])), {
      get(known, key): unknown {
        // The language looks for these by itself, in `await` and in `JSON.stringify`.
        const isImplicit = typeof key === 'symbol' || key === 'then' || key === 'toJSON';
        return isImplicit || key in known ? Reflect.get(known, key) : hostFunction(name, key);
      },
    });
  }

  function close(callId: number): OpenCall {
    const call = openCalls.get(callId)!;
    openCalls.delete(callId);
    return call;
  }

  function defineGlobal(name: string, value: unknown): void {
    if (!Object.hasOwn(global, name)) Reflect.set(global, name, value);
  }

  return {
    offer(json) {
      const { functions, objects = {} } = JSON.parse(json) as HostOffer;
      for (const name of functions) defineGlobal(name, hostFunction(name));
      for (const [name, members] of Object.entries(objects)) defineGlobal(name, hostObject(name, members));
    },
    resolve: (callId, value) => close(callId).resolve(value),
    reject(callId, message) {
      const { reject, error } = close(callId);
      const value = JSON.parse(message) as string;
      reject(Object.defineProperty(error, 'message', { value, writable: true, configurable: true }));
    },
  };
}

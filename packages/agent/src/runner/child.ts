/** Holds a child process to a timeout and a signal. Not `execa`, which takes longer to load than the whole agent. */
import { LONGEST_TIMER_MS } from '../base/checks.js';

/** The part of Node's `ChildProcess` that is used here. */
interface Child {
  on(event: 'exit', listener: (exitCode: number | null, killedBy: string | null) => void): unknown;
  on(event: 'error' | 'message', listener: (value: unknown) => void): unknown;
  send(message: object, onSent: () => void): unknown;
  kill(signal: 'SIGKILL'): unknown;
}

interface Bounds {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

interface Exit {
  readonly exitCode: number | null;
  readonly killedBy: string | null;
  readonly timedOut: boolean;
}

/** Calls `kill` at the timeout or on an abort, and resolves once the child is gone. */
export function untilExit(child: Child, { timeoutMs, signal }: Bounds, kill: () => void): Promise<Exit> {
  let timedOut = false;
  const timeOut = (): void => {
    timedOut = true;
    kill();
  };
  const timer = setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS));
  signal.addEventListener('abort', kill);
  if (signal.aborted) kill();
  return new Promise<Exit>((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (exitCode, killedBy) => resolve({ exitCode, killedBy, timedOut }));
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', kill);
  });
}

/** Sends a forked child one message, and kills it once it answers. Rejects on an abort, after the child is gone. */
export async function askChild<Answer>(
  child: Child,
  message: object,
  bounds: Bounds,
): Promise<Exit & { readonly answer?: Answer }> {
  let answer: Answer | undefined;
  const kill = (): void => void child.kill('SIGKILL');
  child.on('message', (received) => {
    answer ??= received as Answer;
    kill();
  });
  // A send fails only if the child has ended, which its exit tells.
  const send = async (): Promise<unknown> => child.send(message, () => {});
  const [exit] = await Promise.all([untilExit(child, bounds, kill), send()]);
  bounds.signal.throwIfAborted();
  return { ...exit, answer };
}

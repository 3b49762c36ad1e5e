import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import spawn from 'cross-spawn';
import { HAS_PROCESS_GROUPS, killGroup, killTree } from './kill.js';
import { lineReader, toLine } from './lines.js';
import type { ChildProcess } from 'node:child_process';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';

/** Clients kill the proxy itself two seconds after they close its input. */
export const EXIT_GRACE_MS = 1000;

interface Command {
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

/** Talks to a server that it starts. The command is often a launcher such as npx, so what it starts ends with it. */
export class ChildTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];
  /** Set if this side ended the server for something that it did. */
  failure?: Error;
  #child?: ChildProcess;
  #closed?: Promise<void>;

  constructor(private readonly server: Command) {}

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.server;
    // Node would report this as a missing command.
    if (cwd && !existsSync(cwd)) throw new Error(`its cwd, ${cwd}, does not exist`);
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      stdio: ['pipe', 'pipe', 'inherit'],
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    this.#child = child;
    this.#closed = new Promise<void>((resolve) => child.once('close', () => resolve())).then(() =>
      this.onclose?.(),
    );
    for (const source of [child, child.stdin, child.stdout])
      source?.on('error', (error: Error) => this.onerror?.(error));
    const onTooLong = (what: string): void => {
      const advice = 'The call may have run, so check before you repeat it, and ask for less at a time';
      this.failure = new Error(`it sent ${what}, and was stopped. ${advice}`);
    };
    child.stdout?.on('data', lineReader(this, onTooLong));
    child.once('exit', () => {
      if (HAS_PROCESS_GROUPS) killGroup(child.pid!);
      // A process that has left the group may still hold the pipe open.
      setTimeout(() => child.stdout?.destroy(), EXIT_GRACE_MS).unref();
    });
    await once(child, 'spawn');
  }

  /** A write fails only when the server has gone, which `onclose` tells. */
  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(toLine(message));
  }

  async close(): Promise<void> {
    const child = this.#child;
    if (!child?.pid) return;
    const { pid } = child;
    child.stdin?.end();
    const timer = setTimeout(() => {
      if (child.exitCode === null && child.signalCode === null) void killTree(pid);
    }, EXIT_GRACE_MS);
    await this.#closed;
    clearTimeout(timer);
  }
}

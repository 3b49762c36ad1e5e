import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import spawn from 'cross-spawn';
import { EXIT_GRACE_MS, HAS_PROCESS_GROUPS, isInTime, stopGroup, stopTree } from './kill.js';
import { lineReader, toLine } from './lines.js';
import type { ChildProcess } from 'node:child_process';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';

interface Command {
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

/** Starts a server and talks to it over stdio. The command is often a launcher such as npx, so its descendants are stopped too. */
export class ChildTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];
  /** Set if the transport stopped the server for breaking a limit. */
  failure?: Error;
  #child?: ChildProcess;
  #exited!: Promise<unknown>;
  #closed?: Promise<void>;
  /** Resolves when the server and its descendants have ended. */
  #stopped?: Promise<void>;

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
    this.#exited = new Promise((resolve) => child.once('exit', resolve));
    void this.#exited.then(async () => {
      await (this.#stopped ??= stopGroup(child.pid!));
      // A process that has left the group may still hold the pipe open.
      setTimeout(() => child.stdout?.destroy(), EXIT_GRACE_MS).unref();
    });
    await once(child, 'spawn');
  }

  /** A write fails only when the server has gone, which `onclose` reports. */
  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(toLine(message));
  }

  /** Closes the server's input, then sends SIGTERM, and only then SIGKILL. */
  async close(): Promise<void> {
    const child = this.#child;
    if (!child?.pid) return;
    child.stdin?.end();
    if (!(await isInTime(this.#exited, EXIT_GRACE_MS))) this.#stopped ??= stopTree(child.pid, this.#exited);
    await Promise.all([this.#stopped, this.#closed]);
  }
}
